import time

from sqlalchemy import func, select

from ricordo.store.expiry import DAY, expire
from ricordo.store.schema import dealt_decks, moves, seats, tokens
from tests.client import new_table, refusal


def test_tables_that_nobody_finished_expire_and_finished_ones_stay(start_server):
    server = start_server()
    client = server.client()
    abandoned = new_table(client, deck="instruments-picture", pairs=4)
    abandoned.move("flip A1")
    waiting = new_table(client, "concerto", ["here", "open"])
    over = new_table(client, "concerto")
    over.end()

    def counts(connection) -> list[int]:
        parts = (moves, seats, tokens, dealt_decks)
        return [connection.scalar(select(func.count()).select_from(part)) for part in parts]

    server.query(expire, time.time() + 89 * DAY, 90)
    assert server.query(counts) == [1, 6, 3, 2]
    server.query(expire, time.time() + 91 * DAY, 90)
    assert server.query(counts) == [0, 2, 1, 1]
    assert (
        refusal(abandoned.send("flip A2", 1))
        == refusal(waiting.request("GET"))
        == (404, "no_table")
    )
    assert over.record()["deck"]
    assert refusal(client.post("/api/join", json={"invite": over.invite})) == (
        404,
        "unknown_invite",
    )
