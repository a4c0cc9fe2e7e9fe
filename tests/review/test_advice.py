import random
from dataclasses import asdict
from fractions import Fraction

import pytest

from ricordo import Concentration, Concerto
from ricordo.bots import make_bot
from ricordo.engine.record import dealt_game
from ricordo.review import review
from ricordo.review.advice import Advice
from ricordo.solver import solve
from ricordo.solver.positions import cost_of_a_gamble
from tests.engine.tables import concentration, concerto, play
from tests.review.games import bots_record, record_of, reviewed

FOUR_PAIRS = """
    7H KS 2D 9C
    KC 7D 9S 2H
"""
ACTIONS = """
    spy   one-more silence violin
    flute oboe     harp    horn
"""


def advice(game, *moves, seat=0, **more):
    return reviewed(game, *moves, **more).seats[seat].advice


class Spoilt:
    """The bot `perfect`, but for the moves that `habit` gives."""

    def __init__(self, seed, habit):
        self.bot, self.habit = make_bot("perfect", seed), habit

    def choose(self, view, legal_moves):
        return self.habit(view) or self.bot.choose(view, legal_moves)


def cheapest(view):
    if view.phase == "keep":
        return f"keep {min(view.offer, key=lambda name: view.ensemble(name).points)}"
    return None


def skipping(view):
    return "skip" if view.phase in ("spy", "silence") else None


def with_habit(seed, habit, players=2):
    game = Concerto(players, seed=seed)
    bots = [
        Spoilt(f"{seed} {seat}", habit if seat == 0 else lambda view: None)
        for seat in range(players)
    ]
    while (seat := game.to_move) is not None:
        for event in game.play(bots[seat].choose(game.view(seat), game.legal_moves())):
            for watcher, each in enumerate(bots):
                each.bot.observe(event.seen_by(watcher))
    return record_of(game)


@pytest.mark.parametrize("second", ["B1", "B3", "B4"], ids=["a gift", "a new card", "a pair"])
def test_a_gamble_costs_what_the_solver_says_however_it_turns_out(second):
    found = advice(concentration(FOUR_PAIRS), "A1", "A2", "A3", second, seat=1)
    assert found == [Advice("gave_away", 4, "flip A1", 1.867)]


def test_the_cost_of_a_gamble_agrees_with_the_solver_s_choice():
    assert cost_of_a_gamble(4, 2, "again") == Fraction(28, 15)
    for turns in ("again", "alternate"):
        for pairs in range(2, 12):
            for known in range(1, pairs):
                holds_back = solve(pairs, known, turns=turns, passing=False).move == "known"
                assert (cost_of_a_gamble(pairs, known, turns) > 0) == holds_back


def test_holding_back_gets_no_advice():
    assert advice(concentration(FOUR_PAIRS), "A1", "A2", "A3", "A2", seat=1) == []


@pytest.mark.parametrize(
    ("options", "seat", "more"),
    [
        ({"players": 1}, 0, {}),
        ({"players": 3}, 1, {}),
        ({}, 1, {"mode": "together"}),
        ({}, 1, {"stand_ins": [2, 3]}),
        ({}, 1, {"missed": [[], [0, 1]]}),
    ],
    ids=["alone", "three players", "together", "a stand-in's", "while away"],
)
def test_a_gamble_that_is_no_fault_of_the_player_s(options, seat, more):
    game = concentration(FOUR_PAIRS, **options)
    assert advice(game, "A1", "A2", "A3", "B1", seat=seat, **more) == []


def test_a_gamble_with_a_free_flip_known():
    game = concerto(ACTIONS, "violin-sonata", "brass-trio")
    seat = reviewed(game, "B1", "A2", "B2", "B3", "B4").seats[0]
    [piece], [exercise] = seat.advice, seat.exercises
    assert (piece.kind, piece.move, piece.better) == ("risky_flip", 7, "flip A2")
    assert (exercise.played, exercise.reason) == ("flip B4", "one_more_card")
    assert exercise.table.known == {"A2": "one-more", "B1": "flute", "B2": "oboe", "B3": "harp"}


def kinds(game, *moves):
    return {piece.kind: piece.better for piece in advice(game, *moves)}


def test_a_skipped_spy_and_a_wasted_one():
    for move in ("skip", "spy B1"):
        found = kinds(concerto(ACTIONS, "violin-sonata", "brass-trio"), "B1", "B2", "A1", move)
        assert found["unused_action"].startswith("spy")
        assert found["unused_action"] not in ("spy B1", "spy B2")


