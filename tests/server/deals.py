"""Tables with a known deal. No route offers that, so the deal is put into the database."""

from sqlalchemy import update

from ricordo import Concentration
from ricordo.engine.game import Game
from ricordo.engine.record import without_deal
from ricordo.store.schema import tables
from tests.client import Table, new_table

#     1   2
# A  7H  7D
# B  KS  2C
# C  2S  KC
LAYOUT = ["7H", "7D", "KS", "2C", "2S", "KC"]
PERFECT_GAME = ["flip A1", "flip A2", "flip B1", "flip C2", "flip B2", "flip C1"]


def dealt_table(server, game: Game, seats=("here", "here")) -> Table:
    """The first seat must be a person's, or the server would load the table at once."""
    table = new_table(server.client(), game.name, seats, **without_deal(game.options))
    deal = update(tables).where(tables.c.id == table.id).values(options=game.options)
    server.query(lambda connection: connection.execute(deal))
    return table


def small_table(server, seats=("here", "here")) -> Table:
    return dealt_table(server, Concentration(len(seats), layout=LAYOUT, columns=2), seats)


def two_devices(server) -> tuple[Table, Table]:
    host = small_table(server, ("here", "open"))
    return host, host.join(server.client())


def play(table: Table, *moves: str) -> dict:
    answer = table.snapshot()
    for move in moves:
        answer = table.move(move, answer["version"])
    return answer
