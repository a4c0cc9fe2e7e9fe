"""The drawn reactions that people send each other. Nothing of them is stored."""

from typing import Literal, get_args

from ricordo.store import notices
from ricordo.tables.live_table import LiveTable
from ricordo.tables.registry import Registry

Reaction = Literal["clap", "wow", "laugh", "oops", "heart", "think"]

SECONDS_APART = 2  # for one seat, however many sockets it has


def react(
    registry: Registry, table_id: str, digest: str | None, seat: int, reaction: Reaction
) -> None:
    """One that comes too soon, or for another's seat, is passed over."""
    table = _in_memory(registry, table_id)
    if not (table and seat in table.hold(digest).numbers):
        return
    if _pass_on(registry, table, seat, reaction) and registry.store.is_postgres:
        notice = notices.ReactionNotice(registry.id, table_id, seat, reaction)
        registry.background.start(registry.store.write(notices.notify_of_reaction, notice))


def hear(registry: Registry, notice: notices.ReactionNotice) -> None:
    """The limit holds here too, so a socket on each server gains a seat nothing."""
    table = _in_memory(registry, notice.table_id)
    # A newer server may know more of them.
    if table and notice.server != registry.id and notice.reaction in get_args(Reaction):
        _pass_on(registry, table, notice.seat, notice.reaction)


def _in_memory(registry: Registry, table_id: str) -> LiveTable | None:
    """With no visit, so that a flood of reactions keeps no move waiting for the lock."""
    table = registry.tables.get(table_id)
    return table if table and table.is_loaded else None


def _pass_on(registry: Registry, table: LiveTable, seat: int, reaction: str) -> bool:
    now = registry.clock.steady()
    if now < table.may_react_at.get(seat, now):
        return False
    table.may_react_at[seat] = now + SECONDS_APART
    for subscriber in table.subscribers:
        if subscriber.reactions:
            subscriber.send("reaction", {"seat": seat, "reaction": reaction})
    return True
