"""Reading people's own decks from files: word lists, pictures, and home-made il Concerto."""

from typing import TYPE_CHECKING

from ricordo.decks.deck_file import Choices, DeckFile
from ricordo.engine.errors import DeckError

__all__ = ["Choices", "DeckError", "DeckFile", "read_deck"]

if TYPE_CHECKING:
    from ricordo.decks.reading import read_deck
else:

    def __getattr__(name: str) -> object:
        """The readers are slow to import, and a server needs only the package's small modules."""
        if name != "read_deck":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ricordo.decks.reading import read_deck

        return read_deck

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
