"""Ids that stay recognisable when a thing is copied by a backup.

Two browsers of one server may restore the same file, and only one can have its ids. The other's
copies get ids that differ in the last four digits, so the rest tells what they are copies of.
"""

import re
from collections.abc import Iterator
from hashlib import sha256

from ricordo.refusals import ConflictError

_TAIL = 4
_RANDOM_ID = re.compile(r"[0-9a-f]{16,}")
_MOST_TRIES = 50


def kin_of(id: str) -> str:
    """The same for a thing and all its copies."""
    return id[:-_TAIL] + "*" if _RANDOM_ID.fullmatch(id) else id


def is_unique(kin: str) -> bool:
    """A progress file may name its tables in any way, but our own ids never meet by chance."""
    return kin.endswith("*")


def copy_id(id: str, browser: str, attempt: int = 0) -> str:
    return id[:-_TAIL] + sha256(f"{id} {browser} {attempt}".encode()).hexdigest()[:_TAIL]


def ids_to_try(id: str, browser: str) -> Iterator[str]:
    """Always in the same order, so that two restores at once make one copy."""
    yield id
    for attempt in range(_MOST_TRIES):
        yield copy_id(id, browser, attempt)
    raise ConflictError("backup_too_common", "this server has too many copies of that backup")
