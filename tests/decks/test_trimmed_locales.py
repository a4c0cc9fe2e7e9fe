"""The readers say the same with the little of Babel's data that the pocket edition has."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

from tools.site.locale_data import trimmed_babel_data

# All that the readers and the texts take from Babel. Given a folder, Babel has only that.
ASKING = """
import json, sys
from locale import windows_locale
import babel.core, babel.localedata
if sys.argv[1:]:
    babel.core.__file__ = sys.argv[1] + "/babel/core.py"
    babel.localedata._dirname = sys.argv[1] + "/babel/locale-data"
from ricordo.decks import headings, markers
from ricordo.decks.excel.cell_dates import _names, language_of
from ricordo.decks.languages import codes
from ricordo.texts.catalogue import _plural_rule, languages

dated = sorted({language_of(f"{number:x}") or "en" for number in windows_locale})
print(json.dumps([
    "zone_aliases" in (babel.core.get_global("language_aliases") and babel.core._global_data),
    headings._headings(),
    sorted(markers._months()),
    codes._names(),
    [codes.language_code(code) for code in ("deu", "ger", "iw", "pt_br", "tlh", "qqq")],
    [[_plural_rule(each)(count) for count in (0, 1, 1.5, 2)] for each in languages()],
    [[babel.Locale(one).languages[other] for one in languages()] for other in languages()],
    {
        f"{language} {kind} {form} {width}": _names(language, kind, form, width)
        for language in dated
        for kind in ("months", "days")
        for form in ("format", "stand-alone")
        for width in ("abbreviated", "wide")
    },
    [
        [_names(language, "day_periods", "format", "abbreviated")[half] for half in ("am", "pm")]
        for language in dated
    ],
]))
"""
ASKERS = {
    "decks/alike/instruments.py",
    "decks/excel/cell_dates.py",
    "decks/headings.py",
    "decks/languages/codes.py",
    "decks/markers.py",
    "texts/catalogue.py",
}


def answers(*folder):
    return json.loads(subprocess.check_output([sys.executable, "-c", ASKING, *folder]))


def test_the_trimmed_data_is_small_and_gives_the_same_answers(tmp_path):
    files = trimmed_babel_data()
    assert sum(len(zlib.compress(content)) for content in files.values()) < 150_000
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    (had_all, *trimmed), (has_all, *whole) = answers(tmp_path), answers()
    assert (had_all, has_all) == (False, True)
    assert trimmed == whole


def test_no_other_module_asks_babel():
    """One that does needs its data in tools/site/locale_data.py, and its question above."""
    source = Path(__file__).parents[2] / "src" / "ricordo"
    asking = [file for file in source.rglob("*.py") if b"from babel" in file.read_bytes()]
    assert {file.relative_to(source).as_posix() for file in asking} == ASKERS
