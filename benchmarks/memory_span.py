"""How often 10 games find a simulated player's known span within 25%.

python benchmarks/memory_span.py [RUNS] [GAME]
"""

import sys
from statistics import median

from bot_duel import verdict
from memory_players import FORGETTING, GAMES, Forgetter, record_of

from ricordo.progress.span import Gauge, Span
from ricordo.progress.span_evidence import judge_with_trials

SPANS = (8, 16, 32)


def measure(game: str, forgetting: str, span: int, run: int) -> list[Span | None]:
    """Two such players meet ten times, which measures each of them once."""
    gauges = [Gauge(), Gauge()]
    for number in range(10):
        seed = f"{forgetting} {span} {run} {number}"
        players = [Forgetter(span, forgetting, f"{seed} {seat}") for seat in (0, 1)]
        _, trials = judge_with_trials(record_of(GAMES[game](seed), players))
        for seat, gauge in enumerate(gauges):
            gauge.add(trials[seat])
    return [gauge.span() for gauge in gauges]


def main(runs: str = "100", *games: str) -> None:
    for game in games or GAMES:
        for forgetting in FORGETTING:
            for span in SPANS:
                meetings = range(int(runs) // 2)
                found = [one for run in meetings for one in measure(game, forgetting, span, run)]
                given = [one for one in found if one and not one.at_least]
                close = sum(abs(one.cards / span - 1) <= 0.25 for one in given) / len(found)
                covered = sum(one.low <= span <= one.high for one in given) / max(1, len(given))
                middle = median(one.cards for one in given) if given else 0
                print(
                    f"{game:14} {forgetting:13} span {span:2}: median {middle:4.1f},",
                    f"no number {1 - len(given) / len(found):4.0%}, in its range {covered:4.0%},",
                    f"within 25% {close:4.0%}: {verdict(close >= 0.8)}",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
