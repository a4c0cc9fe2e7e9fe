"""Finds where a line passes from one script to another, as in `horse 马`."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from ricordo.decks.unicode_classes import unicode_pattern

LATIN, EMOJI = "LATIN", "EMOJI"
# Japanese mixes these within a word.
_ONE_SCRIPT = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH", "IDEOGRAPHIC", "BOPOMOFO")
_NO_SCRIPT = ("MODIFIER", "MASCULINE", "FEMININE", "MICRO", "")
_EMOJI = unicode_pattern(r"(?![©®™↔-↪➡])[\p{Emoji_Presentation}\p{Extended_Pictographic}]")
_WORD = unicode_pattern(r"[^\p{White_Space}]++")
_AFTER_A_MARK = unicode_pattern(r"[\p{Word}]++[–—=:：|]++(?=[\p{Word}])")
_NUMBER_LAST = unicode_pattern(r"(?<![\p{Word}.:])\d++\.? $")
_BETWEEN = "-‐‑‒–—―−－=＝:：,，、،;；؛|｜/~～>→ \t\xa0\u3000"
_OPENING = "([（【「『《“«¿¡"
_LONGEST = 1000  # no front is as long


@lru_cache(maxsize=8192)
def _script(letter: str) -> str:
    if not letter.isalpha():
        return EMOJI if _EMOJI.match(letter) else ""
    name = unicodedata.name(letter, "").replace("-", " ").removeprefix("FULLWIDTH ")
    script = name.partition(" ")[0]
    return "CJK" if script in _ONE_SCRIPT else "" if script in _NO_SCRIPT else script


def script_of(text: str) -> str:
    """Latin letters turn up in every script's words, as in `Tシャツ`, so they count last."""
    scripts = dict.fromkeys(filter(None, map(_script, text[:_LONGEST])))
    if LATIN in scripts and sum(_script(letter) == "GREEK" for letter in text[:_LONGEST]) == 1:
        del scripts["GREEK"]  # as in β-carotene, or in phonetic writing
    return min(scripts, key=lambda script: (script == EMOJI, script == LATIN), default="")


def scripts_by_word(text: str) -> list[str]:
    """The scripts in the order that they follow each other."""
    return [script for script, _ in groupby(filter(None, map(script_of, text.split())))]


def script_change(line: str) -> tuple[int, int] | None:
    """The span between the two sides: with or without a space."""
    line = line[:_LONGEST]
    if line.isascii():
        return None
    start = _first_change([(at, _script(letter)) for at, letter in enumerate(line)])
    if start is not None and not _parts_two_words(line, start):  # Tシャツ—T-shirt
        after_a_mark = _AFTER_A_MARK.match(line, start) if line[start - 1] != " " else None
        start = after_a_mark.end() if after_a_mark else None
    if start is None:
        start = _first_change([(word.start(), script_of(word[0])) for word in _WORD.finditer(line)])
    if start is None:
        return None
    if script_of(line[start:]) == LATIN and (number := _NUMBER_LAST.search(line, 0, start)):
        start = number.start()  # 马 7 days
    start = len(line[:start].rstrip(_OPENING))
    return len(line[:start].rstrip(_BETWEEN)), start


def _first_change(scripts: list[tuple[int, str]]) -> int | None:
    first = next((script for _, script in scripts if script), "")
    return next((at for at, script in scripts if script not in ("", first)), None)


def _parts_two_words(line: str, at: int) -> bool:
    """Whether no space is at the change, and yet it is no part of a word such as `卡拉OK`."""
    before, after = line[:at].rpartition(" ")[2], line[at:].partition(" ")[0]
    if not script_of(before):
        return False
    if before[-1] in _BETWEEN and before[-1] not in "-‐‑/":
        return True
    latin = next((side for side in (before, after) if script_of(side) == LATIN), None)
    if latin is None:
        return "GREEK" not in (script_of(before), script_of(after)) or len(before) > 1 < len(after)
    other = after if latin is before else before
    is_word = sum(map(str.islower, latin)) > 1 or (latin is before and before.islower())
    return is_word and (_script(other[0]) == "CJK" or sum(map(str.isalpha, other)) > 1)
