"""Pupils' places at tables: giving one, giving one up, and the tokens that hold them."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from ricordo.classes.changes import Change
from ricordo.engine.game import Game
from ricordo.store import codes, rounds, seat_tokens, tables
from ricordo.store.classes import PupilRow
from ricordo.store.rounds import PlaceRow, RoundRow
from ricordo.store.rows import OVER, Hold, SeatRow
from ricordo.tables.admission import Admission
from ricordo.tables.dealing import Dealt, add_table

COMPANY = "beginner"  # the bot in a seat that no pupil has


def lay_table(
    change: Change, round_row: RoundRow, number: int, game: Game, pupils: Sequence[PupilRow]
) -> None:
    """The computer takes any seats that are left, until a latecomer does."""
    seats = [SeatRow(n, "person", pupil.name, n) for n, pupil in enumerate(pupils)]
    seats += [SeatRow(n, "bot", None, n, COMPANY) for n in range(len(pupils), game.players)]
    table = add_table(
        change.connection, change.registry, Dealt(game), seats, None, None, class_id=change.row.id
    )
    for seat, pupil in enumerate(pupils):
        rounds.put_place(
            change.connection, PlaceRow(round_row.id, pupil.id, number, table.id, seat)
        )


def free_seats(connection: Connection, table_id: str) -> list[int]:
    row = tables.read_row(connection, table_id)
    seats = tables.read_seats(connection, table_id) if row and row.status not in OVER else []
    return [seat.number for seat in seats if seat.kind == "bot"]


def take_over(change: Change, beside: PlaceRow, seat: int, pupil: PupilRow) -> None:
    """A free seat at another's table, which is locked."""
    assert beside.table_id
    with change.table(beside.table_id) as table:
        missed = [[0, table.row.version]] if table.row.version else []
        table.seating.seats[seat] = SeatRow(seat, "person", pupil.name, seat, missed=missed)
        table.restart_turn(Hold.of([seat]), change.now)
    place = PlaceRow(beside.round_id, pupil.id, beside.number, beside.table_id, seat)
    rounds.put_place(change.connection, place)


def give_up(change: Change, place: PlaceRow) -> None:
    """Nothing of the pupil is left at their table, which is locked. The others play on."""
    connection = change.connection
    rounds.drop_place(connection, place)
    if not place.table_id or not tables.read_row(connection, place.table_id):
        return
    if not rounds.places_at(connection, place.table_id):
        change.delete_table(place.table_id)
        return
    with change.table(place.table_id) as table:
        number = place.seat
        is_over = table.row.status in OVER
        kind = (
            SeatRow(number, "person", None, number)
            if is_over
            else SeatRow(number, "bot", None, number, COMPANY)
        )
        table.seating.seats[number] = kind
        seat_tokens.take_away(connection, table, Hold.of([number]))
    rounds.disown_moves(connection, place.table_id, number)


def owner_of(digest: str) -> str:
    """Stands for a browser at a class's table. So no cookie leads there, and no backup has it."""
    return f"class {digest[:48]}"


def admission_to(token: str, table_id: str, hold: Hold) -> Admission:
    """The same every time, so that asking again stores nothing."""
    mixed = hmac.digest(token.encode(), f"{table_id} {hold.seats}".encode(), "sha256")
    return Admission(table_id, urlsafe_b64encode(mixed[:24]).decode())


def is_admitted(connection: Connection, admission: Admission, hold: Hold) -> bool:
    return seat_tokens.hold_of(connection, codes.digest(admission.token)) == hold


def admit(change: Change, token: str, table_id: str, hold: Hold) -> Admission | None:
    """None if the table is gone."""
    admission = admission_to(token, table_id, hold)
    if not change.lock([table_id]):
        return None
    if not is_admitted(change.connection, admission, hold):
        digest, owner = codes.digest(admission.token), owner_of(codes.digest(token))
        seat_tokens.drop_token(change.connection, digest)
        with change.table(table_id):
            present_until = 0 if hold.host else None
            seat_tokens.add_token(
                change.connection, table_id, digest, hold, owner, False, present_until
            )
    return admission


def shut_out(change: Change, digests: Collection[str]) -> None:
    """These devices' tokens hold no seat any more."""
    owners = [owner_of(digest) for digest in digests]
    for table_id in change.lock(seat_tokens.tables_of(change.connection, owners)):
        with change.table(table_id):
            seat_tokens.drop_owners(change.connection, table_id, owners)
