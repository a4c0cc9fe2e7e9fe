"""What browsers can't be left to do with a picture's file, or don't all do alike.

They tell its size only by decoding it, some show what there is of a cut file, they turn it
upright in some formats only, and they put metadata in the files that they write.
"""

import re
import struct
import zlib
from contextlib import suppress
from typing import NamedTuple

from ricordo.decks.picture_files import (
    END,
    JFIF,
    JPEG,
    PNG,
    Part,
    is_heic,
    is_metadata,
    is_picture,
    is_webp,
    jpeg_segments,
    jpeg_size,
)

_MOST_CHUNKS = 200_000
_ORIENTATION = 0x0112  # its tag in EXIF
_EXIF = b"Exif\0\0"
_PLAIN_JFIF = JFIF + b"\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_HEIC_SIZE = re.compile(rb"\0\0\0\x14ispe\0{4}(.{8})", re.S)


class Photo(NamedTuple):
    data: bytes  # with no EXIF, so that the browser leaves the turning to us
    width: int
    height: int
    orientation: int = 1  # as in EXIF


def looked_at(data: bytes) -> Photo | None:
    """None if it is cut short, damaged, or in none of our formats."""
    with suppress(struct.error, IndexError):
        if data.startswith(JPEG):
            return _jpeg(data)
        if data.startswith(PNG):
            return _png(data)
        if is_webp(data):
            return _webp(data)
        if is_heic(data):
            return _heic(data)
        if is_picture(data):
            return _gif(data)
    return None


def bare(written: bytes) -> tuple[str, bytes]:
    """The suffix and the content of a file that the browser wrote, with only its pixels."""
    if written.startswith(PNG):
        chunks = [each for each in _png_chunks(written) if each.kind in _PNG_PIXELS]
        return "png", written[:8] + b"".join(written[start:end] for _, start, end in chunks)
    *tables, scan = (each for each in jpeg_segments(written) if not is_metadata(each))
    kept = b"".join(written[start:end] for _, start, end in tables)
    return "jpg", written[:2] + _PLAIN_JFIF + kept + written[scan.start :]


def _jpeg(data: bytes) -> Photo | None:
    segments = jpeg_segments(data)
    size = jpeg_size(data, segments)
    if size is None or data.find(END, segments[-1].end) < 0:
        return None
    exifs = [each for each in segments if data.startswith(_EXIF, each.start + 4)]
    return Photo(_without(data, exifs), *size, _orientation(data, exifs, 4))


def _png(data: bytes) -> Photo | None:
    chunks = _png_chunks(data)
    if not chunks or (chunks[0].kind, chunks[-1].kind) != (b"IHDR", b"IEND"):
        return None
    for kind, start, end in chunks:
        if (
            kind == b"IDAT"
            and zlib.crc32(data[start + 4 : end - 4]).to_bytes(4) != data[end - 4 : end]
        ):
            return None
    exifs = [each for each in chunks if each.kind == b"eXIf"]
    width, height = struct.unpack_from(">II", data, 16)
    return Photo(_without(data, exifs), width, height, _orientation(data, exifs, 8))


def _png_chunks(data: bytes) -> list[Part]:
    chunks: list[Part] = []
    at = 8
    while at + 12 <= len(data) and len(chunks) < _MOST_CHUNKS:
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks.append(Part(kind, at, at := at + 12 + length))
        if kind == b"IEND":
            break
    return chunks


def _webp(data: bytes) -> Photo | None:
    if (end := 8 + int.from_bytes(data[4:8], "little")) > len(data):
        return None
    if data[12:16] == b"VP8 ":
        width, height = struct.unpack_from("<HH", data, 26)
        return Photo(data, width & 0x3FFF, height & 0x3FFF)
    if data[12:16] == b"VP8L":
        [sides] = struct.unpack_from("<I", data, 21)
        return Photo(data, (sides & 0x3FFF) + 1, (sides >> 14 & 0x3FFF) + 1)
    width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    at = 12
    for _ in range(_MOST_CHUNKS):
        if at + 8 > end:
            break
        kind, length = struct.unpack_from("<4sI", data, at)
        chunk = Part(kind, at, at := at + 8 + length + length % 2)
        if kind == b"EXIF":  # renamed, since the file states its own length
            renamed = data[: chunk.start] + b"JUNK" + data[chunk.start + 4 :]
            return Photo(renamed, width, height, _orientation(data, [chunk], 8))
    return Photo(data, width, height)


def _gif(data: bytes) -> Photo | None:
    """Follows its blocks to the end of the first frame, which may reach past the stated size."""
    width, height = struct.unpack_from("<HH", data, 6)
    at = 13 + _palette_bytes(data[10])
    within = b""
    for _ in range(_MOST_CHUNKS):
        if within:
            length = data[at]
            at += 1 + length
            if not length and within == b",":
                return Photo(data, width, height)
            within = within if length else b""
        elif (within := bytes([data[at]])) == b",":
            left, top, across, down, flags = struct.unpack_from("<4HB", data, at + 1)
            width, height = max(width, left + across), max(height, top + down)
            at += 11 + _palette_bytes(flags)
        elif within == b"!":
            at += 2
        else:  # a stray byte, as some programs leave
            within, at = b"", at + 1
    return None


def _palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _heic(data: bytes) -> Photo:
    """The largest of its images. Turning is a part of this format, and its decoders do it."""
    sizes = (struct.unpack(">II", found[1]) for found in _HEIC_SIZE.finditer(data))
    return Photo(data, *max(sizes, key=lambda size: size[0] * size[1], default=(0, 0)))


def _without(data: bytes, parts: list[Part]) -> bytes:
    starts, ends = [0, *(each.end for each in parts)], [*(each.start for each in parts), len(data)]
    return b"".join(data[start:end] for start, end in zip(starts, ends, strict=True))


def _orientation(data: bytes, exifs: list[Part], head: int) -> int:
    exif = data[exifs[0].start + head : exifs[0].end].removeprefix(_EXIF) if exifs else b""
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error, OverflowError):  # a photo with broken EXIF is still a photo
        [first] = struct.unpack_from(f"{order}I", exif, 4)
        [count] = struct.unpack_from(f"{order}H", exif, first)
        for at in range(first + 2, first + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", exif, at)
            if tag == _ORIENTATION:
                [value] = struct.unpack_from(order + ("I" if kind == 4 else "H"), exif, at + 8)
                return int(value) if 1 <= value <= 8 else 1
    return 1
