import pytest

from ricordo.classes import limits
from tests.classes.school import PAGE, Member, new_class, own_token
from tests.client import ok, refusal


def door(teacher, code=None):
    return teacher.server.client().post(f"{PAGE}/door", json={"code": code or teacher.code})


def by_card(teacher, name):
    link = next(one["link"] for one in teacher.view()["pupils"] if one["name"] == name)
    return lambda: teacher.server.client().post(
        f"{PAGE}/card", json={"code": link, "token": own_token()}
    )


def test_a_code_and_a_name_are_enough_however_they_are_typed(server):
    teacher = new_class(server)
    ok(teacher.page("POST", "/pupils", names=["Åse", "Bo", "åse "]))
    teacher.code = f" {teacher.code[:4]}-{teacher.code[4:]} ".lower()
    pupil = teacher.admit("A\u030aSE")
    assert ok(pupil.public()) == {"table": None}
    found = ok(teacher.public())["pupils"]
    assert [(one["name"], one["is_present"]) for one in found] == [("Bo", False), ("Åse", True)]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\nb", "x" * 65, 7])
def test_a_name_must_be_one(server, name):
    assert refusal(new_class(server).knock(name)) == (422, "bad_request")


def test_a_new_device_for_a_claimed_name_waits_for_the_teacher(server):
    teacher = new_class(server, "Ada")
    first, (phone, stranger) = teacher.pupils["Ada"], (server.client(), server.client())
    assert teacher.knock("Ada", first.client).status_code == 200  # its answer was lost
    answer = f"/pupils/{first.pupil}/answer"
    for client, agrees, status in ((stranger, False, 403), (phone, True, 200)):
        for _ in range(2):
            waiting = teacher.knock("ada", client)
            assert (waiting.status_code, waiting.json()) == (202, {"status": "waiting"})
        assert teacher.view()["pupils"][0]["asks"] == 1
        ok(teacher.page("PUT", answer, agrees=agrees))
        assert teacher.knock("Ada", client).status_code == status
    assert not teacher.view()["pupils"][0]["asks"]
    assert len(first.view()["pupils"]) == len(teacher.view()["pupils"]) == 1


def test_one_yes_lets_one_device_in(server):
    teacher = new_class(server, "Ada")
    clients = [server.client(), server.client()]
    assert [teacher.knock("Ada", client).status_code for client in clients] == [202, 202]
    ok(teacher.page("PUT", f"/pupils/{teacher.id_of('Ada')}/answer", agrees=True))
    assert [teacher.knock("Ada", client).status_code for client in clients] == [403, 200]


def test_one_who_gives_up_is_no_longer_asked_about(server):
    teacher = new_class(server, "Ada")
    own, namesake = server.client(), server.client()
    for client in (own, namesake):
        teacher.knock("Ada", client)
    assert teacher.view()["pupils"][0]["asks"] == 2
    ok(namesake.post(f"{PAGE}/give-up", json={"code": teacher.code}))
    assert teacher.view()["pupils"][0]["asks"] == 1
    ok(teacher.page("PUT", f"/pupils/{teacher.id_of('Ada')}/answer", agrees=True))
    assert teacher.knock("Ada", own).status_code == 200


def test_a_closed_door_hides_the_list_and_lets_in_only_cards_and_known_devices(server):
    teacher = new_class(server, "Ada")
    ok(teacher.page("POST", "/pupils", names=["Bo"]))
    assert ok(door(teacher))["names"] == ["Ada", "Bo"]
    ok(teacher.page("PATCH", is_open=False))
    assert ok(door(teacher))["names"] == []
    assert {refusal(teacher.knock(name)) for name in ("Ada", "Bo", "Cy")} == {(403, "door_closed")}
    ok(teacher.knock("Ada", teacher.pupils["Ada"].client))
    assert (
        Member(server.client(), **ok(by_card(teacher, "Bo")())).view()["pupils"][0]["name"] == "Bo"
    )


def test_a_new_code_ends_the_old_one_once_however_often_it_is_asked_for(server):
    teacher = new_class(server, "Ada")
    codes = []
    for _ in range(2):
        ok(teacher.page("PATCH", replace_code=teacher.code))
        codes.append(teacher.view()["code"])
    assert codes[0] == codes[1] != teacher.code
    assert refusal(teacher.knock("Bo")) == (404, "unknown_class_code")
    teacher.pupils["Ada"].view()


def test_a_released_pupil_s_devices_card_and_seats_stop_working(server):
    teacher = new_class(server, "Ada", "Bo")
    teacher.start()
    ada, card = teacher.pupils["Ada"], by_card(teacher, "Ada")
    table = ada.table()
    ok(teacher.page("DELETE", f"/pupils/{ada.pupil}/devices"))
    assert refusal(ada.public()) == (403, "not_in_class")
    assert refusal(card())[0] == 404
    assert table.snapshot()["private"] == {}
    assert teacher.admit("Ada").table().snapshot()["private"]


def test_signing_out_of_a_shared_device_leaves_the_other_and_keeps_the_name_claimed(server):
    teacher = new_class(server, "Ada")
    tablet = teacher.share("Bo", teacher.pupils["Ada"])
    ok(tablet.page("DELETE", f"/device/{teacher.id_of('Ada')}"))
    assert [one["name"] for one in tablet.view()["pupils"]] == ["Bo"]
    assert teacher.knock("Ada", tablet.client).status_code == 202


def test_codes_cannot_be_guessed_at_speed_and_right_ones_do_not_count(start_server):
    teacher = new_class(start_server(wrong_codes_a_minute=3), *"ABCDEF")
    answers = [
        door(teacher, code).status_code for code in ("AAAAAAAA", "x", "CCCCCCCC", "DDDDDDDD", None)
    ]
    assert answers == [404, 404, 404, 429, 429]


def test_a_class_has_limits(server):
    teacher = new_class(server, "Ada")
    ok(teacher.page("POST", "/pupils", names=[f"P{n}" for n in range(limits.MOST_PUPILS - 1)]))
    assert refusal(teacher.knock("One more")) == (409, "class_full")
    tablet = teacher.share("P1", teacher.share("P0", teacher.pupils["Ada"]))
    body = {"code": teacher.code, "name": "P2", "token": tablet.token}
    assert refusal(tablet.client.post(f"{PAGE}/join", json=body)) == (409, "device_full")


def test_a_class_whose_answer_was_lost_is_made_once(client):
    body = {"name": "5B", "token": own_token()}
    assert ok(client.post(PAGE, json=body)) == ok(client.post(PAGE, json=body))
