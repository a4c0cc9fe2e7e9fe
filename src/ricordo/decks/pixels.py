"""The little that decks ask of an imaging library: Pillow, or a browser where there is none."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

Box = tuple[float, float, float, float]  # left, top, right, bottom
Prepared = tuple[str, bytes]


class Raster(NamedTuple):
    width: int
    height: int
    data: bytes  # row by row: a byte of grey for each pixel, or three of red, green and blue


class Pixels(Protocol):
    def prepared(self, data: bytes, file: str) -> Prepared:
        """Does the work of `prepare_picture`, and refuses what has too many pixels."""

    def once(self, key: Hashable, prepare: Callable[[], Prepared]) -> Prepared:
        """What `prepare` gives. A job that is run again need not read that file again."""

    def on_white(self, content: bytes) -> Raster | None:
        """A prepared picture in colour, or None if it is unreadable."""

    def grey(self, colours: Raster) -> Raster: ...

    def resized(self, raster: Raster, side: int, box: Box) -> Raster:
        """That part of it as a square, by a triangle filter that takes in every pixel."""
