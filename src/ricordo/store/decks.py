"""People's saved decks. A table keeps its own copy of the cards it was dealt."""

from dataclasses import asdict, fields

from sqlalchemy import (
    ColumnElement,
    Connection,
    case,
    delete,
    func,
    select,
    update,
)

from ricordo.store.database import now_of
from ricordo.store.deck_summary import DeckSummary
from ricordo.store.kin import ids_to_try
from ricordo.store.schema import insert_or_skip, saved_decks

_SUMMARY = [saved_decks.c[column.name] for column in fields(DeckSummary)]


def _owned(browser: str, deck_id: str) -> ColumnElement[bool]:
    return (saved_decks.c.id == deck_id) & (saved_decks.c.browser == browser)


def list_decks(connection: Connection, browser: str) -> list[DeckSummary]:
    mine = select(*_SUMMARY).where(saved_decks.c.browser == browser)
    rows = connection.execute(mine.order_by(saved_decks.c.updated_at.desc()))
    return [DeckSummary(*row) for row in rows]


def count_decks(connection: Connection, browser: str) -> int:
    return connection.scalar(select(func.count()).where(saved_decks.c.browser == browser)) or 0


def read_saved(connection: Connection, browser: str, deck_id: str) -> tuple[str, str] | None:
    """The name and the data of a deck, if this browser owns it."""
    query = select(saved_decks.c.name, saved_decks.c.data).where(_owned(browser, deck_id))
    row = connection.execute(query).first()
    return None if row is None else (row.name, row.data)


def read_newest(connection: Connection, browser: str, most: int) -> list[tuple[str, str, str]]:
    """The id, the name and the data of the last edited decks that fit in `most` characters."""
    sizes = select(saved_decks.c.id, func.length(saved_decks.c.data))
    mine = sizes.where(saved_decks.c.browser == browser).order_by(saved_decks.c.updated_at.desc())
    found = []
    for deck_id, size in connection.execute(mine).all():
        if size <= most and (saved := read_saved(connection, browser, deck_id)):
            found.append((deck_id, *saved))
            most -= size
    return found


def add_deck(connection: Connection, browser: str, summary: DeckSummary, data: str) -> bool:
    """False if the id is taken."""
    values = asdict(summary) | {"browser": browser, "data": data, "updated_at": now_of(connection)}
    adding = insert_or_skip(connection, saved_decks).values(values)
    return connection.scalar(adding.returning(saved_decks.c.id)) is not None


def replace_deck(connection: Connection, browser: str, summary: DeckSummary, data: str) -> bool:
    # An edit is newer than what it replaces, even if that is dated by a clock that ran ahead.
    now, was = now_of(connection), saved_decks.c.updated_at
    values = asdict(summary) | {
        "data": data,
        "updated_at": case((was < now, now), else_=was + 0.001),
    }
    changing = update(saved_decks).where(_owned(browser, summary.id)).values(values)
    return connection.execute(changing).rowcount > 0


def edit_times(connection: Connection, browser: str) -> dict[str, float]:
    """By id, when each deck's cards were last saved. The newest first."""
    mine = select(saved_decks.c.id, saved_decks.c.updated_at).where(
        saved_decks.c.browser == browser
    )
    rows = connection.execute(mine.order_by(saved_decks.c.updated_at.desc()))
    return {row.id: row.updated_at for row in rows}


def free_id(connection: Connection, browser: str, deck_id: str) -> str:
    """The id that `restore_deck` would give a deck that is new here."""
    taken = select(saved_decks.c.id)
    ids = ids_to_try(deck_id, browser)
    return next(id for id in ids if not connection.scalar(taken.where(saved_decks.c.id == id)))


def restore_deck(
    connection: Connection, browser: str, summary: DeckSummary, data: str, edited_at: float
) -> tuple[str, bool]:
    """Its id here, and whether it was stored. A deck that is here takes only newer cards."""
    cards = asdict(summary) | {"data": data, "updated_at": edited_at}
    del cards["id"], cards["name"]
    for deck_id in ids_to_try(summary.id, browser):
        row = cards | {"id": deck_id, "name": summary.name, "browser": browser}
        if connection.scalar(
            insert_or_skip(connection, saved_decks).returning(saved_decks.c.id), row
        ):
            return deck_id, True
        if connection.scalar(select(saved_decks.c.id).where(_owned(browser, deck_id))):
            break
    older = update(saved_decks).where(
        _owned(browser, deck_id), saved_decks.c.updated_at < edited_at
    )
    return deck_id, connection.execute(older.values(cards)).rowcount > 0


def rename_deck(connection: Connection, browser: str, deck_id: str, name: str) -> bool:
    renaming = update(saved_decks).where(_owned(browser, deck_id)).values(name=name)
    return connection.execute(renaming).rowcount > 0


def delete_deck(connection: Connection, browser: str, deck_id: str) -> bool:
    return connection.execute(delete(saved_decks).where(_owned(browser, deck_id))).rowcount > 0


def hand_over_decks(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(saved_decks).where(saved_decks.c.browser == old).values(browser=new))
