"""A browser's profiles and their progress. Nobody else can tell that they exist."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from ricordo.engine.options import MOST_PLAYERS
from ricordo.jobs import reviews
from ricordo.refusals import ConflictError
from ricordo.server.bodies import body_limit
from ricordo.server.dependencies import Browser, TheRegistry, TheSender, TheStore
from ricordo.server.errors import refusals
from ricordo.server.services import services
from ricordo.server.shapes.answers import Answer
from ricordo.server.shapes.raw_bodies import FILE
from ricordo.server.transfers import Download, received
from ricordo.store import answers, deck_names, profiles, results, seen_deals
from ricordo.store.profiles import Profile, check_profile
from ricordo.store.rows import Animal
from ricordo.store.seat_names import Counters, give_seats_animal, name_seats
from ricordo.tables.requests import Body, Name
from ricordo.tables.summing_up import start_fitting, sum_up

MOST_PROFILES = 500  # a teacher's tablet sees many names
LARGEST_IMPORT = 30_000_000  # bytes: over 10,000 games
_WRITTEN_AT_ONCE = 200  # a long transaction would hold up moves

router = APIRouter(prefix="/api/page/profiles")


class Names(Body):
    names: list[Name] = Field(max_length=MOST_PLAYERS)


class NewName(Body):
    name: Name


class NewAnimal(Body):
    animal: Animal | None


class Imported(Answer):
    profile: Profile
    added: int
    answers: int


async def _own_profile(profile_id: str, store: TheStore, browser: Browser) -> Profile:
    return await store.read(check_profile, browser, profile_id)


OwnProfile = Annotated[Profile, Depends(_own_profile)]


@router.get("")
async def list_profiles(store: TheStore, browser: Browser) -> list[Profile]:
    return await store.read(profiles.list_profiles, browser)


@router.post("", responses=refusals(409, 429))
async def pick_profiles(
    body: Names, request: Request, store: TheStore, browser: Browser, sender: TheSender
) -> list[Profile]:
    """The profile of each name, made if this browser has none."""
    services(request).limits.new_profiles.spend(request)
    picked = await store.write(_pick, browser, body.names)
    # A game is about to start. Summing up the last one now keeps the progress page quick.
    for profile in picked:
        start_fitting(store, sender, profile.id)
    return picked


@router.post("/import", responses=refusals(409, 413, 422, 429), openapi_extra=FILE)
@body_limit(LARGEST_IMPORT)
async def import_profile(
    request: Request, store: TheStore, browser: Browser, sender: TheSender
) -> Imported:
    """The body is an exported JSON file. Its games join those of the profile of the same name."""
    services(request).limits.imports.spend(request)
    async with received(request) as file, sender.turn(long=True):
        name, rows, seen, given = await sender.run(reviews.import_progress, file)
        size = sum(len(row.data) for row in rows)
        sender.charge(size + len(seen) * seen_deals.ROW_BYTES + len(given) * answers.ROW_BYTES)
        [profile] = await store.write(_pick, browser, [name])
        await store.read(results.check_size, profile.id, size)
        before = await store.read(results.count_results, profile.id)
        for start in range(0, len(rows), _WRITTEN_AT_ONCE):
            some = rows[start : start + _WRITTEN_AT_ONCE]
            await store.write(results.add_results, profile.id, some)
        for start in range(0, len(seen), _WRITTEN_AT_ONCE):
            await store.write(seen_deals.add_seen, profile.id, seen[start:][:_WRITTEN_AT_ONCE])
        new_answers = 0
        for start in range(0, len(given), _WRITTEN_AT_ONCE):
            batch = given[start : start + _WRITTEN_AT_ONCE]
            new_answers += await store.write(answers.add_answers, profile.id, batch)
    after = await store.read(results.count_results, profile.id)
    start_fitting(store, sender, profile.id)
    return Imported(profile=profile, added=after - before, answers=new_answers)


@router.get("/{profile_id}", response_model=reviews.PlayerProgress, responses=refusals(404))
async def get_progress(
    profile: OwnProfile, store: TheStore, browser: Browser, sender: TheSender
) -> Response:
    await sum_up(store, sender, profile.id)
    async with sender.turn(long=True):
        stored = await store.read(results.read_all_results, profile.id)
        tables = await store.read(results.tables_played, profile.id)
        decks = await store.read(deck_names.known_to, browser, profile.id)
        answer = await sender.run(reviews.show_progress, stored, tables, decks)
    start_fitting(store, sender, profile.id)
    return Download(answer, media_type="application/json")


@router.get("/{profile_id}/export.{form}", responses=refusals(404))
async def export_profile(
    profile: OwnProfile,
    form: Literal["json", "csv"],
    store: TheStore,
    browser: Browser,
    sender: TheSender,
) -> Response:
    await sum_up(store, sender, profile.id)
    async with sender.turn(long=True):
        seen = await store.read(seen_deals.list_seen, profile.id)
        stored = await store.read(results.read_all_results, profile.id)
        decks = await store.read(deck_names.known_to, browser, profile.id)
        given = await store.read(answers.read_answers, profile.id)
        content = await sender.run(
            reviews.export_progress, profile.name, stored, form, decks, seen, given
        )
    return Download(
        content,
        media_type="text/csv" if form == "csv" else "application/json",
        headers={"Content-Disposition": "attachment"},
    )


@router.put("/{profile_id}", responses=refusals(404))
async def rename_profile(
    profile: OwnProfile, body: NewName, registry: TheRegistry, browser: Browser
) -> Profile:
    """Taking the name of another of this browser's profiles joins the two."""

    def rename(connection: Connection) -> tuple[Profile, list[Counters]]:
        changed = name_seats(connection, profile.id, body.name)
        moved = profiles.move_profile(connection, profile.id, browser, body.name)
        if moved.id != profile.id and moved.animal:
            changed += give_seats_animal(connection, moved.id, moved.animal)
        return moved, changed

    renamed, changed = await registry.store.write(rename)
    for table in changed:
        registry.hear(*table)
    return renamed


@router.put("/{profile_id}/animal", responses=refusals(404))
async def choose_animal(profile: OwnProfile, body: NewAnimal, registry: TheRegistry) -> Profile:
    def choose(connection: Connection) -> list[Counters]:
        changed = give_seats_animal(connection, profile.id, body.animal)
        profiles.set_animal(connection, profile.id, body.animal)
        return changed

    for table in await registry.store.write(choose):
        registry.hear(*table)
    return Profile(profile.id, profile.name, body.animal)


@router.delete("/{profile_id}", status_code=204, responses=refusals(404))
async def delete_profile(profile: OwnProfile, registry: TheRegistry) -> None:
    def delete(connection: Connection) -> list[Counters]:
        changed = name_seats(connection, profile.id, "")
        profiles.delete_profile(connection, profile.id)
        return changed

    for table in await registry.store.write(delete):
        registry.hear(*table)


def _pick(connection: Connection, browser: str, names: list[str]) -> list[Profile]:
    had = len(profiles.list_profiles(connection, browser))
    # The first name is the one that the progress page opens with, so it is used last.
    picked = [profiles.profile_named(connection, browser, name) for name in reversed(names)]
    if len(profiles.list_profiles(connection, browser)) > max(had, MOST_PROFILES):
        message = f"a browser can have {MOST_PROFILES} players; delete one first"
        raise ConflictError("too_many_profiles", message, most=MOST_PROFILES)
    return picked[::-1]
