"""Putting a backup's things beside a browser's own."""

from collections import defaultdict
from typing import IO

from sqlalchemy import Connection

from ricordo.backup import checking
from ricordo.backup.archive import Place
from ricordo.backup.limits import Room, batches
from ricordo.backup.matching import Sitting, match_ids, match_players, read_here, sittings_in
from ricordo.backup.restoring_games import restore_games
from ricordo.backup.shapes import Player, SavedDeck
from ricordo.backup.steps import Restore
from ricordo.backup.survey import Seats, survey
from ricordo.decks.limits import MEDIA_MEGABYTES, MEGABYTE, refusal
from ricordo.jobs.decks import CheckedDeck
from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError
from ricordo.runtime import Pool
from ricordo.store import answers, decks, media, profiles, results, seen_deals
from ricordo.store.kin import is_unique, kin_of
from ricordo.store.profiles import Profile
from ricordo.tables.registry import Registry


async def restore(
    file: IO[bytes],
    registry: Registry,
    sender: Sender,
    threads: Pool,
    browser: str,
    room: Room,
    is_pocket: bool,
) -> dict[str, int]:
    """How many things of each kind came. What can come does, before a refusal is raised."""
    async with sender.turn(long=True) as lane:
        found = await sender.run(survey, file)
        here = await registry.store.read(read_here, browser)
        work = Restore(file, found, here, registry, sender, threads, browser, lane.seconds)
        sittings = await threads.run(sittings_in, found)
        work.players = await threads.run(match_players, found, sittings, here, browser)
        for player, _ in found.players:
            with work.step():
                await _restore_player(work, player, room)
                await _restore_seen(work, player)
                await _restore_answers(work, player)
        matched = match_ids([deck.id for deck, _ in found.decks], here.decks, browser)
        for deck, place in found.decks:
            with work.step():
                await _restore_deck(work, deck, place, matched.get(deck.id), room)
        await restore_games(work, is_pocket)
        await _restore_results(work, sittings)
    if work.refusal:
        raise work.refusal
    counts = {"players": work.new_players, "decks": work.new_decks, "answers": work.new_answers}
    return counts | {"games": len(work.new_games)}


async def _restore_player(work: Restore, player: Player, room: Room) -> None:
    if own := work.players.get(player.id):
        if player.animal and not own.animal:
            await work.store.write(profiles.set_animal, own.id, player.animal)
        return
    if len(work.here.profiles) + work.new_players >= room.profiles:
        message = f"a browser can have {room.profiles} players; delete one first"
        raise ConflictError("too_many_profiles", message, most=room.profiles)
    wanted = Profile(player.id, player.name, player.animal)
    work.players[player.id], is_new = await work.store.write(
        profiles.restore_profile, work.browser, wanted, player.used_at
    )
    work.new_players += is_new


async def _restore_seen(work: Restore, player: Player) -> None:
    profile_id = work.players[player.id].id
    known = set(await work.store.read(seen_deals.list_seen, profile_id))
    for batch in batches(sorted(set(player.seen_deals) - known), len, count=200):
        work.sender.charge(len(batch) * seen_deals.ROW_BYTES)
        await work.store.write(seen_deals.add_seen, profile_id, batch)


async def _restore_answers(work: Restore, player: Player) -> None:
    profile_id = work.players[player.id].id
    known = {answer.id for answer in await work.store.read(answers.read_answers, profile_id)}
    for place in work.found.answers[player.id]:
        given = await work.sender.run(checking.check_answers, await work.read(place), place.name)
        for batch in batches((one for one in given if one.id not in known), len, count=200):
            work.sender.charge(len(batch) * answers.ROW_BYTES)
            work.new_answers += await work.store.write(answers.add_answers, profile_id, batch)


async def _restore_deck(
    work: Restore, deck: SavedDeck, place: Place, own_id: str | None, room: Room
) -> None:
    store, browser = work.store, work.browser
    if own_id and work.here.decks[own_id] >= deck.edited_at:
        return
    if not own_id:
        # Even if there is no room for it now, its games must know it when it comes.
        work.decks.setdefault(kin_of(deck.id), await store.read(decks.free_id, browser, deck.id))
        if len(work.own_decks) >= room.decks:
            raise refusal("deck_too_many_decks", most=room.decks)
    content = await work.read(place)
    checked = await work.sender.run(checking.check_deck, content, place.name, own_id or deck.id)
    sizes = work.media_sizes(checked.media)
    if sum(sizes.values()) > MEDIA_MEGABYTES * MEGABYTE:
        raise refusal("deck_media_too_big", most=MEDIA_MEGABYTES)
    own = await store.read(media.sizes_of_own, browser)
    if (new := sizes.keys() - own) and sum(
        (own | sizes).values()
    ) > room.media_megabytes * MEGABYTE:
        raise refusal("deck_no_room", most=room.media_megabytes)
    await work.bring_media(new, browser)
    work.sender.charge(len(checked.data.encode()))
    deck_id, is_stored = await store.write(_store_deck, browser, checked, deck.edited_at)
    work.decks[kin_of(deck_id)] = deck_id
    work.own_decks.add(deck_id)
    work.new_decks += is_stored


def _store_deck(
    connection: Connection, browser: str, deck: CheckedDeck, edited_at: float
) -> tuple[str, bool]:
    deck_id, is_stored = decks.restore_deck(connection, browser, deck.summary, deck.data, edited_at)
    if is_stored:
        media.use_in_deck(connection, browser, deck_id, deck.media)
    return deck_id, is_stored


async def _restore_results(work: Restore, sittings: dict[str, set[Sitting]]) -> None:
    rightful: dict[Sitting, set[str]] = defaultdict(set)
    for player_id, profile in work.players.items():
        for sitting in sittings[player_id]:
            rightful[sitting].add(profile.id)
    times = {kin_of(head.id): head.updated_at for _, heads in work.found.games for head in heads}
    for player, parts in work.found.players:
        for place, seats in parts if player.id in work.players else []:
            profile_id = work.players[player.id].id
            with work.step():
                wanted = {
                    (table, seat): (work.tables.get(kin_of(table), table), times.get(kin_of(table)))
                    for table, seat in _lacking(work, profile_id, seats, rightful)
                }
                if not wanted:
                    continue
                content = await work.read(place)
                rows = await work.sender.run(
                    checking.check_results, content, place.name, wanted, work.decks
                )
                size = sum(len(row.data) for row in rows)
                await work.store.read(results.check_size, profile_id, size)
                work.sender.charge(size)
                await work.store.write(results.add_results, profile_id, rows)
                kins = (kin_of(row.table_id) for row in rows)
                work.new_games.update(kin for kin in kins if kin not in work.here.tables)


def _lacking(work: Restore, profile: str, seats: Seats, rightful: dict[Sitting, set[str]]) -> Seats:
    def is_lacking(sitting: Sitting) -> bool:
        if profile in work.here.results.get(sitting, ()) or sitting[0] in work.unfinished:
            return False
        # Two players who were joined elsewhere may still be two here.
        players = work.here.players_of(sitting) if is_unique(sitting[0]) else set()
        return profile in players or players <= rightful[sitting]

    return [(table, seat) for table, seat in seats if is_lacking((kin_of(table), seat))]
