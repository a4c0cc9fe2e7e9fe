"""Fair tests of memory, picked out of a game: the evidence for the span.

Plain recall flatters a player, who goes for the pairs they remember and never for those they have
forgotten. A trial is set by the table instead: it begins when cards that the player has seen would
win something, and a sighting that has failed one is not tried again.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from ricordo.engine import events as ev
from ricordo.engine.deck import GENERAL_JOKER
from ricordo.engine.deck_data import MOST_NEEDS
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcentrationView, ConcertoView, View
from ricordo.review.chances import Outlook, attempt_with, within_reach
from ricordo.review.judging import JudgedGame
from ricordo.review.sightings import Sightings

MOST_TRIALS = 200  # kept from one game
# A blind flip lands on an unseen card or a forgotten one. To count those, we take a middling span.
_MIDDLING_SPAN = 32


Distance = Annotated[int, Field(ge=0, le=10_000_000)]
Share = Annotated[float, Field(ge=0, le=1)]


class Need(NamedTuple):
    """So many of the cards seen at these distances had to be remembered."""

    cards: Annotated[int, Field(ge=1, le=MOST_NEEDS)]
    distances: Annotated[tuple[Distance, ...], Field(max_length=MOST_NEEDS + 1, fail_fast=True)]


class Trial(NamedTuple):
    needs: Annotated[tuple[Need, ...], Field(min_length=1, max_length=MOST_NEEDS, fail_fast=True)]
    joker: Distance | None  # the distance of the general joker, which makes up for any one card
    guess: Share  # how likely a blind flip was to hit a given card
    churn: Share  # how likely a forgotten card was to be turned up blindly, for each card seen
    passed: bool


def could_be_played(trial: Trial) -> bool:
    """An imported file may hold larger trials, which are no evidence and are slow to fit."""
    # Beside the cards needed there is at most a joker, or the other two of a rank.
    most_spare = 1 if len(trial.needs) > 1 else 2
    return sum(need.cards for need in trial.needs) <= MOST_NEEDS and all(
        len(need.distances) <= need.cards + most_spare for need in trial.needs
    )


def is_of_concerto(game: Sequence[Trial]) -> bool:
    """Whether any of one game's trials is more than a pair. A trial doesn't name its game."""
    return any(trial.joker is not None or _places(trial) not in ([1], [2]) for trial in game)


def is_retry(trial: Trial, before: Trial) -> bool:
    """Whether il Concerto's trial looks like another go at the ensemble that has just failed."""
    return not before.passed and _places(trial) == _places(before)


def _places(trial: Trial) -> list[int]:
    return [need.cards for need in trial.needs]


def judge_with_trials(record: Mapping[str, Any]) -> tuple[JudgedGame, list[list[Trial]]]:
    """The judged game and each seat's trials, from one pass through the record."""
    finders: list[TrialFinder] = []

    def listen(layout: Mapping[Cell, str], sightings: Sightings) -> TrialFinder:
        finders.append(TrialFinder(layout, sightings))
        return finders[-1]

    judged = JudgedGame(record, listen)
    # A look at all the cards is no sighting like the others, so such a game gives no trials.
    previewed = judged.game.options.get("preview")
    return judged, [[] if previewed else finder.trials[-MOST_TRIALS:] for finder in finders]


