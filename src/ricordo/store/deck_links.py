"""A link by which anyone can get a copy of a deck, until its owner withdraws it."""

from dataclasses import fields, replace
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from ricordo.refusals import NotFoundError
from ricordo.store import codes, decks, media
from ricordo.store.deck_summary import DeckSummary
from ricordo.store.own_decks import no_deck
from ricordo.store.schema import saved_decks


class Shared(NamedTuple):
    summary: DeckSummary
    browser: str
    edited_at: float
    characters: int


def read_link(connection: Connection, browser: str, deck_id: str) -> str | None:
    own = select(saved_decks.c.link).where(
        saved_decks.c.id == deck_id, saved_decks.c.browser == browser
    )
    row = connection.execute(own).first()
    if row is None:
        raise no_deck()
    link: str | None = row.link
    return link


def set_link(connection: Connection, browser: str, deck_id: str, is_shared: bool) -> str | None:
    """A deck that is shared already keeps its link."""
    had = read_link(connection, browser, deck_id)
    link = (had or codes.new_secret()) if is_shared else None
    connection.execute(update(saved_decks).where(saved_decks.c.id == deck_id).values(link=link))
    return link


def find_shared(connection: Connection, link: str) -> Shared:
    columns = [saved_decks.c[column.name] for column in fields(DeckSummary)]
    query = select(
        *columns, saved_decks.c.browser, saved_decks.c.updated_at, func.length(saved_decks.c.data)
    )
    linked = query.where(saved_decks.c.link == link)
    row = connection.execute(linked).first() if codes.is_secret(link) else None
    if row is None:
        raise NotFoundError("deck_link_gone", "this link to a deck is wrong, or has been withdrawn")
    return Shared(DeckSummary(*row[:-3]), *row[-3:])


def copy_to(connection: Connection, browser: str, shared: Shared) -> str:
    """The copy's id. A second time, it only brings newer cards."""
    original = shared.summary
    saved = decks.read_saved(connection, shared.browser, original.id)
    if browser == shared.browser or saved is None:
        return original.id
    summary = replace(original, id=codes.digest(f"{original.id} {browser}")[:16])
    deck_id, is_stored = decks.restore_deck(
        connection, browser, summary, saved[1], shared.edited_at
    )
    if is_stored:
        names = media.names_in_deck(connection, shared.browser, original.id)
        media.use_in_deck(connection, browser, deck_id, names)
    return deck_id
