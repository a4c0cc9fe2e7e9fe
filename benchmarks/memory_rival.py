"""How often `rival` wins once it has had 5 games to measure its opponent.

python benchmarks/memory_rival.py [RUNS] [GAME]
"""

import math
import sys
from statistics import median, stdev

from bot_duel import verdict
from memory_players import GAMES, record_of

from ricordo import Concerto
from ricordo.bots import make_bot
from ricordo.progress.even_match import played_in, span_for_rival

MEASURED, COUNTED = 5, 6
SETTINGS = GAMES | {"quick game": lambda seed: Concerto(goal=3, gentle=True, seed=seed)}


def meet(setting: str, level: str, run: int) -> tuple[list[bool], float]:
    """Whether rival won each decided game after the fifth, and the span that it then had."""
    played, wins, span = [], [], None
    for number in range(MEASURED + COUNTED):
        seed, seat = f"{level} {run} {number}", number % 2
        game = SETTINGS[setting](seed)
        if number <= MEASURED:  # as on the server, rival adapts from the second game on
            span = span_for_rival(played, game.name)
        players = [make_bot("rival", f"{seed} rival", span=span)]
        players.insert(seat, make_bot(level, seed))
        record = record_of(game, players)
        if number < MEASURED:
            played.append(played_in(record, seat))
        elif len(game.winners) == 1:
            wins.append(game.winners != [seat])
    return wins, span


def main(runs: str = "60", *settings: str) -> None:
    for setting in settings or SETTINGS:
        for level in ("beginner", "casual", "sharp"):
            meetings = [meet(setting, level, run) for run in range(int(runs))]
            wins = [won for decided, _ in meetings for won in decided]
            # The games of one run share a measurement, so the runs are what varies.
            shares = [sum(decided) / len(decided) for decided, _ in meetings if decided]
            margin = 1.96 * stdev(shares) / math.sqrt(len(shares))
            share = sum(wins) / len(wins)
            print(
                f"{setting:14} {level:9} median span {median(span for _, span in meetings):4.1f};",
                f"rival wins {share:.0%} ± {margin:.0%} of {len(wins)} decided:",
                verdict(0.4 <= share <= 0.6),
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
