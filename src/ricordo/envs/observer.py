"""What every game's observer offers: one seat's observation and action mask, fed by events."""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ricordo.engine.events import Event

Array = NDArray[np.integer[Any]]

# Alone, the aim is to finish in few turns, so every pair or ensemble is worth the same.
SUCCESS_REWARD = 1.0
WASTE_REWARD = -0.1


class Observer(Protocol):
    """Holds the table as it is now, and the cards shown since this seat last acted."""

    sizes: list[int]  # how many values each entry of the observation can take
    actions: int

    def observe(self) -> tuple[Array, Array]:
        """The observation and the action mask, both new arrays."""

    def act(self, action: int) -> str | None:
        """The seat acts, so the cards that are down again leave its observation.

        Returns the move that the action means, or None if it is not legal.
        """

    def see(self, events: Sequence[Event]) -> float:
        """Take in one move's events. Returns what the move earns in a solo game."""
