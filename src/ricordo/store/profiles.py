"""Profiles: a name with no password, which belongs to the browser that made it."""

import secrets
import unicodedata
from dataclasses import dataclass

from sqlalchemy import (
    Connection,
    delete,
    func,
    literal,
    select,
    update,
)

from ricordo.refusals import NotFoundError
from ricordo.store.database import now_of
from ricordo.store.kin import ids_to_try
from ricordo.store.rows import Animal
from ricordo.store.schema import answers, insert_or_skip, profiles, results, seats, seen_deals


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    animal: Animal | None


_PROFILE = (profiles.c.id, profiles.c.name, profiles.c.animal)


def list_profiles(connection: Connection, browser: str) -> list[Profile]:
    """The one used last comes first."""
    owned = select(*_PROFILE).where(profiles.c.browser == browser)
    rows = connection.execute(owned.order_by(profiles.c.used_at.desc(), profiles.c.plain_name))
    return [Profile(*row) for row in rows]


def find_profile(connection: Connection, browser: str, profile_id: str) -> Profile | None:
    owned = (profile for profile in list_profiles(connection, browser) if profile.id == profile_id)
    return next(owned, None)


def lock_profile(connection: Connection, profile_id: str) -> bool:
    """Keep it from being deleted during this transaction. False if it has been."""
    still_there = select(profiles.c.id).where(profiles.c.id == profile_id).with_for_update()
    return connection.scalar(still_there) is not None


def profile_named(connection: Connection, browser: str, name: str) -> Profile:
    """This browser's profile of that name, made if there is none."""
    row = {"id": secrets.token_hex(12), "name": name.strip(), "used_at": now_of(connection)}
    connection.execute(
        insert_or_skip(connection, profiles).values(
            browser=browser, plain_name=plain_name(name), **row
        )
    )
    named = (profiles.c.browser == browser) & (profiles.c.plain_name == plain_name(name))
    using = update(profiles).where(named).values(used_at=row["used_at"])
    return Profile(*connection.execute(using.returning(*_PROFILE)).one())


def use_times(connection: Connection, browser: str) -> dict[str, float]:
    owned = select(profiles.c.id, profiles.c.used_at).where(profiles.c.browser == browser)
    return {row.id: row.used_at for row in connection.execute(owned)}


def restore_profile(
    connection: Connection, browser: str, wanted: Profile, used_at: float
) -> tuple[Profile, bool]:
    """This browser's profile of that name, and whether it is new. A new one keeps its kin."""
    row = {"browser": browser, "name": wanted.name, "plain_name": plain_name(wanted.name)}
    named = select(*_PROFILE).where(
        profiles.c.browser == browser, profiles.c.plain_name == row["plain_name"]
    )
    adding = insert_or_skip(connection, profiles).values(
        used_at=used_at, animal=wanted.animal, **row
    )
    for profile_id in ids_to_try(wanted.id, browser):
        if found := connection.execute(named).first():
            return Profile(*found), False
        if connection.scalar(adding.values(id=profile_id).returning(profiles.c.id)):
            break
    return Profile(profile_id, wanted.name, wanted.animal), True


def move_profile(connection: Connection, profile_id: str, browser: str, name: str) -> Profile:
    """Give a profile this owner and this name. If that makes two of a name, they become one.

    That one keeps the animal of whoever had the name, if they had chosen any.
    """
    animal = connection.scalar(select(profiles.c.animal).where(profiles.c.id == profile_id))
    plain = plain_name(name)
    taken = select(profiles.c.id).where(
        profiles.c.browser == browser, profiles.c.plain_name == plain
    )
    if connection.scalar(taken) is None:
        # It keeps its id, by which a linked browser knows it, and a second try finds it.
        moving = update(profiles).where(profiles.c.id == profile_id)
        connection.execute(moving.values(browser=browser, plain_name=plain))
    target = profile_named(connection, browser, name)
    if target.id != profile_id:
        for table in (results, seen_deals, answers):
            columns = [column for column in table.c if column.name != "profile"]
            rows = select(literal(target.id), *columns).where(table.c.profile == profile_id)
            connection.execute(insert_or_skip(connection, table).from_select(list(table.c), rows))
        delete_profile(connection, profile_id, heir=target.id)
    naming = update(profiles).where(profiles.c.id == target.id)
    naming = naming.values(name=name.strip(), animal=func.coalesce(profiles.c.animal, animal))
    return Profile(*connection.execute(naming.returning(*_PROFILE)).one())


def set_animal(connection: Connection, profile_id: str, animal: Animal | None) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile_id).values(animal=animal))


def animal_of(connection: Connection, profile_id: str | None) -> Animal | None:
    chosen = select(profiles.c.animal).where(profiles.c.id == profile_id)
    return connection.scalar(chosen) if profile_id else None


def delete_profile(connection: Connection, profile_id: str, heir: str | None = None) -> None:
    connection.execute(update(seats).where(seats.c.profile == profile_id).values(profile=heir))
    connection.execute(delete(profiles).where(profiles.c.id == profile_id))


def plain_name(name: str) -> str:
    """The same for two spellings of one name. The page has this rule too, in `names.ts`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_profile(connection: Connection, browser: str, profile_id: str) -> Profile:
    """Somebody else's profile is refused exactly as one that doesn't exist."""
    profile = find_profile(connection, browser, profile_id)
    if profile is None:
        raise NotFoundError("no_profile", "this browser has no such player")
    return profile


def hand_over_profiles(connection: Connection, old_browser: str, new_browser: str) -> None:
    for profile in reversed(list_profiles(connection, old_browser)):
        move_profile(connection, profile.id, new_browser, profile.name)
