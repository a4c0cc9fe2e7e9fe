import json
from itertools import count
from pathlib import Path
from random import Random

import pytest

from ricordo import RicordoError, assets, deck_from_data
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.pairs import Face, PairsDeck
from ricordo.lessons import lesson_ids
from ricordo.progress.cards.answers import LATEST, Answer
from ricordo.progress.cards.knowledge import MixUp, Tally, knowledge_of
from ricordo.progress.cards.relatives import instrument_nearness
from ricordo.progress.cards.rounds import QUESTIONS, make_round, weakest_pairs
from ricordo.progress.cards.schedule import Standings
from ricordo.progress.cards.topics import topics_of
from ricordo.progress.files import progress_as_json, read_progress
from ricordo.progress.next_step import DeckTally, NextStep, next_step
from ricordo.texts.catalogue import catalogue

START, MINUTE, DAY = 1.8e9, 60, 86_400
OURS = built_in_deck()
WORDS = PairsDeck.of((f"word {n}", f"ord {n}") for n in range(30))
IDS = count()


def given(card, way, *answers, at=START):
    """Each is None for a right one, and they come a quarter of an hour apart."""
    return [
        Answer(f"{next(IDS):016x}", card, way, instead, at + 15 * MINUTE * number)
        for number, instead in enumerate(answers)
    ]


def ask(deck=OURS, answers=(), now=START, seed=0, ways=()):
    return make_round(deck, Standings(answers, now), Random(seed), ways)


def options(question):
    return {option.id for option in question.options}


@pytest.mark.parametrize(
    ("answers", "days", "level", "is_due"),
    [
        ([], 0, "new", False),
        ([None], 0.5, "learning", True),
        ([None, None], 0.5, "known", False),
        ([None, None], 3, "known", True),
        ([None, None], 60, "learning", True),
        ([None, None, "harp"], 0.5, "learning", True),
        ([None, None, "harp", None], 0.1, "learning", False),
        ([None, None], -5, "known", True),
    ],
)
def test_it_takes_two_right_answers_in_a_row_to_know_a_card_and_time_undoes_that(
    answers, days, level, is_due
):
    standing = Standings(given("oboe", "sound", *answers), START + days * DAY).of("oboe", "sound")
    assert (standing.level, standing.is_due) == (level, is_due)


@pytest.mark.parametrize("now", [-1e9, 0, LATEST, 1e13])
def test_any_clock_gives_a_round(now):
    answers = given("oboe", "name", None, None, at=0) + given(
        "harp", "name", None, None, at=LATEST - DAY
    )
    assert len(ask(answers=answers, now=now)) == QUESTIONS


@pytest.mark.parametrize("seed", range(10))
def test_a_first_round_moves_from_unlike_answers_to_close_relatives(seed):
    questions = ask(seed=seed, ways=["sound"])
    assert len({question.shown for question in questions}) == QUESTIONS

    def kin(question):
        right, wrong = OURS.cards[question.shown], options(question) - {question.shown}
        return sum(instrument_nearness(right, OURS.cards[card]) > 0 for card in wrong)

    assert all(
        one.options[one.right].id == one.shown and len(options(one)) == 4 for one in questions
    )
    assert [kin(question) for question in questions] == [0, 0, 0, 0, 1, 1, 1, 3, 3, 3]


def test_a_card_that_was_right_is_asked_among_its_relatives_and_on_another_tune():
    tunes = []
    for times in range(1, 4):
        answers = given("oboe", "sound", *[None] * times)
        [question] = (
            one
            for one in ask(answers=answers, now=START + 400 * DAY, ways=["sound"])
            if one.card == "oboe"
        )
        assert options(question) == {"oboe", "clarinet", "bassoon", "saxophone"}
        tunes.append(question.sound)
    assert tunes == ["practice/oboe-shared", "practice/oboe-second", "oboe"]
    assert all(
        (Path(assets.__file__).parent / "sounds" / f"{tune}.mp3").is_file() for tune in tunes
    )


def test_every_instrument_is_described_for_those_who_cannot_see_it_without_its_name():
    for language in ("en", "nb", "hu"):
        texts = catalogue(language)
        looks = {topic.id: texts[f"learn.looks.{topic.id}"] for topic in topics_of(OURS)}
        assert len(set(looks.values())) == 23
        assert [id for id in looks if texts[f"card.{id}"].lower() in looks[id].lower()] == []


def test_what_is_due_comes_before_what_is_new_and_what_is_known_comes_last():
    keys = [topic.key for topic in topics_of(WORDS)]
    answers = [one for key in keys[25:] for one in given(key, "there", "x")]
    answers += [
        one for key in keys[:10] for way in ("there", "back") for one in given(key, way, None, None)
    ]
    asked = {question.card for question in ask(WORDS, answers, START + DAY)}
    assert set(keys[25:]) < asked <= set(keys[10:])


def test_a_learner_who_answers_rightly_comes_to_know_the_whole_list_both_ways():
    answers, shown = [], set()
    for number in range(12):
        now = START + number * 15 * MINUTE
        for question in ask(WORDS, answers, now, seed=number):
            answers += given(question.card, question.way, None, at=now)
            shown.add(question.shown)
            right = question.options[question.right].id
            assert (right[:-1], right[-1] != question.shown[-1]) == (question.shown[:-1], True)
    assert len(shown) == 60
    assert knowledge_of(WORDS, Standings(answers, now)).tally == Tally(30, 30, 0, 0)


