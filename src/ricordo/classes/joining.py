"""How a device comes to be a pupil's: by the code and a name, or by the pupil's own card."""

from dataclasses import dataclass

from sqlalchemy import Connection

from ricordo.classes import limits, roster, seating
from ricordo.classes.access import Member
from ricordo.classes.changes import Change
from ricordo.refusals import ConflictError, NotAllowedError
from ricordo.store import classes, codes
from ricordo.store.classes import Ask, ClassRow, Device, PupilRow
from ricordo.store.profiles import plain_name
from ricordo.store.rows import AWAY_SECONDS


@dataclass(frozen=True)
class Newcomer:
    browser: str
    token: str  # a device that has pupils already brings its own, and they then share it


def find_by_code(connection: Connection, typed: str) -> ClassRow | None:
    code = codes.read_invite(typed, codes.CLASS_CODE_LENGTH)
    return classes.find_class(connection, "code", code) if code else None


def is_waiting(connection: Connection, row: ClassRow, name: str, browser: str, now: float) -> bool:
    """A page asks every other second, and this spares it the class's lock."""
    asks = classes.read_asks(connection, row.id, now + limits.ASK_SECONDS / 2)
    open_asks = {ask.pupil_id for ask in asks if ask.browser == browser and ask.agrees is None}
    pupils = classes.read_pupils(connection, row.id) if open_asks and row.is_open else []
    return any(
        one.id in open_asks and one.plain_name == plain_name(name) and one.is_claimed
        for one in pupils
    )


def join(change: Change, name: str, newcomer: Newcomer) -> bool | None:
    """True if the token is now that pupil's, None while the teacher is asked, False for her no."""
    connection, row = change.connection, change.row
    pupils = classes.read_pupils(connection, row.id)
    pupil = next((one for one in pupils if one.plain_name == plain_name(name)), None)
    own = {
        one.pupil_id
        for one in classes.read_devices(connection, row.id)
        if one.browser == newcomer.browser
    }
    asks = classes.read_asks(connection, row.id, change.now)
    ask = next((one for one in asks if pupil and one[:2] == (pupil.id, newcomer.browser)), None)
    if pupil and ask and ask.agrees is not None:
        classes.drop_ask(connection, pupil.id, newcomer.browser)
        if not ask.agrees:
            return False
    elif not (pupil and pupil.id in own):
        if not row.is_open:
            raise NotAllowedError("door_closed", "the teacher has closed the door of this class")
        if pupil and pupil.is_claimed:
            if not ask and len(asks) >= limits.MOST_ASKS:
                raise ConflictError("too_many_asks", "too many are waiting for the teacher")
            until = change.now + limits.ASK_SECONDS
            classes.put_ask(connection, Ask(pupil.id, newcomer.browser, until, None))
            return None
    give_device(change, pupil or roster.add_pupils(change, [name])[0], newcomer)
    return True


def give_device(change: Change, pupil: PupilRow, newcomer: Newcomer) -> None:
    connection, digest = change.connection, codes.digest(newcomer.token)
    devices = classes.read_devices(connection, change.row.id)
    sharing = {device.pupil_id for device in devices if device.digest == digest} | {pupil.id}
    if len(sharing) > limits.MOST_SHARING:
        message = f"at most {limits.MOST_SHARING} pupils can share a device"
        raise ConflictError("device_full", message, most=limits.MOST_SHARING)
    others = [one for one in devices if one.pupil_id == pupil.id and one.digest != digest]
    others.sort(key=lambda device: device.requested_until, reverse=True)
    _forget(change, others[limits.MOST_DEVICES - 1 :])
    until = change.now + AWAY_SECONDS
    classes.add_device(connection, Device(digest, pupil.id, newcomer.browser, until, 0))
    classes.drop_ask(connection, pupil.id, newcomer.browser)
    pupil.is_claimed = True
    classes.save_pupil(connection, pupil)


def answer_asks(change: Change, pupil_id: str, agrees: bool) -> None:
    """A yes is for one device, the one that asked last, since the teacher can't tell them apart."""
    asks = classes.read_asks(change.connection, change.row.id, change.now)
    waiting = sorted(one for one in asks if one.pupil_id == pupil_id and one.agrees is None)
    waiting.sort(key=lambda ask: ask.until, reverse=True)
    for number, ask in enumerate(waiting):
        classes.put_ask(change.connection, ask._replace(agrees=agrees and not number))


def stop_asking(change: Change, browser: str) -> None:
    for ask in classes.read_asks(change.connection, change.row.id, change.now):
        if ask.browser == browser:
            classes.drop_ask(change.connection, ask.pupil_id, browser)


def leave(change: Change, member: Member, pupil_id: str) -> None:
    """The device is no longer this pupil's, under any token. Their name stays claimed."""
    browsers = {device.browser for device in member.devices if device.pupil_id == pupil_id}
    devices = classes.read_devices(change.connection, change.row.id)
    _forget(
        change, [one for one in devices if one.pupil_id == pupil_id and one.browser in browsers]
    )


def _forget(change: Change, devices: list[Device]) -> None:
    if devices:
        classes.drop_devices(change.connection, devices)
        seating.shut_out(change, [device.digest for device in devices])
