"""Weighs a move of il Concerto by the bots' strategy, given what its player knew."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property

from ricordo.bots.concerto_position import Position
from ricordo.bots.ensemble_choice import choose_ensemble, price_of_a_turn, turns_for
from ricordo.bots.memory import Memory
from ricordo.bots.needs import shortfall
from ricordo.bots.token_choice import best_to_freeze, worth_marking
from ricordo.engine.concerto_tokens import MARKS_EACH
from ricordo.engine.deck import Ensemble
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcertoView
from ricordo.review.decisions import Decision, Reason

# In turns. They are fitted to what bots with one bad habit lose: see benchmarks/advice.py.
_SPY = 0.15
_ONE_MORE = 0.15
_TWIN = 0.05
_MARK = 0.1
_SILENCE = 5.0  # for each unit of harm
_CLOSE_CALL = 0.3  # with a fading memory, we can't tell which of two ensembles this near was better
# With a shorter half-life, a detour to the silence card lets too much else fade.
_HUNTS_FROM = 20

_FREE_CARDS: dict[str, tuple[Reason, float]] = {
    "one-more": ("one_more_card", _ONE_MORE),
    "spy": ("spy_card", _SPY),
}


def in_concerto(view: ConcertoView, memory: Memory, move: str) -> list[Decision]:
    """The first is the one to act on."""
    verb, _, target = move.partition(" ")
    if verb in ("unmark", "mark", "silence") or (
        verb == "flip" and _is_plain(view, memory, target)
    ):
        return []
    weighing = _Weighing(view, memory)
    if verb == "keep":
        return list(weighing.keeping(target))
    return list(weighing.flipping(target) if verb == "flip" else weighing.acting(target))


def _is_plain(view: ConcertoView, memory: Memory, cell: Cell) -> bool:
    """Most flips are of a known instrument in mid-ensemble, and weighing each would be slow."""
    card = memory.recall(view.grid, [cell]).get(cell)
    if card is None or card in view.up.values() or view.places.count(None) == 1:
        return False
    return view.deck.cards[card].kind != "action"


class _Weighing(Position):
    @cached_property
    def price(self) -> float:
        """Of a turn."""
        return 1.0 if len(self.view.scores) == 1 else price_of_a_turn(self)

    def keeping(self, name: str) -> Iterator[Decision]:
        if len(self.view.offer) == 1 or (best := choose_ensemble(self)) == name:
            return
        kept, better = self.view.ensemble(name), self.view.ensemble(best)
        points = better.points - kept.points if len(self.view.scores) > 1 else 0
        # Whoever keeps an ensemble may recall more of its cards than we take them to.
        hopeful = copy(self)
        hopeful.known = self.known | self.memory.ever_seen(self.unknown)
        stake = points + self.price * (turns_for(hopeful, kept) - turns_for(self, better))
        reason = self._why_better(kept, better)
        if reason == "enough_to_win":
            stake = max(stake, points)
        if stake > (self.price * _CLOSE_CALL if self.memory.fades else 0):
            yield Decision("ensemble_choice", reason, (f"keep {best}",), stake)

    def _why_better(self, kept: Ensemble, better: Ensemble) -> Reason:
        deck, scores = self.view.deck, list(self.view.scores)
        own, free = scores.pop(self.seat), self.within_reach(self.seat)
        behind = max(scores, default=own) - own
        if self.is_last_ensemble and kept.points <= behind < better.points:
            return "enough_to_win"
        if shortfall(deck, kept, free.elements()) and not shortfall(deck, better, free.elements()):
            return "not_frozen"
        if scores and better.points > kept.points:
            return "more_points"
        known = self.known.values()
        is_known = shortfall(deck, better, known) < shortfall(deck, kept, known)
        return "better_known" if is_known else "fewer_cards"

    def acting(self, spied: Cell) -> Iterator[Decision]:
        """`spied` is empty for a skip."""
        if self.view.phase == "spy":
            # A second look at a fading card is of use too.
            is_wasted = not spied or (spied in self.known and not self.memory.fades)
            if is_wasted and self.unknown:
                good = tuple(f"spy {cell}" for cell in self.unknown)
                yield Decision("unused_action", "spy", good, _SPY * self.price)
        elif self.view.phase == "silence":
            if found := best_to_freeze(self):
                cell, harm = found
                stake, good = _SILENCE * harm * self.price, self._copies("silence", cell)
                yield Decision("unused_action", "silence", good, stake, recalling=(cell,))
        elif len(self.view.marks[self.seat]) < MARKS_EACH and (mark := worth_marking(self)):
            stake, good = _MARK * self.price, self._copies("mark", mark)
            yield Decision("unused_action", "mark", good, stake, recalling=(mark,))

    def _copies(self, verb: str, cell: Cell) -> tuple[str, ...]:
        taken = self.view.silenced if verb == "silence" else self.view.marks[self.seat]
        twins = (c for c, card in self.known.items() if card == self.known[cell] and c not in taken)
        return tuple(f"{verb} {each}" for each in dict.fromkeys([cell, *twins]))

    def flipping(self, cell: Cell) -> Iterator[Decision]:
        is_gamble = cell not in self.known
        free = self._free_flips()
        passed = free if is_gamble else {cell: free[cell]} if cell in free else {}
        if passed and not self.plan:
            moves = [f"flip {each}" for each in free]
            for each, (reason, turns) in passed.items():
                good = tuple(dict.fromkeys([f"flip {each}", *moves]))
                yield Decision("risky_flip", reason, good, turns * self.price, is_gamble, (each,))
        yield from self._passing_silence(cell, is_gamble)

    def _free_flips(self) -> dict[Cell, tuple[Reason, float]]:
        """The known cards that can't end the turn, and what each is worth."""
        if not self.unknown:
            return {}
        free = {cell: worth for card, worth in _FREE_CARDS.items() if (cell := self.cell_of(card))}
        # A twin that is known tells nothing new. It only helps a memory that can use another look.
        last = next(reversed(self.view.up.values()), None)
        twin = self.cell_of(last) if last and self.memory.fades else None
        if twin and twin not in self.view.silenced:
            free[twin] = "twin_card", _TWIN
        return free

    def _passing_silence(self, cell: Cell, is_gamble: bool) -> Iterator[Decision]:
        """The turn may end with this flip, and the known silence card has not been turned up."""
        hunts = self.view.supply and self.others and self.memory.half_life >= _HUNTS_FROM
        silence = self.cell_of("silence") if hunts else None
        if not silence or not (is_gamble or cell == silence or self._is_finished_by(cell)):
            return
        if self.is_last_ensemble and self.plan:
            return
        if found := best_to_freeze(self):
            yield Decision(
                "risky_flip" if is_gamble else "unused_action",
                "silence_card",
                (f"flip {silence}",),
                _SILENCE * found[1] * self.price,
                is_slip=cell != silence,
                recalling=(silence, found[0]),
            )

    def _is_finished_by(self, cell: Cell) -> bool:
        if cell not in self.known or self.view.places.count(None) != 1:
            return False
        cards = [*self.view.up.values(), self.known[cell]]
        return not shortfall(self.view.deck, self.attempt.ensemble, cards)
