"""The catalogues in `assets/texts`, one file a language."""

import json
import locale
import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files

DEFAULT_LANGUAGE = "en"
_FOLDER = files("ricordo.assets") / "texts"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

Entry = str | dict[str, str]


@cache
def languages() -> tuple[str, ...]:
    names = (file.name for file in _FOLDER.iterdir())
    return tuple(sorted(name.removesuffix(".json") for name in names if name.endswith(".json")))


@cache
def catalogue(language: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = json.loads((_FOLDER / f"{language}.json").read_bytes())
    return entries


def find_language(tag: str) -> str | None:
    """Our language for a tag such as `nn-NO` or `hu_HU.UTF-8`, if we have one."""
    code = re.split(r"[-_.@]", tag.strip().lower())[0]
    return next((language for language in languages() if code in codes_of(language)), None)


def codes_of(language: str) -> list[str]:
    return [language, *str(catalogue(language).get("language.also", "")).split()]


def best_language(tags: Iterable[str]) -> str:
    return next(filter(None, map(find_language, tags)), DEFAULT_LANGUAGE)


def system_language() -> str:
    settings = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Not `getlocale`, which raises for a name that it doesn't know, such as `hu-HU`.
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return find_language(name) or _find_by_english_name(name) or DEFAULT_LANGUAGE


def _find_by_english_name(name: str) -> str | None:
    """Windows says `Hungarian_Hungary.1250`, or `Norwegian (Bokmål)_Norway.1252`."""
    from babel import Locale

    in_english, whole = Locale("en").languages, name.partition("_")[0]
    spellings = {whole, re.split(r"\W", whole)[0]}
    for language in languages():
        if spellings & {in_english.get(code) for code in codes_of(language)}:
            return language
    return None


@cache
def _plural_rule(language: str) -> Callable[[float], str]:
    from babel import Locale  # slow to import, and most texts have no plural

    return Locale.parse(language).plural_form


class Texts:
    """`Texts("nb")("pairs", count=2)` is that text in Bokmål, in the right plural."""

    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        self.language = language
        self._entries = catalogue(language)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __call__(self, key: str, /, **values: object) -> str:
        entry = self._entries[key]
        if isinstance(entry, dict):
            form = _plural_rule(self.language)(float(str(values["count"])))
            entry = entry.get(form, entry["other"])
        # Not str.format: one pass over our own text keeps braces in a player's name as they are.
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), entry)
