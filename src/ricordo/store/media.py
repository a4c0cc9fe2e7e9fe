"""The pictures and sounds of people's decks, kept for as long as anything uses them."""

import json
import re
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import (
    Connection,
    delete,
    exists,
    func,
    select,
    update,
)

from ricordo.decks.media import media_names
from ricordo.engine.deck_data import deck_from_data
from ricordo.store.database import Store, now_of
from ricordo.store.expiry import DAY
from ricordo.store.schema import dealt_decks, insert_or_skip, media, media_uses

MEDIA_NAME = r"[0-9a-f]{64}\.[a-z0-9]{3}"
_NOBODY = ""  # in place of a browser: only tables may still show the file
_NO_DECK = ""  # in place of a deck: the file is in an editor, or on its way out
_AT_ONCE = 50


def add_media(connection: Connection, browser: str, name: str, content: bytes) -> None:
    """Keep a file for a day, in which this browser may put it in a deck."""
    row = {"name": name, "size": len(content), "content": content}
    connection.execute(insert_or_skip(connection, media), row)
    _keep_for_a_while(connection, browser, [name], DAY)


def add_restored(connection: Connection, browser: str | None, files: Mapping[str, bytes]) -> None:
    """With no browser they are only for tables, and are kept for as long as one shows them."""
    for name, content in files.items():
        add_media(connection, browser or _NOBODY, name, content)


def sizes_of(connection: Connection, names: Iterable[str]) -> dict[str, int]:
    """Of those that are stored, for anybody."""
    wanted, query = list(names), select(media.c.name, media.c.size)
    return {
        row.name: row.size
        for start in range(0, len(wanted), _AT_ONCE)
        for row in connection.execute(
            query.where(media.c.name.in_(wanted[start : start + _AT_ONCE]))
        )
    }


def names_in_deck(connection: Connection, browser: str, deck_id: str) -> list[str]:
    its = (media_uses.c.browser == browser) & (media_uses.c.deck_id == deck_id)
    return list(connection.scalars(select(media_uses.c.name).where(its)))


def renew(connection: Connection, browser: str, names: Collection[str]) -> list[str]:
    """Give a draft's uploads another day, and say which of its files this browser has no more."""
    mine = media_uses.c.browser == browser
    uploaded = mine & (media_uses.c.deck_id == _NO_DECK) & media_uses.c.name.in_(names)
    connection.execute(update(media_uses).where(uploaded).values(until=now_of(connection) + DAY))
    own = sizes_of_own(connection, browser)
    return [name for name in names if name not in own]


def sizes_of_own(connection: Connection, browser: str) -> dict[str, int]:
    own = select(media_uses.c.name).where(media_uses.c.browser == browser)
    query = select(media.c.name, media.c.size).where(media.c.name.in_(own))
    return {row.name: row.size for row in connection.execute(query)}


def size_of(connection: Connection, name: str, browser: str | None = None) -> int | None:
    """With a browser, only of a file that is its own."""
    query = select(media.c.size).where(media.c.name == name)
    if browser is not None:
        own = exists().where(media_uses.c.name == name, media_uses.c.browser == browser)
        query = query.where(own)
    size: int | None = connection.scalar(query)
    return size


def read_of_deck(connection: Connection, browser: str, deck_id: str) -> dict[str, bytes]:
    its = (media_uses.c.browser == browser) & (media_uses.c.deck_id == deck_id)
    query = select(media.c.name, media.c.content).join(media_uses).where(its)
    return {row.name: row.content for row in connection.execute(query)}


def read(connection: Connection, name: str) -> bytes | None:
    """Anybody's file, so the caller sees to it that the asker may have it."""
    content: bytes | None = connection.scalar(select(media.c.content).where(media.c.name == name))
    return content


def read_many(connection: Connection, names: Collection[str]) -> dict[str, bytes]:
    """Likewise anybody's."""
    query = select(media.c.name, media.c.content).where(media.c.name.in_(names))
    return {row.name: row.content for row in connection.execute(query)}


def use_in_deck(connection: Connection, browser: str, deck_id: str, names: Collection[str]) -> None:
    """These are now the deck's files. Those it had before are let go."""
    mine = media_uses.c.browser == browser
    had = delete(media_uses).where(mine, media_uses.c.deck_id == deck_id)
    dropped = set(connection.scalars(had.returning(media_uses.c.name))) - set(names)
    # A table that is being dealt this very moment is not yet there to be found.
    _keep_for_a_while(connection, _NOBODY, dropped, 60)
    uploaded = (media_uses.c.deck_id == _NO_DECK) & media_uses.c.name.in_(names)
    connection.execute(delete(media_uses).where(mine, uploaded))
    if names:
        rows = [{"name": name, "browser": browser, "deck_id": deck_id} for name in names]
        connection.execute(insert_or_skip(connection, media_uses), rows)


def hand_over_media(connection: Connection, old: str, new: str) -> None:
    theirs = delete(media_uses).where(media_uses.c.browser == old).returning(media_uses)
    if rows := [row._asdict() | {"browser": new} for row in connection.execute(theirs)]:
        connection.execute(insert_or_skip(connection, media_uses), rows)


async def forget_unused(store: Store, now: float) -> None:
    """The search is a read, so that only the deleting makes moves wait."""
    while (found := await store.read(_find_lapsed, now))[0]:
        await store.write(_drop_lapsed, now, *found)


def _find_lapsed(connection: Connection, now: float) -> tuple[list[str], set[str]]:
    """Some files with a use that has ended, and those of them that a table still shows."""
    ended = select(media_uses.c.name).where(media_uses.c.until < now).distinct()
    lapsed = list(connection.scalars(ended.limit(_AT_ONCE)))
    shown: set[str] = set()
    if lapsed:
        for data in connection.scalars(select(dealt_decks.c.data).execution_options(yield_per=200)):
            shown |= _shown_in(data, lapsed)
    return lapsed, shown


def _drop_lapsed(connection: Connection, now: float, lapsed: list[str], shown: set[str]) -> None:
    ended = media_uses.c.name.in_(lapsed) & (media_uses.c.until < now)
    connection.execute(delete(media_uses).where(ended))
    # Unfinished tables expire, so look again later.
    _keep_for_a_while(connection, _NOBODY, shown, 30 * DAY, now)
    used = select(func.count()).where(media_uses.c.name == media.c.name).scalar_subquery()
    connection.execute(delete(media).where(media.c.name.in_(lapsed), used == 0))


def _shown_in(data: str, names: Collection[str]) -> set[str]:
    # The search spares most decks the parsing. But a card's text may spell a file's name too.
    if set(re.findall(MEDIA_NAME, data)).isdisjoint(names):
        return set()
    return set(media_names(deck_from_data(json.loads(data)))).intersection(names)


def _keep_for_a_while(
    connection: Connection,
    browser: str,
    names: Collection[str],
    seconds: float,
    now: float | None = None,
) -> None:
    if not names:
        return
    until = (now_of(connection) if now is None else now) + seconds
    rows = [{"name": name, "browser": browser, "deck_id": _NO_DECK} for name in names]
    connection.execute(insert_or_skip(connection, media_uses), rows)
    passing = (media_uses.c.browser == browser) & (media_uses.c.deck_id == _NO_DECK)
    renewing = update(media_uses).where(passing, media_uses.c.name.in_(names))
    connection.execute(renewing.values(until=until))
