"""How well 10 games find a simulated player's known span, and how honest its likely range is.

python benchmarks/memory_span.py [RUNS] [SETTING ...]
"""

import math
import sys
from collections.abc import Sequence
from statistics import median

from bot_duel import verdict
from memory_players import FORGETTING, GAMES, Forgetter, record_of

from ricordo import Concerto
from ricordo.progress.span import Gauge, Span
from ricordo.progress.span_evidence import judge_with_trials

SPANS = (8, 16, 32)
TARGET = 0.8  # of the ranges shown must hold the true span
# The games that a player takes in turn. With no setting named, those of GAMES are measured.
SETTINGS = {name: [game] for name, game in GAMES.items()} | {
    "both games": list(GAMES.values()),
    "level 2": [lambda seed: Concerto(level=2, seed=seed)],
    "quick game": [lambda seed: Concerto(goal=3, gentle=True, seed=seed)],
}


def measure(setting: str, forgetting: str, span: int, run: int) -> list[Span | None]:
    """Two such players meet ten times, which measures each of them once."""
    gauges, games = [Gauge(), Gauge()], SETTINGS[setting]
    for number in range(10):
        seed = f"{forgetting} {span} {run} {number}"
        players = [Forgetter(span, forgetting, f"{seed} {seat}") for seat in (0, 1)]
        _, trials = judge_with_trials(record_of(games[number % len(games)](seed), players))
        for seat, gauge in enumerate(gauges):
            gauge.add(trials[seat])
    return [gauge.span() for gauge in gauges]


def summary(found: Sequence[Span | None], span: int) -> str:
    """A lower limit alone counts as no number."""
    shown = [one for one in found if one and not one.at_least]
    if not shown:
        return "no number is shown"
    holds = sum(one.low <= span <= one.high for one in shown) / len(shown)
    close = sum(abs(one.cards / span - 1) <= 0.25 for one in shown) / len(found)
    return (
        f"shown {len(shown) / len(found):4.0%}, median {median(one.cards for one in shown):4.1f}, "
        f"within 25% {close:4.0%}, high/low {median(one.high / one.low for one in shown):.2f}, "
        f"range holds it {holds:4.0%} (at least {surely(holds, len(shown)):3.0%}): "
        + verdict(holds >= TARGET)
    )


def surely(share: float, runs: int) -> float:
    """The lower end of the share's 90% Wilson interval."""
    pull = 1.645**2 / runs
    return (share + pull / 2 - math.sqrt(pull * share * (1 - share) + pull**2 / 4)) / (1 + pull)


def main(runs: str = "200", *settings: str) -> None:
    for setting in settings or GAMES:
        for forgetting in FORGETTING:
            for span in SPANS:
                meetings = range(int(runs) // 2)
                found = [one for run in meetings for one in measure(setting, forgetting, span, run)]
                case = f"{setting:14} {forgetting:13} span {span:2}:"
                print(case, summary(found, span), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
