import json

from tests.backup.browsers import carry
from tests.client import new_table, ok, refusal
from tests.progress.test_files import cells
from tests.review.games import worked_record
from tests.server.test_profiles import PROFILES, pick
from tests.servers import eventually


def open_record(client, record):
    return client.post("/api/page/review", content=json.dumps(record).encode())


def test_a_review_is_for_a_token_of_the_table_once_the_game_is_over(client):
    table, other = new_table(client, pairs=3), new_table(client, pairs=3)
    assert refusal(table.request("GET", "/review"))[0] == 409
    table.play_out()
    assert refusal(table.onlooker.request("GET", "/review"))[0] == 403
    assert refusal(client.get(f"/api/tables/{table.id}/review", headers=other.headers))[0] == 403
    assert len(ok(table.request("GET", "/review"))["seats"]) == 2


def test_the_chances_are_those_that_a_count_by_hand_gives(client):
    table = new_table(client, pairs=5, match="identical")
    for version in range(30):
        now = table.snapshot()
        if not now["is_over"]:
            table.move(now["legal_moves"][version % len(now["legal_moves"])], version)
    table.request("POST", "/end")
    record, found = table.record(), ok(table.request("GET", "/review"))
    layout, seen, counts = found["layout"], set(), [[0, 0], [0, 0]]
    for (seat, one), (_, other) in zip(record["moves"][::2], record["moves"][1::2], strict=True):
        first, second = one[5:], other[5:]
        if any(cell != first and layout[cell] == layout[first] for cell in seen):
            counts[seat][0] += 1
            counts[seat][1] += layout[second] == layout[first]
        seen |= {first, second}
    assert [[seat["chances"], seat["recalled"]] for seat in found["seats"]] == counts
    assert any(chances for chances, _ in counts)


def test_a_game_ended_before_its_first_move_has_a_review(client):
    table = new_table(client, "concerto", seats=["here"])
    table.end()
    found = ok(table.request("GET", "/review"))
    assert (found["status"], found["steps"], found["seats"][0]["recall"]) == ("ended", [], None)


def test_cards_turned_while_a_socket_was_down_are_not_seen(client):
    def chances(drops):
        host = new_table(client, seats=["here", "open"], pairs=2, turns="alternate")
        guest = host.join()
        if drops:
            with guest.feed():
                pass
            eventually(lambda: not host.snapshot()["seats"][1]["connected"])
        host.move("flip A1")
        if host.move("flip A2")["scores"][0]:
            return chances(drops)  # a pair at once leaves nothing to remember
        guest.move("flip B1")
        guest.move("flip B2")
        host.end()
        return ok(host.request("GET", "/review"))["seats"][1]["chances"]

    assert (chances(drops=False), chances(drops=True)) == (1, 0)


def test_a_downloaded_record_gets_the_same_review_on_another_server(client, start_server):
    table = new_table(client, "concerto", seats=["here", "sharp"], goal=1)
    for _ in range(6):
        if moves := table.await_turn()["legal_moves"]:
            table.move(moves[-1])
    table.request("POST", "/end")
    elsewhere = start_server().client()
    assert ok(open_record(elsewhere, table.record())) == ok(table.request("GET", "/review"))


def test_a_record_that_breaks_the_rules_is_refused_with_the_move(client):
    record = worked_record()
    record["moves"][3] = [0, "flip B1"]
    answer = open_record(client, record)
    assert refusal(answer) == (422, "record_move")
    assert answer.json()["details"] == {"number": 4, "move": "flip B1"}


def test_a_file_that_is_no_record_is_refused(client):
    assert refusal(client.post("/api/page/review", content=b"a,b")) == (422, "file_not_json")
    assert refusal(open_record(client, [])) == (422, "record_damaged")
    assert refusal(open_record(client, ["x" * 1_100_000]))[0] == 413


def test_a_game_played_together_has_no_winner_in_its_review_export_or_backup(server, client):
    seats = [{"kind": "here", "profile": pick(client, "Ada")[0]}, "here"]
    table = new_table(client, seats=seats, mode="together", pairs=3)
    assert table.play_out()["winners"]
    assert ok(table.request("GET", "/review"))["winners"] == []
    carry(client, there := server.client())
    [row] = cells(there.get(f"{PROFILES}/{pick(there, 'Ada')[0]}/export.csv").content)
    assert (row["mode"], row["outcome"]) == ("together", "together")
