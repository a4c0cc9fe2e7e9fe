from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from ricordo import Concerto, replay
from ricordo.server.shapes.answers import Update
from tests.client import new_table, ok, refusal
from tests.server.deals import PERFECT_GAME, dealt_table, play, small_table, two_devices


def test_a_move_is_answered_with_its_events_and_the_next_moves(server):
    answer = small_table(server).move("flip B1", 0)
    assert answer["version"] == 1
    assert answer["events"] == [{"type": "flipped", "seat": 0, "cell": "B1", "card": "KS"}]
    assert answer["view"]["up"] == {"B1": "KS"}
    assert answer["legal_moves"] == answer["private"]["0"]["legal_moves"]
    assert len(answer["legal_moves"]) == 5
    assert set(answer) == set(Update.model_validate(answer).model_dump())


def test_a_client_with_a_feed_can_do_without_the_answer(server):
    table = small_table(server)
    table.client.headers["Prefer"] = "return=minimal"
    with table.feed() as feed:
        answer = table.send("flip B1", 0)
        assert (answer.status_code, answer.content) == (204, b"")
        assert refusal(table.send("flip B1", 1)) == (422, "already_up")
        del table.client.headers["Prefer"]
        assert feed.next() == {"type": "update"} | table.move("flip B1", 0)


def test_legal_moves_are_empty_unless_you_hold_the_seat_to_move(server):
    host, guest = two_devices(server)
    assert len(host.snapshot()["legal_moves"]) == 6
    assert guest.snapshot()["legal_moves"] == host.onlooker.snapshot()["legal_moves"] == []


def test_refusals_come_in_their_order_and_change_nothing(server):
    host, guest = two_devices(server)
    stranger = replace(host, token=new_table(host.client).token)
    host.move("flip A1", 0)
    before = host.snapshot()
    # Each of these is wrong in every later way too.
    assert refusal(host.onlooker.send("flip A1", 0)) == (403, "no_seat")
    assert refusal(stranger.send("flip A1", 0)) == (403, "no_seat")
    assert refusal(guest.send("flip A1", 0, seat=0)) == (403, "no_seat")
    assert host.send("flip A1", 0).status_code == 200
    assert refusal(guest.send("flip A1", 0)) == (409, "stale_version")
    assert refusal(guest.send("flip A1", 1)) == (403, "not_your_turn")
    assert refusal(guest.send("flip A1", 1, seat=1)) == (403, "not_your_turn")
    assert refusal(host.send("flip A1", 1)) == (422, "already_up")
    assert host.snapshot() == before


def test_bad_moves_are_refused_by_name(server):
    table = small_table(server)
    assert "Z9" in table.send("flip Z9", 0).json()["message"]
    assert refusal(table.send("dance\0", 0)) == (422, "unknown_move")
    for version in (-1, 1, 10**30):
        assert refusal(table.send("flip A1", version)) == (409, "stale_version")
    for seat in (-1, 2, 10**30):
        assert refusal(table.send("flip A1", 0, seat=seat)) == (403, "no_seat")
    for version in ("0", False, 0.5):
        assert table.send("flip A1", version).json()["details"] == {"field": "version"}
    assert table.snapshot()["version"] == 0


def test_nobody_moves_before_the_start_or_after_the_end(server):
    host = small_table(server, ("here", "open"))
    assert refusal(host.send("flip A1", 0)) == (409, "still_waiting")
    host.join()
    assert play(host, *PERFECT_GAME)["status"] == "finished"
    assert refusal(host.send("flip A1", 6)) == (409, "game_over")
    assert host.move(PERFECT_GAME[-1], 5)["is_over"]


def test_a_move_sent_again_gets_the_same_answer_and_is_made_once(server):
    table = small_table(server)
    first = table.move("flip A1", 0)
    table.move("flip B1", 1)
    assert table.move("flip A1", 0) == first
    assert refusal(table.send("flip A2", 0)) == (409, "stale_version")
    assert table.snapshot()["version"] == 2


def test_an_old_move_sent_again_tells_nothing_of_the_past(server):
    table = small_table(server)
    play(table, "flip A1", "flip B1")
    server.clock.skip(16)
    again = table.send("flip A1", 0)
    assert (ok(again)["version"], ok(again)["events"]) == (2, [])
    assert "7H" not in again.text


def test_fast_fingers_make_one_move_for_a_version(server):
    table = small_table(server)
    moves = ["flip A1", "flip A1", "flip A2", "flip A2", "flip B1", "flip C1"]
    with ThreadPoolExecutor(len(moves)) as fingers:
        answers = list(fingers.map(lambda move: table.send(move, 0), moves))
    table.end()
    [[_, made]] = table.record()["moves"]
    assert [answer.status_code for answer in answers] == [200 if m == made else 409 for m in moves]


def test_a_taken_pair_does_not_score_twice(server):
    table = small_table(server)
    play(table, "flip A1", "flip A2")
    assert table.move("flip A2", 1)["scores"] == [1, 0]
    assert refusal(table.send("flip A2", 2)) == (422, "cell_empty")


def test_a_move_out_of_turn_needs_its_seat(server):
    game = Concerto(seed=1)
    host = dealt_table(server, game, ("here", "open"))
    guest = host.join()
    cells = dict(zip(game.options["layout"], game.grid.cells, strict=True))
    for player in (host, guest):
        player.move(player.snapshot()["legal_moves"][0])
    now = play(host, f"flip {cells['coordinates']}", "mark A1")
    while now["to_move"] == 0:
        now = host.move("skip" if "skip" in now["legal_moves"] else now["legal_moves"][0])
    assert (now["legal_moves"], now["private"]["0"]["legal_moves"]) == ([], ["unmark A1"])
    assert refusal(host.send("unmark A1")) == (403, "not_your_turn")
    assert host.move("unmark A1", seat=0)["view"]["marks"] == [[], []]


def test_only_the_host_ends_a_game_and_the_scores_stand(server):
    host, guest = two_devices(server)
    play(host, "flip A1", "flip A2")
    for other in (guest, host.onlooker):
        assert refusal(other.request("POST", "/end")) == (403, "not_host")
    ended = host.end()
    assert (ended["status"], ended["is_over"], ended["to_move"]) == ("ended", True, None)
    assert (ended["scores"], ended["winners"], ended["legal_moves"]) == ([1, 0], [0], [])
    assert host.end() == ended
    assert refusal(host.send("flip B1", 2)) == (409, "game_over")
    assert replay(guest.record()).winners == [0]


def test_a_finished_game_cannot_be_ended_early(server):
    table = small_table(server)
    play(table, *PERFECT_GAME)
    assert refusal(table.request("POST", "/end")) == (409, "game_over")


def test_the_record_is_for_the_tables_own_tokens_once_it_is_over(server):
    host, guest = two_devices(server)
    assert refusal(host.request("GET", "/record")) == (409, "not_over")
    play(host, *PERFECT_GAME)
    stranger = replace(host, token=new_table(host.client).token)
    for other in (host.onlooker, stranger):
        assert refusal(other.request("GET", "/record")) == (403, "no_seat")
    assert guest.record()["moves"] == [[0, move] for move in PERFECT_GAME]
