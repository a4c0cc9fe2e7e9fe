"""What all of a player's games say: bests, the curve, and the span over time."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ricordo.progress.ladder import current_rung, is_climb
from ricordo.progress.little import pairs_for_a_little_one
from ricordo.progress.repeats import with_repeats_marked
from ricordo.progress.results import Outcome, Result, Setting
from ricordo.progress.span import MOST_GAMES, Gauge, Span
from ricordo.review.curve import CurvePoint, curve
from ricordo.review.rungs import Rung

SPAN_POINTS = 16  # a long history is measured at so many evenly spaced games
FEWEST_CHANCES = 10  # for a game's recall to be a personal best
_MOST_WORK = 80_000  # for those points, as `Gauge.work_left` counts; a usual game is about 300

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
    little_pairs: int  # the size of the next table of instrument pairs
    instruments: list[str]
    ensembles: list[str]
    completed: list[str]


def progress(results: Sequence[Result]) -> Progress:
    """`results` come in the order they were played."""
    return progress_of(results, len(results))


def progress_of(results: Iterable[Result], count: int) -> Progress:
    """Of `count` results that come one by one, since a long history is too big to hold whole."""
    gauge, spans, work = Gauge(), [], 0
    history: list[Outcome] = []
    latest: deque[Result] = deque(maxlen=MOST_GAMES)
    instruments, ensembles, completed = set[str](), set[str](), set[str]()
    measured_at = {-(-count * point // SPAN_POINTS) for point in range(1, SPAN_POINTS)}
    for games, result in enumerate(with_repeats_marked(results), 1):
        history.append(outcome_of(result))
        instruments.update(result.instruments)
        ensembles.update(result.ensembles)
        completed.update(result.completed)
        trials = [] if result.seen_before else result.trials
        if trials:
            latest.append(result)
        gauge.add(trials)
        # The work is allowed bit by bit, so that the points it pays for are evenly spread.
        is_due = games in measured_at and work + gauge.work_left <= _MOST_WORK * games / count
        if is_due or games == count:
            work += gauge.work_left
            if span := gauge.span():
                spans.append(SpanAt(games, result.played_at, span))
    recent = list(latest)[-gauge.games :]
    from_concerto = sum(len(r.trials) for r in recent if r.setting.game == "concerto")
    return Progress(
        history=history[::-1],
        bests=_bests(history),
        curve=curve(tally for result in recent for tally in result.tallies),
        span=gauge.span(),
        span_is_rough=from_concerto > gauge.trials / 2,
        spans=spans,
        ladder=current_rung(history),
        little_pairs=pairs_for_a_little_one(history),
        instruments=sorted(instruments),
        ensembles=sorted(ensembles),
        completed=sorted(completed),
    )


def outcome_of(result: Result) -> Outcome:
    return Outcome.model_construct(**{name: getattr(result, name) for name in Outcome.model_fields})


def _bests(results: Sequence[Outcome]) -> list[Best]:
    """Only whole games of the player's own, on a new deal. Of two equal bests, the first stands."""
    whole = [r for r in results if r.outcome != "ended" and not (r.stood_in or r.seen_before)]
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


def _recall(result: Outcome) -> float:
    return result.recalled / result.chances


def _highest(
    kind: BestKind, results: Sequence[Outcome], value: Callable[[Outcome], float]
) -> list[Best]:
    """One for each deck: some are easier than others, and a box sets its own points."""
    bests: dict[str | None, Best] = {}
    for result in results:
        deck = result.setting.deck
        if value(result) > (bests[deck].value if deck in bests else 0):
            bests[deck] = Best(kind, value(result), result.setting, result.played_at)
    return sorted(bests.values(), key=lambda best: -best.value)
