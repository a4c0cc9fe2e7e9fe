"""What one seat observes of il Concerto: its view, and the faces that events have just shown."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

import numpy as np

from ricordo.engine import events as ev
from ricordo.engine.concerto import DRAWN_AT_LEVEL, Concerto
from ricordo.engine.concerto_tokens import MARKS_EACH, SILENCE_TOKENS
from ricordo.engine.deck_data import MOST_NEEDS
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcertoPhase, ConcertoView
from ricordo.envs.observer import SUCCESS_REWARD, WASTE_REWARD, Array

DOWN, UP, SPIED_ON = 0, 1, 2

_PHASES = get_args(ConcertoPhase)
_MOST_OFFERED = max(DRAWN_AT_LEVEL.values())


def _numbered(names: Iterable[str]) -> dict[str | None, int]:
    return {name: number for number, name in enumerate([None, *names])}


def _padded(names: Sequence[str | None], length: int) -> list[str | None]:
    return [*names, *[None] * (length - len(names))]


class ConcertoObserver:
    def __init__(self, game: Concerto, seat: int) -> None:
        view = game.view(seat)
        self._game = game
        self._seat = seat
        # This seat comes first, so that one policy suits every seat.
        self._seats = [(seat + step) % game.players for step in range(game.players)]
        self._cards = _numbered(dict.fromkeys(view.deck.table(view.level)))
        self._cells = _numbered(view.grid.cells)
        ensembles = view.deck.ensembles[view.level]
        self._ensembles = _numbered(ensembles)
        self._most_points = sum(ensemble.points for ensemble in ensembles.values())
        self._shown: dict[Cell, str] = {}
        self._spied_on: set[Cell] = set()
        self.sizes = [size for values, size in self._parts(view) for _ in values]
        self.actions = len(self._moves(view))

    def observe(self) -> tuple[Array, Array]:
        view = self._game.view(self._seat)
        legal = set(self._game.legal_moves(self._seat))
        observation = [value for values, _ in self._parts(view) for value in values]
        mask = [move in legal for move in self._moves(view)]
        return np.array(observation, np.int16), np.array(mask, np.int8)

    def act(self, action: int) -> str | None:
        self._shown.clear()
        self._spied_on.clear()
        move = self._moves(self._game.view(self._seat))[action]
        return move if move in self._game.legal_moves(self._seat) else None

    def see(self, events: Sequence[ev.Event]) -> float:
        for event in (event.seen_by(self._seat) for event in events):
            if isinstance(event, ev.Flipped | ev.Spied) and event.card:
                self._shown[event.cell] = event.card
            if isinstance(event, ev.Spied):
                self._spied_on.add(event.cell)
        kinds = {type(event) for event in events}
        if ev.Completed in kinds:
            return SUCCESS_REWARD
        return WASTE_REWARD if ev.TurnedDown in kinds else 0.0

    def _moves(self, view: ConcertoView) -> list[str | None]:
        verb = view.cell_verb
        return [
            *(f"{verb} {cell}" for cell in view.grid.cells),
            *_padded([f"keep {name}" for name in view.offer], _MOST_OFFERED),
            "skip",
            *_padded([f"unmark {cell}" for cell in view.marks[self._seat]], MARKS_EACH),
        ]

    def _parts(self, view: ConcertoView) -> Iterator[tuple[list[int], int]]:
        """The observation's parts in order, each with how many values its entries can take."""
        cells, cards, ensembles = view.grid.cells, self._cards, self._ensembles
        faces = self._shown | view.up
        states = dict.fromkeys(self._spied_on, SPIED_ON) | dict.fromkeys(view.up, UP)
        owners = {cell: self._seats.index(seat) + 1 for cell, seat in view.silenced.items()}
        yield [cards[faces.get(cell)] for cell in cells], len(cards)
        yield [states.get(cell, DOWN) for cell in cells], SPIED_ON + 1
        yield [owners.get(cell, 0) for cell in cells], len(self._seats) + 1
        hand = view.hands[self._seat]
        needs = view.ensemble(hand).needs if hand else ()
        yield [cards[card] for card in _padded(needs, MOST_NEEDS)], len(cards)
        yield [cards[card] for card in _padded(view.places, MOST_NEEDS)], len(cards)
        yield [ensembles[name] for name in _padded(view.offer, _MOST_OFFERED)], len(ensembles)
        yield [_PHASES.index(view.phase)], len(_PHASES)
        yield [view.one_more], 2
        yield [view.supply], SILENCE_TOKENS + 1
        yield [view.pile], len(ensembles)
        for seat in self._seats:
            marks = _padded(view.marks[seat], MARKS_EACH)
            yield [ensembles[view.hands[seat]]], len(ensembles)
            yield [view.scores[seat]], self._most_points + 1
            yield [len(view.completed[seat])], view.goal + 1
            yield [self._cells[cell] for cell in marks], len(self._cells)
