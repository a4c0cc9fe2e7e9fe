"""The memory that `rival` needs to give a player a close game."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from ricordo.progress.span import USUAL_SPAN, Gauge
from ricordo.progress.span_evidence import Trial, judge_with_trials

_SURE_FROM = 40  # trials
_QUICK_GOAL, _FULL_GOAL = 3, 10
_QUICK_REHEARSAL, _FULL_REHEARSAL = 1.6, 2.55
_HEAD_START = 1.2  # cards; rival takes it that second looks added to the span, as in Concentration


class Played(NamedTuple):
    game: str
    goal: int | None  # of il Concerto
    trials: Sequence[Trial]


def played_in(record: Mapping[str, Any], seat: int) -> Played:
    judged, trials = judge_with_trials(record)
    return Played(judged.game.name, judged.game.options.get("goal"), trials[seat])


def span_for_rival(played: Sequence[Played], game: str) -> float | None:
    """`played` is the player's games, the oldest first. Those of the same kind count most."""
    same = [past for past in played if past.game == game and past.trials]
    other = [past for past in played if past.game != game and past.trials]
    if _trials(same) < min(_SURE_FROM, _trials(other)):
        same = other
    gauge = Gauge(past.trials for past in same)
    goals = [past.goal for past in same[-gauge.games :] if past.goal]
    if not goals:
        return gauge.best_guess()
    rehearsal = _rehearsal(fmean(goals))
    span = gauge.best_guess(usual=(USUAL_SPAN - _HEAD_START) * rehearsal)
    return span and span / rehearsal + _HEAD_START


def _trials(played: Sequence[Played]) -> int:
    return sum(len(past.trials) for past in played)


def _rehearsal(goal: float) -> float:
    """How much longer a memory measures in il Concerto than in Concentration, as rival needs it.

    The same few cards are seen again and again, the more so in a long game. The numbers are fitted
    to the bots, with benchmarks/memory_rival.py.
    """
    length = min(1, max(0, (goal - _QUICK_GOAL) / (_FULL_GOAL - _QUICK_GOAL)))
    return _QUICK_REHEARSAL + length * (_FULL_REHEARSAL - _QUICK_REHEARSAL)
