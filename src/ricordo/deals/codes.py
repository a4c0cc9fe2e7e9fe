"""Writing and reading a deal code. Codes live on in links, so no list here may ever be reordered.

A code is a version, a digit for the cards, three for the options, a seed, and four that check it.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from math import prod
from typing import Any

from ricordo.engine.errors import RicordoError
from ricordo.engine.game import GameName
from ricordo.engine.record import without_deal

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_VERSION = "1"
_OPTION_DIGITS = 3
_SECRET_DIGITS = 16  # 80 bits, which no search finds from the cards that have been seen
_DAY_DIGITS = 5
_CHECK_DIGITS = 4
_AS_TYPED = str.maketrans("OIL", "011", "- ")

# New cards, or other options, go in as a new entry at the end.
_CARDS: Sequence[tuple[GameName, str | None]] = (
    ("concerto", None),
    ("concerto", "first-concerto"),
    ("concentration", None),
    ("concentration", "instruments-picture"),
    ("concentration", "instruments-sound"),
    ("concentration", "instruments-name"),
)
_CHOICES: Mapping[GameName, Mapping[str, Sequence[Any]]] = {
    "concerto": {"level": (1, 2), "goal": range(1, 201), "gentle": (False, True)},
    "concentration": {
        "match": ("colour", "rank", "identical"),
        "turns": ("again", "alternate"),
        "pairs": range(2, 27),
        "columns": range(2, 53),
        "preview": (False, True),
    },
}
# Each takes about three minutes: benchmarks/game_lengths.py.
_DAILY: Mapping[GameName, tuple[str | None, Mapping[str, Any]]] = {
    "concerto": (None, {"level": 1, "goal": 2, "gentle": True}),
    "concentration": (
        "instruments-picture",
        {"match": "colour", "turns": "again", "pairs": 10, "columns": 5, "preview": False},
    ),
}


@dataclass(frozen=True)
class Deal:
    game: GameName
    deck: str | None  # a ready-made deck's id, or None for the game's own cards
    options: Mapping[str, Any]
    seed: str

    @property
    def code(self) -> str:
        number = 0
        for name, choices in _CHOICES[self.game].items():
            number = number * len(choices) + choices.index(self.options[name])
        cards = _DIGITS[_CARDS.index((self.game, self.deck))]
        return _with_check(_VERSION + cards + _digits(number, _OPTION_DIGITS) + self.seed)

    @property
    def id(self) -> str:
        """Tells one deal from another, and doesn't lead back to the code."""
        return sha256(f"id {self.code}".encode()).hexdigest()[:16]

    @property
    def day(self) -> date | None:
        """Whose deal it is, if it is a day's."""
        return date.fromordinal(_number(self.seed)) if len(self.seed) == _DAY_DIGITS else None


def daily_deal(game: GameName, day: date) -> Deal:
    return Deal(game, *_DAILY[game], _digits(day.toordinal(), _DAY_DIGITS))


def fresh_deal(game: GameName, deck: str | None, options: Mapping[str, Any]) -> Deal | None:
    """`options` are a game's own, with the defaults filled in. None if no code can name them."""
    named = {name: value for name, value in without_deal(options).items() if name != "players"}
    if not all(value in _CHOICES[game].get(name, ()) for name, value in named.items()):
        return None
    return Deal(game, deck, named, "".join(secrets.choice(_DIGITS) for _ in range(_SECRET_DIGITS)))


def read_deal(typed: str) -> Deal:
    code = typed.upper().translate(_AS_TYPED)
    body = code[:-_CHECK_DIGITS]
    if len(body) < 2 or not set(code) <= set(_DIGITS) or code != _with_check(body):
        raise damaged()
    if body[0] != _VERSION or _number(body[1]) >= len(_CARDS):
        raise RicordoError("deal_too_new", "this deal code needs a newer Ricordo")
    game, deck = _CARDS[_number(body[1])]
    number, seed = _number(body[2:][:_OPTION_DIGITS]), body[2:][_OPTION_DIGITS:]
    if number >= prod(map(len, _CHOICES[game].values())):
        raise damaged()
    options = {}
    for name, choices in reversed(list(_CHOICES[game].items())):
        number, index = divmod(number, len(choices))
        options[name] = choices[index]
    deal = Deal(game, deck, options, seed)
    if len(seed) != _SECRET_DIGITS and not _is_daily(deal):
        raise damaged()
    return deal


def damaged() -> RicordoError:
    return RicordoError("deal_damaged", "this is no deal code, or it is mistyped or cut short")


def _is_daily(deal: Deal) -> bool:
    day = _number(deal.seed)
    return 1 <= day <= date.max.toordinal() and deal == daily_deal(deal.game, date.fromordinal(day))


def _with_check(body: str) -> str:
    """Every version ends in this way, so that a later code can be told from a damaged one."""
    digest = int.from_bytes(sha256(f"check {body}".encode()).digest())
    return body + _digits(digest, _CHECK_DIGITS)


def _digits(number: int, count: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(count)))


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
