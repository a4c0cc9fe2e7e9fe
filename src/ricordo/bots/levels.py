"""The built-in bots by name, and the memory that each has."""

import math
import secrets

from ricordo.bots.bot import Bot, BotError
from ricordo.bots.built_in import GentleBot, RandomBot, RememberingBot
from ricordo.engine.options import bad_option

LEVELS = ("random", "beginner", "casual", "sharp", "perfect")
RIVAL = "rival"
GENTLE = "gentle"
BUILT_IN = (*LEVELS, RIVAL, GENTLE)

# Tuned to about 105, 70 and 50 turns alone at 26 pairs, not fitted to people.
HALF_LIVES = {"beginner": 3.05, "casual": 7.9, "sharp": 28.0, "perfect": math.inf}
_MEAN = ("sharp", "perfect")
_GENTLE_HALF_LIFE = 1.0
DEFAULT_SPAN = 10.0
_FLATTERY = 2.0  # about so many cards of a measured span come from second looks and lucky guesses


def make_bot(level: str, seed: int | str | None = None, *, span: float | None = None) -> Bot:
    """A built-in bot for one seat in one game. `span` sets the memory of `rival`, in cards."""
    if level not in BUILT_IN:
        choices = ", ".join(BUILT_IN)
        message = f"there is no bot {level!r}: choose from {choices}"
        raise BotError("unknown_bot", message, bot=str(level), choices=choices)
    secret = secrets.token_hex() if seed is None else str(seed)
    if level == "random":
        return RandomBot(secret)
    if level == GENTLE:
        return GentleBot(secret, _GENTLE_HALF_LIFE)
    if level == RIVAL:
        return RememberingBot(secret, half_life_for(DEFAULT_SPAN if span is None else span))
    return RememberingBot(secret, HALF_LIVES[level], mean=level in _MEAN)


def half_life_for(span: float) -> float:
    if isinstance(span, bool) or not isinstance(span, int | float) or not span > 0:
        raise bad_option("span", f"must be a number of cards above 0, not {span!r}")
    span = max(span, 1)  # with less, il Concerto would hardly ever end
    return max(span - _FLATTERY, span / 2)
