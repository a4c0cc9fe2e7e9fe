"""How much a backup may hold, and how one is refused. The writer and the reader share these."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from ricordo.decks.limits import MEGABYTE
from ricordo.engine.errors import RicordoError

MEGABYTES = 900  # unpacked, so that with any system's additions it is within an upload's limit
PART_MEGABYTES = 64  # one file in the zip
MOST_FILES = 100_000
MOST_GAMES = 100_000
MOST_RESULTS = 200_000
MOST_MOVES = 50_000  # of one game, as in a record

T = TypeVar("T")


@dataclass(frozen=True)
class Room:
    """What one browser may keep."""

    profiles: int
    decks: int
    media_megabytes: int


def batches(
    things: Iterable[T], size: Callable[[T], int], most: int = 2 * MEGABYTE, count: int = 50
) -> Iterator[list[T]]:
    """Each is at most `count` things, and at most `most` in size unless it is one alone."""
    batch: list[T] = []
    total = 0
    for thing in things:
        if batch and (len(batch) == count or total + size(thing) > most):
            yield batch
            batch, total = [], 0
        batch.append(thing)
        total += size(thing)
    if batch:
        yield batch


def too_big() -> RicordoError:
    message = f"a backup can hold {MEGABYTES} MB, and {MOST_GAMES} games"
    return RicordoError("backup_too_big", message, most=MEGABYTES, games=MOST_GAMES)


def too_new() -> RicordoError:
    return RicordoError("backup_too_new", "this backup needs a newer Ricordo")


def damaged(where: str, problem: object) -> RicordoError:
    message = f"the backup is damaged at {where[:200]}: {str(problem)[:300]}"
    return RicordoError("backup_damaged", message, where=where[:200])
