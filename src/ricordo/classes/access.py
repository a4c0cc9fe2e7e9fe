"""Who a token is in a class: its teacher, its projector, or a device of some pupils."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from ricordo.refusals import NotAllowedError, NotFoundError
from ricordo.store import classes, codes
from ricordo.store.classes import ClassRow, Device

Role = Literal["teacher", "screen", "pupil"]


@dataclass(frozen=True)
class Member:
    row: ClassRow
    role: Role
    token: str
    devices: list[Device]  # one for each pupil at it

    @property
    def digest(self) -> str:
        return codes.digest(self.token)

    @property
    def pupil_ids(self) -> list[str]:
        return [device.pupil_id for device in self.devices]

    def must_be(self, *roles: Role) -> None:
        if self.role not in roles:
            who = "the teacher" if "teacher" in roles else "a pupil"
            raise NotAllowedError(
                "not_teacher" if "teacher" in roles else "not_pupil", f"only {who} may do this"
            )


def no_class() -> NotFoundError:
    return NotFoundError("no_class", "there is no such class; it may have been deleted")


def identify(connection: Connection, class_id: str, token: str) -> Member:
    row = classes.read_class(connection, class_id) if codes.is_id(class_id) else None
    if row is None:
        raise no_class()
    digest = codes.digest(token)
    if digest == row.teacher:
        return Member(row, "teacher", token, [])
    if digest == codes.digest(row.screen):
        return Member(row, "screen", token, [])
    if devices := classes.read_devices(connection, class_id, digest):
        return Member(row, "pupil", token, devices)
    raise NotAllowedError("not_in_class", "this needs the token of the class's teacher or a pupil")
