from datetime import UTC, datetime

import pytest

from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import make_record, new_game
from ricordo.progress.little import SIZES, pairs_for_a_little_one
from ricordo.progress.results import Setting, result_of

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def played(name, deck, mode, seat=0, **options):
    game = new_game(name, options | {"seed": 1}, ready_decks()[deck])
    play_out(game, [make_bot("perfect", number) for number in range(game.players)])
    return result_of(make_record(game) | {"mode": mode}, seat, "table", NOW, deck)


ANY = played("concentration", "instruments-picture", "little", players=1, pairs=3)


def after(story, **changes):
    """Games that were easy (+), in between (=) or hard (-), each at the size that was due."""
    results = []
    for sign in story:
        pairs = pairs_for_a_little_one(results)
        slips = {"+": 0, "=": pairs // 2, "-": pairs}[sign]
        setting = Setting(game="concentration", mode="little", pairs=pairs)
        fields = {"setting": setting, "chances": 20, "recalled": 20 - slips}
        results.append(ANY.model_copy(update=fields | changes))
    return pairs_for_a_little_one(results)


@pytest.mark.parametrize(
    ("story", "pairs"),
    [
        ("", 3),
        ("+", 3),
        ("++", 4),
        ("+=+", 3),
        ("+-+", 3),
        ("+++", 4),
        ("++++", 6),
        ("++-", 4),
        ("++--", 3),
        ("----++", 4),
        ("+" * 30, 12),
    ],
)
def test_two_easy_games_in_a_row_add_pairs_and_two_hard_ones_take_them_away(story, pairs):
    assert after(story) == pairs


def test_other_games_and_those_given_up_change_nothing():
    assert after("++++", outcome="ended") == 3
    assert after("++++", setting=Setting(game="concentration", pairs=3)) == 3


@pytest.mark.parametrize("pairs", SIZES)
def test_every_size_fills_its_grid(pairs):
    grid = new_game("concentration", {"pairs": pairs}, ready_decks()["instruments-picture"]).grid
    assert grid.size % grid.columns == 0


def test_those_who_play_together_share_the_outcome_and_the_ensembles():
    def both(mode):
        return [played("concerto", "first-concerto", mode, seat, goal=3) for seat in (0, 1)]

    apart, together = both("little"), both("together")
    assert sorted(result.outcome for result in apart) == ["lost", "won"]
    assert all(result.completed for result in apart)
    for result in together:
        assert result.outcome == "together"
        assert result.completed == sorted(apart[0].completed + apart[1].completed)
