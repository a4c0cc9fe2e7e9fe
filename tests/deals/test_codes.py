import json
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path

import pytest

from ricordo.deals.codes import _DIGITS, _with_check, daily_deal, fresh_deal, read_deal
from ricordo.deals.shuffle import game_of
from ricordo.engine.deck import ConcertoDeck
from ricordo.engine.deck_data import MOST_ENSEMBLES, built_in_deck, deck_from_data
from ricordo.engine.errors import RicordoError
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import new_game, without_deal

# These codes are out in people's links. If one fails, mend the change: never this file.
PINNED = json.loads(Path(__file__).with_name("pinned.json").read_bytes())
NEW_YEAR = date(2027, 1, 1)


def refusal(code):
    with pytest.raises(RicordoError) as refused:
        game_of(read_deal(code))
    return refused.value.code


def assert_pins_hold():
    for pin in PINNED:
        deal = read_deal(pin["code"])
        found = {"code": deal.code, "game": deal.game, "deck": deal.deck, "id": deal.id}
        assert found | {"options": game_of(deal).options} == pin


def test_a_code_deals_what_it_always_has():
    assert_pins_hold()
    daily = [daily_deal(game, NEW_YEAR).code for game in ("concerto", "concentration")]
    assert daily == [pin["code"] for pin in PINNED[:2]]


def test_a_code_deals_the_same_from_decks_in_another_order(monkeypatch):
    def backwards(data):
        if not isinstance(data, dict):
            return data
        return {key: backwards(value) for key, value in reversed(data.items())}

    box = deck_from_data(backwards(built_in_deck().to_data()))
    ready = {id: deck_from_data(backwards(deck.to_data())) for id, deck in ready_decks().items()}
    assert box.table(1) != built_in_deck().table(1)
    monkeypatch.setattr("ricordo.deals.shuffle.built_in_deck", lambda: box)
    monkeypatch.setattr("ricordo.deals.shuffle.ready_decks", lambda: ready)
    assert_pins_hold()


def solo_games():
    for level, goal, gentle in product((1, 2), (1, MOST_ENSEMBLES), (False, True)):
        yield "concerto", None, {"level": level, "goal": goal, "gentle": gentle}
    for match, turns, (pairs, columns), preview in product(
        ("colour", "rank", "identical"),
        ("again", "alternate"),
        ((2, 52), (7, None), (26, 2), (26, 52)),
        (False, True),
    ):
        options = {"match": match, "turns": turns, "pairs": pairs, "columns": columns}
        yield "concentration", None, options | {"preview": preview}
    for id, deck in ready_decks().items():
        yield "concerto" if isinstance(deck, ConcertoDeck) else "concentration", id, {}


def test_every_solo_game_with_the_built_in_cards_has_a_code():
    for name, deck, options in solo_games():
        plain = new_game(name, options | {"players": 1}, ready_decks().get(deck))
        deal = fresh_deal(name, deck, plain.options)
        assert (read_deal(deal.code), len(deal.code), deal.day) == (deal, 25, None)
        assert without_deal(game_of(deal).options) == without_deal(plain.options)


def test_the_shuffle_favours_no_layout():
    deal = fresh_deal("concentration", None, new_game("concentration", {"pairs": 2}).options)
    partners = Counter()
    for seed in range(900):
        first, *others = game_of(replace(deal, seed=f"{seed:016}")).options["layout"]
        pair = [
            card[:-1] == first[:-1] and (card[-1] in "SC") == (first[-1] in "SC") for card in others
        ]
        partners[pair.index(True)] += 1
    assert all(250 < partners[place] < 350 for place in range(3))


@pytest.mark.parametrize("day", [date.min, NEW_YEAR, date.max])
def test_a_day_s_code_knows_its_day(day):
    assert read_deal(daily_deal("concerto", day).code).day == day


def test_a_code_may_be_typed_loosely_but_not_wrongly():
    code = PINNED[2]["code"]
    assert read_deal(f" {code[:9]}-{code[9:]}".lower().replace("0", "o")).code == code
    slips = {code[:at] + digit + code[at + 1 :] for at in range(len(code)) for digit in _DIGITS}
    slips |= {code[:at] for at in range(len(code))} | {code + "0", "ø" * 25, "\ud800" * 25}
    assert {refusal(slip) for slip in slips - {code}} == {"deal_damaged"}


def test_a_code_that_checks_out_may_still_be_too_new_or_name_no_game():
    seed, day = "0" * 16, PINNED[0]["code"][:-4]
    assert {refusal(_with_check(body)) for body in ("2XYZ", "1Z000" + seed)} == {"deal_too_new"}
    too_many = replace(read_deal(PINNED[-1]["code"]), options=PINNED[7]["options"]).code
    no_games = ("10", "10ZZZ" + seed, "10000" + seed[1:], day[:5] + "ZZZZZ", "10000" + day[5:])
    assert {refusal(code) for code in (too_many, *map(_with_check, no_games))} == {"deal_damaged"}
