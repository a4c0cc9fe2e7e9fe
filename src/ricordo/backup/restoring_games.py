"""A backup's games: adding those that are new, and the later moves of those that are not."""

from sqlalchemy import Connection

from ricordo.backup import checking
from ricordo.backup.archive import Place
from ricordo.backup.steps import Restore
from ricordo.backup.survey import GameHead
from ricordo.engine.errors import RicordoError
from ricordo.engine.ready_decks import ready_decks
from ricordo.store import results, whole_tables
from ricordo.store.expiry import DAY
from ricordo.store.kin import kin_of
from ricordo.store.rows import OVER, WholeTable


async def restore_games(work: Restore, is_pocket: bool) -> None:
    for place, heads in work.found.games:
        with work.step():
            await _seat_again(work, heads)
            if wanted := [index for index, head in enumerate(heads) if _is_news(work, head)]:
                await _restore_part(work, place, wanted, is_pocket)


def _is_news(work: Restore, head: GameHead) -> bool:
    kin = kin_of(head.id)
    own = work.here.tables.get(kin)
    if own is None:
        return kin not in work.tables
    return own.status == "playing" and head.version + head.is_over > own.version


async def _seat_again(work: Restore, heads: list[GameHead]) -> None:
    vacant = [
        (own.id, seat, profile.id, profile.name)
        for head in heads
        if (own := work.here.tables.get(kin_of(head.id)))
        for seat, player in head.players.items()
        if (profile := work.players.get(player)) and own.hold.has(seat) and seat not in own.profiles
    ]

    def seat(connection: Connection) -> None:
        for each in vacant:
            whole_tables.seat_again(connection, work.browser, *each)

    if vacant:
        await work.store.write(seat)


async def _restore_part(work: Restore, place: Place, wanted: list[int], is_pocket: bool) -> None:
    content, now = await work.read(place), work.registry.clock.now()
    games: dict[str, WholeTable] = {}
    times = checking.Times(now, now - work.registry.settings.keep_days * DAY / 2)
    for game in await work.sender.run(checking.check_games, content, place.name, wanted, times):
        with work.step():
            if isinstance(game, RicordoError):
                raise game
            await work.bring_media(game.media, None)
            work.sender.charge(game.size)
            games[kin_of(game.table.row.id)] = _made_ours(work, game.table)
    stored, played_on = await work.store.write(_store, work, games, is_pocket)
    for kin, table_id in stored.items():
        work.tables[kin] = table_id
        work.new_games.add(kin)
        if games[kin].row.status in OVER:
            work.unfinished.discard(kin)
        else:
            work.unfinished.add(kin)
    for counters in played_on:
        work.registry.hear(*counters)


def _made_ours(work: Restore, table: WholeTable) -> WholeTable:
    """With this browser's ids for its deck and its players."""
    row = table.row
    row.deck_id = work.decks.get(kin_of(row.deck_id or ""), row.deck_id)
    if row.deck_id is None or row.deck_id in work.own_decks or row.deck_id in ready_decks():
        row.last_deck_name = None
    else:  # with no last name, it would show that of whoever's deck has this id here
        row.last_deck_name = row.last_deck_name or ""
    for seat in table.seats:
        profile = work.players.get(seat.profile or "") if table.hold.has(seat.number) else None
        counted_for = work.here.results.get((kin_of(row.id), seat.number), {})
        if profile and counted_for and profile.id not in counted_for:
            seat.profile = min(counted_for)
        else:
            seat.profile = profile.id if profile else None
    return table


def _store(
    connection: Connection, work: Restore, games: dict[str, WholeTable], is_pocket: bool
) -> tuple[dict[str, str], list[tuple[str, int, int]]]:
    """The ids of the games that are now as in the file, and the counters of those played on."""
    stored, played_on = {}, []
    for kin, table in games.items():
        if own := work.here.tables.get(kin):
            if counters := whole_tables.play_on(connection, work.browser, own.id, table, is_pocket):
                stored[kin] = own.id
                played_on.append((own.id, *counters))
            continue
        stored[kin] = whole_tables.add_whole(connection, work.browser, table)
        for seat in table.seats:
            for profile, old in work.here.results.get((kin, seat.number), {}).items():
                if old != stored[kin]:
                    results.move_result(connection, profile, old, seat.number, stored[kin])
    return stored, played_on