def test_a_second_translation_is_never_offered_as_a_wrong_answer():
    deck = PairsDeck.of([("big", "stor"), ("large", "Stor"), ("dog", "hund"), ("cat", "katt")])
    for seed in range(10):
        for question in ask(deck, seed=seed):
            texts = [deck.face(card).text.lower() for card in options(question)]
            assert len(set(texts)) == len(texts) > 1
            if deck.face(question.shown).text.lower() == "stor":
                assert len({"big", "large"} & set(texts)) == 1


def test_a_pair_stays_known_when_its_list_is_edited():
    [_, dog] = topics_of(PairsDeck.of([("cat", "katt"), ("dog", "hund")]))
    answers = given(dog.key, "there", None, None) + given(dog.key, "back", None, None)
    edited = PairsDeck.of([("Hund", "Dog"), ("cow", "ku"), ("dog", "bikkje")])
    assert knowledge_of(edited, Standings(answers, START + DAY)).tally == Tally(3, 1, 0, 0)


@pytest.mark.parametrize("row", [("dog", "hund"), ("hund", "dog")])
def test_the_way_there_is_shown_from_a_list_s_first_column(row):
    deck = PairsDeck.of([row, ("cat", "katt")])
    [question] = (one for one in ask(deck) if one.shown == "1a")
    found = knowledge_of(deck, Standings(given(question.card, question.way, None), START))
    assert found.listed[0].levels == {"there": "learning", "back": "new"}


@pytest.mark.parametrize(
    "rows",
    [[("dog", "hund")], [(Face(picture=name), Face(picture=name)) for name in ("harp", "oboe")]],
    ids=["one pair", "twins"],
)
def test_a_deck_with_nothing_to_ask_says_so(rows):
    with pytest.raises(RicordoError) as refused:
        ask(PairsDeck.of(rows))
    assert refused.value.code == "nothing_to_learn"


def test_a_home_made_box_is_asked_in_the_ways_that_its_cards_allow():
    box = OURS.to_data()
    box["instruments"] |= {
        "kazoo": {"family": "brass"},
        "lur": {"family": "brass", "picture": "horn"},
    }
    deck = deck_from_data(box)
    ways = {topic.id: topic.ways for topic in topics_of(deck)}
    assert (ways["kazoo"], ways["lur"]) == (("family",), ("picture", "name", "family"))
    for seed in range(20):
        for question in ask(deck, seed=seed, ways=["picture", "name"]):
            assert not {"horn", "lur"} <= options(question)


def test_a_mix_up_is_shown_until_the_two_are_told_apart():
    answers = given("oboe", "sound", "clarinet", "clarinet") + given("clarinet", "picture", "oboe")
    answers += given("harp", "family", "brass") + given("koto", "name", "banjo", None, None)
    found = knowledge_of(OURS, Standings(answers, START + DAY))
    assert found.mix_ups == [MixUp(("clarinet", "oboe"), 3)]


def test_due_and_weak_pairs_are_dealt_first_and_known_ones_last():
    answers = (
        given("oboe", "sound", "harp")
        + given("koto", "sound", None)
        + given("harp", "name", "oboe")
    )
    known = [topic.id for topic in topics_of(OURS) if topic.id not in ("oboe", "koto", "banjo")]
    answers += [one for card in known for one in given(card, "sound", None, None)]
    deck, standings = instrument_decks()["instruments-sound"], Standings(answers, START + DAY)
    for size, wanted in ((2, {"oboe-", "koto-"}), (3, {"oboe-", "koto-", "banjo-"})):
        assert (
            weakest_pairs(deck, "instruments-sound", standings, size, Random(1)).pairs.keys()
            == wanted
        )


def test_one_thing_is_suggested_at_a_time():
    due, resting = (DeckTally("words", "Words", Tally(30, 4, 6, due)) for due in (3, 0))
    first, *_ = every = lesson_ids()
    assert next_step([due], [], "gave_away") == NextStep("habit", "second-card")
    assert next_step([resting, due], every, "gave_away") == NextStep("due", "words", "Words", 3)
    assert next_step([], [], None) == NextStep("instruments", "instruments")
    assert next_step([resting], [], None) == NextStep("lesson", first)
    assert next_step([resting], every, None) == NextStep("more", "words", "Words", 26)
    assert next_step([DeckTally("words", "Words", Tally(2, 2, 0, 0))], every, None) is None


def test_answers_go_through_a_progress_file():
    answers = given("oboe", "sound", "clarinet", None)
    assert read_progress(progress_as_json("Ada", [], answers=answers)).answers == answers


@pytest.mark.parametrize(
    ("change", "where"),
    [({"at": -1}, "at"), ({"at": True}, "at"), ({"way": "smell"}, "way"), ({"card": "\0"}, "card")],
)
def test_a_damaged_answer_is_named(change, where):
    data = json.loads(progress_as_json("Ada", [], answers=given("oboe", "sound", None, None)))
    data["answers"][1] |= change
    with pytest.raises(RicordoError) as refused:
        read_progress(json.dumps(data).encode())
    assert refused.value.details["where"] == f"answers.1.{where}"
