"""What all of a player's games say: bests, the curve, and the span over time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ricordo.progress.ladder import current_rung, is_climb
from ricordo.progress.results import Outcome, Result, Setting
from ricordo.progress.span import Gauge, Span
from ricordo.review.curve import CurvePoint, curve
from ricordo.review.rungs import Rung

SPAN_POINTS = 16  # a long history is measured at so many evenly spaced games
FEWEST_CHANCES = 10  # for a game's recall to be a personal best

BestKind = Literal["recall", "streak", "score", "ladder", "turns"]


@dataclass(frozen=True)
class Best:
    kind: BestKind
    value: float
    setting: Setting
    played_at: datetime


@dataclass(frozen=True)
class SpanAt:
    games: int  # how many had been played by then
    played_at: datetime
    span: Span


@dataclass(frozen=True)
class Progress:
    history: list[Outcome]  # the newest first
    bests: list[Best]
    curve: list[CurvePoint]  # of the games that the span is taken from
    span: Span | None
    span_is_rough: bool  # it rests mostly on il Concerto, where a failed turn tells less
    spans: list[SpanAt]
    ladder: Rung
    instruments: list[str]
    ensembles: list[str]
    completed: list[str]


def progress(results: Sequence[Result]) -> Progress:
    """`results` come in the order they were played."""
    gauge, spans = Gauge(), []
    measured_at = {-(-len(results) * point // SPAN_POINTS) for point in range(1, SPAN_POINTS + 1)}
    for games, result in enumerate(results, 1):
        gauge.add(result.trials)
        if games in measured_at and (span := gauge.span()):
            spans.append(SpanAt(games, result.played_at, span))
    recent = [result for result in results if result.trials][-gauge.games :]
    from_concerto = sum(len(r.trials) for r in recent if r.setting.game == "concerto")
    return Progress(
        history=[_outcome(result) for result in reversed(results)],
        bests=_bests(results),
        curve=curve(tally for result in recent for tally in result.tallies),
        span=gauge.span(),
        span_is_rough=from_concerto > gauge.trials / 2,
        spans=spans,
        ladder=current_rung(results),
        instruments=sorted({name for result in results for name in result.instruments}),
        ensembles=sorted({name for result in results for name in result.ensembles}),
        completed=sorted({name for result in results for name in result.completed}),
    )


def _outcome(result: Result) -> Outcome:
    return Outcome.model_construct(**{name: getattr(result, name) for name in Outcome.model_fields})


def _bests(results: Sequence[Result]) -> list[Best]:
    """Only whole games of the player's own count. Of two equal bests, the first stands."""
    whole = [result for result in results if result.outcome != "ended" and not result.stood_in]
    fair = [result for result in whole if not result.setting.preview]
    bests = [
        *_highest("recall", [r for r in fair if r.chances >= FEWEST_CHANCES], _recall),
        *_highest("streak", fair, lambda result: result.streak),
        *_highest("score", [r for r in fair if r.setting.game == "concerto"], lambda r: r.score),
        *_highest("ladder", list(filter(is_climb, fair)), lambda r: r.setting.pairs or 0),
    ]
    fewest_turns: dict[Setting, Best] = {}
    for result in whole:
        if result.outcome == "solo":
            # Alone, neither the ladder nor the way the turn passes changes the task.
            mode = "ear" if result.setting.mode == "ear" else None
            setting = result.setting.model_copy(update={"mode": mode, "turns": None})
            if setting not in fewest_turns or result.turns < fewest_turns[setting].value:
                fewest_turns[setting] = Best("turns", result.turns, setting, result.played_at)
    return bests + sorted(fewest_turns.values(), key=lambda best: best.value)


def _recall(result: Result) -> float:
    return result.recalled / result.chances


def _highest(
    kind: BestKind, results: Sequence[Result], value: Callable[[Result], float]
) -> list[Best]:
    best = max(results, key=value, default=None)
    return [Best(kind, value(best), best.setting, best.played_at)] if best and value(best) else []
