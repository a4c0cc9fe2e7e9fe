from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ricordo import Concerto
from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.classes.grouping import make_groups
from ricordo.decks.subsets import box_of
from ricordo.engine.deck_data import built_in_deck


def alone(count):
    return [[f"{number:03}"] for number in range(count)]


def sizes(groups):
    return sorted(map(len, groups), reverse=True)


def test_26_in_fours_are_five_fours_and_two_threes():
    assert sizes(make_groups(alone(26), 4, Random(1))) == [4, 4, 4, 4, 4, 3, 3]


@pytest.mark.parametrize("wanted", range(2, 7))
def test_groups_are_even_and_nobody_is_left_alone(wanted):
    for count in range(2, 201):
        found = sizes(make_groups(alone(count), wanted, Random(count)))
        assert sum(found) == count
        assert 2 <= found[-1] >= found[0] - 1
        assert found[0] <= max(wanted, 3)


@given(st.lists(st.integers(1, 3), min_size=2, max_size=30), st.integers(2, 6), st.randoms())
def test_pupils_who_share_a_device_share_a_table(sharing, wanted, dice):
    units = [[f"{unit}-{n}" for n in range(size)] for unit, size in enumerate(sharing)]
    groups = make_groups(units, wanted, dice)
    assert sorted(pupil for group in groups for pupil in group) == sorted(
        p for u in units for p in u
    )
    assert all(2 <= len(group) <= 6 for group in groups)
    assert all(any(set(unit) <= set(group) for group in groups) for unit in units)


def test_evenly_matched_groups_are_of_equals_and_random_ones_differ():
    strengths = {pupil: int(pupil) for [pupil] in alone(12)}
    matched = make_groups(alone(12), 4, Random(1), strengths)
    assert [sorted(map(int, group)) for group in matched] == [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
        [8, 9, 10, 11],
    ]
    assert make_groups(alone(12), 4, Random(1)) != make_groups(alone(12), 4, Random(2))


INSTRUMENTS = [card.id for card in built_in_deck().cards.values() if card.kind == "instrument"]


@pytest.mark.parametrize("count", [4, 5, 8, 12, 23])
def test_any_ticked_instruments_make_an_il_concerto_for_six(count):
    for seed in range(5):
        ticked = Random(seed).sample(INSTRUMENTS, count)
        box = box_of(ticked)
        assert {card.id for card in box.cards.values() if card.kind == "instrument"} == set(ticked)
        game = Concerto(6, goal=2, gentle=True, seed=seed, deck=box)
        assert play_out(game, [make_bot("casual", f"{seed} {seat}") for seat in range(6)])
