import pytest
from sqlalchemy import select

from ricordo.classes import limits
from ricordo.store.expiry import DAY
from ricordo.store.schema import metadata
from tests.backup.browsers import backup_of, unzipped
from tests.classes.school import Member, new_class, play_out
from tests.client import new_table, ok, refusal
from tests.server.test_decks import DECKS, WORDS, photo_deck, save
from tests.servers import eventually

NAMES = ("Zephyrine", "Quillon")


def all_stored(server):
    def read(connection):
        return {
            name: connection.execute(select(each)).all() for name, each in metadata.tables.items()
        }

    return server.query(read)


def after_a_game(server):
    teacher = new_class(server, *NAMES)
    teacher.start(options={"pairs": 8})
    play_out(pupil.table() for pupil in teacher.pupils.values())
    return teacher


def test_a_pupil_s_review_and_backup_hold_no_classmate_s_figures(server):
    teacher = after_a_game(server)
    pupil = teacher.pupils[teacher.groups()[0][0]]
    table = pupil.table()
    whole = ok(teacher.at(table.id).request("GET", "/review"))
    review = ok(table.request("GET", "/review"))
    own, other = review["seats"]
    assert own == whole["seats"][0] | {"decided_by": None}
    assert whole["seats"][1]["chances"]
    assert {name for name, value in other.items() if value} == {"name", "is_withheld"}
    assert not any(step["chance"] or step["lucky"] for step in review["steps"] if step["seat"] == 1)
    assert refusal(table.request("GET", "/record")) == (403, "class_table")
    assert [each["result"]["pupil"] for each in pupil.view()["results"]] == [pupil.pupil]
    for browser in (pupil.client, teacher.client):
        assert list(unzipped(backup_of(browser))) == ["backup.json"]
        assert ok(browser.get("/api/page/tables")) == []


def test_only_the_teacher_teaches_and_only_her_own_class(server):
    teacher, other = after_a_game(server), new_class(server, "Ada")
    pupil, classmate = teacher.pupils.values()
    [round_id], table = (each["id"] for each in ok(teacher.public())["rounds"]), pupil.table().id
    screen = Member(server.client(), teacher.id, teacher.view()["screen"])
    strangers = [
        Member(other.client, teacher.id, token) for token in (other.token, "x", pupil.table().token)
    ]
    for member in (pupil, screen, *strangers):
        for answer in (
            member.public("POST", "/rounds", game="concerto"),
            member.public("GET", "/results.csv"),
            member.page("GET", "/results"),
            member.page("PATCH", is_paused=True),
            member.page("DELETE"),
            member.page("DELETE", f"/pupils/{classmate.pupil}"),
            member.page("POST", f"/rounds/{round_id}/end"),
            member.page("GET", f"/rounds/{round_id}/questions/{classmate.pupil}"),
        ):
            assert answer.status_code == 403
    own_game = new_table(pupil.client, pairs=2)
    for member, wanted in ((other, table), (screen, table), (teacher, own_game.id)):
        assert refusal(member.page("POST", f"/tables/{wanted}")) == (404, "no_table")
    ok(other.page("DELETE", f"/pupils/{classmate.pupil}"))
    ok(other.page("DELETE", f"/rounds/{round_id}"))
    assert [row["state"] for row in teacher.sheet()] == ["finished"] * 2
    assert NAMES[1] not in str(pupil.view())


def test_a_new_name_reaches_every_table(start_server):
    server = start_server()
    teacher = after_a_game(server)
    teacher.start()
    path = f"/pupils/{teacher.id_of('Quillon')}"
    assert refusal(teacher.page("PUT", path, name="zephyrine")) == (409, "pupil_name_taken")
    ok(teacher.page("PUT", path, name="Bo"))
    assert "Bo" in [
        seat["name"] for seat in teacher.pupils["Zephyrine"].table().snapshot()["seats"]
    ]
    assert "Quillon" not in str(all_stored(server))


def test_a_removed_pupil_leaves_no_name_and_no_figures_and_the_others_play_on(start_server):
    server = start_server()
    teacher = after_a_game(server)
    stays, goes = teacher.pupils.values()
    old, seat = stays.table(), teacher.groups()[0].index("Quillon")
    teacher.sheet()
    teacher.start(group_size=1)
    alone = goes.table()
    teacher.start()
    playing, pupil = goes.table(), goes.pupil
    ok(teacher.page("DELETE", f"/pupils/{pupil}"))
    stored = str(all_stored(server)).lower()
    assert "quillon" not in stored
    assert pupil not in stored
    assert refusal(alone.request("GET")) == (404, "no_table")
    assert playing.snapshot()["private"] == {}
    assert "Quillon" not in str([old.snapshot(), stays.table().snapshot()])
    assert ok(teacher.at(old.id).request("GET", "/review"))["seats"][seat]["chances"] == 0
    assert {row["name"] for row in teacher.sheet()} == {"Zephyrine"}
    stays.table().play_out()


@pytest.mark.parametrize("is_unused", [False, True], ids=["deleted", "unused"])
def test_nothing_is_left_of_a_class(start_server, is_unused):
    server = start_server()
    teacher = after_a_game(server)
    table = teacher.pupils["Quillon"].table()
    teacher.start("questions", options={"deck": ok(save(teacher.client))["id"]})
    teacher.knock("Quillon")
    if is_unused:
        for days in (limits.KEEP_DAYS - 1, limits.KEEP_DAYS - 1):  # each use starts the count anew
            server.clock.skip(days * DAY)
            teacher.pupils["Quillon"].view()
        assert teacher.view()["pupils"]
        server.clock.skip((limits.KEEP_DAYS + 1) * DAY)
    else:
        ok(teacher.page("DELETE"))
    eventually(
        lambda: (
            {name for name, rows in all_stored(server).items() if rows}
            <= {"saved_decks", "servers"}
        )
    )
    assert refusal(table.request("GET")) == (404, "no_table")
    assert refusal(teacher.public()) == (404, "no_class")


def test_a_deck_s_link_gives_a_copy_until_it_is_withdrawn(server, client):
    (deck, pictures), friend = photo_deck(client, 1, 2), server.client()
    sharing = f"{DECKS}/{deck}/link"
    assert refusal(friend.put(sharing, json={"is_shared": True})) == (404, "deck_not_found")
    [link] = {ok(client.put(sharing, json={"is_shared": True}))["link"] for _ in range(2)}
    shared = f"/api/page/shared/{link}"
    assert ok(friend.get(shared))["size"] == 2
    [copy] = {ok(friend.post(shared))["id"] for _ in range(2)}
    assert friend.get(f"/api/page/media/{pictures[0]}").is_success
    assert ok(client.post(shared))["id"] == deck != copy
    ok(client.put(f"{DECKS}/{deck}", json={"name": "Words", "deck": WORDS}))
    ok(friend.post(shared))
    assert [each["size"] for each in ok(friend.get(DECKS))] == [3]
    ok(client.put(sharing, json={"is_shared": False}))
    assert {refusal(answer) for answer in (friend.get(shared), friend.post(shared))} == {
        (404, "deck_link_gone")
    }
    assert ok(friend.get(f"{DECKS}/{copy}/link")) == {"link": None}
