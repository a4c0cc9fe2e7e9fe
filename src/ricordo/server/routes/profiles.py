"""A browser's profiles and their progress. Nobody else can tell that they exist."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Depends, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from ricordo.engine.options import MOST_PLAYERS
from ricordo.jobs import reviews
from ricordo.refusals import ConflictError, RefusedError
from ricordo.runtime import Pool
from ricordo.server.dependencies import Browser, TheStore, TheWorkers
from ricordo.server.errors import refusals
from ricordo.server.guard import body_limit
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.store import profiles, results
from ricordo.store.database import Store
from ricordo.store.profiles import Profile, check_profile
from ricordo.tables.requests import Body, Name

MOST_PROFILES = 500  # a teacher's tablet sees many names
LARGEST_IMPORT = 30_000_000  # bytes: over 10,000 games
_SUMMED_UP_AT_ONCE = 20
_WRITTEN_AT_ONCE = 200  # a long transaction would hold up moves

router = APIRouter(prefix="/api/page/profiles")


class Names(Body):
    names: list[Name] = Field(max_length=MOST_PLAYERS)


class NewName(Body):
    name: Name


class Imported(Answer):
    profile: Profile
    added: int


async def _own_profile(profile_id: str, store: TheStore, browser: Browser) -> Profile:
    return await store.read(check_profile, browser, profile_id)


OwnProfile = Annotated[Profile, Depends(_own_profile)]


@router.get("")
async def list_profiles(store: TheStore, browser: Browser) -> list[Profile]:
    return await store.read(profiles.list_profiles, browser)


@router.post("", responses=refusals(409))
async def pick_profiles(
    body: Names, store: TheStore, browser: Browser, later: BackgroundTasks, workers: TheWorkers
) -> list[Profile]:
    """The profile of each name, made if this browser has none."""
    picked = await store.write(_pick, browser, body.names)
    # A game is about to start. Summing up the last one now keeps the progress page quick.
    for profile in picked:
        later.add_task(_catch_up_if_free, store, profile, workers)
    return picked


@router.post("/import", responses=refusals(409, 413, 422, 429), openapi_extra=FILE)
@body_limit(LARGEST_IMPORT)
async def import_profile(
    request: Request, store: TheStore, browser: Browser, workers: TheWorkers
) -> Imported:
    """The body is an exported JSON file. Its games join those of the profile of the same name."""
    services(request).limits.imports.spend(request)
    name, rows = await workers.run(reviews.import_progress, await request.body())
    [profile] = await store.write(_pick, browser, [name])
    before = await store.read(results.count_results, profile.id)
    for start in range(0, len(rows), _WRITTEN_AT_ONCE):
        await store.write(results.add_results, profile.id, rows[start : start + _WRITTEN_AT_ONCE])
    after = await store.read(results.count_results, profile.id)
    return Imported(profile=profile, added=after - before)


@router.get("/{profile_id}", response_model=reviews.PlayerProgress, responses=refusals(404))
async def get_progress(profile: OwnProfile, store: TheStore, workers: TheWorkers) -> Response:
    await _catch_up(store, profile, workers)
    stored = await store.read(results.read_results, profile.id)
    tables = await store.read(results.tables_played, profile.id)
    answer = await workers.run(reviews.show_progress, stored, tables)
    return Response(answer, media_type="application/json")


@router.get("/{profile_id}/export.{form}", responses=refusals(404))
async def export_profile(
    profile: OwnProfile, form: Literal["json", "csv"], store: TheStore, workers: TheWorkers
) -> Response:
    await _catch_up(store, profile, workers)
    stored = await store.read(results.read_results, profile.id)
    content = await workers.run(reviews.export_progress, profile.name, stored, form)
    return Response(
        content,
        media_type="text/csv" if form == "csv" else "application/json",
        headers={"Content-Disposition": "attachment"},
    )


@router.put("/{profile_id}", responses=refusals(404))
async def rename_profile(
    profile: OwnProfile, body: NewName, store: TheStore, browser: Browser
) -> Profile:
    """Taking the name of another of this browser's profiles joins the two."""
    return await store.write(profiles.move_profile, profile.id, browser, body.name)


@router.delete("/{profile_id}", status_code=204, responses=refusals(404))
async def delete_profile(profile: OwnProfile, store: TheStore) -> None:
    await store.write(profiles.delete_profile, profile.id)


def _pick(connection: Connection, browser: str, names: list[str]) -> list[Profile]:
    had = len(profiles.list_profiles(connection, browser))
    # The first name is the one that the progress page opens with, so it is used last.
    picked = [profiles.profile_named(connection, browser, name) for name in reversed(names)]
    if len(profiles.list_profiles(connection, browser)) > max(had, MOST_PROFILES):
        message = f"a browser can have {MOST_PROFILES} players; delete one first"
        raise ConflictError("too_many_profiles", message, most=MOST_PROFILES)
    return picked[::-1]


async def _catch_up_if_free(store: Store, profile: Profile, workers: Pool) -> None:
    """Nobody waits for this. If the server is busy, the games wait for the next request."""
    with suppress(RefusedError):
        await _catch_up(store, profile, workers)


async def _catch_up(store: Store, profile: Profile, workers: Pool) -> None:
    while games := await store.read(results.waiting_games, profile.id, _SUMMED_UP_AT_ONCE):
        rows = await workers.run(reviews.sum_up, games)
        await store.write(results.add_results, profile.id, rows)
        if len(games) < _SUMMED_UP_AT_ONCE:
            break
