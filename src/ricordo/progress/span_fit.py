"""How well each of a grid of forgetting curves explains a player's trials.

The numbers for il Concerto are tuned on simulated players, with benchmarks/memory_span.py.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import add, mul
from typing import NamedTuple

from ricordo.progress.span_evidence import Need, Trial, could_be_played, is_of_concerto, is_retry

STEP = 2 ** (1 / 5)
SPANS = [STEP**step for step in range(41)]  # 1 to 256 cards
STEEPNESSES = (0.7, 1.0, 1.4, 2.0, 3.0, 6.0)  # from a slow fade to a sudden drop
CURVES = [(span, steepness) for steepness in STEEPNESSES for span in SPANS]
_NEVER, _ALWAYS = [0.0] * len(CURVES), [1.0] * len(CURVES)
_SLIP = 0.01  # even a remembered card is now and then missed
_SPENT_FORGOTTEN = 0.75  # most of what is lost is lost early in its wait
_LUCK = 1.1  # scales the odds of filling a place of an ensemble blindly
_RETRY_WEIGHT = 0.25  # what was forgotten at the last try is mostly forgotten still
_CONCERTO_ERROR = 0.1  # the spread of what the model misses there, in natural logarithms of span
_ERROR_STEPS = range(-3, 4)  # of the grid; a greater error is too unlikely to matter

Scores = list[float]
"""The log-likelihood of each curve, steepness by steepness."""

KnownAt = Callable[[int], list[float]]
"""For each curve, how likely the player was to know a card at this distance."""


class Fit(NamedTuple):
    scores: Scores
    of_concerto: bool


def remembered(distance: float, span: float, steepness: float) -> float:
    """The fitted curve: the share of cards that are still remembered at this distance."""
    return math.pow(0.5, (distance / span) ** steepness)


def fit(game: Iterable[Trial]) -> Fit:
    """Of one game's trials, in the order they were played."""
    trials = list(filter(could_be_played, game))
    of_concerto = is_of_concerto(trials)
    chances_of = _chances_of_ensemble if of_concerto else _chances_of_pair
    totals = [0.0] * len(CURVES)
    for before, trial in zip([None, *trials], trials, strict=False):
        weight = _RETRY_WEIGHT if of_concerto and before and is_retry(trial, before) else 1
        passes = ((1 - _SLIP) * chance + _SLIP**2 for chance in chances_of(trial))
        totals = [
            total + weight * math.log(chance if trial.passed else 1 - chance)
            for total, chance in zip(totals, passes, strict=True)
        ]
    return Fit(totals, of_concerto)


def pooled(fits: Sequence[Fit]) -> Scores:
    """Several games as one. Those of il Concerto share one error, which no play averages out."""
    scores = [fit.scores for fit in fits if not fit.of_concerto]
    if of_concerto := [fit.scores for fit in fits if fit.of_concerto]:
        scores.append(list(_with_error(_added(of_concerto))))
    return _added(scores)


def _added(scores: Sequence[Scores]) -> Scores:
    return [sum(column) for column in zip(*scores, strict=True)]


def _with_error(scores: Scores) -> Iterator[float]:
    """Each curve's likelihood, averaged over the spans that il Concerto may show in its place."""
    priors = [-((step * math.log(STEP) / _CONCERTO_ERROR) ** 2) / 2 for step in _ERROR_STEPS]
    for start in range(0, len(CURVES), len(SPANS)):
        for index in range(len(SPANS)):
            shown = (start + min(max(index + step, 0), len(SPANS) - 1) for step in _ERROR_STEPS)
            terms = [scores[at] + prior for at, prior in zip(shown, priors, strict=True)]
            best = max(terms)
            yield best + math.log(sum(math.exp(term - best) for term in terms))


def _chances_of_pair(trial: Trial) -> list[float]:
    """For each curve, how likely the turn was to take the pair."""
    knowing = _chances_of_knowing(trial, lambda distance: _still_known(distance, trial.churn))
    guess = max(trial.guess, _SLIP)
    return [known + one_short * guess for known, one_short in zip(*knowing, strict=True)]


