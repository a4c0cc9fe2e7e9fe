import asyncio
import threading
from contextlib import closing

from ricordo.hosting.machine import this_machine
from ricordo.store.database import Store
from ricordo.store.move_writer import MoveWriter, NewMove
from ricordo.store.rows import MoveRow
from ricordo.store.tables import read_moves, read_row
from tests.client import new_table


def first_move(table_id: str, cell: str, revision: int = 0) -> NewMove:
    move = MoveRow(0, f"flip {cell}", False, 1.0)
    return NewMove(table_id, 0, revision, move, "playing", 0, [0, 0], [], None, 1.0)


def test_waiting_moves_are_committed_together_and_a_loser_spoils_nothing(server, client):
    first, second, third, fourth = (new_table(client).id for _ in range(4))
    commits, committing, go_on = [], threading.Event(), threading.Event()

    class HeldUpWriter(MoveWriter):
        def _commit(self, connection) -> None:
            commits.append(connection)
            committing.set()
            go_on.wait()
            connection.commit()

    async def save_all(store: Store) -> list[bool]:
        writer = HeldUpWriter(store, this_machine())
        saving = [writer.save(first_move(first, "A1"))]
        await asyncio.to_thread(committing.wait)
        saving += map(writer.save, waiting)
        go_on.set()
        await writer.close()
        return await asyncio.gather(*saving)

    waiting = [
        first_move(first, "A2"),
        first_move(second, "B1"),
        first_move(second, "B2"),
        first_move(third, "C1", revision=7),
        first_move(fourth, "D1"),
    ]
    before = server.query(read_row, fourth)
    with closing(Store(server.database, this_machine())) as store:
        assert asyncio.run(save_all(store)) == [True, False, True, False, False, True]
    assert len(commits) == 2
    rows = [server.query(read_row, table) for table in (first, second, third, fourth)]
    stored = [[move.move for move in server.query(read_moves, row)] for row in rows]
    assert stored == [["flip A1"], ["flip B1"], [], ["flip D1"]]
    waiting[-1].apply_to(before)
    assert before == rows[-1]