class TrialFinder:
    """Follows one player's own flips, and collects their trials."""

    def __init__(self, layout: Mapping[Cell, str], sightings: Sightings) -> None:
        self.trials: list[Trial] = []
        self._layout = layout
        self._sightings = sightings
        self._open: dict[str, tuple[int, Trial]] = {}  # by the pair or the ensemble at stake
        self._failed: set[int] = set()  # sightings, by their clock
        self._turned_at: dict[Cell, int] = {}  # this turn's cards, and their distances then
        self._blind_hits = 0.0  # how often blind flips would have hit any one forgotten card
        self._blind_hits_when_seen: dict[Cell, float] = {}

    def saw(self, cell: Cell) -> None:
        self._blind_hits_when_seen[cell] = self._blind_hits

    def before_flip(self, view: View, cell: Cell, outlook: Outlook) -> None:
        if isinstance(view, ConcertoView):
            if outlook.sure:
                self._try_ensemble(view, outlook.hardest)
            is_seen = cell in self._sightings.last
            self._turned_at[cell] = self._sightings.distance(cell) if is_seen else 0
        elif not view.up:
            self._try_pairs(view, cell)
        elif outlook.sure:
            pair = view.pairs_by(self._layout[outlook.hardest])
            self._begin(pair, view, outlook.hardest, [self._need(1, outlook.sure)])
        if cell not in outlook.sure:
            self._blind_hits += 1 / self._blind_choices(view)

    def after_flip(self, view: View, events: Sequence[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.PairTaken) and isinstance(view, ConcentrationView):
                self._end_turn(won=view.pairs_by(event.cards[0]))
            elif isinstance(event, ev.Completed):
                self._end_turn(won=event.ensemble)
            elif isinstance(event, ev.TurnedDown):
                self._end_turn(won=None)

    def drop_turn(self) -> None:
        self._open.clear()
        self._turned_at.clear()

    def _end_turn(self, won: str | None) -> None:
        for stake, (sighting, trial) in self._open.items():
            self.trials.append(trial._replace(passed=stake == won))
            if stake != won:
                self._failed.add(sighting)
        self.drop_turn()

    def _try_pairs(self, view: ConcentrationView, flipped: Cell) -> None:
        seen: dict[str, list[Cell]] = {}
        for cell in self._sightings.freshest_first():
            if cell not in view.empty:
                seen.setdefault(view.pairs_by(self._layout[cell]), []).append(cell)
        pairs = {pair: cells for pair, cells in seen.items() if len(cells) > 1}
        # A turn can take only one pair. If the player goes for one, the others wait.
        aimed_at = {pair: cells for pair, cells in pairs.items() if flipped in cells}
        for pair, cells in (aimed_at or pairs).items():
            self._begin(pair, view, cells[1], [self._need(2, cells)])

    def _try_ensemble(self, view: ConcertoView, oldest: Cell) -> None:
        cards, ensemble = view.deck.cards, attempt_with(view, []).ensemble
        distances = {cell: self._turned_at.get(cell, 0) for cell in view.up}
        distances |= {
            cell: self._sightings.distance(cell) for cell in within_reach(view, self._sightings)
        }
        # A token points at its card, and spares the memory.
        pointed_at = {*view.silenced, *(cell for marks in view.marks for cell in marks)}
        distances |= dict.fromkeys(distances.keys() & pointed_at, 0)
        places = Counter(cards[need].family for need in ensemble.needs)
        wanted = Counter([*ensemble.needs, *(f"joker-{family}" for family in places)])
        found: dict[str | None, list[int]] = {family: [] for family in places}
        joker = None
        for cell, distance in distances.items():
            card = cards[self._layout[cell]]
            if card.id == GENERAL_JOKER:
                joker = distance
            elif wanted[card.id]:
                wanted[card.id] -= 1
                found[card.family].append(distance)
        needs = [Need(count, tuple(found[family])) for family, count in places.items()]
        self._begin(ensemble.id, view, oldest, needs, joker)

    def _need(self, count: int, cells: Sequence[Cell]) -> Need:
        return Need(count, tuple(map(self._sightings.distance, cells)))

    def _begin(
        self, stake: str, view: View, oldest: Cell, needs: list[Need], joker: int | None = None
    ) -> None:
        sighting = self._sightings.last[oldest].clock
        if stake in self._open or sighting in self._failed:
            return
        guess = round(1 / self._blind_choices(view), 2)
        hits = self._blind_hits - self._blind_hits_when_seen[oldest]
        churn = round(min(1, hits / max(1, self._sightings.distance(oldest))), 2)
        self._open[stake] = sighting, Trial(tuple(needs), joker, guess, churn, passed=False)

    def _blind_choices(self, view: View) -> float:
        gone = view.empty if isinstance(view, ConcentrationView) else ()
        down = self._layout.keys() - view.up.keys() - set(gone)
        seen = down & self._sightings.last.keys()
        known = sum(
            0.5 ** (self._sightings.distance(cell) / _MIDDLING_SPAN) for cell in sorted(seen)
        )
        return max(1.0, len(down) - known)
