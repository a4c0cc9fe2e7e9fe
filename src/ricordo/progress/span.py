"""The memory span: the number of cards after which a player recalls half."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from operator import add

from ricordo.progress.span_evidence import Trial, could_be_played
from ricordo.progress.span_fit import CURVES, SPANS, STEEPNESSES, STEP, Fit, Scores, fit, pooled

FEWEST_GAMES = 3
FEWEST_TRIALS = 30
WIDEST_RANGE = 4.0  # no number is given while the range's ends differ by a greater factor
LONGEST_SPAN = 128
RECENT_GAMES = 10  # the span is taken from so many games, or more if they hold few trials
RECENT_TRIALS = 150
MOST_GAMES = 50
USUAL_SPAN = 12.0  # where a guess starts, before there is anything to go by
_USUAL_SPREAD = 1.2  # in natural logarithms
_TAIL = 0.05  # a 90% range


@dataclass(frozen=True)
class Span:
    cards: float
    low: float
    high: float
    steepness: float
    at_least: bool  # hardly anything was forgotten, so `cards` is only a lower limit


class Gauge:
    """Takes a player's games in the order they were played, and measures the recent ones."""

    def __init__(self, games: Iterable[Sequence[Trial]] = ()) -> None:
        self._games: deque[Sequence[Trial]] = deque()
        self._fits: deque[Fit] = deque()  # of the first of those games; the rest wait until needed
        for trials in games:
            self.add(trials)

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def trials(self) -> int:
        return sum(map(len, self._games))

    @property
    def work_left(self) -> int:
        """How much the next measurement has to fit: trials, their needs and their cards."""
        waiting = islice(self._games, len(self._fits), None)
        return sum(
            1 + sum(1 + len(need.distances) for need in trial.needs)
            for trials in waiting
            for trial in filter(could_be_played, trials)
        )

    def add(self, trials: Sequence[Trial]) -> None:
        if trials:
            self._games.append(trials)
        while len(self._games) > MOST_GAMES or (
            len(self._games) > RECENT_GAMES and self.trials - len(self._games[0]) >= RECENT_TRIALS
        ):
            self._games.popleft()
            if self._fits:
                self._fits.popleft()

    def span(self) -> Span | None:
        """None while there has been too little play to tell."""
        if len(self._games) < FEWEST_GAMES or self.trials < FEWEST_TRIALS:
            return None
        span = _middle_of(self._fitted())
        if span.at_least:
            return replace(span, cards=span.low) if span.low >= USUAL_SPAN else None
        return span if span.high <= WIDEST_RANGE * span.low else None

    def best_guess(self, usual: float = USUAL_SPAN) -> float | None:
        """A span to set an opponent by. With little play, it leans towards the usual one."""
        if not self._games:
            return None
        prior = [-((math.log(span / usual) / _USUAL_SPREAD) ** 2) / 2 for span, _ in CURVES]
        return _middle_of(list(map(add, self._fitted(), prior))).cards

    def _fitted(self) -> Scores:
        self._fits.extend(map(fit, islice(self._games, len(self._fits), None)))
        return pooled(self._fits)


def _middle_of(totals: Scores) -> Span:
    best = max(totals)
    weights = [math.exp(total - best) for total in totals]
    by_span = [sum(weights[index :: len(SPANS)]) for index in range(len(SPANS))]
    low, middle, high = (_quantile(by_span, share) for share in (_TAIL, 0.5, 1 - _TAIL))
    steepness = STEEPNESSES[totals.index(best) // len(SPANS)]
    at_least = high > LONGEST_SPAN
    return Span(round(middle, 1), round(low, 1), round(high, 1), steepness, at_least)


def _quantile(weights: Sequence[float], share: float) -> float:
    """Each weight is spread evenly over the step of the grid around its span."""
    wanted = share * sum(weights)
    index, reached = next(pair for pair in enumerate(accumulate(weights)) if pair[1] >= wanted)
    return SPANS[index] * math.pow(STEP, 0.5 - (reached - wanted) / weights[index])
