"""Turns a photo into a card's picture: upright, small, and with nothing in it but its pixels."""

from contextvars import ContextVar

from ricordo.decks.limits import check_size
from ricordo.decks.pixels import Pixels

IN_PLACE_OF_PILLOW: ContextVar[Pixels | None] = ContextVar("pixels", default=None)


def pixels() -> Pixels:
    if other := IN_PLACE_OF_PILLOW.get():
        return other
    from ricordo.decks.pillow_pixels import PillowPixels

    return PillowPixels()


def prepare_picture(data: bytes, file: str) -> tuple[str, bytes]:
    """The picture's suffix and content: PNG if it has see-through parts, else JPEG."""
    check_size(file, len(data))
    return pixels().prepared(data, file)
