"""Plays a record through once, and judges every flip by what its player had seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from ricordo.engine import events as ev
from ricordo.engine.grid import Cell
from ricordo.engine.record import dealt_game, play_through
from ricordo.engine.views import ConcertoView, View
from ricordo.review.attendance import Attendance
from ricordo.review.chances import Outlook, in_concentration, in_concerto
from ricordo.review.sightings import Sightings

Verdict = Literal["recalled", "near_miss", "missed", "excused"]


@dataclass(frozen=True)
class Chance:
    """A flip where the player had seen a card that was sure to help."""

    verdict: Verdict
    sure: tuple[Cell, ...]  # all such cards
    cell: Cell  # the one that was flipped, else one next door, else the hardest to recall
    distance: int  # how many cards the player had seen since that one
    turns_ago: int  # counting every player's turns; 0 is this turn


@dataclass(frozen=True)
class Step:
    """One move, and the table as it stood just before any cards went face down again."""

    seat: int
    move: str
    turn: int
    events: list[ev.Event]
    up: tuple[Cell, ...]
    scores: tuple[int, ...]
    ensemble: str | None  # the one that the player was after
    stand_in: bool
    chance: Chance | None
    lucky: bool


class Listener(Protocol):
    """Is told of one seat's sightings and flips as they are judged."""

    def saw(self, cell: Cell) -> None: ...

    def before_flip(self, view: View, cell: Cell, outlook: Outlook) -> None: ...

    def after_flip(self, view: View, events: Sequence[ev.Event]) -> None: ...

    def drop_turn(self) -> None:
        """A bot stood in, so the turn says nothing about the player."""


class JudgedGame:
    """Raises RecordError for a record that is damaged or breaks the rules.

    `listen` makes a listener for each seat in turn, from the layout and that seat's sightings.
    """

    def __init__(
        self,
        record: Mapping[str, Any],
        listen: Callable[[Mapping[Cell, str], Sightings], Listener] | None = None,
    ) -> None:
        self.game = game = dealt_game(record)
        self.layout: dict[Cell, str] = dict(
            zip(game.grid.cells, game.options["layout"], strict=True)
        )
        self.steps: list[Step] = []
        self._attendance = Attendance(record, game.players)
        self.sightings = [Sightings() for _ in range(game.players)]
        self._listeners = [listen(self.layout, seen) if listen else None for seen in self.sightings]
        self._shown: list[set[Cell]] = [set() for _ in range(game.players)]
        self.views: list[View] = []  # before each move, as the seat to move had it
        # For each seat: every sighting, with the index of the first move that came after it.
        self.looks: list[list[tuple[int, Cell]]] = [[] for _ in range(game.players)]
        # For each seat, by turn: the distance of the hardest card needed, and whether all came.
        self.tests: list[dict[int, tuple[int, bool]]] = [{} for _ in range(game.players)]
        # For each seat: the distances of seen cards that ended a turn while others were unseen.
        self.lapses: list[list[int]] = [[] for _ in range(game.players)]
        before: View = game.view(game.to_move)
        for events in play_through(game, record):
            self._take_move(before, events)
            before = game.view(game.to_move)

    def _take_move(self, before: View, events: list[ev.Event]) -> None:
        index = len(self.steps)
        seat, move = self.game.moves[index]
        stand_in = index in self._attendance.stand_ins
        # Whoever makes a move is told what it did, socket or no socket.
        present = [
            other
            for other in range(self.game.players)
            if (other == seat and not stand_in) or index not in self._attendance.missed[other]
        ]
        self._show(present, list(before.up))  # somebody who just came back sees what lies open
        self.views.append(before)
        flipped = [event.cell for event in events if isinstance(event, ev.Flipped)]
        chance, lucky = None, False
        if flipped and not stand_in:
            chance, lucky = self._judge(before, seat, flipped[0])
        if listener := self._listeners[seat]:
            if stand_in:
                listener.drop_turn()
            elif flipped:
                listener.after_flip(before, events)
        self._show(present, flipped)
        for event in events:
            if isinstance(event, ev.Spied) and seat in present:
                self._see(seat, event.cell)
            elif isinstance(event, ev.TurnedDown | ev.PairTaken):
                self._shown = [set() for _ in self._shown]
        ensemble = before.hands[seat] if isinstance(before, ConcertoView) else None
        up, scores = (*before.up, *flipped), tuple(self.game.scores)
        turn = self.game.turn_count
        self.steps.append(
            Step(seat, move, turn, events, up, scores, ensemble, stand_in, chance, lucky)
        )

    def _show(self, seats: Sequence[int], cells: Sequence[Cell]) -> None:
        for seat in seats:
            for cell in cells:
                if cell not in self._shown[seat]:
                    self._shown[seat].add(cell)
                    self._see(seat, cell)

    def _see(self, seat: int, cell: Cell) -> None:
        self.sightings[seat].see(cell, self.game.turn_count)
        self.looks[seat].append((len(self.views), cell))
        if listener := self._listeners[seat]:
            listener.saw(cell)

    def _judge(self, before: View, seat: int, cell: Cell) -> tuple[Chance | None, bool]:
        sightings = self.sightings[seat]
        if isinstance(before, ConcertoView):
            outlook = in_concerto(before, self.layout, sightings, cell)
            seen = sightings.last
            unseen = (
                one for one in self.layout if not (one in seen or before.is_frozen(one, seat))
            )
            if cell in seen and not outlook.safe and any(unseen):
                self.lapses[seat].append(sightings.distance(cell))
        else:
            outlook = in_concentration(before, self.layout, sightings, cell)
        if listener := self._listeners[seat]:
            listener.before_flip(before, cell, outlook)
        lucky = outlook.helps and cell not in sightings.last
        if not outlook.sure:
            return None, lucky
        chance = self._chance(outlook, sightings, cell)
        if chance.verdict != "excused":
            first = sightings.distance(outlook.hardest), True
            distance, so_far = self.tests[seat].get(self.game.turn_count, first)
            self.tests[seat][self.game.turn_count] = distance, so_far and cell in outlook.sure
        return chance, lucky

    def _chance(self, outlook: Outlook, sightings: Sightings, flipped: Cell) -> Chance:
        neighbours = self.game.grid.neighbours(flipped)
        next_door = [cell for cell in outlook.sure if cell in neighbours]
        verdict: Verdict
        if flipped in outlook.sure:
            verdict, cell = "recalled", flipped
        elif outlook.safe and flipped in sightings.last:
            verdict, cell = "excused", outlook.hardest
        elif next_door and not outlook.helps:
            verdict, cell = "near_miss", next_door[0]
        else:
            verdict, cell = "missed", outlook.hardest
        turns_ago = self.game.turn_count - sightings.last[cell].turn
        return Chance(verdict, outlook.sure, cell, sightings.distance(cell), turns_ago)
