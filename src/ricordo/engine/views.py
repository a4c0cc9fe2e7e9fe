"""What a person at the table can see now. Nothing here tells of the past."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from ricordo.engine.concerto_tokens import is_frozen
from ricordo.engine.deck import ConcertoDeck, Ensemble
from ricordo.engine.grid import Cell, Grid, grid_of
from ricordo.engine.pairs import pair_of
from ricordo.engine.playing_cards import PAIRS_BY, Match
from ricordo.engine.verbs import ACTION_VERBS

Turns = Literal["again", "alternate"]
ConcentrationPhase = Literal["look", "flip", "over"]
ConcertoPhase = Literal["keep", "flip", "spy", "coordinates", "silence", "over"]


@dataclass(frozen=True)
class _Table:
    to_move: int | None
    scores: tuple[int, ...]
    size: int  # how many cells the table has
    columns: int
    up: dict[Cell, str]  # the cards that lie face up, in the order they were turned

    @property
    def grid(self) -> Grid:
        return grid_of(self.size, self.columns)


@dataclass(frozen=True)
class ConcentrationView(_Table):
    """Concentration has no secrets between players, so every seat has the same view."""

    phase: ConcentrationPhase
    match: Match | Literal["deck"]  # "deck" where the deck itself says what pairs
    turns: Turns
    empty: tuple[Cell, ...]  # the cells whose cards were taken, in the grid's order
    taken: tuple[tuple[tuple[str, str], ...], ...]  # each seat's pairs
    game: Literal["concentration"] = "concentration"

    @property
    def cell_verb(self) -> str:
        """The verb of the move that choosing a cell means now."""
        return "flip"

    def pairs_by(self, card: str) -> str:
        """A key that a card shares with exactly the cards that it pairs with."""
        return pair_of(card) if self.match == "deck" else PAIRS_BY[self.match][card]

    def to_dict(self) -> dict[str, Any]:
        return dict(self.__dict__)

    def secrets(self) -> dict[str, Any]:
        return {}


@dataclass(frozen=True)
class ConcertoTable(_Table):
    """The part of a view of il Concerto that everyone shares."""

    phase: ConcertoPhase
    level: int
    goal: int
    gentle: bool
    hands: tuple[str | None, ...]  # each seat's ensemble; None while they choose one
    choosing: tuple[int, ...]  # how many ensembles each seat has to choose from
    completed: tuple[tuple[str, ...], ...]  # each seat's finished ensembles
    pile: int  # how many ensembles are left in the pile
    places: tuple[str | None, ...]  # what fills each place of the ensemble being tried
    one_more: bool  # the player to move will be forgiven their next mistake
    marks: tuple[tuple[Cell, ...], ...]  # each seat's marked cells
    silenced: dict[Cell, int]  # the seat that laid each silence token
    supply: int  # how many silence tokens are left
    game: Literal["concerto"] = "concerto"


_SHARED_FIELDS = tuple(shared.name for shared in fields(ConcertoTable))


@dataclass(frozen=True, kw_only=True)
class ConcertoView(ConcertoTable):
    seat: int | None
    offer: tuple[str, ...]  # the ensembles that this seat may choose from
    deck: ConcertoDeck = field(repr=False)  # the card list, as printed on the box

    @property
    def cell_verb(self) -> str:
        """The verb of the move that choosing a cell means now."""
        return ACTION_VERBS.get(self.phase, "flip")

    def is_frozen(self, cell: Cell, seat: int) -> bool:
        """Whether another player's silence token keeps this seat from the card."""
        return is_frozen(self.silenced, cell, seat)

    def ensemble(self, name: str) -> Ensemble:
        return self.deck.ensembles[self.level][name]

    def to_dict(self) -> dict[str, Any]:
        """The shared fields, ready for JSON."""
        return {name: getattr(self, name) for name in _SHARED_FIELDS}

    def secrets(self) -> dict[str, Any]:
        """The fields that only this seat sees, ready for JSON."""
        return {"offer": self.offer}


View = ConcentrationView | ConcertoView
