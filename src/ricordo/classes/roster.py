"""What a teacher does with her class and its list of pupils."""

from collections.abc import Sequence

from sqlalchemy import Connection

from ricordo.classes import seating
from ricordo.classes.changes import Change
from ricordo.classes.limits import MOST_PUPILS
from ricordo.classes.requests import ClassSettings
from ricordo.refusals import ConflictError
from ricordo.store import classes, codes, expiry, rounds
from ricordo.store.classes import ClassRow, PupilRow
from ricordo.store.database import now_of
from ricordo.store.profiles import plain_name


def _new_code() -> str:
    return codes.new_invite(codes.CLASS_CODE_LENGTH)


def make_class(connection: Connection, name: str, token: str) -> ClassRow:
    """A second try with the same token finds the first one's class."""
    teacher = codes.digest(token)
    while not (row := classes.find_class(connection, "teacher", teacher)):
        new = ClassRow(
            codes.new_id(), name, teacher, codes.new_secret(), _new_code(), now_of(connection)
        )
        classes.add_class(connection, new)
    return row


def set_up(change: Change, wanted: ClassSettings) -> None:
    row = change.row
    if row.is_paused and wanted.is_paused is False:
        _restart_turns(change)
    if wanted.is_paused is not None:
        row.paused_at = change.now if wanted.is_paused else None
    plain = wanted.model_dump(exclude_none=True, exclude={"is_paused", "replace_code"})
    for name, value in plain.items():
        setattr(row, name, value)
    while row.code == wanted.replace_code:
        code = _new_code()
        row.code = row.code if classes.find_class(change.connection, "code", code) else code
    change.tell_pupils()


def _restart_turns(change: Change) -> None:
    """Nobody has been idle while all had to look up."""
    pulses = rounds.read_pulses(change.connection, [change.row.round_id or ""]).values()
    for table_id in change.lock(pulse.id for pulse in pulses if pulse.status == "playing"):
        with change.table(table_id) as table:
            table.row.updated_at = change.now


def add_pupils(change: Change, names: Sequence[str]) -> list[PupilRow]:
    """The pupil of each name. Those who are there already are left as they are."""
    known = {one.plain_name: one for one in classes.read_pupils(change.connection, change.row.id)}
    if len(known.keys() | set(map(plain_name, names))) > MOST_PUPILS:
        message = f"a class can have {MOST_PUPILS} pupils"
        raise ConflictError("class_full", message, most=MOST_PUPILS)
    for name in names:
        if plain_name(name) not in known:
            known[plain_name(name)] = classes.add_pupil(change.connection, change.row.id, name)
    return [known[plain_name(name)] for name in names]


def rename_pupil(change: Change, pupil_id: str, name: str) -> None:
    connection, pupil = change.connection, change.pupil(pupil_id)
    others = (one for one in classes.read_pupils(connection, change.row.id) if one.id != pupil_id)
    if any(other.plain_name == plain_name(name) for other in others):
        raise ConflictError("pupil_name_taken", "another pupil has that name", name=name)
    pupil.name, pupil.plain_name = name, plain_name(name)
    classes.save_pupil(connection, pupil)
    seats = {place.table_id: place.seat for place in rounds.places_of(connection, [pupil_id])}
    for table_id in change.lock(seats):
        with change.table(table_id) as table:
            table.seating.seats[seats[table_id]].name = name
    change.tell_pupils()


def release_pupil(change: Change, pupil_id: str) -> None:
    """Their devices and their card stop working, and the name can be claimed anew."""
    pupil = change.pupil(pupil_id)
    devices = classes.read_devices(change.connection, change.row.id)
    own = [device for device in devices if device.pupil_id == pupil_id]
    classes.drop_devices(change.connection, own)
    seating.shut_out(change, [device.digest for device in own])
    pupil.is_claimed, pupil.link = False, codes.new_secret()
    classes.save_pupil(change.connection, pupil)
    change.tell_pupils()


def remove_pupil(change: Change, pupil_id: str) -> None:
    """One who is gone already is no fault, so that a second try succeeds."""
    if all(one.id != pupil_id for one in classes.read_pupils(change.connection, change.row.id)):
        return
    places = rounds.places_of(change.connection, [pupil_id])
    change.lock(place.table_id for place in places)
    for place in places:
        seating.give_up(change, place)
    classes.delete_pupil(change.connection, pupil_id)
    change.tell_pupils()


def delete_round(change: Change, round_id: str) -> None:
    connection = change.connection
    if row := rounds.read_round(connection, change.row.id, round_id):
        for table_id in change.lock(rounds.read_pulses(connection, [round_id])):
            change.delete_table(table_id)
        rounds.delete_round(connection, round_id)
        expiry.drop_unused_decks(connection, [row.deck])
        change.row.round_id = None if change.row.round_id == round_id else change.row.round_id
        change.tell_pupils()


def delete_class(change: Change) -> None:
    for row in rounds.read_rounds(change.connection, change.row.id):
        delete_round(change, row.id)
    classes.delete_class(change.connection, change.row.id)
    change.tell_pupils()
