from concurrent.futures import ThreadPoolExecutor

import pytest

from ricordo.classes import limits
from ricordo.engine.deck_data import built_in_deck
from ricordo.store.expiry import DAY
from tests.classes.school import Member, new_class, play_out
from tests.client import Table, ok, refusal
from tests.server.test_decks import DECKS, photo_deck, save
from tests.server.test_learning import WORDS
from tests.servers import eventually


def names(count):
    return [f"P{number:02}" for number in range(count)]


def tables_of(teacher):
    return {name: pupil.table() for name, pupil in teacher.pupils.items()}


def test_one_request_seats_all_who_are_present_and_a_double_tap_doubles_nothing(start_server):
    server = start_server()
    teacher = new_class(server, "Gone home")
    server.clock.skip(61)
    teacher.pupils.clear()
    for name in names(26):
        teacher.admit(name)
    body = {"game": "concerto", "options": {"goal": 3}, "group_size": 4}
    with ThreadPoolExecutor(2) as taps:
        first, second = taps.map(lambda _: teacher.public("POST", "/rounds", **body), range(2))
    assert (first.status_code, first.json()) == (201, second.json())
    assert sorted(len(table["pupils"]) for table in first.json()["tables"]) == [3, 3, 4, 4, 4, 4, 4]
    assert len(ok(teacher.public())["rounds"]) == 1
    tables = tables_of(teacher)
    assert tables == tables_of(teacher)
    for name, table in tables.items():
        now = table.snapshot()
        [seat] = now["private"]
        assert (now["seats"][int(seat)]["name"], now["status"], now["invite"]) == (
            name,
            "playing",
            None,
        )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "bad_request"),
        ({"group_size": 7}, "bad_request"),
        ({"options": {"seed": 1}}, "bad_option"),
        ({"options": {"pairs": 99}}, "bad_option"),
        ({"options": {"deck": "nothing"}}, "deck_not_found"),
        ({"game": "questions", "options": {"pairs": 3}}, "bad_option"),
        ({"cards": ["oboe"]}, "too_few_ticked"),
        ({"until": 5}, "bad_last_day"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused_and_the_last_goes_on(server, body, code):
    teacher = new_class(server, "Ada", "Bo")
    before = teacher.start()
    assert refusal(teacher.page("POST", "/rounds", **{"game": "concentration"} | body))[1] == code
    assert ok(teacher.public())["rounds"] == [before]


def test_a_round_needs_somebody(server):
    answer = new_class(server).public("POST", "/rounds", game="concerto")
    assert refusal(answer) == (409, "nobody_present")


def test_a_latecomer_plays_the_computer_until_the_next_one_takes_its_seat(server):
    teacher = new_class(server, "Ada", "Bo")
    teacher.start(options={"pairs": 8})
    before = tables_of(teacher)
    first = teacher.admit("Cy").table()
    assert [seat["kind"] for seat in first.snapshot()["seats"]] == ["person", "bot"]
    first.move("flip A1")
    second = teacher.admit("Di").table()
    assert (second.id, list(second.snapshot()["private"])) == (first.id, ["1"])
    assert teacher.groups()[1] == ["Cy", "Di"]
    assert before.items() <= tables_of(teacher).items()
    play_out(tables_of(teacher).values())
    assert teacher.admit("Too late").table() is None


def test_two_on_one_device_sit_together_and_take_turns_when_alone(server):
    teacher = new_class(server, *names(5))
    tablet = teacher.share("Twin", teacher.pupils["P00"])
    teacher.start(group_size=3)
    assert len(tablet.table().snapshot()["private"]) == 2
    teacher.start(group_size=1)
    played = []
    for _ in range(2):
        played.append(tablet.table().snapshot()["seats"][0]["name"])
        play_out([tablet.table()])
    assert played == ["P00", "Twin"]


@pytest.mark.parametrize("game", ["concentration", "concerto"])
def test_alone_all_get_one_secret_deal_and_latecomers_too(server, game):
    teacher = new_class(server, "Ada", "Bo")
    found = teacher.start(game, 1)
    teacher.admit("Cy")
    tables = list(tables_of(teacher).values())
    ada = teacher.pupils["Ada"]
    told = [tables[0].snapshot(), ada.view(), teacher.view(), ok(teacher.page("GET", "/results"))]
    assert "layout" not in str(told)
    assert refusal(ada.page("GET", f"/rounds/{found['id']}/questions/{ada.pupil}"))[0] == 404
    assert refusal(tables[0].request("POST", "/end")) == (403, "not_host")
    ok(teacher.page("POST", f"/rounds/{found['id']}/end"))
    assert len({table.id for table in tables}) == 3
    assert len({str(table.record()["options"]) for table in tables}) == 1
    assert ok(tables[0].page("GET", "/deal"))["deal"] is None


def test_ticked_instruments_are_all_that_is_dealt_or_asked(server):
    teacher = new_class(server, "Ada", "Bo")
    ada, ticked = teacher.pupils["Ada"], ["flute", "oboe", "clarinet", "trumpet", "koto"]
    for game in ("concerto", "concentration"):
        teacher.start(game, options={}, cards=ticked)
        cards = ok(ada.table().request("GET", "/deck"))["cards"]
        dealt = {card.removesuffix("-a").removesuffix("-b") for card in cards}
        assert dealt - set(built_in_deck().to_data()["actions"]) == set(ticked)
    teacher.start("questions", cards=ticked)
    assert {one["shown"] for one in ada.answer_questions(ada.view()["task"])} == set(ticked)


def test_the_teacher_s_deck_is_played_and_repeated_even_after_she_has_deleted_it(server):
    teacher = new_class(server, "Ada", "Bo")
    deck, pictures = photo_deck(teacher.client, 1, 2, 3)
    first = teacher.start(options={"deck": deck})
    ok(teacher.client.delete(f"{DECKS}/{deck}"))
    assert teacher.admit("Late").table().page("GET", f"/media/{pictures[0]}").is_success
    teacher.start(options={"deck": deck}, deck_of=first["id"])
    assert teacher.pupils["Ada"].table().snapshot()["view"]["size"] == 6
    other = new_class(server, "Cy")
    stolen = other.page(
        "POST", "/rounds", game="concentration", options={"deck": deck}, deck_of=first["id"]
    )
    assert refusal(stolen) == (404, "deck_not_found")


def test_the_teacher_moves_a_pupil_to_a_free_seat_a_full_table_or_a_new_one(server):
    teacher = new_class(server, *names(4))
    found = teacher.start(options={"pairs": 8})
    (a, b), (c, d) = teacher.groups()
    left = teacher.pupils[a].table()
    left.move("flip A1")

    def move(name, number):
        path = f"/rounds/{found['id']}/places/{teacher.id_of(name)}"
        for _ in range(2):
            ok(teacher.page("PUT", path, number=number))
        return teacher.groups()

    assert move(a, 2) == [[None, b], [c, d, a]]
    assert left.snapshot()["private"] == {}
    assert move(c, 1) == [[c, b], [None, d, a]]
    assert move(b, 3) == [[c, None], [None, d, a], [b, None]]
    assert move(c, 3) == [[None, d, a], [b, c]]
    assert refusal(left.request("GET")) == (404, "no_table")
    play_out(tables_of(teacher).values())


def test_one_who_leaves_holds_nobody_up_and_gets_the_seat_back(start_server):
    server = start_server()
    teacher = new_class(server, "Ada", "Bo")
    teacher.start(options={"pairs": 26})
    [(leaver, other)] = teacher.groups()
    gone, waiting = teacher.pupils[leaver].table(), teacher.pupils[other].table()
    with waiting.feed() as feed:
        with gone.feed():
            pass
        eventually(lambda: not teacher.view()["groups"][0]["seats"][0]["is_here"])
        server.clock.skip(17)
        feed.next("update")
        assert teacher.view()["groups"][0]["seats"][0]["is_minded"]
        with gone.feed():
            eventually(lambda: not waiting.snapshot()["seats"][0]["stand_in"])


def test_pupils_have_no_say_over_each_other_s_seats(server):
    teacher = new_class(server, "Ada", "Bo")
    found = teacher.start()
    table = teacher.pupils["Ada"].table()
    for seat in (0, 1):
        for method, path in (("POST", "link"), ("PUT", "bot"), ("DELETE", "player")):
            assert refusal(table.page(method, f"/seats/{seat}/{path}", level="casual"))[0] == 403
    ok(teacher.page("POST", f"/rounds/{found['id']}/end"))
    assert refusal(table.page("POST", "/rematch")) == (403, "class_table")


def test_a_new_round_ends_the_last_for_all_who_watch(server):
    teacher = new_class(server, "Ada", "Bo")
    teacher.start()
    ada = teacher.pupils["Ada"]
    old = ada.table()
    with old.feed() as table, ada.feed() as next_of:
        next_of("changed")
        teacher.start("concerto")
        next_of("changed")
        while table.next("table")["status"] != "ended":
            pass
    assert ada.table().id != old.id


def test_pupils_at_one_device_say_whose_homework_it_is(server):
    teacher = new_class(server, "Ada", "Cy")
    device, bo = teacher.share("Bo", teacher.pupils["Ada"]), teacher.id_of("Bo")
    task = f"/rounds/{teacher.start(until=server.clock.now() + DAY)['id']}/task?pupil="
    play_out([Table(device.client, **ok(device.page("POST", task + bo))["table"])])
    assert [each["done_by"] for each in device.view()["homework"]] == [[bo]]
    assert refusal(device.page("POST", task + teacher.id_of("Cy"))) == (403, "not_in_class")


def test_a_forgotten_eyes_up_lifts_by_itself(start_server):
    server = start_server()
    teacher = new_class(server, "Ada")
    ok(teacher.page("PATCH", is_paused=True))
    server.clock.skip(limits.PAUSE_SECONDS / 2)
    assert teacher.pupils["Ada"].view()["is_paused"]
    server.clock.skip(limits.PAUSE_SECONDS)
    eventually(lambda: not teacher.pupils["Ada"].view()["is_paused"])


def test_homework_is_opened_whenever_a_pupil_likes_until_its_last_day(start_server):
    server = start_server()
    teacher = new_class(server, "Ada", "Bo", "Cy")
    ada, bo, cy = teacher.pupils.values()
    found = teacher.start(until=server.clock.now() + 3 * DAY)
    path = f"/rounds/{found['id']}/task"
    assert (found["tables"], ada.table()) == ([], None)
    server.clock.skip(2 * DAY)
    assert [each["done_by"] for each in ada.view()["homework"]] == [[]]
    task = ok(ada.page("POST", path))
    assert ok(ada.page("POST", path)) == task
    play_out([Table(ada.client, **task["table"])])
    assert [each["done_by"] for each in ada.view()["homework"]] == [[ada.pupil]]
    Table(bo.client, **ok(bo.page("POST", path))["table"]).move("flip A1")
    server.clock.skip(2 * DAY)
    assert {refusal(late.page("POST", path)) for late in (bo, cy)} == {(409, "round_over")}
    assert cy.view()["homework"] == []
    eventually(
        lambda: [row["state"] for row in teacher.sheet()] == ["finished", "stopped", "not played"]
    )


def test_what_the_class_does_not_know_makes_the_next_round(server):
    teacher = new_class(server, *names(5))
    first = teacher.start("questions", options={"deck": ok(save(teacher.client, WORDS))["id"]})
    [one, *others] = teacher.pupils.values()
    questions = one.answer_questions(one.view()["task"], wrong=lambda question: True)
    hard = [question["card"] for question in questions[:2]]
    for pupil in others:
        assert (
            pupil.answer_questions(pupil.view()["task"], lambda one: one["card"] in hard)
            == questions
        )
    one.answer_questions(one.view()["task"])  # a first try stands
    assert [row["score"] for row in teacher.sheet()] == ["0", "8", "8", "8", "8"]
    [unknown] = ok(teacher.page("GET", "/results"))["not_known"]
    assert {(card["card"], card["missed"], card["asked"]) for card in unknown["cards"]} == {
        (card, 5, 5) for card in hard
    }
    assert all(card["words"].startswith("word") for card in unknown["cards"])
    teacher.start("questions", options=first["options"], cards=hard)
    for pupil in teacher.pupils.values():
        assert {each["card"] for each in pupil.answer_questions(pupil.view()["task"])} == set(hard)
    assert ok(teacher.page("GET", "/results"))["not_known"] == []


def test_the_sheet_has_a_row_for_each_pupil_and_round_and_names_stay_text(server):
    teacher = new_class(server, "=1+1", "Győző, Jr.")
    teacher.start()
    play_out(tables_of(teacher).values())
    ok(teacher.page("POST", "/pupils", names=["007"]))
    teacher.start(is_matched=True)
    rows = teacher.sheet()
    assert [row["name"] for row in rows] == ["'007", "'=1+1", "Győző, Jr."] * 2
    assert [row["state"] for row in rows[:3]] == ["not played", "finished", "finished"]
    assert sum(int(row["score"]) for row in rows[1:3]) == 3
    assert all(
        int(row["recalled"]) <= int(row["chances"]) < int(row["turns"]) + 1 for row in rows[1:3]
    )


def test_a_restart_in_mid_round_loses_and_doubles_nothing(start_process):
    server = start_process()
    teacher = new_class(server, *names(5))
    found, before = teacher.start(options={"pairs": 8}), tables_of(teacher)
    for table in before.values():
        if table.snapshot()["legal_moves"]:
            table.move("flip A1")
    server.kill()
    server.start()
    assert teacher.start(options={"pairs": 8}) == found
    assert tables_of(teacher) == before
    assert {table.snapshot()["version"] for table in before.values()} == {1}


def test_a_class_is_one_across_servers(start_server):
    here, there = start_server(), start_server()
    teacher = new_class(here, "Ada")
    bo = teacher.admit("Bo", there.client())
    screen = Member(there.client(), teacher.id, teacher.view()["screen"])
    with bo.feed() as for_bo, screen.feed() as for_screen, teacher.feed() as for_teacher:
        for_bo("changed")
        teacher.start("concerto", options={"goal": 1}, cards=["flute", "oboe", "harp", "koto"])
        for_bo("changed")
        play_out(tables_of(teacher).values())
        while not (shared := for_screen("pulse"))["finished"]:
            pass
        while (pulse := for_teacher("pulse")["tables"][0])["status"] != "finished":
            pass
        assert shared["ensembles"] == [
            name for own in bo.table().snapshot()["view"]["completed"] for name in own
        ]
        assert sorted(pulse["ensembles"]) == [0, 1]
        assert not any(word in str([shared, screen.view()]) for word in ("Ada", "Bo'", "scores"))
        ok(teacher.page("DELETE"))
        for_bo("gone")


def test_a_socket_keeps_a_pupil_present(start_server):
    server = start_server()
    teacher = new_class(server, "Ada", "Bo")
    server.clock.skip(61)

    def present():
        return [one["name"] for one in teacher.view()["pupils"] if one["is_present"]]

    with teacher.pupils["Bo"].feed() as next_of:
        next_of("changed")
        assert present() == ["Bo"]
    eventually(lambda: present() == [])
