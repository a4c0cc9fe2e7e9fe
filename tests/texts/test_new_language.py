"""docs/languages.md promises that a new language is one file."""

import json
import subprocess
import sys

import pytest

from ricordo.texts.catalogue import catalogue

# The command line, with its catalogues in the folder that it is run in.
PROGRAM = """
from pathlib import Path
from ricordo.texts import catalogue
catalogue._FOLDER = Path.cwd()
from ricordo.cli.app import main
main()
"""


@pytest.fixture
def ricordo(tmp_path):
    english = catalogue("en")
    german = english | {"say.game_over.all_pairs": "Alle Paare sind weg."}
    for language, texts in ("en", english), ("de", german):
        (tmp_path / f"{language}.json").write_text(json.dumps(texts))

    def run(arguments):
        command = [sys.executable, "-X", "utf8", "-c", PROGRAM, *arguments.split()]
        return subprocess.check_output(command, cwd=tmp_path, input="", encoding="utf-8")

    return run


def test_the_help_lists_it(ricordo):
    assert "One of de, en." in ricordo("play --help")


def test_the_terminal_speaks_it(ricordo):
    output = ricordo("play concentration --pairs 2 --seats perfect --lang de")
    assert "Alle Paare sind weg." in output


def test_cards_are_printed_in_it(ricordo, tmp_path):
    ricordo("print concentration --pairs 2 --lang de -o cards.pdf")
    assert b"/Lang (de)" in (tmp_path / "cards.pdf").read_bytes()
