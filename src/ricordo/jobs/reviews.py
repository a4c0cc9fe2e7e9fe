"""The heavy part of reviews and progress. It runs in another process, and gives finished JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any

from pydantic import TypeAdapter

from ricordo.deals.codes import read_deal
from ricordo.engine.record import GAMES
from ricordo.progress import files
from ricordo.progress.cards.answers import Answer
from ricordo.progress.deck_names import latest_names, with_name
from ricordo.progress.even_match import Played, span_for_rival
from ricordo.progress.repeats import with_repeats_marked
from ricordo.progress.results import Outcome, Result, date_of, result_of
from ricordo.progress.summary import Progress, outcome_of, progress_of
from ricordo.review.record_file import read_record
from ricordo.review.report import Review, review
from ricordo.review.withholding import only_for
from ricordo.store.result_rows import PlayedSeat, ResultRow


@dataclass(frozen=True)
class PlayerProgress(Progress):
    reviewable: list[str]  # the tables of the history that this server has
    deck_names: dict[str, str]  # of the home-made decks in the history, by id


_REVIEW = TypeAdapter(Review)
_PROGRESS = TypeAdapter(PlayerProgress)


def review_record(record: Mapping[str, Any], only: Sequence[int] | None = None) -> bytes:
    found = review(record)
    return _REVIEW.dump_json(found if only is None else only_for(found, only))


def review_file(file: IO[bytes]) -> bytes:
    return review_record(read_record(file.read()))


def sum_up(games: Sequence[PlayedSeat]) -> list[ResultRow]:
    rows = []
    for game in games:
        played_at = date_of(game.played_at)
        result = result_of(game.record, game.seat, game.table, played_at, game.deck)
        more: dict[str, Any] = {"deck_name": game.deck_name, "seen_before": game.seen_before}
        if game.deal:
            deal = read_deal(game.deal)
            more |= {"deal_id": deal.id, "day": deal.day}
        rows.append(ResultRow.of(result.model_copy(update=more), game.played_at))
    return rows


def first_finished(stored: Sequence[str]) -> Outcome | None:
    found = with_repeats_marked(map(Result.model_validate_json, stored))
    return next((outcome_of(result) for result in found if result.outcome == "solo"), None)


def rival_spans(stored: Sequence[str]) -> dict[str, float | None]:
    """For each game, the memory that matches the player of these results."""
    found = with_repeats_marked(map(Result.model_validate_json, stored))
    played = [Played(r.setting.game, r.setting.goal, r.trials) for r in found if not r.seen_before]
    return {game: span_for_rival(played, game) for game in GAMES}


def show_progress(
    stored: Sequence[str], tables: list[str], decks: Mapping[str, str] | None = None
) -> bytes:
    found = progress_of(map(Result.model_validate_json, stored), len(stored))
    names = latest_names(stored, decks or {})
    return _PROGRESS.dump_json(PlayerProgress(**vars(found), reviewable=tables, deck_names=names))


def export_progress(
    name: str,
    stored: Sequence[str],
    form: str,
    decks: Mapping[str, str] | None = None,
    seen: Sequence[str] = (),
    answers: Sequence[Answer] = (),
) -> bytes:
    names, found = latest_names(stored, decks or {}), map(Result.model_validate_json, stored)
    results = (with_name(result, names) for result in with_repeats_marked(found))
    if form == "csv":
        return files.progress_as_csv(name, results)
    return files.progress_as_json(name, results, seen, answers)


def import_progress(upload: IO[bytes]) -> tuple[str, list[ResultRow], list[str], list[Answer]]:
    """The name, the results, the deals that were seen and have none, and the answers."""
    file = files.read_progress(upload.read())
    rows = [ResultRow.of(result) for result in file.games]
    return file.name, rows, file.seen_deals, file.answers
