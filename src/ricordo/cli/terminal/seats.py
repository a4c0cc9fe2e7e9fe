"""Who sits where, from `--seats`, `--players` and `--names`."""

from dataclasses import dataclass

from ricordo.bots import Bot, load_bot
from ricordo.engine.options import MOST_PLAYERS, bad_option, whole_number
from ricordo.texts.catalogue import Texts

PERSON = "you"
_OPPONENT = "casual"
# Mid-tones, to be legible on a light terminal and on a dark one.
_COLOURS = ("#d75f00", "#0087d7", "#00af5f", "#af5fd7", "#af8700", "#d75f87")


@dataclass(frozen=True)
class Player:
    name: str
    colour: str
    bot: Bot | None  # None for a person


def seat_players(
    seats: str | None, count: int | None, names: str, seed: int | None, texts: Texts
) -> list[Player]:
    kinds = _kinds(seats, count)
    given = [name.strip() for name in names.split(",")]
    if len(given) > len(kinds):
        raise bad_option("names", f"has {len(given)} names for {len(kinds)} seats")
    given += [""] * (len(kinds) - len(given))
    players = []
    for seat, kind in enumerate(kinds):
        secret = None if seed is None else f"{seed}/{seat}"
        bot = None if kind == PERSON else load_bot(kind, secret)
        players.append(Player(given[seat] or _usual_name(kinds, seat, texts), _COLOURS[seat], bot))
    return players


def _kinds(seats: str | None, count: int | None) -> list[str]:
    if seats is None:
        count = 2 if count is None else whole_number("players", count, 1, MOST_PLAYERS)
        return [PERSON] + [_OPPONENT] * (count - 1)
    kinds = [kind.strip() for kind in seats.split(",")]
    if not all(kinds) or len(kinds) > MOST_PLAYERS:
        raise bad_option("seats", f"must name 1 to {MOST_PLAYERS} players, as in you,casual")
    if count not in (None, len(kinds)):
        raise bad_option("players", f"is {count}, but --seats names {len(kinds)}")
    return kinds


def _usual_name(kinds: list[str], seat: int, texts: Texts) -> str:
    kind = kinds[seat]
    if kind == PERSON:
        return texts("player_number", number=seat + 1)
    key = f"bot.{kind}.name"
    name = texts(key) if key in texts else kind.rpartition(":")[2]
    return name if kinds.count(kind) == 1 else f"{name} {seat + 1}"
