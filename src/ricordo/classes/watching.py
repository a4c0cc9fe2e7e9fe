"""Those who follow a class through a socket.

They are only told that something has changed, and ask for the rest. No move touches this: once a
second, one query for all watched classes finds what any server has done.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ricordo.classes.access import Member
from ricordo.classes.limits import MOST_SOCKETS
from ricordo.refusals import RefusedError, TooMuchError
from ricordo.store import classes, rounds
from ricordo.store.classes import Revisions
from ricordo.store.rounds import Pulse
from ricordo.tables.registry import Registry

TICK = 1.0  # seconds
SOCKET_SECONDS = 50  # for which a socket vouches for its device, if its server should die
_PULSE_TICKS = 2
_RENEWAL_SECONDS = 20

Message = dict[str, Any]
Completed = Sequence[Sequence[str]]


class Watcher:
    """It is sent only the latest of each type of message, so a slow one needs no queue."""

    def __init__(self, member: Member) -> None:
        self.class_id, self.role, self.digest = member.row.id, member.role, member.digest
        self.heard = member.row.revision if member.role == "pupil" else member.row.roster
        self.pulse: Message | None = None
        self._waiting: dict[str, Message] = {}
        self._has_mail = asyncio.Event()

    def send(self, kind: str, **content: object) -> None:
        self._waiting[kind] = {"type": kind, **content}
        self._has_mail.set()

    async def take(self) -> list[Message]:
        await self._has_mail.wait()
        self._has_mail.clear()
        messages, self._waiting = list(self._waiting.values()), {}
        return messages


class Watching:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._store = registry, registry.store
        self._watchers: dict[str, list[Watcher]] = {}
        self._completed: dict[str, tuple[list[int], Completed]] = {}  # by table, with its scores
        self._ticks = 0

    def start(self) -> None:
        self._registry.background.every(TICK, self._tick)
        self._registry.background.every(_RENEWAL_SECONDS, self._renew)

    def add(self, watcher: Watcher) -> None:
        others = self._watchers.setdefault(watcher.class_id, [])
        # Counted apart, so that pupils can't lock the teacher out.
        if sum(other.role == watcher.role for other in others) >= MOST_SOCKETS:
            message = f"a class takes at most {MOST_SOCKETS} sockets"
            raise TooMuchError("too_many_sockets", message, most=MOST_SOCKETS)
        others.append(watcher)

    def remove(self, watcher: Watcher) -> bool:
        """True if its token has no other socket here."""
        others = self._watchers[watcher.class_id]
        others.remove(watcher)
        if not others:
            del self._watchers[watcher.class_id]
        return all(other.digest != watcher.digest for other in others)

    def hear(self, news: Revisions) -> None:
        """Pupils are told at once. A teacher's page is told by the tick, however much happens."""
        self._tell(news, pupils_only=True)

    def _tell(self, news: Revisions, pupils_only: bool = False) -> None:
        for watcher in self._watchers.get(news.id, ()):
            is_pupil = watcher.role == "pupil"
            count = news.revision if is_pupil else news.roster
            if count != watcher.heard and (is_pupil or not pupils_only):
                watcher.heard = count
                watcher.send("changed")

    async def _tick(self) -> None:
        if not (watched := list(self._watchers)):
            return
        found = await self._store.read(classes.read_revisions, watched)
        for news in found:
            self._tell(news)
        for class_id in set(watched) - {news.id for news in found}:
            for watcher in self._watchers.get(class_id, ()):
                watcher.send("gone")
        self._ticks += 1
        if self._ticks % _PULSE_TICKS == 0:
            await self._send_pulses(found)

    def _overseers(self, class_id: str) -> list[Watcher]:
        return [each for each in self._watchers.get(class_id, ()) if each.role != "pupil"]

    async def _send_pulses(self, found: list[Revisions]) -> None:
        current = {
            news.id: news.round_id for news in found if news.round_id and self._overseers(news.id)
        }
        pulses = await self._store.read(rounds.read_pulses, current.values()) if current else {}
        self._completed = {id: done for id, done in self._completed.items() if id in pulses}
        by_class: dict[str, list[Pulse]] = {class_id: [] for class_id in current}
        for pulse in sorted(pulses.values()):
            by_class[pulse.class_id].append(pulse)
        for class_id, own in by_class.items():
            for watcher in self._overseers(class_id):
                if watcher.role == "teacher":
                    told: Message = {"tables": [await self._in_full(pulse) for pulse in own]}
                else:
                    told = await self._shared(own)
                if told != watcher.pulse:
                    watcher.pulse = told
                    watcher.send("pulse", round=current[class_id], **told)

    async def _in_full(self, pulse: Pulse) -> Message:
        return pulse._asdict() | {"ensembles": [*map(len, await self._ensembles(pulse))]}

    async def _shared(self, pulses: list[Pulse]) -> Message:
        """For the projector: sums over the class, and nothing of any one child or table."""
        ensembles = [
            name for pulse in pulses for own in await self._ensembles(pulse) for name in own
        ]
        return {
            "tables": len(pulses),
            "finished": sum(pulse.to_move is None for pulse in pulses),
            "leading": sum(
                [max(map(len, await self._ensembles(pulse)), default=0) for pulse in pulses]
            ),
            "points": sum(sum(pulse.scores) for pulse in pulses),
            "ensembles": sorted(ensembles),
        }

    async def _ensembles(self, pulse: Pulse) -> Completed:
        """By seat. The table is looked at only when a score has changed."""
        scores, names = self._completed.get(pulse.id, ([0] * len(pulse.scores), []))
        if scores != pulse.scores and pulse.game == "concerto":
            with suppress(RefusedError):
                async with self._registry.visit(pulse.id, may_lag=True) as table:
                    if table.is_behind(pulse.version, 0):
                        await self._registry.refresh(table)
                    names = table.now.view["completed"]
                self._completed[pulse.id] = pulse.scores, names
        return names

    async def _renew(self) -> None:
        watchers = [watcher for own in self._watchers.values() for watcher in own]
        for watcher in watchers:
            watcher.send("alive")  # or a page could not tell a quiet class from a dead link
        if digests := {watcher.digest for watcher in watchers if watcher.role == "pupil"}:
            until = self._registry.clock.now() + SOCKET_SECONDS
            await self._store.write(classes.keep_present, digests, socket_until=until)
