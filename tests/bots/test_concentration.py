from fractions import Fraction
from itertools import permutations

import pytest

from ricordo import Concentration
from ricordo.bots import make_bot
from ricordo.bots.built_in import RememberingBot
from ricordo.bots.self_play import play_out
from ricordo.bots.simulation import Series, simulate
from ricordo.solver import solve
from tests.bots.tables import SLOW_TO_FORGET


class InOrder:
    """Dice that always take the first choice, so that a game depends on its deal alone."""

    def choice(self, options):
        return options[0]


class Orderly(RememberingBot):
    def _current_dice(self):
        return InOrder()


@pytest.mark.parametrize(("players", "turns"), [(1, "again"), (2, "again"), (2, "alternate")])
def test_over_every_deal_perfect_gets_exactly_the_solved_value(players, turns):
    layouts = set(permutations(["AS", "AS", "2S", "2S", "3S", "3S", "4S", "4S"]))
    total = 0
    for layout in layouts:
        game = Concentration(players, "identical", turns, layout=layout)
        play_out(game, [Orderly("seed", float("inf")) for _ in range(players)])
        total += game.turn_count if players == 1 else game.scores[0] - game.scores[1]
    solution = solve(4, players=players, turns=turns, passing=False)
    assert Fraction(total, len(layouts)) == solution.value


def turns_of(game):
    """Each turn's two cells, and the cells seen before it that are still on the table."""
    again = Concentration(**game.options)
    seen = set()
    for (_, first), (_, second) in zip(game.moves[::2], game.moves[1::2], strict=True):
        yield first[5:], second[5:], seen - set(again.view().empty), again.view()
        again.play(first)
        again.play(second)
        seen |= {first[5:], second[5:]}


@pytest.mark.parametrize("turns", ["again", "alternate"])
def test_perfect_plays_the_no_passing_solution_move_for_move(turns):
    held_back = 0
    for seed in range(10):
        game = Concentration(match="identical", turns=turns, seed=seed)
        play_out(game, [make_bot("perfect", seed), make_bot("perfect", -1)])
        cards = dict(zip(game.grid.cells, game.options["layout"], strict=True))
        for first, second, seen, view in turns_of(game):
            known = [cards[cell] for cell in seen]
            if len(set(known)) < len(known) or cards[first] in known:
                assert cards[first] == cards[second]
                assert second in seen
            else:
                best = solve(26 - len(view.empty) // 2, len(seen), turns=turns, passing=False)
                assert first not in seen
                assert (second in seen) == (best.move == "known")
                held_back += second in seen
    assert held_back


@pytest.mark.parametrize(("players", "holds_back"), [(1, False), (2, True), (4, True)])
def test_a_fading_memory_holds_back_its_second_flip_only_in_company(players, holds_back):
    game = Concentration(players, layout=["AS", "2S", "3S", "4S", "AC", "2C", "3C", "4C"])
    bot = RememberingBot("seed", SLOW_TO_FORGET)
    for move in ("flip A1", "flip A2", "flip B1"):
        for event in game.play(move):
            bot.observe(event)
    move = bot.choose(game.view(), game.legal_moves())
    assert (move in ("flip A1", "flip A2")) == holds_back


@pytest.mark.parametrize(
    ("level", "turns"), [("beginner", 105), ("casual", 70), ("sharp", 50), ("perfect", 41.44)]
)
def test_alone_each_level_takes_about_the_turns_that_it_is_tuned_to(level, turns):
    result = simulate(Series("concentration", [level], seed=1), 80, jobs=1).to_dict()
    assert result["mean_turns"] == pytest.approx(turns, rel=0.04)
    assert level != "perfect" or result["most_turns"] <= 51


def test_the_preview_is_memorised_as_well_as_the_memory_allows():
    def turns(level):
        game = Concentration(1, pairs=12, seed=1, preview=True)
        play_out(game, [make_bot(level, 1)])
        return game.turn_count

    assert turns("perfect") == 12
    assert turns("beginner") > 20
