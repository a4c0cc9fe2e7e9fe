"""How a small child fares, with the `beginner` bot as the child: against whom, and how it grows."""

from collections import Counter
from datetime import UTC, datetime
from statistics import median

from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import make_record, new_game
from ricordo.progress.little import pairs_for_a_little_one
from ricordo.progress.results import result_of

DEALS = 400
CHILDREN, GAMES = 20, 20
PAIRS, FIRST = ready_decks()["instruments-picture"], ready_decks()["first-concerto"]
TABLES = {
    "3 pairs": ("concentration", {"pairs": 3}, PAIRS),
    "6 pairs": ("concentration", {"pairs": 6}, PAIRS),
    "12 pairs": ("concentration", {"pairs": 12}, PAIRS),
    "first il Concerto": ("concerto", {"goal": 3, "gentle": True}, FIRST),
    "quick il Concerto": ("concerto", {"goal": 3, "gentle": True}, None),
}


def played(table, levels, seed):
    name, options, deck = table
    game = new_game(name, options | {"players": len(levels), "seed": seed}, deck)
    play_out(game, [make_bot(level, f"{seed} {level}") for level in levels])
    return game


def against(table, opponent):
    endings = Counter()
    for seed in range(DEALS):
        seat = seed % 2
        winners = played(table, [opponent, "beginner"][:: 1 if seat else -1], seed).winners
        endings["lost" if seat not in winners else "won" if len(winners) == 1 else "tied"] += 1
    return " ".join(
        f"{ending} {endings[ending] / DEALS:4.0%}" for ending in ("won", "tied", "lost")
    )


def grown(level, child):
    results = []
    for number in range(GAMES):
        table = ("concentration", {"pairs": pairs_for_a_little_one(results)}, PAIRS)
        game = played(table, [level, "gentle"], f"{child} {number}")
        record = make_record(game) | {"mode": "little"}
        results.append(result_of(record, 0, "table", datetime.now(UTC), "instruments-picture"))
    return pairs_for_a_little_one(results)


if __name__ == "__main__":
    for title, table in TABLES.items():
        print(f"{title:18}", *(f"| {bot}: {against(table, bot)}" for bot in ("casual", "gentle")))
    for level in ("random", "beginner", "casual", "perfect"):
        sizes = [grown(level, child) for child in range(CHILDREN)]
        print(
            f"{level:8} after {GAMES} games: {median(sizes):g} pairs, {min(sizes)} to {max(sizes)}"
        )
