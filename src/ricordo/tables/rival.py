"""What the rest of the server needs to know of profiles."""

from collections.abc import Iterable
from statistics import geometric_mean

from sqlalchemy import Connection

from ricordo.engine.record import GAMES
from ricordo.progress.even_match import Played, played_in, span_for_rival
from ricordo.progress.results import Result
from ricordo.progress.span import MOST_GAMES, RECENT_GAMES
from ricordo.server.errors import Refusal
from ricordo.store.profiles import Profile, find_profile, list_profiles, move_profile
from ricordo.store.results import read_results, waiting_games


def check_profile(connection: Connection, browser: str, profile_id: str) -> Profile:
    """Somebody else's profile is refused exactly as one that doesn't exist."""
    profile = find_profile(connection, browser, profile_id)
    if profile is None:
        raise Refusal(404, "no_profile", "this browser has no such player")
    return profile


def rival_span(connection: Connection, profile_ids: Iterable[str], game: str) -> float | None:
    """The span for a rival of these players: their middle, if there are several."""
    spans = (_span(connection, profile_id, game) for profile_id in profile_ids)
    measured = [span for span in spans if span is not None]
    return geometric_mean(measured) if measured else None


def hand_over(connection: Connection, old_browser: str, new_browser: str) -> None:
    for profile in reversed(list_profiles(connection, old_browser)):
        move_profile(connection, profile.id, new_browser, profile.name)


def _span(connection: Connection, profile_id: str, game: str) -> float | None:
    played = []
    for name in GAMES:
        for stored in read_results(connection, profile_id, name, last=MOST_GAMES):
            result = Result.model_validate_json(stored)
            played.append(Played(name, result.setting.goal, result.trials))
    for waiting in reversed(waiting_games(connection, profile_id, RECENT_GAMES)):
        played.append(played_in(waiting.record, waiting.seat))
    return span_for_rival(played, game)