def _chances_of_ensemble(trial: Trial) -> list[float]:
    """For each curve, how likely the turn was to complete the ensemble.

    Churn has no part: these trials are mostly of cards that the player had no use for until now.
    """
    wait = (sum(need.cards for need in trial.needs) - 1) / 2  # while the others are turned up
    knowing = _chances_of_knowing(trial, lambda distance: _shares(distance + wait))
    return [
        known + one_short * luck + (1 - known - one_short) * luck * luck
        for known, one_short, luck in zip(*knowing, _luck_with_a_place(trial.guess), strict=True)
    ]


@lru_cache(maxsize=100)
def _luck_with_a_place(guess: float) -> list[float]:
    """For each curve, how likely blind flips are to fill an open place before the turn ends.

    That is far more than `guess`, which is for one given card: a joker will do too, and an action
    card costs nothing. And the longer the span, the more wrong cards are known and left alone.
    """
    odds = (_LUCK * max(guess, _SLIP) * math.sqrt(span) for span, _ in CURVES)
    return [each / (1 + each) for each in odds]


def _chances_of_knowing(trial: Trial, known_at: KnownAt) -> tuple[list[float], list[float]]:
    """For each curve, how likely the player was to know enough cards, and one too few."""
    most = 1 if trial.joker is None else 2
    short = reduce(_together, (_lacking(need, known_at, most) for need in trial.needs))
    if trial.joker is None:
        return short[0], short[1]
    known = known_at(trial.joker)
    return list(map(add, short[0], map(mul, short[1], known))), _either(short[2], short[1], known)


def _lacking(need: Need, known_at: KnownAt, most: int) -> list[list[float]]:
    """The chances of being short by no card, by one, and so on up to `most`."""
    spare = len(need.distances) - need.cards
    forgotten = [_ALWAYS]  # `forgotten[n]` is the chance of having forgotten n cards
    for distance in need.distances:
        forgotten = _with_card(forgotten, known_at(distance), spare + most)
    exactly = dict(enumerate(forgotten))
    enough = [exactly[count] for count in range(spare + 1)] or [_NEVER]
    short = [exactly.get(spare + by, _NEVER) for by in range(1, most + 1)]
    return [list(map(sum, zip(*enough, strict=True))), *short]


def _with_card(forgotten: list[list[float]], known: list[float], most: int) -> list[list[float]]:
    """One more card, if forgotten, makes n into n + 1. Counts past `most` are of no use."""
    if forgotten[0] is _ALWAYS:
        return [known, [1 - chance for chance in known]]
    after = [list(map(mul, forgotten[0], known))]
    after += [_either(same, fewer, known) for fewer, same in pairwise(forgotten)]
    if len(after) <= most:
        after.append(_either(_NEVER, forgotten[-1], known))
    return after


def _either(if_known: list[float], if_not: list[float], known: list[float]) -> list[float]:
    return [
        one * chance + other * (1 - chance)
        for one, other, chance in zip(if_known, if_not, known, strict=True)
    ]


def _together(one: list[list[float]], other: list[list[float]]) -> list[list[float]]:
    return [_sum_of_products(one[: by + 1], other[by::-1]) for by in range(len(one))]


def _sum_of_products(
    left: Sequence[Sequence[float]], right: Sequence[Sequence[float]]
) -> list[float]:
    products = (map(mul, one, other) for one, other in zip(left, right, strict=False))
    return list(reduce(partial(map, add), products))


@lru_cache(maxsize=2000)
def _still_known(distance: int, churn: float) -> list[float]:
    """Forgotten cards get turned up again blindly, so those left alone are mostly known ones."""
    left_alone = math.exp(-min(churn * distance * _SPENT_FORGOTTEN, 3))
    return [share / (share + (1 - share) * left_alone) for share in _shares(distance)]


@lru_cache(maxsize=1000)
def _shares(distance: float) -> list[float]:
    return [remembered(distance, span, steepness) for span, steepness in CURVES]
