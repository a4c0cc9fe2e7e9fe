"""Tells a picture's copies, though they were resized, compressed again or cropped a little.

A fingerprint is a thumbnail of what the picture shows within its plain margins. A hash of a few
bits would not do: the cards of a deck are often much alike on purpose, such as O and Q.
"""

import math
import struct
from collections.abc import Mapping
from functools import cache
from heapq import nsmallest

from ricordo.decks.pictures import pixels
from ricordo.decks.pixels import Box, Raster

_SIDE, _COLOUR_SIDE = 64, 12  # of the thumbnails in grey and in colour
_HEAD = struct.Struct("<2f")  # the kept part's shape, and its share of the whole picture
_SIZE = _HEAD.size + _SIDE**2 + 3 * _COLOUR_SIDE**2
_WHOLE = 0, 0, 1, 1

_INK = 40  # how far from the margins' colour a pixel must be to count as shown
_MARGIN = 0.06  # of the longer side, is kept: a tight box would move with every blur

_MOST_CROPPED = 0.14  # of a side
_MOST_TRIED = 4  # lining two pictures up is slow, so each is tried with its nearest only
_ROUGH, _COLOUR = 20, 6  # the sides of the grids for lining up, and for comparing colours
# How far apart two copies can be.
_SHAPE_APART = 1.22  # as a ratio
_SKETCH_APART = 220
_COLOUR_APART = 24  # of 255, anywhere on the grid
# By the side of a grid, as a share of their contrast, since pale or dark pictures differ less.
# The finer grid sees a small digit in a large frame.
_GREY_APART = {24: 0.18, 48: 0.27}
_NOISE = 7  # of 255, which JPEG adds even where there is no contrast


def fingerprint(content: bytes) -> bytes:
    """Of a picture as `prepare_picture` made it. Empty, and like no other, if it is unreadable."""
    image = pixels().on_white(content)
    if image is None:
        return b""
    shown = _within_margins(image)
    share = math.sqrt(shown.width * shown.height / (image.width * image.height))
    return (
        _HEAD.pack(shown.width / shown.height, share)
        + _part(pixels().grey(shown), _WHOLE, _SIDE)
        + _part(shown, _WHOLE, _COLOUR_SIDE)
    )


def originals(fingerprints: Mapping[str, bytes]) -> dict[str, str]:
    """For each picture that is a copy of an earlier one, the first of its kind."""
    earlier: list[_Print] = []
    found: dict[str, str] = {}
    for new in (_Print(name, data) for name, data in fingerprints.items() if len(data) == _SIZE):
        near = ((math.dist(new.sketch, old.sketch), at) for at, old in enumerate(earlier))
        for _, at in nsmallest(_MOST_TRIED, near):
            if _same(new, old := earlier[at]):
                found[new.name] = found.get(old.name, old.name)
                break
        earlier.append(new)
    return found


def _within_margins(image: Raster) -> Raster:
    """The part round all that differs from the colour of the picture's rim."""
    width, height, data = image
    inked = []  # the first and the last pixel of each row that has ink, in each colour
    for band in data[0::3], data[1::3], data[2::3]:
        ground = _median_of_rim(band, width)
        ink = band.translate(bytes(abs(value - ground) >= _INK for value in range(256)))
        for start in range(0, len(ink), width):
            if (first := ink.find(1, start, start + width)) >= 0:
                inked += [first, ink.rfind(1, start, start + width)]
    if not inked:
        return image
    columns, room = [at % width for at in inked], round(_MARGIN * max(width, height))
    left, right = max(0, min(columns) - room), min(width, max(columns) + 1 + room)
    rows = range(max(0, min(inked) // width - room), min(height, max(inked) // width + 1 + room))
    kept = (data[3 * (row * width + left) : 3 * (row * width + right)] for row in rows)
    return Raster(right - left, len(rows), b"".join(kept))


def _median_of_rim(band: bytes, width: int) -> int:
    inner = band[width:-width]
    rim = band[:width] + band[-width:] + inner[::width] + inner[width - 1 :: width]
    values = sorted(rim if inner and width > 1 else band)
    return values[len(values) // 2]


class _Print:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.shape, self.share = _HEAD.unpack_from(data)
        thumbnails = data[_HEAD.size :]
        self.grey = Raster(_SIDE, _SIDE, thumbnails[: _SIDE**2])
        self.colours = Raster(_COLOUR_SIDE, _COLOUR_SIDE, thumbnails[_SIDE**2 :])
        self.contrast = max(self.grey.data) - min(self.grey.data)
        self.sketch = tuple(_part(self.colours, _WHOLE, 4))


def _same(a: _Print, b: _Print) -> bool:
    ratios = a.shape / b.shape, b.shape / a.shape, a.share / b.share, b.share / a.share
    if max(ratios) > _SHAPE_APART or math.dist(a.sketch, b.sketch) > _SKETCH_APART:
        return False
    in_a, in_b = _lined_up(a.grey, b.grey)

    def apart(of_a: Raster, of_b: Raster, side: int) -> int:
        both = zip(_part(of_a, in_a, side), _part(of_b, in_b, side), strict=True)
        return max(abs(one - other) for one, other in both)

    contrast = max(a.contrast, b.contrast)
    return apart(a.colours, b.colours, _COLOUR) <= _COLOUR_APART and all(
        apart(a.grey, b.grey, side) <= max(_NOISE, share * contrast)
        for side, share in _GREY_APART.items()
    )


def _lined_up(a: Raster, b: Raster) -> tuple[Box, Box]:
    """The part of each that the other shows too, found by moving one edge at a time.

    A positive cut takes from that edge of `a`, and a negative one from `b`.
    """

    rough = cache(_part)  # a move changes only one of the two

    def distance(cuts: list[float]) -> float:
        of_a, of_b = rough(a, _remainder(cuts, 1), _ROUGH), rough(b, _remainder(cuts, -1), _ROUGH)
        return math.dist(of_a, of_b)

    cuts = [0.0] * 4
    least = distance(cuts)
    for step in 0.03, 0.03, 0.03, 0.015, 0.015, 0.008, 0.008, 0.004, 0.004, 0.002:
        for edge in range(4):
            for move in step, -step:
                tried = [*cuts[:edge], cuts[edge] + move, *cuts[edge + 1 :]]
                if abs(tried[edge]) <= _MOST_CROPPED and (found := distance(tried)) < least:
                    cuts, least = tried, found
                    break
    return _remainder(cuts, 1), _remainder(cuts, -1)


def _remainder(cuts: list[float], sign: int) -> Box:
    left, top, right, bottom = (max(0, sign * cut) for cut in cuts)
    return left, top, 1 - right, 1 - bottom


def _part(image: Raster, box: Box, side: int) -> bytes:
    """`box` is in shares of the picture's sides."""
    left, top, right, bottom = (edge * size for edge, size in zip(box, image[:2] * 2, strict=True))
    return pixels().resized(image, side, (left, top, right, bottom)).data
