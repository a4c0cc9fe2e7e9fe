"""What can be told of a picture's file without decoding it."""

import hashlib
import re
import struct
from typing import NamedTuple

from ricordo.decks.limits import MOST_MEGAPIXELS, refusal
from ricordo.engine.errors import DeckError

LONGEST_SIDE = 640  # 270 dpi on a printed card of 60 mm
JPEG_QUALITY = 85
JPEG, PNG = b"\xff\xd8\xff", b"\x89PNG"  # how they start
JFIF, SCAN, END = b"\xff\xe0", b"\xff\xda", b"\xff\xd9"  # a JPEG's markers
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif")

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # those that have a length
_FRAME = re.compile(rb"\xff[\xc0-\xc3\xc5-\xc7\xc9-\xcb\xcd-\xcf]")
_METADATA = re.compile(rb"\xff[\xe0-\xef\xfe]")
_MOST_SEGMENTS = 10_000


class Part(NamedTuple):
    """A segment or a chunk, and where it lies in the file with its own head."""

    kind: bytes
    start: int
    end: int


def is_picture(data: bytes) -> bool:
    return data.startswith((JPEG, PNG, b"GIF87a", b"GIF89a")) or is_webp(data) or is_heic(data)


def is_webp(data: bytes) -> bool:
    return data[:4] + data[8:12] == b"RIFFWEBP"


def is_heic(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS


def too_large(file: str) -> DeckError:
    return refusal("deck_picture_too_large", file=file, most=MOST_MEGAPIXELS)


def check_pixels(file: str, width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise too_large(file)


def is_exported(data: bytes, file: str) -> bool:
    """One of our own JPEGs is kept as it is, since each new encoding would blur it more."""
    if not data.startswith(JPEG) or not file.endswith(f"{hashlib.sha256(data).hexdigest()}.jpg"):
        return False
    segments = jpeg_segments(data)
    size = jpeg_size(data, segments)
    is_bare = [each.kind for each in segments if is_metadata(each)] == [JFIF]
    ends_once = data.find(END, data.find(SCAN)) == len(data) - 2
    return is_bare and ends_once and size is not None and max(size) <= LONGEST_SIDE


def jpeg_segments(data: bytes) -> list[Part]:
    """Up to the first scan, which is the last of them. None at all if there is no scan."""
    segments: list[Part] = []
    at = 2
    while len(segments) < _MOST_SEGMENTS and (marker := _MARKER.search(data, at)):
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        segments.append(Part(marker[0], marker.start(), at))
        if marker[0] == SCAN:
            return segments
    return []


def jpeg_size(data: bytes, segments: list[Part]) -> tuple[int, int] | None:
    frames = [each for each in segments if _FRAME.match(each.kind)]
    if len(frames) != 1 or frames[0].end < frames[0].start + 9:
        return None
    height, width = struct.unpack_from(">HH", data, frames[0].start + 5)
    return width, height


def is_metadata(segment: Part) -> bool:
    return bool(_METADATA.match(segment.kind))
