"""The definitions: which flips are chances, and what a player could have known at each."""

from collections.abc import Mapping
from dataclasses import dataclass

from ricordo.engine.attempt import Attempt
from ricordo.engine.deck import Card
from ricordo.engine.grid import Cell
from ricordo.engine.views import ConcentrationView, ConcertoView
from ricordo.review.sightings import Sightings


@dataclass(frozen=True)
class Outlook:
    """How one flip stands, judged before its card is seen."""

    sure: tuple[Cell, ...] = ()  # seen cards that are sure to help, the freshest first
    hardest: Cell = ""  # the oldest of them that is needed even if all fresher ones are used
    helps: bool = False  # the flipped card helps, whether the player could know it or not
    safe: bool = False  # the flipped card cannot end the turn


def in_concentration(
    view: ConcentrationView, layout: Mapping[Cell, str], sightings: Sightings, flipped: Cell
) -> Outlook:
    if not view.up:
        return Outlook()
    [(first, card)] = view.up.items()
    key = view.pairs_by(card)
    partners = {cell for cell, other in layout.items() if view.pairs_by(other) == key}
    partners -= {first, *view.empty}
    sure = tuple(cell for cell in sightings.freshest_first() if cell in partners)
    return Outlook(sure, hardest=sure[0] if sure else "", helps=flipped in partners)


def in_concerto(
    view: ConcertoView, layout: Mapping[Cell, str], sightings: Sightings, flipped: Cell
) -> Outlook:
    found = list(view.up.values())
    open_places = view.places.count(None)

    def is_needed(card: Card) -> bool:
        # An instrument that only relieves its family's joker brings the ensemble no nearer.
        return attempt_with(view, [*found, card.id]).places.count(None) < open_places

    attempt = attempt_with(view, found)
    known = {cell: view.deck.cards[layout[cell]] for cell in within_reach(view, sightings)}
    useful = {cell: card for cell, card in known.items() if attempt.accepts(card)}
    sure: tuple[Cell, ...] = ()
    hardest = _completed_by(attempt_with(view, found), useful)
    if hardest:
        sure = tuple(cell for cell, card in useful.items() if is_needed(card))
    card = view.deck.cards[layout[flipped]]
    follows_twin = found[-1:] == [card.id]
    safe = card.kind == "action" or attempt.accepts(card) or follows_twin or view.one_more
    return Outlook(sure, hardest, is_needed(card), safe)


def _completed_by(attempt: Attempt, cards: Mapping[Cell, Card]) -> Cell:
    """The cell whose card completes the attempt when these are added in order; empty if none."""
    for cell, card in cards.items():
        if attempt.accepts(card):
            attempt.add(card)
            if attempt.is_complete:
                return cell
    return ""


def attempt_with(view: ConcertoView, cards: list[str]) -> Attempt:
    """The try of the player to move, had they turned up these cards."""
    hand = view.hands[view.to_move or 0]
    return Attempt(view.deck, view.ensemble(hand or ""), cards)


def within_reach(view: ConcertoView, sightings: Sightings) -> list[Cell]:
    """The cards that the player to move has seen and may turn up, the freshest first."""
    seat = view.to_move or 0
    return [
        cell
        for cell in sightings.freshest_first()
        if cell not in view.up and not view.is_frozen(cell, seat)
    ]
