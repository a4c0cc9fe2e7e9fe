"""A restore under way.

Each step is a short transaction that is whole by itself, and one that is done already costs next to
nothing. So a restore that stops anywhere is completed by the next.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import IO

from ricordo.backup.archive import Place
from ricordo.backup.limits import batches, damaged
from ricordo.backup.matching import Here
from ricordo.backup.shapes import media_path
from ricordo.backup.survey import Survey
from ricordo.engine.errors import RicordoError
from ricordo.jobs.limits import too_slow
from ricordo.jobs.sender import Sender
from ricordo.refusals import TooMuchError, UnavailableError
from ricordo.runtime import Pool
from ricordo.store import media
from ricordo.store.kin import kin_of
from ricordo.store.profiles import Profile
from ricordo.store.rows import OVER
from ricordo.tables.registry import Registry


class Restore:
    def __init__(
        self,
        file: IO[bytes],
        found: Survey,
        here: Here,
        registry: Registry,
        sender: Sender,
        threads: Pool,
        browser: str,
        seconds: float,
    ) -> None:
        self.found, self.here, self.browser = found, here, browser
        self.registry, self.store, self.sender = registry, registry.store, sender
        self.players: dict[str, Profile] = {}  # by their ids in the file
        # The ids here by kin, and the kin of the games that are not over here.
        self.decks = {kin_of(deck): deck for deck in here.decks}
        self.tables = {kin: table.id for kin, table in here.tables.items()}
        self.unfinished = {kin for kin, table in here.tables.items() if table.status not in OVER}
        self.own_decks = set(here.decks)
        self.new_players = self.new_decks = self.new_answers = 0
        self.new_games: set[str] = set()
        self.refusal: RicordoError | None = None  # the first
        self._file, self._threads = file, threads
        self._seconds, self._began = seconds, registry.clock.steady()
        self._brought: set[str] = set()

    @contextmanager
    def step(self) -> Iterator[None]:
        """A thing that is refused keeps no other out, unless the next would fare the same."""
        if self.registry.clock.steady() - self._began > self._seconds:
            raise too_slow(self._seconds)
        try:
            yield
        except (TooMuchError, UnavailableError):
            raise
        except RicordoError as error:
            self.refusal = self.refusal or error

    async def read(self, place: Place) -> bytes:
        return await self._threads.run(place.read, self._file)

    def media_sizes(self, names: Collection[str]) -> dict[str, int]:
        """Knowing a file's name is not enough: the backup must bring the file."""
        for name in names:
            if name not in self.found.media:
                raise damaged(media_path(name), "the file is missing")
        return {name: self.found.media[name].size for name in names}

    async def bring_media(self, names: Collection[str], owner: str | None) -> None:
        """With no owner they are for tables only."""
        sizes = self.media_sizes([name for name in names if owner or name not in self._brought])
        for batch in batches(sorted(sizes), sizes.__getitem__):
            stored = {} if owner else await self.store.read(media.sizes_of, batch)
            self.sender.charge(sum(sizes[name] for name in batch if name not in stored))
            files = {name: await self.read(self.found.media[name]) for name in batch}
            await self.store.write(media.add_restored, owner, files)
            self._brought.update(batch)
