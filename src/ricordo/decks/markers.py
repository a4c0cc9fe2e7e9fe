"""Tells a list's numbers and bullets from what only looks like them: `17. mai`, `-5`, `-ing`."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from babel import Locale

from ricordo.decks.deck_file import Fix, Notice
from ricordo.decks.sheet import MOST_SEEN
from ricordo.decks.unicode_classes import unicode_pattern

_GAP = r"[\t\p{Zs}]"
_ROUND = "•◦▪▫‣⁃●○■□◆◇►▶➢➤✓✔☐・·\uf0a7\uf0b7\uf0d8\uf0fc"  # the last are Word's own


def _lead(marker: str) -> re.Pattern[str]:
    """A marker that a separator follows is a card, as in `* = asterisk`."""
    return unicode_pattern(rf"^{_GAP}*+(?:{marker})(?=[^\p{{White_Space}},;:=|])(?![-–—] )", re.M)


_NUMBER = _lead(
    r"(?:[(（\[]?(\d{1,5}+|[a-zA-Z])\.?[)）\]]|(\d{1,5}+)(?:、|[.．](?!\d))"
    rf"|([a-zA-Z])\.(?={_GAP})|([①-⑳])){_GAP}*+"
)
_ROMAN = _lead(rf"\(?([IVXL]{{1,7}}+|[ivxl]{{1,7}}+)[.)]{_GAP}++")
_BARE_NUMBER = _lead(rf"(\d{{1,5}}+)(?P<mark> ?[-–—:] |\t| ){_GAP}*+")
_BULLET = _lead(
    rf"(?:([{_ROUND}])|([-*+–—>~→⇒\p{{So}}])\ufe0f?(?={_GAP})|(o)(?=\t)){_GAP}*+"
    r"(?:\[[ xX]\] )?"
)
_TIGHT_BULLET = _lead(r"([-*–—])(?=[\p{L}])")
_SEPARATOR = re.compile(r"\t| [-–—] |[,;:=|—→：]|  ")
_PLAIN_SEPARATOR = re.compile(r"\t| [-–—] |[:=|—→：]")
_WORDS = unicode_pattern(r"(?:[\p{Latin}][\p{Latin}\p{M}'-]*+ ?)++|(?:[\p{Not_Latin}]++ ?)++")
DAYS_WITH_A_DOT = "nb nn da de fi is et lv cs sk sl hr en"


@dataclass(frozen=True)
class Marker:
    pattern: re.Pattern[str]
    example: str
    likely: bool = True  # more likely decoration than not
    sure: bool = True

    def off(self, text: str) -> str:
        return self.pattern.sub("", text, count=MOST_SEEN)

    def notices(self) -> list[Notice]:
        if self.sure:
            return []
        if self.likely:
            return [taken_off(self.example)]
        return [Notice.of("untidy", mark=self.example).offering(Fix.of("tidy", {"tidy": True}))]


def taken_off(mark: str) -> Notice:
    return Notice.of("tidy", mark=mark).offering(Fix.of("no_tidy", {"tidy": False}))


def starts_an_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _NUMBER.match(line))


def find_markers(lines: list[str], tabs_split: bool = False) -> list[Marker]:
    """The kinds of marker that these lines start with. `tabs_split` says that tabs are taken."""
    plain = [line for line in lines if not starts_an_item(line)]
    markers = []
    for pattern, judge in (
        (_ROMAN, _roman_numbers),
        (_NUMBER, _numbers),
        (_BULLET, _bullets),
        (_BARE_NUMBER, _bare_numbers),
        (_TIGHT_BULLET, _tight_bullets),
    ):
        found = [each for line in lines if (each := pattern.match(line))]
        if len(found) < 2:
            continue
        in_columns = _most(["\t" in _rest(each) for each in found])
        if _most(["\t" in each[0].lstrip() for each in found]) and (in_columns or tabs_split):
            continue  # a column of their own, which the layout passes over
        if pattern in (_NUMBER, _BULLET):
            if not in_columns and sum("\t" in line or ',"' in line for line in plain) > 1:
                continue  # items within definitions of several lines
            common = len(plain) <= 0.6 * len(lines) or _sign(found[0]) in _ROUND
        else:
            common = len(found) >= 0.75 * len(lines)
        if common and (verdict := judge(found)):
            markers.append(Marker(pattern, found[0][0].strip(), *verdict))
    return markers


# Each judge gives (likely, sure), or None for what is surely part of the cards.
_Verdict = tuple[bool, bool] | None


def _numbers(found: list[re.Match[str]]) -> _Verdict:
    numbers = [_value(_sign(each)) for each in found]
    counted = _counted(numbers)
    if not _most(["." in each[0] and ")" not in each[0] for each in found]):
        return True, counted >= 0.6 or _sign(found[0]).isdigit()
    if _repeats(found):  # 1. klasse, 2. klasse
        return None
    from_the_top = counted == 1 and numbers[0] == 1
    if not _sign(found[0]).isdigit():  # or initials
        return (True, len(found) > 3) if from_the_top else None
    if not from_the_top and 2 * sum(map(_is_date, found)) >= len(found):
        return None
    if counted < 0.6:
        return len(found) > 2 and set(numbers) == {1}, False  # Markdown counts by itself
    alone = _most(["\t" in each[0] and bool(_WORDS.fullmatch(_rest(each))) for each in found])
    # "1.", a tab and plain words may be an ordinal and its name.
    return True, not alone and (from_the_top or (counted >= 0.8 and len(found) > 3))


def _roman_numbers(found: list[re.Match[str]]) -> _Verdict:
    """Kings and centuries have them too."""
    from_the_top = [_sign(each).upper() for each in found[:3]] == ["I", "II", "III"]
    holds_pairs = _most([bool(_SEPARATOR.search(_rest(each))) for each in found])
    are_fronts = not holds_pairs and "\t" in found[0][0]
    return (holds_pairs, False) if from_the_top and not (are_fronts or _repeats(found)) else None


def _bare_numbers(found: list[re.Match[str]]) -> _Verdict:
    """Numerals are there to be learnt, unless they count lines that hold a pair without them."""
    if _counted([int(_sign(each)) for each in found]) < 0.8 or _repeats(found):
        return None
    mark = found[0]["mark"]
    if mark == " ":
        holds_pairs = [" " in rest or bool(_SEPARATOR.search(rest)) for rest in map(_rest, found)]
    else:
        holds_pairs = [
            bool(_PLAIN_SEPARATOR.search(rest)) and mark not in rest and "\t" not in rest
            for rest in map(_rest, found)
        ]
    return (True, False) if _most(holds_pairs) else None


def _bullets(found: list[re.Match[str]]) -> _Verdict:
    if 2 * len({_sign(each) for each in found}) > len(found):  # a list of symbols
        return None
    signs = _most([_sign(each) in "-+–>~" and _rest(each)[0].isdigit() for each in found])
    return True, not signs


def _tight_bullets(found: list[re.Match[str]]) -> _Verdict:
    """Suffixes are written so too, but they are short."""
    return _most([len(_front(each)) > 5 for each in found]), False


def _counted(numbers: list[int]) -> float:
    """The share of the numbers that follow on the one before, or start a section again."""
    steps = [b == a + 1 or b == 1 < a for a, b in pairwise(numbers)]
    return sum(steps) / len(steps)


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    return ord(number.lower()) - ord("a" if number.isascii() else "①") + 1


def _sign(found: re.Match[str]) -> str:
    """The number or the bullet itself."""
    return next(filter(None, found.groups()))


def _rest(found: re.Match[str]) -> str:
    return found.string[found.end() :]


def _front(found: re.Match[str]) -> str:
    return _SEPARATOR.split(_rest(found), 1)[0].strip()


def _repeats(found: list[re.Match[str]]) -> bool:
    return 2 * len(set(map(_front, found))) <= len(found)


def _is_date(found: re.Match[str]) -> bool:
    word = unicode_pattern(r"[\p{L}]++").match(_rest(found))
    return bool(word and word[0].casefold() in _months())


@cache
def _months() -> frozenset[str]:
    return frozenset(
        name.casefold().rstrip(".")
        for code in DAYS_WITH_A_DOT.split()
        for width in ("wide", "abbreviated")
        for name in Locale(code).months["format"][width].values()
    )


def _most(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
