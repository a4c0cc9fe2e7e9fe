"""Classes, their pupils, and the pupils' devices. `class_schema` explains the fields."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from ricordo.store import codes
from ricordo.store.class_schema import classes, pupil_asks, pupil_devices, pupils
from ricordo.store.profiles import plain_name
from ricordo.store.schema import insert_or_skip

_devices, _asks = pupil_devices.c, pupil_asks.c
_AT_ONCE = 500  # ids in one statement


@dataclass
class ClassRow:
    id: str
    name: str
    teacher: str
    screen: str
    code: str
    used_at: float
    is_open: bool = True
    paused_at: float | None = None
    has_sound: bool = False
    round_id: str | None = None
    revision: int = 0
    roster: int = 0

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None


@dataclass
class PupilRow:
    id: str
    class_id: str
    name: str
    plain_name: str
    link: str
    is_claimed: bool


class Device(NamedTuple):
    digest: str
    pupil_id: str
    browser: str
    requested_until: float
    socket_until: float

    def is_present(self, now: float) -> bool:
        return max(self.requested_until, self.socket_until) > now


class Ask(NamedTuple):
    pupil_id: str
    browser: str
    until: float
    agrees: bool | None


class Revisions(NamedTuple):
    id: str
    revision: int
    roster: int
    round_id: str | None


_CLASS = select(classes).where(classes.c.id == bindparam("id"))
_OF_CLASS = pupils.c.class_id == bindparam("id")
_PUPILS = select(pupils).where(_OF_CLASS).order_by(pupils.c.plain_name)
_DEVICES = select(pupil_devices).join(pupils).where(_OF_CLASS)
_OWN_DEVICE = _DEVICES.where(_devices.digest == bindparam("digest")).order_by(pupils.c.plain_name)
_ASKS = select(pupil_asks).join(pupils).where(_OF_CLASS, _asks.until > bindparam("now"))
_REVISIONS = select(*(classes.c[name] for name in Revisions._fields)).where(
    classes.c.id.in_(bindparam("ids", expanding=True))
)


def read_class(connection: Connection, class_id: str, lock: bool = False) -> ClassRow | None:
    """Whoever changes a class locks it first, and its tables after."""
    query = _CLASS.with_for_update() if lock else _CLASS
    row = connection.execute(query, {"id": class_id}).first()
    return None if row is None else ClassRow(**row._mapping)


def find_class(connection: Connection, column: str, value: str) -> ClassRow | None:
    row = connection.execute(select(classes).where(classes.c[column] == value)).first()
    return None if row is None else ClassRow(**row._mapping)


def add_class(connection: Connection, row: ClassRow) -> bool:
    """False if its id, its code or its teacher's token is taken."""
    adding = insert_or_skip(connection, classes).returning(classes.c.id)
    return connection.scalar(adding, vars(row)) is not None


def save_class(connection: Connection, row: ClassRow) -> None:
    connection.execute(update(classes).where(classes.c.id == row.id).values(vars(row)))


def delete_class(connection: Connection, class_id: str) -> None:
    connection.execute(delete(classes).where(classes.c.id == class_id))


def unused_since(connection: Connection, time: float) -> list[str]:
    return list(connection.scalars(select(classes.c.id).where(classes.c.used_at < time)))


def paused_since(connection: Connection, time: float) -> list[str]:
    return list(connection.scalars(select(classes.c.id).where(classes.c.paused_at < time)))


def read_revisions(connection: Connection, ids: Collection[str]) -> list[Revisions]:
    return [Revisions(*row) for row in connection.execute(_REVISIONS, {"ids": list(ids)})]


def read_pupils(connection: Connection, class_id: str) -> list[PupilRow]:
    return [PupilRow(*row) for row in connection.execute(_PUPILS, {"id": class_id})]


def find_by_link(connection: Connection, link: str) -> PupilRow | None:
    row = connection.execute(select(pupils).where(pupils.c.link == link)).first()
    return None if row is None else PupilRow(*row)


def add_pupil(connection: Connection, class_id: str, name: str) -> PupilRow:
    row = PupilRow(codes.new_id(), class_id, name, plain_name(name), codes.new_secret(), False)
    connection.execute(insert(pupils), vars(row))
    return row


def save_pupil(connection: Connection, row: PupilRow) -> None:
    connection.execute(update(pupils).where(pupils.c.id == row.id).values(vars(row)))


def delete_pupil(connection: Connection, pupil_id: str) -> None:
    connection.execute(delete(pupils).where(pupils.c.id == pupil_id))


def read_devices(connection: Connection, class_id: str, digest: str | None = None) -> list[Device]:
    """A row for each pupil of each device, or of the one with this token."""
    query = _DEVICES if digest is None else _OWN_DEVICE
    return [Device(*row) for row in connection.execute(query, {"id": class_id, "digest": digest})]


def add_device(connection: Connection, device: Device) -> None:
    connection.execute(insert_or_skip(connection, pupil_devices), device._asdict())


def drop_devices(connection: Connection, devices: Collection[Device]) -> None:
    for device in devices:
        this = (_devices.digest == device.digest) & (_devices.pupil_id == device.pupil_id)
        connection.execute(delete(pupil_devices).where(this))


def keep_present(connection: Connection, digests: Collection[str], /, **until: float) -> None:
    """`until` sets `requested_until` or `socket_until`."""
    wanted = sorted(digests)
    for start in range(0, len(wanted), _AT_ONCE):
        some = _devices.digest.in_(wanted[start : start + _AT_ONCE])
        connection.execute(update(pupil_devices).where(some).values(until))


def read_asks(connection: Connection, class_id: str, now: float) -> list[Ask]:
    return [Ask(*row) for row in connection.execute(_ASKS, {"id": class_id, "now": now})]


def _this(pupil_id: str, browser: str) -> ColumnElement[bool]:
    return (_asks.pupil_id == pupil_id) & (_asks.browser == browser)


def put_ask(connection: Connection, ask: Ask) -> None:
    drop_ask(connection, ask.pupil_id, ask.browser)
    connection.execute(insert(pupil_asks), ask._asdict())


def drop_ask(connection: Connection, pupil_id: str, browser: str) -> None:
    connection.execute(delete(pupil_asks).where(_this(pupil_id, browser)))
