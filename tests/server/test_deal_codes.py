"""Tables that are dealt from a code, and who is told the code."""

import pytest

from ricordo.deals.codes import read_deal
from ricordo.deals.shuffle import game_of
from ricordo.store.tables import read_row
from tests.backup.browsers import backup_of, unzipped
from tests.client import Table, new_table, ok, refusal
from tests.deals.test_codes import PINNED
from tests.server.test_decks import save
from tests.server.test_names import rematch
from tests.server.test_profiles import PROFILES, pick, sit

HERE = {"kind": "here"}


def ask_for(client, code, game="concentration", seats=(HERE,), **more):
    return client.post("/api/tables", json={"game": game, "deal": code, "seats": seats, **more})


def code_of(table):
    return ok(table.page("GET", "/deal"))["deal"]


def test_a_day_s_deal_is_the_pinned_one(client):
    for pin in PINNED[:2]:
        asked = {"game": pin["game"], "date": "2027-01-01"}
        assert ok(client.get("/api/daily", params=asked)) == {"deal": pin["code"]}


def test_any_real_date_has_a_deal_and_nothing_else_has(sqlite_server):
    def daily(day, game="concerto"):
        return sqlite_server.client().get("/api/daily", params={"game": game, "date": day})

    assert len({ok(daily(day))["deal"] for day in ("0001-01-01", "2028-02-29", "9999-12-31")}) == 3
    wrong = ("2027-02-29", "0000-01-01", "20270101", "2027-1-1", "2027-W01-1", "2027-01-01\n", "")
    answers = [*map(daily, wrong), daily("2027-01-01", "chess")]
    assert set(map(refusal, answers)) == {(422, "bad_request")}


def test_a_table_is_dealt_what_its_code_names(client):
    for pin in PINNED:
        table = Table(client, **ok(ask_for(client, pin["code"], pin["game"])))
        assert table.end()["options"].get("deck") == pin["deck"]
        assert (table.record()["options"], code_of(table)) == (pin["options"], pin["code"])


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"seats": [HERE, HERE]}, "bad_request"),
        ({"seats": [HERE, {"kind": "bot"}]}, "bad_request"),
        ({"game": "concerto"}, "bad_request"),
        ({"options": {"pairs": 9}}, "bad_option"),
        ({"options": {"preview": 0}}, "bad_option"),
        ({"options": {"deck": "instruments-name"}}, "bad_option"),
        ({"options": {"level": 1}}, "bad_option"),
        ({"deal": ""}, "deal_damaged"),
        ({"deal": "2XYZCA4P"}, "deal_too_new"),
    ],
)
def test_what_contradicts_a_code_is_refused(sqlite_server, more, code):
    client, daily = sqlite_server.client(), PINNED[1]["code"]
    assert refusal(ask_for(client, daily, **more)) == (422, code)
    ok(ask_for(client, daily, options={"pairs": 10, "players": 1}, mode="ear"))


def test_nothing_tells_a_code_until_the_game_is_over(server, client):
    [ada] = pick(client, "Ada")
    table = sit(client, ada, pairs=26)
    code = server.query(read_row, table.id).deal
    with table.feed() as feed:
        told = [feed.first, feed.move("flip A1", 0)]
    told += [ok(table.page("PUT", "/seats/0/bot", level="random"))]
    told += [ok(table.page("DELETE", "/seats/0/bot"))]
    paths = ("", f"/{ada}", f"/{ada}/export.json", f"/{ada}/export.csv")
    told += [client.get(PROFILES + path).text for path in paths]
    told += [unzipped(backup_of(client)), ok(table.request("GET", "/deck"))]
    assert refusal(table.page("GET", "/deal")) == (409, "not_over")
    told += [ok(client.get("/api/page/tables")), table.end(), ok(client.get("/api/page/tables"))]
    assert read_deal(code).seed not in str(told)
    assert refusal(table.onlooker.page("GET", "/deal")) == (403, "no_seat")
    assert game_of(read_deal(code_of(table))).options == table.record()["options"]


def test_a_rematch_is_a_new_deal_with_a_code_of_its_own(client):
    first = Table(client, **ok(ask_for(client, PINNED[1]["code"])))
    options = first.end()["options"]
    second = rematch(first)
    assert second.end()["options"] == options
    assert second.record()["options"]["layout"] != first.record()["options"]["layout"]
    assert game_of(read_deal(code_of(second))).options == second.record()["options"]
    assert ok(second.page("GET", "/deal"))["day"] is None


def test_company_and_home_made_cards_have_no_code(client):
    own = new_table(client, seats=["here"], deck=ok(save(client))["id"])
    for table in (new_table(client), own):
        table.end()
        assert code_of(table) is None
