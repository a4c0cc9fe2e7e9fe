"""Does the review find a planted habit, does its advice help, and what does it cost?

python benchmarks/advice.py [finding] [following] [deciding] [cost]
"""

import sys
import time
from collections import Counter
from statistics import fmean

from advice_players import CASES, Player
from bot_duel import verdict
from memory_players import GAMES, record_of
from pydantic import TypeAdapter

from ricordo import Concerto
from ricordo.bots import make_bot
from ricordo.bots.tally import share_interval
from ricordo.review import Review, review
from ricordo.review.judging import JudgedGame
from ricordo.review.report import review_of

LEVELS = ("perfect", "casual")
REVIEWED = 100
PLAYED = {"Concerto": 400, "Concentration": 2000}
FOUND = 0.8
MOST_COST = 3


def played(case, level, number, heed=None):
    """The record of a game against the same memory with no habit, and the seat with the habit."""
    seat = number % 2
    players = [Player(level, f"{number} other"), Player(level, f"{number}", case.habit, heed)]
    return record_of(case.deal(f"deal {number // 2}"), players if seat else players[::-1]), seat


def finding():
    print(
        f"The first piece of advice is the planted kind, or with no habit none ({REVIEWED} games)"
    )
    for level in LEVELS:
        for case in CASES:
            games = (played(case, level, number) for number in range(REVIEWED))
            advice = [review(record).seats[seat].advice for record, seat in games]
            share = fmean((own[0].kind if own else None) == case.kind for own in advice)
            cost = fmean(sum(one.cost for one in own if one.kind == case.kind) for own in advice)
            met = verdict(share >= FOUND) if level == "perfect" else ""
            print(
                f"  {level:8}{case.name:38}{share:5.0%}  mean cost {cost:4.1f}  {met}", flush=True
            )


def wins(case, level, heed):
    games = [played(case, level, number, heed) for number in range(PLAYED[case.game.__name__])]
    decided = [record["winners"] == [seat] for record, seat in games if len(record["winners"]) == 1]
    lead = fmean(record["scores"][seat] - record["scores"][1 - seat] for record, seat in games)
    return fmean(decided), share_interval(sum(decided), len(decided)), lead


def following():
    print("Decided games won with the habit, and when following that kind of advice (95% ranges)")
    for level in LEVELS:
        for case in (case for case in CASES if case.habit and not case.options):
            before, after = wins(case, level, None), wins(case, level, case.kind)
            told = [
                f"{share:4.0%} ({low:.0%} to {high:.0%})"
                for share, (low, high), _ in (before, after)
            ]
            gain = f"lead {after[2] - before[2]:+5.1f}"
            print(
                f"  {level:8}{case.name:32}",
                *told,
                gain,
                verdict(after[1][0] > before[1][1]),
                flush=True,
            )


def deciding():
    print(f"What is said to have decided the game ({REVIEWED} games)")
    for name, deal in GAMES.items():
        for levels in (("perfect", "perfect"), ("perfect", "casual")):
            games = (
                record_of(
                    deal(n), [make_bot(one, f"{n} {one} {s}") for s, one in enumerate(levels)]
                )
                for n in range(REVIEWED)
            )
            found = Counter(review(record).seats[1].decided_by for record in games)
            print(f"  {name}, {' against '.join(levels)}: {dict(found)}")
    games = (played(CASES[1], "perfect", number) for number in range(REVIEWED))
    found = Counter(review(record).seats[seat].decided_by for record, seat in games)
    print(f"  il Concerto, perfect against one that {CASES[1].name}: {dict(found)}")


def cost():
    as_json = TypeAdapter(Review).dump_json

    def seconds(work, records):
        times = []
        for _ in range(3):
            start = time.process_time()
            for record in records:
                as_json(work(record))
            times.append(time.process_time() - start)
        return min(times)

    def crowd(number):
        players = [Player("sharp", f"{number} {seat}", CASES[4].habit) for seat in range(6)]
        return record_of(Concerto(6, level=2, seed=number), players)

    print("A review with advice, against one without")
    groups = {
        f"{level}, {case.name}": [played(case, level, number)[0] for number in range(10)]
        for level in LEVELS
        for case in CASES
    } | {"six gamblers at level 2": [*map(crowd, range(5))]}
    for name, records in groups.items():
        plain = seconds(lambda record: review_of(JudgedGame(record), record), records)
        ratio = seconds(review, records) / plain
        print(f"  {name:48}{ratio:4.1f} times  {verdict(ratio <= MOST_COST)}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (finding, following, deciding, cost)}
    for name in sys.argv[1:] or parts:
        parts[name]()
