import secrets

from ricordo.engine.pairs import PairsDeck
from ricordo.progress.results import result_of
from ricordo.store import answers
from ricordo.store.expiry import DAY
from tests.client import Table, new_table, ok, refusal
from tests.engine.tables import concentration
from tests.review.games import NEW_YEAR, record_of
from tests.review.test_advice import FOUR_PAIRS
from tests.server.test_decks import DECKS, save
from tests.server.test_profiles import PROFILES, bring, pick, play

LEARNING = "/api/page/learning"
WORDS = PairsDeck.of((f"word {n}", f"ord {n}") for n in range(30)).to_data()


def reply(card, way="sound", instead=None):
    return {"id": secrets.token_hex(8), "card": card, "way": way, "instead": instead}


def send(client, profile, *replies):
    return client.post(f"{PROFILES}/{profile}/answers", json={"answers": replies})


def answer_round(client, profile, deck="instruments", wrong=0):
    """The first `wrong` questions are missed. Gives the questions."""
    found = ok(client.get(f"{LEARNING}/{deck}/round", params={"profile": profile}))["questions"]
    replies = [
        reply(
            one["card"], one["way"], one["options"][one["right"] - 1]["key"] if n < wrong else None
        )
        for n, one in enumerate(found)
    ]
    ok(send(client, profile, *replies))
    return found


def tallies(client, profile):
    decks = ok(client.get(f"{PROFILES}/{profile}/learnt"))["decks"]
    return {deck["name"]: (deck["tally"]["learning"], deck["tally"]["due"]) for deck in decks}


def suggested(client, profile):
    step = ok(client.get(f"{PROFILES}/{profile}/next"))["step"]
    return step and (step["why"], step["id"])


def test_an_answer_that_is_sent_twice_counts_once(server, client):
    [ada], first = pick(client, "Ada"), reply("oboe")
    for _ in range(2):
        ok(send(client, ada, first))
    assert server.query(answers.count_answers, ada) == 1


def test_only_answers_count_and_fsrs_brings_them_back(start_server):
    server = start_server()
    client = server.client()
    [ada], deck = pick(client, "Ada"), ok(save(client, WORDS))["id"]
    assert suggested(client, ada) is None
    play(client, ada, deck=deck)
    assert tallies(client, ada) == {}
    assert suggested(client, ada) == ("instruments", "instruments")
    answer_round(client, ada, deck)
    assert tallies(client, ada) == {"Words": (10, 0)}
    assert suggested(client, ada) == ("lesson", "watching")
    server.clock.skip(DAY)
    assert tallies(client, ada) == {"Words": (10, 10)}
    assert suggested(client, ada) == ("due", deck)
    ok(client.delete(f"{DECKS}/{deck}"))
    assert tallies(client, ada) == {}


def test_the_last_game_s_advice_suggests_its_lesson_until_that_is_done(client):
    gamble = record_of(concentration(FOUR_PAIRS), "A1", "A2", "A3", "B1")
    ada = bring(client, "Ada", [result_of(gamble, 1, "table", NEW_YEAR)])["profile"]["id"]
    assert suggested(client, ada) == ("habit", "second-card")
    ok(send(client, ada, reply("second-card", "lesson")))
    assert suggested(client, ada) == ("instruments", "instruments")


def test_the_weak_pairs_are_dealt_and_again_in_the_rematch(client):
    [ada], deck = pick(client, "Ada"), ok(save(client, WORDS))["id"]
    missed = {one["shown"][:-1] for one in answer_round(client, ada, deck, wrong=3)[:3]}
    seats = [{"kind": "here", "profile": ada}]
    table = new_table(client, seats=seats, mode="due", deck=deck, pairs=3)
    for _ in range(2):
        table.end()
        assert table.record()["deck"]["pairs"].keys() == missed
        table = Table(client, **ok(table.page("POST", "/rematch")))


def test_our_instruments_are_dealt_by_what_is_known_of_them(client):
    [ada] = pick(client, "Ada")
    ok(send(client, ada, reply("oboe", instead="harp"), reply("koto", instead="harp")))
    seats = [{"kind": "here", "profile": ada}]
    table = new_table(client, seats=seats, mode="due", deck="instruments-sound", pairs=2)
    table.end()
    assert table.record()["deck"]["pairs"].keys() == {"oboe-", "koto-"}
    assert new_table(client, seats=seats, mode="due").snapshot()["view"]["size"] == 52


def test_answers_are_exported_imported_joined_and_deleted_with_the_player(server, client):
    [ada], other = pick(client, "Ada"), server.client()
    answer_round(client, ada, ok(save(client, WORDS))["id"])
    exported = client.get(f"{PROFILES}/{ada}/export.json").content
    imports = [ok(other.post(f"{PROFILES}/import", content=exported)) for _ in range(2)]
    assert [each["answers"] for each in imports] == [10, 0]
    [bo], copy = pick(other, "Bo"), imports[0]["profile"]["id"]
    ok(send(other, bo, reply("oboe")))
    ok(other.put(f"{PROFILES}/{copy}", json={"name": "Bo"}))
    ok(save(other, WORDS, "The same words"))
    assert tallies(other, bo) == {None: (1, 0), "The same words": (10, 0)}
    ok(other.delete(f"{PROFILES}/{bo}"))
    assert [server.query(answers.count_answers, one) for one in (ada, bo, copy)] == [10, 0, 0]


def test_nobody_else_can_read_or_add_to_what_a_player_knows(server, client):
    [ada], deck, other = pick(client, "Ada"), ok(save(client, WORDS))["id"], server.client()
    for answer in (
        send(other, ada, reply("oboe")),
        other.get(f"{PROFILES}/{ada}/learnt"),
        other.get(f"{PROFILES}/{ada}/next"),
        other.get(f"{LEARNING}/instruments", params={"profile": ada}),
        other.get(f"{LEARNING}/instruments/round", params={"profile": ada}),
    ):
        assert refusal(answer) == (404, "no_profile")
    assert refusal(other.get(f"{LEARNING}/{deck}/round")) == (404, "deck_not_found")


def test_a_player_s_answers_have_a_limit(client, monkeypatch):
    monkeypatch.setattr(answers, "MOST_ANSWERS", 2)
    [ada], kept = pick(client, "Ada"), [reply("oboe"), reply("harp")]
    ok(send(client, ada, *kept))
    assert refusal(send(client, ada, reply("koto"))) == (409, "too_many_answers")
    ok(send(client, ada, *kept))


def test_a_lesson_that_does_not_exist_and_a_move_that_does_not(client):
    assert refusal(client.post("/api/page/lessons/x", json={"moves": []}))[0] == 404
    answer = client.post("/api/page/lessons/places", json={"moves": ["dance"]})
    assert refusal(answer)[1] == "unknown_move"
