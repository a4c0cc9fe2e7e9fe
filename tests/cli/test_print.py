import os
import resource
import subprocess
import sys

import pytest

from ricordo.texts.catalogue import languages
from tests.printing.reading import Pdf, photo


@pytest.fixture
def ricordo_print(tmp_path):
    def run(*arguments, **more):
        return subprocess.run(
            [sys.executable, "-m", "ricordo", "print", *arguments],
            cwd=tmp_path,
            env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": "1"},
            capture_output=True,
            text=True,
            **more,
        )

    return run


def test_the_flags_choose_level_language_and_paper(ricordo_print, tmp_path):
    done = ricordo_print(
        "concerto", "--level", "2", "--lang", "nb", "--paper", "Letter", "-o", "ø.pdf"
    )
    assert done.returncode == 0, done.stderr
    pdf = Pdf((tmp_path / "ø.pdf").read_bytes())
    assert round(pdf.width) == 216
    assert "Trekkspill" in pdf.text()
    assert [file.name for file in tmp_path.iterdir()] == ["ø.pdf"]


def test_a_word_list_is_printed_on_a4_unless_told_otherwise(ricordo_print, tmp_path):
    (tmp_path / "words.csv").write_text("dog;hund\ntree;fa\nfire;tűz\n", encoding="utf-8")
    assert ricordo_print("concentration", "--deck", "words.csv", "-o", "out.pdf").returncode == 0
    pdf = Pdf((tmp_path / "out.pdf").read_bytes())
    assert round(pdf.width) == 210
    assert pdf.card_texts() == ["dog", "hund", "tree", "fa", "fire", "tűz"]


def test_a_folder_of_photos_is_printed(ricordo_print, tmp_path):
    (tmp_path / "photos").mkdir()
    for colour in ("red", "green", "blue"):
        (tmp_path / "photos" / f"{colour}.webp").write_bytes(photo(colour))
    assert ricordo_print("concentration", "--deck", "photos", "-o", "out.pdf").returncode == 0
    pdf = Pdf((tmp_path / "out.pdf").read_bytes())
    assert (len(pdf.all_cards), pdf.data.count(b"/Subtype /Image")) == (6, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("concerto -o nowhere/out.pdf", "can't write nowhere/out.pdf: there is no folder nowhere"),
        ("concerto -o .", "it is a folder"),
        (f"concerto -o {'x' * 300}", "File name too long"),
        ("concentration --deck words.csv -o words.csv", "it is the deck"),
        ("concentration --deck missing.csv -o out.pdf", "missing.csv"),
        ("concerto --deck words.csv -o out.pdf", "made for il Concerto"),
        ("concerto --paper a3 -o out.pdf", "a4, letter"),
        ("concerto --lang xx -o out.pdf", ", ".join(languages())),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_is_one_line_and_changes_no_file(ricordo_print, tmp_path, arguments, cause):
    words = tmp_path / "words.csv"
    words.write_text("dog,hund\ncat,katt\nowl,ugle\n")
    done = ricordo_print(*arguments.split())
    assert done.returncode == 2
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
    assert list(tmp_path.iterdir()) == [words]
    assert words.read_text().startswith("dog")


def test_a_write_that_fails_half_way_leaves_the_old_file(ricordo_print, tmp_path):
    def allow_small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    old = tmp_path / "out.pdf"
    old.write_text("last year's")
    done = ricordo_print("concerto", "-o", "out.pdf", preexec_fn=allow_small_files_only)
    assert (done.returncode, done.stderr) == (2, "ricordo: can't write out.pdf: File too large\n")
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "last year's"
