"""The one thing that the home page suggests."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from ricordo.lessons import LESSON_FOR, lesson_ids
from ricordo.progress.cards.knowledge import Tally
from ricordo.progress.cards.topics import INSTRUMENTS
from ricordo.review.decisions import Kind


@dataclass(frozen=True)
class DeckTally:
    id: str
    name: str | None  # of a home-made deck
    tally: Tally


@dataclass(frozen=True)
class NextStep:
    why: Literal["due", "habit", "instruments", "lesson", "more"]
    id: str  # of a deck, or of a lesson
    name: str | None = None
    count: int = 0


def next_step(
    decks: Sequence[DeckTally], lessons_done: Collection[str], habit: Kind | None
) -> NextStep | None:
    """`decks` are those that the player has begun, and `habit` is from their last game."""
    most_due = max(decks, key=lambda deck: deck.tally.due, default=None)
    if habit and LESSON_FOR[habit] not in lessons_done:
        return NextStep("habit", LESSON_FOR[habit])
    if most_due and most_due.tally.due:
        return NextStep("due", most_due.id, most_due.name, most_due.tally.due)
    if not decks:
        return NextStep("instruments", INSTRUMENTS)
    for lesson in lesson_ids():
        if lesson not in lessons_done:
            return NextStep("lesson", lesson)
    for deck in decks:
        if left := deck.tally.cards - deck.tally.known:
            return NextStep("more", deck.id, deck.name, left)
    return None
