import pytest

from ricordo import Concentration, Concerto
from ricordo.engine.errors import RecordError
from ricordo.engine.record import make_record
from ricordo.review import review
from ricordo.review.curve import curve
from ricordo.review.rungs import RUNGS, next_rung, rung_of
from tests.engine.tables import concentration
from tests.review.games import SIX_CARDS, WORKED, bots_record, reviewed, worked_record

SETTINGS = [
    (Concentration, {}),
    (Concentration, {"match": "rank", "turns": "alternate", "pairs": 12}),
    (Concerto, {}),
    (Concerto, {"level": 2, "goal": 4}),
]


@pytest.mark.parametrize(("game", "options"), SETTINGS)
def test_a_perfect_memory_recalls_every_chance(game, options):
    found = review(bots_record(game(seed=1, **options), "perfect", "beginner"))
    perfect, beginner = found.seats
    assert perfect.recalled == perfect.chances > 0
    assert beginner.recalled < beginner.chances


@pytest.mark.parametrize(("game", "options"), SETTINGS)
def test_the_map_and_the_curve_add_up_to_the_chances(game, options):
    for seat in review(bots_record(game(seed=2, **options), "beginner", "beginner")).seats:
        missed = seat.chances - seat.recalled
        assert sum(place.forgotten for place in seat.places.values()) == missed > 0
        assert sum(point.chances for point in seat.curve) == seat.chances
        assert sum(point.recalled for point in seat.curve) == seat.recalled


def test_the_curve_gives_wilsons_range_for_each_band():
    near, far = curve([(1, 4, 4), (2, 6, 1), (200, 1, 1)])
    assert (near.first, near.last, near.distance, near.chances, near.recalled) == (0, 2, 1.6, 10, 5)
    assert (near.low, near.high) == (0.269, 0.731)
    assert (far.last, far.low, far.high) == (None, 0.27, 1)


@pytest.mark.parametrize("game", [Concentration, Concerto])
def test_par_depends_on_the_deal_alone(game):
    pars = {
        review(bots_record(game(1, seed=3), level, seed=seed)).par
        for seed, level in enumerate(["sharp", "casual", "perfect"])
    }
    assert len(pars) == 1
    assert pars.pop() >= (26 if game is Concentration else 10)


def test_par_for_two_pairs_is_two_or_three_turns_and_a_duel_has_none():
    assert reviewed(concentration("7H KS\nKC 7D", players=1), "A1", "B2", "A2", "B1").par in (2, 3)
    assert review(worked_record()).par is None


@pytest.mark.parametrize(
    ("pairs", "chances", "recalled", "then"),
    [(6, 5, 4, 8), (6, 9, 7, 6), (6, 4, 2, 6), (6, 9, 4, 4), (6, 0, 0, 8), (3, 5, 0, 3)],
)
def test_the_ladder_grows_and_shrinks_with_recall(pairs, chances, recalled, then):
    assert next_rung(pairs, chances, recalled).pairs == then


def test_the_ladder_starts_small_ends_at_the_whole_deck_and_has_no_gaps():
    assert (rung_of().pairs, next_rung(26, 1, 1).pairs) == (4, 26)
    assert all(2 * rung.pairs % rung.columns == 0 for rung in RUNGS)


def test_only_a_finished_ladder_game_leads_to_a_rung():
    def rung(moves, **more):
        return reviewed(concentration(SIX_CARDS, players=1), *moves, **more).ladder

    assert rung(WORKED, mode="ladder").pairs == 3  # two of three recalled
    assert rung(WORKED) is None
    assert rung(WORKED[:4], mode="ladder") is None


def test_a_record_that_breaks_the_rules_is_refused_with_the_move():
    record = worked_record()
    record["moves"][6] = [0, "flip A3"]
    with pytest.raises(RecordError, match="move 7, 'flip A3'") as refused:
        review(record)
    assert refused.value.details == {"number": 7, "move": "flip A3"}


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("missed", [[]]),
        ("missed", [[10], []]),
        ("missed", [[True], []]),
        ("missed", [None, []]),
        ("missed", None),
        ("stand_ins", [-1]),
        ("stand_ins", "3"),
        ("names", ["Ada"]),
        ("names", [["Ada"], None]),
        ("bots", [None, "os:system"]),
        ("moves", None),
    ],
)
def test_a_damaged_part_is_named(part, value):
    with pytest.raises(RecordError) as refused:
        review(worked_record(**{part: value}))
    assert (refused.value.code, refused.value.details) == ("record_damaged", {"part": part})


def test_a_game_that_is_not_over_has_no_review():
    with pytest.raises(RecordError, match="not over"):
        review(make_record(concentration(SIX_CARDS)))
