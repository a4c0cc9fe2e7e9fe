"""Records, and replaying them whole or damaged."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ricordo import Concentration, Concerto, PairsDeck, make_record, replay
from ricordo.engine.errors import RecordError
from ricordo.engine.record import without_deal
from tests.engine.damage import damaged
from tests.engine.strategies import anything
from tests.engine.tables import play_at_random

# Written out, because records that people have saved must replay for ever.
RECORD = {
    "format": 1,
    "rules": 1,
    "game": "concentration",
    "options": {"players": 2, "turns": "alternate", "layout": ["7H", "KS", "7D", "KC"]},
    "deck": None,
    "names": ["Åse", None],
    "moves": [[0, "flip A1"], [0, "flip B1"], [1, "flip A2"], [1, "flip B2"]],
    "status": "finished",
    "scores": [1, 1],
    "winners": [0, 1],
}


def record_of(game):
    list(play_at_random(game, 1, 5))
    game.end()
    return json.loads(json.dumps(make_record(game)))


WORDS = PairsDeck.of([("dog", "hund"), ("cat", "katt"), ("cow", "ku")])
RECORDS = [RECORD, record_of(Concerto(seed=1)), record_of(Concentration(deck=WORDS, seed=1))]


def test_a_record_of_format_1_gives_its_game_back():
    game = replay(RECORD)
    assert (game.is_over, game.scores, game.winners) == (True, [1, 1], [0, 1])
    assert make_record(game, ["Åse", None]) | {"options": RECORD["options"]} == RECORD


@pytest.mark.parametrize("record", RECORDS[1:])
def test_a_game_that_was_ended_early_replays_as_ended_with_its_own_deck(record):
    assert record["status"] == "ended"
    assert json.loads(json.dumps(make_record(replay(record)))) == record


def test_a_record_needs_only_its_versions_its_deal_and_its_moves():
    bare = {key: RECORD[key] for key in ("format", "rules", "game", "options")}
    game = replay(bare | {"moves": RECORD["moves"][:2], "note": "unknown keys are passed over"})
    assert (game.to_move, game.scores) == (1, [1, 0])


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "needs a newer Ricordo"),
        ({"rules": 2}, "needs a newer Ricordo"),
        ({"rules": "1"}, "'rules' must be a number"),
        ({"game": "chess"}, "'game' must be one of"),
        ({"options": {"seed": 1}}, "must hold the layout"),
        ({"options": RECORD["options"] | {"level": 1}}, "level is not an option"),
        ({"deck": {"pairs": []}}, "pairs must be a table"),
        ({"moves": None}, "'moves' must be a list"),
        ({"moves": ["flip A1"]}, r"move 1 must be \[seat, move\]"),
        ({"moves": [[0, "flip A1"], [0, "flip A1"]]}, "move 2, .* A1 is face up already"),
        ({"moves": [[1, "flip A1"]]}, "move 1, .* the turn of seat 0"),
        ({"moves": [*RECORD["moves"], [0, "flip A1"]]}, "move 5, .* the game is over"),
        ({"moves": RECORD["moves"][:3]}, "the status is 'playing', not 'finished'"),
        ({"status": "playing"}, "the status is 'finished', not 'playing'"),
        ({"status": "won"}, "not 'won'"),
        ({"scores": [2, 0]}, r"the scores \[1, 1\], not \[2, 0\]"),
        ({"winners": [0]}, "the winners"),
    ],
)
def test_a_damaged_record_is_a_value_error_that_says_what_is_wrong(change, why):
    with pytest.raises(ValueError, match=why):
        replay(RECORD | change)


@settings(max_examples=600)
@given(st.one_of(*map(damaged, RECORDS), anything))
def test_no_damage_gives_anything_but_the_same_scores_or_a_record_error(record):
    try:
        game = replay(record)
    except RecordError:
        return
    assert game.scores == record.get("scores", game.scores)
    assert len(game.moves) == len(record["moves"])


@pytest.mark.parametrize("kind", [Concerto, Concentration])
def test_a_game_keeps_the_rules_that_it_was_played_by_when_newer_ones_come(kind, monkeypatch):
    record = make_record(kind())
    for module in ("game", "record"):
        monkeypatch.setattr(f"ricordo.engine.{module}.RULES", 2)
    assert (kind().rules, replay(record).rules) == (2, 1)
    assert make_record(replay(record)) == record


@pytest.mark.parametrize("kind", [Concerto, Concentration])
def test_rules_that_do_not_exist_are_refused(kind):
    for rules in (0, 2, "1"):
        with pytest.raises(ValueError, match="rules must be a whole number from 1 to 1"):
            kind(rules=rules)


@pytest.mark.parametrize("kind", [Concerto, Concentration])
def test_the_options_without_the_deal_are_the_same_for_every_deal(kind):
    first, second = kind(seed=1).options, kind(seed=2).options
    assert without_deal(first) == {
        name: first[name] for name in first if first[name] == second[name]
    }
