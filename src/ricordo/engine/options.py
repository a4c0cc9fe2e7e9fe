"""Checks of a game's options, each naming the option and what it may be."""

import random
from collections.abc import Sequence
from numbers import Integral
from typing import SupportsInt, TypeGuard

from ricordo.engine.errors import OptionError

MOST_PLAYERS = 6


def bad_option(option: str, problem: str) -> OptionError:
    return OptionError("bad_option", f"{option} {problem}", option=option)


def is_whole(value: object) -> TypeGuard[SupportsInt]:
    """NumPy's integers count; True and False don't."""
    return isinstance(value, int | Integral) and not isinstance(value, bool)


def whole_number(option: str, value: object, least: int, most: int) -> int:
    if not is_whole(value) or not least <= int(value) <= most:
        raise bad_option(option, f"must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


def one_of(option: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise bad_option(option, f"must be one of {', '.join(choices)}, not {value!r}")


def yes_or_no(option: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise bad_option(option, f"must be true or false, not {value!r}")
    return value


def list_of_ids(option: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise bad_option(option, "must be a list of ids")
    return tuple(value)


def dealer(seed: object) -> random.Random:
    """The source of a deal: repeatable with a seed, and the system's secure one without."""
    if seed is None:
        return random.SystemRandom()
    if is_whole(seed):
        return random.Random(int(seed))
    if not isinstance(seed, str):
        raise bad_option("seed", f"must be a whole number or a text, not {seed!r}")
    return random.Random(seed)
