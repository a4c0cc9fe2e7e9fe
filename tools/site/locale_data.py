"""The part of Babel's 30 MB of locale data that Ricordo can reach."""

import pickle
from collections.abc import Iterator
from locale import windows_locale
from typing import Any

from babel import Locale, localedata
from babel.core import get_global

from ricordo.decks.headings import LANGUAGES, SPEAKERS
from ricordo.decks.markers import DAYS_WITH_A_DOT
from ricordo.texts.catalogue import languages

_WIDTHS = ("abbreviated", "wide")


def trimmed_babel_data() -> dict[str, bytes]:
    """Each file's content by its path among the packages, such as `babel/locale-data/nb.dat`."""
    # Every locale is written out in full, so none inherits from another.
    shared = {"language_aliases": get_global("language_aliases"), "parent_exceptions": {}}
    files: dict[str, Any] = {"global": shared, "locale-data/root": {}}
    files |= {f"locale-data/{code}": dict(_needed(code)) for code in sorted(_codes())}
    return {f"babel/{name}.dat": pickle.dumps(data, 4) for name, data in files.items()}


def _codes() -> set[str]:
    """A workbook's dates can be in any language that Windows has a number for."""
    in_windows = {name.partition("_")[0] for name in windows_locale.values()}
    named = f"{LANGUAGES} {SPEAKERS} {DAYS_WITH_A_DOT}".split()
    return set(filter(localedata.exists, {*in_windows, *named, *languages()}))


def _needed(code: str) -> Iterator[tuple[str, Any]]:
    locale = Locale(code)
    for key in "months", "days":
        names = getattr(locale, key)
        forms = ("format", "stand-alone")
        yield key, {form: {each: dict(names[form][each]) for each in _WIDTHS} for form in forms}
    periods = locale.day_periods["format"]["abbreviated"]
    halves = {half: periods[half] for half in ("am", "pm") if half in periods}
    yield "day_periods", {"format": {"abbreviated": halves}}
    if code in languages():
        yield "languages", dict(locale.languages)
        yield "plural_form", locale.plural_form
    else:
        named = LANGUAGES.split() if code in SPEAKERS.split() else [code]
        yield (
            "languages",
            {each: locale.languages[each] for each in named if each in locale.languages},
        )
