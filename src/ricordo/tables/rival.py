"""How good a memory the bot `rival` gets, from the earlier games of the people at its table."""

from collections.abc import Iterable
from statistics import geometric_mean

from sqlalchemy import Connection

from ricordo.engine.record import GAMES
from ricordo.progress.even_match import Played, played_in, span_for_rival
from ricordo.progress.results import Result
from ricordo.progress.span import MOST_GAMES, RECENT_GAMES
from ricordo.store.results import read_results, waiting_games
from ricordo.store.rows import SeatRow


def rival_span(connection: Connection, profile_ids: Iterable[str], game: str) -> float | None:
    """The span for a rival of these players: their middle, if there are several."""
    spans = (_span(connection, profile_id, game) for profile_id in profile_ids)
    measured = [span for span in spans if span is not None]
    return geometric_mean(measured) if measured else None


def _span(connection: Connection, profile_id: str, game: str) -> float | None:
    played = []
    for name in GAMES:
        for stored in read_results(connection, profile_id, name, last=MOST_GAMES):
            result = Result.model_validate_json(stored)
            played.append(Played(name, result.setting.goal, result.trials))
    for waiting in reversed(waiting_games(connection, profile_id, RECENT_GAMES)):
        played.append(played_in(waiting.record, waiting.seat))
    return span_for_rival(played, game)


def measure_rival(connection: Connection, seats: list[SeatRow], game: str) -> float | None:
    """How good a memory a rival needs, to match the people at these seats."""
    profiles = [seat.profile for seat in seats if seat.profile]
    if not profiles or all(seat.level != "rival" for seat in seats):
        return None
    return rival_span(connection, profiles, game)


def set_span(seats: list[SeatRow], span: float | None) -> None:
    for seat in seats:
        seat.span = span if seat.level == "rival" else None
