"""How long the games on the home page take: `python benchmarks/game_lengths.py`.

`beginner` bots stand in for a forgetful family. The moves are counted; the seconds are assumed.
"""

import statistics
from datetime import date, timedelta
from typing import Any

from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.deals.codes import daily_deal
from ricordo.deals.shuffle import game_of
from ricordo.engine.game import Game
from ricordo.engine.record import new_game

GAMES = 30
SECONDS_A_MOVE = 2.5
SECONDS_A_TURN = 2  # a mistake stays up for about this long at the normal pace
QUICK = {"goal": 3, "gentle": True}
KINDS: list[tuple[str, dict[str, Any]]] = [
    ("concerto", {"level": 1, **QUICK}),
    ("concerto", {"level": 2, **QUICK}),
    ("concerto", {"level": 1}),
    ("concerto", {"level": 2}),
    ("concentration", {"pairs": 8}),
    ("concentration", {}),
]


def minutes(game: Game, seed: int) -> float:
    play_out(game, [make_bot("beginner", f"{seed}-{seat}") for seat in range(game.players)])
    return (len(game.moves) * SECONDS_A_MOVE + game.turn_count * SECONDS_A_TURN) / 60


def median(name: str, options: dict[str, Any], players: int) -> int:
    games = (new_game(name, {**options, "players": players, "seed": n}) for n in range(GAMES))
    return round(statistics.median(minutes(game, seed) for seed, game in enumerate(games)))


def main() -> None:
    print(f"Median minutes over {GAMES} games, for 1 to 6 players")
    for name, options in KINDS:
        print(name, options, [median(name, options, players) for players in range(1, 7)])
    print("Minutes for the daily deals of 2027: the first decile, the median and the last decile")
    days = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    for name in ("concerto", "concentration"):
        lengths = (minutes(game_of(daily_deal(name, day)), day.toordinal()) for day in days)
        print(name, [round(each, 1) for each in statistics.quantiles(lengths, n=10)[::4]])


if __name__ == "__main__":
    main()
