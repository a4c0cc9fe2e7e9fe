"""il Concerto: the four action cards, and what silence can lead to."""

import pytest

from ricordo import deck_from_data, events
from ricordo.engine import concerto as rules
from tests.engine.tables import concerto, kinds, play, refusal, small_deck_data

TABLE = """
    spy      coordinates  silence  one-more  timpani  horn
    flute    harp         oboe     clarinet  bassoon  piano
    joker-any  joker-woodwind
"""
SPY, COORDINATES, SILENCE, ONE_MORE, WRONG, ALSO_WRONG = "A1", "A2", "A3", "A4", "A5", "A6"


@pytest.fixture
def game():
    return concerto(TABLE, "flute-and-harp", "reed-trio")


def silence(game, cell):
    """A whole turn that does nothing but lay a token."""
    return play(game, SILENCE, f"silence {cell}", WRONG)


def mark(game, cell):
    """A whole round in which only seat 0 does something: it marks a card."""
    play(game, COORDINATES, f"mark {cell}", WRONG, WRONG)


@pytest.mark.parametrize(
    ("cell", "action"), [(SPY, "spy"), (COORDINATES, "coordinates"), (SILENCE, "silence")]
)
def test_an_action_is_no_mistake_and_may_be_skipped(game, cell, action):
    assert play(game, cell)[1:] == [events.ActionOffered(0, action)]
    assert refusal(game, "flip B1").startswith("must_")
    assert play(game, "skip") == [events.Skipped(0, action)]
    assert kinds(play(game, "B1")) == ["flipped", "found"]


@pytest.mark.parametrize("move", ["skip", "spy B1", "mark B1", "silence B1", "keep fanfare"])
def test_no_action_is_done_without_its_card(game, move):
    assert refusal(game, move) == "must_flip"


def test_the_spy_looks_at_one_card_which_stays_down(game):
    assert play(game, SPY, "spy B2") == [events.Spied(0, "B2", "harp")]
    assert game.view(0).up == {SPY: "spy"}
    assert "harp" not in game.view(0).places
    assert refusal(game, "spy B1") == "must_flip"


def test_the_others_see_where_the_spy_looked_but_not_what_was_there(game):
    (spied,) = play(game, SPY, "spy B2")
    assert spied.seen_by(0).card == "harp"
    assert spied.seen_by(1) == spied.seen_by(None) == events.Spied(0, "B2", None)


def test_the_spy_looks_only_at_a_face_down_card_that_another_player_has_not_frozen(game):
    silence(game, "B1")
    play(game, SILENCE, "silence B2", SPY)
    assert refusal(game, f"spy {SILENCE}") == "already_up"
    assert refusal(game, "spy B1") == "frozen"
    assert play(game, "spy B2") == [events.Spied(1, "B2", "harp")]


@pytest.mark.parametrize("cell", [COORDINATES, "D6"])
def test_coordinates_mark_a_card_face_up_or_down_for_all_to_see(game, cell):
    assert play(game, COORDINATES, f"mark {cell}") == [events.Marked(0, cell)]
    play(game, WRONG)
    assert game.view(None).marks == ((cell,), ())


def test_you_cannot_mark_a_card_twice_but_another_player_may_mark_it_too(game):
    mark(game, "B1")
    play(game, COORDINATES)
    assert refusal(game, "mark B1") == "already_marked"
    play(game, "skip", WRONG, COORDINATES, "mark B1")
    assert game.view(None).marks == (("B1",), ("B1",))


def test_a_frozen_card_may_be_marked(game):
    silence(game, "B1")
    assert play(game, COORDINATES, "mark B1") == [events.Marked(1, "B1")]


def test_with_both_marks_out_you_unmark_first_or_skip(game):
    mark(game, "B1")
    mark(game, "B2")
    play(game, COORDINATES)
    assert game.legal_moves() == ["skip", "unmark B1", "unmark B2"]
    assert refusal(game, "mark B3") == "no_marks_left"
    play(game, "unmark B1", "mark B3")
    assert game.view(None).marks[0] == ("B2", "B3")


def test_unmark_is_legal_out_of_turn_and_changes_nothing_else(game):
    play(game, COORDINATES, "mark B1", WRONG, "B3", SPY)
    before, moves = game.view(1).to_dict(), game.legal_moves()
    assert game.legal_moves(0) == ["unmark B1"]
    assert game.play("unmark B1", 0) == [events.Unmarked(0, "B1")]
    assert game.view(1).to_dict() == before | {"marks": ((), ())}
    assert game.legal_moves() == moves


def test_unmark_does_not_come_between_twins():
    game = concerto("coordinates violin violin", "piano-trio")
    assert kinds(play(game, "A1", "mark D1", "A2", "unmark D1", "A3")) == ["flipped", "twin"]


def test_unmark_is_legal_while_choosing_an_ensemble_but_not_after_the_end(game):
    play(game, COORDINATES, "mark B1", "B1", "B2")
    assert "unmark B1" in game.legal_moves()
    game.end()
    assert refusal(game, "unmark B1", 0) == "game_over"


def test_you_take_off_only_your_own_marks(game):
    mark(game, "B1")
    assert refusal(game, "unmark B1", 1) == "not_marked"


def test_a_silenced_card_is_frozen_for_the_others(game):
    silence(game, "B3")
    assert (game.view(1).silenced, game.view(1).supply) == ({"B3": 0}, 3)
    assert "flip B3" not in game.legal_moves()
    assert refusal(game, "flip B3") == "frozen"


