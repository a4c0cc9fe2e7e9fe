"""Sharing a deck by a link. Whoever opens it gets a copy of their own."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from ricordo.decks.limits import refusal
from ricordo.server.dependencies import Browser, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.routes.decks import MOST_DECKS, well_formed
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.store import deck_links, decks
from ricordo.store.deck_summary import DeckSummary
from ricordo.tables.requests import Body

router = APIRouter(prefix="/api/page", responses=refusals(404))


class DeckLink(Answer):
    link: str | None


class Sharing(Body):
    is_shared: bool


class OwnCopy(Answer):
    id: str


@router.get("/decks/{id}/link")
async def deck_link(id: str, browser: Browser, store: TheStore) -> DeckLink:
    return DeckLink(link=await store.read(deck_links.read_link, browser, well_formed(id)))


@router.put("/decks/{id}/link")
async def share_deck(id: str, body: Sharing, browser: Browser, store: TheStore) -> DeckLink:
    link = await store.write(deck_links.set_link, browser, well_formed(id), body.is_shared)
    return DeckLink(link=link)


@router.get("/shared/{link}")
async def shared_deck(link: str, store: TheStore) -> DeckSummary:
    return (await store.read(deck_links.find_shared, link)).summary


@router.post("/shared/{link}")
async def copy_deck(
    link: str, request: Request, browser: Browser, store: TheStore, sender: TheSender
) -> OwnCopy:
    def copy(connection: Connection) -> str:
        had = decks.count_decks(connection, browser)
        copied = deck_links.copy_to(connection, browser, deck_links.find_shared(connection, link))
        if decks.count_decks(connection, browser) > max(had, MOST_DECKS):
            raise refusal("deck_too_many_decks", most=MOST_DECKS)
        return copied

    services(request).limits.deck_checks.spend(request)
    async with sender.turn():
        sender.charge((await store.read(deck_links.find_shared, link)).characters)
        deck_id = await store.write(copy)
    return OwnCopy(id=deck_id)
