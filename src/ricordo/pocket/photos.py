"""Lets a job use the browser's pictures (`web/src/pocket/photos.ts`) in place of Pillow's.

A browser decodes only when it is awaited, which a job can't do. So the job is given a stand-in
for each picture that it asks for, and is run again when the browser has answered.
"""

import hashlib
from collections.abc import Callable, Hashable
from copy import copy
from typing import Any, TypeVar

from ricordo.decks.limits import MEGABYTE, refusal
from ricordo.decks.picture_files import (
    JPEG,
    JPEG_QUALITY,
    LONGEST_SIDE,
    PNG,
    check_pixels,
    is_exported,
    is_heic,
)
from ricordo.decks.pictures import IN_PLACE_OF_PILLOW
from ricordo.decks.pixels import Box, Prepared, Raster
from ricordo.engine.errors import DeckError
from ricordo.pocket.photo_files import Photo, bare, looked_at

T = TypeVar("T")

MOST_WAITING = 32 * MEGABYTE  # of files. Past that, the job is stopped until they are done.


async def with_photos(job: Callable[[], T], tools: Any) -> T:
    """What `job` gives. It may be run several times, so it must change nothing."""
    browser = _BrowserPixels(tools)
    while True:
        before = IN_PLACE_OF_PILLOW.set(browser)
        try:
            result = job()
            if not browser.is_waiting:
                return result
            del result
        except (Exception, _Enough):
            if not browser.is_waiting:  # or else a stand-in may be the cause
                raise
        finally:
            IN_PLACE_OF_PILLOW.reset(before)
        await browser.answer()


class _Enough(BaseException):
    """No `Exception`, which a job might take for a fault of one file."""


class _BrowserPixels:
    """Files are known by their hashes. A tool that fails answers with a word."""

    def __init__(self, tools: Any) -> None:
        self._tools = tools
        self._to_shrink: dict[bytes, tuple[Photo, bool]] = {}  # and whether only to try it
        self._to_open: dict[bytes, bytes] = {}
        self._waiting_bytes = 0
        self._stand_ins = 0
        self._shrunk: dict[bytes, Prepared | str] = {}
        self._opened: dict[bytes, Raster | None] = {}
        self._done: dict[Hashable, Prepared | DeckError] = {}

    @property
    def is_waiting(self) -> bool:
        return bool(self._to_shrink or self._to_open)

    async def answer(self) -> None:
        """One at a time, since a decoded photo is large."""
        while self._to_shrink:
            key, (photo, is_kept) = self._to_shrink.popitem()
            made = await self._tools.shrink(
                photo.data, LONGEST_SIDE, photo.orientation, JPEG_QUALITY / 100
            )
            if isinstance(made, str):
                self._shrunk[key] = made
            else:
                self._shrunk[key] = "kept" if is_kept else bare(made.to_bytes())
        while self._to_open:
            key, content = self._to_open.popitem()
            made = await self._tools.onWhite(content)
            failed = isinstance(made, str)
            self._opened[key] = (
                None if failed else Raster(made.width, made.height, made.data.to_bytes())
            )
        self._waiting_bytes = 0

    def prepared(self, data: bytes, file: str) -> Prepared:
        is_kept = is_exported(data, file)
        key = hashlib.sha256(data).digest() + bytes([is_kept])
        match self._shrunk.get(key):
            case "kept":
                return "jpg", data
            case "unable":
                raise refusal("deck_browser_no_pictures", file=file)
            case str() if is_heic(data):
                raise refusal("deck_browser_no_heic", file=file)
            case str():
                raise refusal("deck_picture_unreadable", file=file)
            case tuple() as made:
                return made
        photo = looked_at(data)
        if photo is None:
            raise refusal("deck_picture_unreadable", file=file)
        check_pixels(file, photo.width, photo.height)
        self._to_shrink[key] = photo, is_kept
        self._wait_for(data)
        return "jpg", data if is_kept else key

    def once(self, key: Hashable, prepare: Callable[[], Prepared]) -> Prepared:
        if key not in self._done:
            stand_ins = self._stand_ins
            try:
                made = prepare()
            except DeckError as error:
                self._done[key] = copy(error)  # without its traceback, which holds the file
                raise
            if self._stand_ins > stand_ins:
                return made
            self._done[key] = made
        if isinstance(done := self._done[key], DeckError):
            raise copy(done)
        return done

    def on_white(self, content: bytes) -> Raster | None:
        if not content.startswith((JPEG, PNG)) or looked_at(content) is None:
            return None
        key = hashlib.sha256(content).digest()
        if key not in self._opened:
            self._to_open[key] = content
            self._wait_for(content)
        return self._opened.get(key)

    def grey(self, colours: Raster) -> Raster:
        return colours._replace(data=self._tools.grey(colours.data).to_bytes())

    def resized(self, raster: Raster, side: int, box: Box) -> Raster:
        made = self._tools.resize(raster.data, raster.width, raster.height, side, *box)
        return Raster(side, side, made.to_bytes())

    def _wait_for(self, data: bytes) -> None:
        self._stand_ins += 1
        self._waiting_bytes += len(data)
        if self._waiting_bytes > MOST_WAITING:
            raise _Enough
