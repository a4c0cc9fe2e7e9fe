"""Each day's deal, what a player has made of a deal, and the code of a game that is over."""

from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query
from pydantic import Field

from ricordo.deals.codes import daily_deal, read_deal
from ricordo.deals.shuffle import game_of
from ricordo.engine.errors import RicordoError
from ricordo.engine.game import GameName
from ricordo.engine.record import without_deal
from ricordo.jobs import reviews
from ricordo.progress.results import Outcome
from ricordo.server.dependencies import Browser, TheRegistry, TheSender, TheStore, TokenDigest
from ricordo.server.errors import refusals
from ricordo.server.shapes.answers import Answer
from ricordo.store import seen_deals, tables
from ricordo.store.profiles import check_profile
from ricordo.tables.ending import check_over
from ricordo.tables.requests import ProfileId
from ricordo.tables.summing_up import sum_up

_RESULTS_READ = 10  # of one deal; whoever has ended it more often knows it well

router = APIRouter(prefix="/api")


class Daily(Answer):
    deal: str


class DealStanding(Answer):
    deal: str = Field(description="The code as the server writes it.")
    game: GameName
    options: dict[str, Any]
    day: date | None = Field(description="Whose deal it is, if it is a day's.")
    seen: bool = False
    table: str | None = Field(default=None, description="The player's unfinished game on it.")
    result: Outcome | None = Field(default=None, description="Their first game to the end.")
    days_played: int = 0


class PlayedDeal(Answer):
    deal: str | None = Field(description="Null if the table was not dealt from a code.")
    day: date | None = None
    seen_before: bool = False
    days_played: int = 0


@router.get("/daily")
async def daily(
    game: GameName,
    day: Annotated[str, Query(alias="date", pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")],
) -> Daily:
    """That day's deal code, the same on every server."""
    try:
        return Daily(deal=daily_deal(game, date.fromisoformat(day)).code)
    except ValueError:
        raise RicordoError("bad_request", f"date: there is no day {day}", field="date") from None


@router.get("/page/deals/{code}", responses=refusals(404))
async def deal_standing(
    code: Annotated[str, Path(max_length=100)],
    store: TheStore,
    browser: Browser,
    sender: TheSender,
    profile: ProfileId | None = None,
) -> DealStanding:
    deal = read_deal(code)
    options = without_deal(game_of(deal).options) | ({"deck": deal.deck} if deal.deck else {})
    standing = DealStanding(deal=deal.code, game=deal.game, options=options, day=deal.day)
    if profile is None:
        return standing
    await store.read(check_profile, browser, profile)
    # Before the summing up, so that a game which ends just now is one or the other.
    standing.table = await store.read(seen_deals.table_in_play, profile, deal.code)
    await sum_up(store, sender, profile)
    standing.seen = await store.read(seen_deals.has_seen, profile, deal.id)
    standing.days_played = await store.read(seen_deals.days_played, profile)
    if stored := await store.read(seen_deals.results_of, profile, deal.id, _RESULTS_READ):
        standing.result = await sender.run(reviews.first_finished, stored)
    return standing


@router.get("/page/tables/{id}/deal", responses=refusals(404, 409))
async def played_deal(
    id: str, digest: TokenDigest, registry: TheRegistry, sender: TheSender
) -> PlayedDeal:
    """The code tells where the cards lie, so it is kept back just as the record is."""
    async with registry.visit(id, digest) as table:
        check_over(table, digest)
        code, is_player = table.stored.row.deal, table.hold(digest).has(0)
    if code is None:
        return PlayedDeal(deal=None)
    deal, store = read_deal(code), registry.store
    [seat] = await store.read(tables.read_seats, id)
    played = PlayedDeal(deal=code, day=deal.day)
    if seat.profile and is_player:
        if deal.day:
            await sum_up(store, sender, seat.profile)
            played.days_played = await store.read(seen_deals.days_played, seat.profile)
        played.seen_before = seat.seen_before or await store.read(
            seen_deals.was_played_before, seat.profile, deal.id, id
        )
    return played
