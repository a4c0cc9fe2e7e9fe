"""Writing a backup. It only reads the database, and a little at a time."""

import json
from collections.abc import AsyncIterator, Collection
from typing import Any

from sqlalchemy import Connection

from ricordo.backup import limits, packing
from ricordo.backup.archive import Packer
from ricordo.backup.limits import batches, too_big
from ricordo.backup.shapes import CONTENTS, FORMAT, KIND, media_path
from ricordo.jobs.sender import Sender
from ricordo.runtime import Pool
from ricordo.store import answers, deck_names, decks, media, profiles, results, seen_deals, tables
from ricordo.store.database import Store
from ricordo.store.records import record_of
from ricordo.store.rows import OVER
from ricordo.store.whole_tables import OwnTable, list_own

_MOVES_A_PART = 3_000  # a part is restored in one transaction, which moves must wait for
_RESULTS_A_PART = 200
_ANSWERS_A_PART = 5_000

Files = AsyncIterator[dict[str, bytes]]


async def backup_pieces(
    store: Store, sender: Sender, threads: Pool, browser: str, with_unfinished: bool
) -> AsyncIterator[bytes]:
    """The zip, in order. Call it in the sender's long turn."""
    packer = Packer()
    async for files in _Saving(store, sender, browser).files(with_unfinished):
        yield await threads.run(packer.add, files)
    yield await threads.run(packer.finish)


class _Saving:
    def __init__(self, store: Store, sender: Sender, browser: str) -> None:
        self._store, self._sender, self._browser = store, sender, browser
        self._lists: dict[str, list[Any]] = {"players": [], "decks": [], "games": []}
        self._media: set[str] = set()

    async def files(self, with_unfinished: bool) -> Files:
        for section in (self._players(), self._decks(), self._games(with_unfinished)):
            async for files in section:
                yield files
        contents = {"kind": KIND, "format": FORMAT, **self._lists, "media": sorted(self._media)}
        yield {CONTENTS: json.dumps(contents, ensure_ascii=False, indent=1).encode()}

    async def _players(self) -> Files:
        store, count = self._store, 0
        used = await store.read(profiles.use_times, self._browser)
        for profile in await store.read(profiles.list_profiles, self._browser):
            seen = await store.read(seen_deals.list_seen, profile.id)
            listed = await store.read(results.list_results, profile.id)
            count += len(listed)
            if count > limits.MOST_RESULTS:
                raise too_big()
            parts: list[str] = []
            for batch in batches(listed, lambda result: result[2], count=_RESULTS_A_PART):
                places = [(table, seat) for table, seat, _ in batch]
                stored = await store.read(results.read_results_at, profile.id, places)
                parts.append(f"players/{profile.id}-{len(parts) + 1}.json")
                yield {
                    parts[-1]: await self._sender.run(packing.pack_results, profile.name, stored)
                }
            answered: list[str] = []
            given = await store.read(answers.read_answers, profile.id)
            for some in batches(given, lambda answer: 0, count=_ANSWERS_A_PART):
                answered.append(f"players/{profile.id}-answers-{len(answered) + 1}.json")
                yield {
                    answered[-1]: await self._sender.run(packing.pack_answers, profile.name, some)
                }
            more = {"used_at": used.get(profile.id, 0), "progress": parts, "seen_deals": seen}
            self._lists["players"].append(vars(profile) | more | {"answers": answered})

    async def _decks(self) -> Files:
        store, browser = self._store, self._browser
        for deck_id, edited_at in (await store.read(decks.edit_times, browser)).items():
            saved = await store.read(decks.read_saved, browser, deck_id)
            if saved is None:  # deleted meanwhile
                continue
            names = await store.read(media.names_in_deck, browser, deck_id)
            async for files in self._new_media(names):
                yield files
            path, (name, data) = f"decks/{deck_id}.json", saved
            self._lists["decks"].append({"id": deck_id, "edited_at": edited_at, "file": path})
            yield {path: f'{{"name":{json.dumps(name)},"deck":{data}}}'.encode()}

    async def _games(self, with_unfinished: bool) -> Files:
        own = [
            table
            for table in await self._store.read(list_own, self._browser)
            if table.version <= limits.MOST_MOVES
            and (table.version if table.status in OVER else with_unfinished)
            and table.status != "waiting"
        ]
        if len(own) > limits.MOST_GAMES:
            raise too_big()
        parts = self._lists["games"]
        for batch in batches(own, lambda table: table.version, _MOVES_A_PART):
            games = await self._store.read(_read_games, batch)
            packed = await self._sender.run(packing.pack_games, games)
            async for files in self._new_media({name for _, names in packed for name in names}):
                yield files
            # The reader takes no game without its pictures.
            lines = [line for line, names in packed if self._media.issuperset(names)]
            parts.append(f"games/{len(parts) + 1}.json")
            yield {parts[-1]: b"[\n%b\n]\n" % b",\n".join(lines)}

    async def _new_media(self, names: Collection[str]) -> Files:
        sizes = await self._store.read(media.sizes_of, sorted(set(names) - self._media))
        for batch in batches(sizes, sizes.__getitem__):
            found = await self._store.read(media.read_many, batch)
            self._media.update(found)
            yield {media_path(name): content for name, content in found.items()}


def _read_games(connection: Connection, own: list[OwnTable]) -> list[dict[str, Any]]:
    return [game for table in own if (game := _read_game(connection, table))]


def _read_game(connection: Connection, own: OwnTable) -> dict[str, Any] | None:
    """Field by field, so that no secret of a table gets into the file."""
    row = tables.read_row(connection, own.id)
    if row is None:
        return None
    seats, moves = tables.read_seats(connection, own.id), tables.read_moves(connection, row)
    table = {
        "id": row.id,
        "deal": row.deal,
        "deck_id": row.deck_id,
        "deck_name": deck_names.name_at(connection, row.id),
        "created_at": row.created_at,
        "updated_at": row.updated_at,
        "is_listed": own.is_listed,
        "seats": [
            {
                "colour": seat.colour,
                "animal": seat.animal,
                "stand_in": seat.level if seat.kind == "person" else None,
                "span": seat.span,
                "seen_before": seat.seen_before,
                "is_mine": own.hold.has(seat.number) or seat.number in own.profiles,
                "player": own.profiles.get(seat.number),
            }
            for seat in seats
        ],
        "move_times": [round(move.made_at, 3) for move in moves],
    }
    return record_of(row, seats, moves, tables.read_deck(connection, row.deck)) | {"table": table}
