"""Which of a backup's things a browser has already, whatever they are called by now."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection

from ricordo.backup.survey import Survey
from ricordo.store import decks, profiles, results
from ricordo.store.kin import copy_id, is_unique, kin_of
from ricordo.store.profiles import Profile, plain_name
from ricordo.store.whole_tables import OwnTable, list_own

Sitting = tuple[str, int]  # a table's kin, and a seat at it


@dataclass(frozen=True)
class Here:
    """What a browser has before a restore."""

    profiles: dict[str, Profile]
    decks: dict[str, float]  # when each was edited
    tables: dict[str, OwnTable]  # by kin
    results: dict[Sitting, dict[str, str]]  # for each profile that has it, the table that it names

    def players_of(self, sitting: Sitting) -> set[str]:
        """The profiles that this game counts for, or will."""
        table = self.tables.get(sitting[0])
        seated = table.profiles.get(sitting[1]) if table else None
        return {*self.results.get(sitting, ()), *filter(None, [seated])}


def read_here(connection: Connection, browser: str) -> Here:
    own = {profile.id: profile for profile in profiles.list_profiles(connection, browser)}
    had: dict[Sitting, dict[str, str]] = {}
    for profile in own:
        for table_id, seat, _ in results.list_results(connection, profile):
            had.setdefault((kin_of(table_id), seat), {})[profile] = table_id
    tables = {kin_of(table.id): table for table in list_own(connection, browser)}
    return Here(own, decks.edit_times(connection, browser), tables, had)


def match_ids(theirs: Collection[str], ours: Collection[str], browser: str) -> dict[str, str]:
    """One to one, since a browser that was joined with another may have two copies of a thing."""
    matched = {id: id for id in theirs if id in ours}
    free: dict[str, list[str]] = defaultdict(list)
    for id in ours:
        if id not in matched:
            free[kin_of(id)].append(id)
    for id in theirs:
        if id not in matched and (kin := free.get(kin_of(id))):
            matched[id] = copy if (copy := copy_id(id, browser)) in kin else kin[0]
            kin.remove(matched[id])
    return matched


def sittings_in(found: Survey) -> dict[str, set[Sitting]]:
    """The games of each of the file's players."""
    sittings = {
        player.id: {(kin_of(table), seat) for _, seats in parts for table, seat in seats}
        for player, parts in found.players
    }
    for _, heads in found.games:
        for head in heads:
            for seat, player in head.players.items():
                sittings.get(player, set()).add((kin_of(head.id), seat))
    return sittings


def match_players(
    found: Survey, sittings: dict[str, set[Sitting]], here: Here, browser: str
) -> dict[str, Profile]:
    """By id; else by a game in common, which outlasts renaming and joining; else by name."""
    by_id = match_ids(sittings, here.profiles, browser)
    by_name = {plain_name(profile.name): profile.id for profile in here.profiles.values()}
    matched = {}
    for player, _ in found.players:
        real = (each for each in sittings[player.id] if is_unique(each[0]))
        shared = Counter(profile for each in real for profile in here.players_of(each))
        namesake = by_name.get(plain_name(player.name))
        closest = max(sorted(shared), key=shared.__getitem__, default=None)
        match = by_id.get(player.id) or (namesake if namesake in shared else closest) or namesake
        if match:
            matched[player.id] = here.profiles[match]
    return matched