def test_silence_is_for_a_card_that_another_needs():
    game = concerto(ACTIONS, "violin-sonata", "brass-trio")
    assert kinds(game, "B4", "B2", "A3", "skip")["unused_action"] == "silence B4"
    game = concerto(ACTIONS, "violin-sonata", "brass-trio")
    assert "unused_action" not in kinds(game, "B1", "B2", "A3", "skip")


def test_what_another_s_spy_saw_is_not_known():
    game = concerto(ACTIONS, "violin-sonata", "brass-trio")
    seat = reviewed(game, "B1", "A1", "spy A2", "B2", "B3").seats[0]
    assert all("A2" not in exercise.table.known for exercise in seat.exercises)
    assert [piece.better for piece in seat.advice if piece.kind == "risky_flip"] == ["flip A1"]


@pytest.mark.parametrize(
    ("habit", "kind"), [(cheapest, "ensemble_choice"), (skipping, "unused_action")]
)
def test_a_planted_habit_comes_first_and_its_better_move_is_legal(habit, kind):
    for seed in (0, 2, 3):  # in some games no action comes up, and the habit never shows
        record = with_habit(seed, habit)
        own, other = review(record).seats
        assert own.advice[0].kind == kind
        assert other.advice == []
        assert [piece.cost for piece in own.advice] == sorted(
            (p.cost for p in own.advice), reverse=True
        )
        for piece, exercise in zip(own.advice, own.exercises, strict=True):
            game = dealt_game(record)
            for seat, move in record["moves"][: piece.move - 1]:
                game.play(move, seat)
            assert [0, exercise.played] == record["moves"][piece.move - 1]
            assert piece.better in set(exercise.good) <= set(game.legal_moves()) - {exercise.played}


@pytest.mark.parametrize(
    "game",
    [Concerto(seed=1), Concerto(3, level=2, seed=2), Concerto(1, seed=3), Concentration(seed=4)],
    ids=["level 1", "three at level 2", "alone", "Concentration"],
)
def test_the_best_play_gets_no_advice(game):
    found = review(bots_record(game, *["perfect"] * game.players))
    assert [seat.advice for seat in found.seats] == [[]] * game.players


@pytest.mark.parametrize("new_game", [Concerto, Concentration])
@pytest.mark.parametrize("level", ["random", "casual"])
def test_games_that_differ_only_in_unseen_cards_get_the_same_advice(new_game, level):
    pieces = 0
    for seed in range(12):
        whole = bots_record(new_game(seed=seed), level, level, seed=seed)
        moves = [move for _, move in whole["moves"] if not move.startswith("unmark")][:22]
        game = _replayed(whole, [])
        shown = {move[5:] for move in moves if move.startswith("flip")}
        shown |= {move[4:] for move in moves if move.startswith("spy")}
        layout = dict(zip(game.grid.cells, whole["options"]["layout"], strict=True))
        unseen = [cell for cell in layout if cell not in shown]
        cards = random.Random(seed).sample([layout[cell] for cell in unseen], len(unseen))
        other = [*(layout | dict(zip(unseen, cards, strict=True))).values()]
        one, two = (
            [(seat.advice, [*map(asdict, seat.exercises)]) for seat in reviewed(each, *moves).seats]
            for each in (game, _replayed(whole, other))
        )
        assert one == two
        pieces += sum(len(own) for own, _ in one)
    assert pieces or level == "casual"


def _replayed(record, layout):
    options = record["options"] | ({"layout": layout} if layout else {})
    return dealt_game(record | {"options": options})


def test_a_card_seen_long_ago_is_not_held_against_a_short_memory():
    # Frozen out by `perfect`, a beginner may get no chance by which to measure its memory.
    records = (bots_record(Concerto(seed=n), "beginner", "perfect") for n in range(5, 10))
    exercises = [one for record in records for one in review(record).seats[0].exercises]
    assert exercises
    assert max(len(exercise.table.known) for exercise in exercises) < 16


def decided(record):
    return [seat.decided_by for seat in review(record).seats]


def test_what_decided_the_game():
    assert decided(with_habit(0, cheapest)) == ["choices"] * 2
    assert decided(bots_record(Concerto(seed=1), "perfect", "perfect")) == ["luck"] * 2
    for game in (Concentration(seed=1), Concerto(seed=1)):
        assert decided(bots_record(game, "beginner", "perfect")) == ["memory"] * 2
    assert decided(bots_record(Concentration(1, seed=1), "beginner")) == ["memory"]


def test_a_draw_and_a_game_played_together_were_decided_by_nothing():
    game = concentration(FOUR_PAIRS, turns="alternate")
    play(game, "A1", "B2", "A2", "B1", "A3", "B4", "A4", "B3")
    assert decided(record_of(game)) == [None, None]
    assert decided(with_habit(0, cheapest) | {"mode": "together"}) == [None, None]