def test_the_token_goes_back_to_the_supply_when_its_owner_turns_the_card_up(game):
    silence(game, "B1")
    assert events.SilenceLifted(0, "B1", "turned_up") in play(game, WRONG, "B1")
    assert (game.view(1).silenced, game.view(1).supply) == ({}, 4)


def test_silence_goes_only_on_a_face_down_card_without_a_token(game):
    silence(game, "B1")
    play(game, SILENCE, "silence B2", WRONG, SILENCE)
    assert refusal(game, f"silence {SILENCE}") == "already_up"
    assert refusal(game, "silence B1") == refusal(game, "silence B2") == "already_silenced"


def test_with_an_empty_supply_nothing_is_asked(game):
    for cell in "D1", "D2", "D3", "D4":
        silence(game, cell)
    assert kinds(play(game, SILENCE)) == ["flipped"]
    assert game.view(0).phase == "flip"


def test_one_more_asks_nothing_and_forgives_the_next_mistake(game):
    assert play(game, "B1", ONE_MORE)[1:] == [events.OneMoreHeld(0)]
    assert game.view(None).one_more
    assert play(game, WRONG)[1:] == [events.Mistake(0, "timpani", "not_needed", forgiven=True)]
    assert list(game.view(None).up) == ["B1", ONE_MORE, WRONG]
    assert "completed" in kinds(play(game, "B2"))


def test_one_more_forgives_only_one_mistake(game):
    assert play(game, ONE_MORE, WRONG, ALSO_WRONG)[-1] == events.TurnStarted(1)


def test_one_more_is_not_spent_on_a_twin():
    game = concerto("one-more violin violin", "piano-trio")
    play(game, "A1", "A2", "A3")
    assert game.view(None).one_more


def test_one_more_lasts_only_for_the_turn(game):
    play(game, ONE_MORE, "B1", "B2")
    game.play(game.legal_moves()[0])
    assert not play(game, WRONG)[1].forgiven


def test_one_player_locked_out_while_another_can_finish_is_fair_play():
    game = concerto(TABLE, "reed-trio", "flute-and-harp")
    silence(game, "B2")
    play(game, WRONG)
    assert "silence_lifted" not in kinds(silence(game, "C1"))
    assert game.view(None).silenced == {"B2": 0, "C1": 0}


def test_all_tokens_go_back_when_no_player_can_complete_their_ensemble():
    game = concerto(
        """
        .       .     silence  .  horn
        piano   harp  timpani  joker-any
        """,
        "ballet-orchestra",  # needs the harp and the timpani, with one joker for the two
        "cello-sonata",  # needs the piano or that joker
    )
    silence(game, "B1")
    silence(game, "B2")
    silence(game, "B4")
    assert game.view(None).supply == 1
    assert silence(game, "B3")[-5:] == [
        events.SilenceLifted(0, "B1", "lockout"),
        events.SilenceLifted(1, "B2", "lockout"),
        events.SilenceLifted(0, "B4", "lockout"),
        events.SilenceLifted(1, "B3", "lockout"),
        events.TurnStarted(0),
    ]
    assert game.view(None).supply == 4


def test_with_the_gentle_rule_a_token_goes_back_at_its_owners_second_turn_after():
    game = concerto(TABLE, "flute-and-harp", "reed-trio", gentle=True)
    silence(game, "B3")
    play(game, WRONG, WRONG)
    assert refusal(game, "flip B3") == "frozen"
    assert play(game, WRONG)[-2:] == [
        events.SilenceLifted(0, "B3", "gentle"),
        events.TurnStarted(0),
    ]


def test_with_the_gentle_rule_a_token_laid_again_starts_afresh():
    game = concerto(TABLE, "flute-and-harp", "reed-trio", gentle=True)
    silence(game, "B3")
    play(game, WRONG, "B3", WRONG)  # its owner turns it up
    silence(game, "B3")
    play(game, WRONG, WRONG)
    assert game.view(None).silenced == {"B3": 0}


def test_without_the_gentle_rule_a_token_stays(game):
    silence(game, "B3")
    play(game, *[WRONG] * 20)
    assert game.view(None).silenced == {"B3": 0}


def test_a_player_with_no_card_left_to_turn_up_ends_the_turn():
    data = small_deck_data(actions=["silence", "one-more"])
    data["instruments"] = {"drum": {"family": "band"}, "bell": {"family": "band"}}
    game = concerto(
        """
        silence
        one-more
        drum
        bell
        """,
        "solo-0",
        "solo-1",
        deck=deck_from_data(data),
    )
    play(game, "A1", "silence C1", "D1")
    assert play(game, "A1", "skip", "B1", "D1")[-3:] == [
        events.NoCardLeft(1),
        events.TurnedDown(("A1", "B1", "D1")),
        events.TurnStarted(0),
    ]


@pytest.mark.parametrize(
    ("cell", "verb"),
    [(SPY, "spy"), (COORDINATES, "mark"), (SILENCE, "silence"), (ONE_MORE, "flip")],
)
def test_a_view_tells_what_choosing_a_cell_means(game, cell, verb):
    play(game, cell)
    assert game.view(None).cell_verb == verb
    assert f"{verb} B1" in game.legal_moves()


def test_a_view_tells_for_whom_a_card_is_frozen(game):
    silence(game, "B1")
    view = game.view(None)
    assert [view.is_frozen("B1", seat) for seat in (0, 1)] == [False, True]
    assert not view.is_frozen("B2", 1)


def test_a_verb_that_has_no_action_lays_no_silence_token(game, monkeypatch):
    monkeypatch.setitem(rules._VERBS, "spy", "peek")  # as if a new action card were half added
    play(game, SPY)
    assert refusal(game, "peek B1") == "unknown_move"
