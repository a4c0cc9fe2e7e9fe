"""Tells the cells of a file that are in UTF-8 from those on a code page.

A list gets both when two files are joined, or when rows are added in another program.
"""

import codecs
import re
from functools import cached_property

from ricordo.decks.encodings.code_pages import MULTIBYTE
from ricordo.decks.encodings.oddness import oddness
from ricordo.decks.limits import MOST_COLUMNS, MOST_ROWS
from ricordo.decks.unicode_classes import unicode_pattern

_SAMPLE = 100_000  # bytes
_BORDER = re.compile(rb"(\r\n|[\r\n\t,;])")  # no code page has these inside a letter
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
# Two bytes of Chinese are often valid UTF-8 by chance, but seldom spell any of these.
_LIKELY_UTF8 = re.compile(
    "[A-Za-z][À-ž\u0300-\u0308]|[À-ž][A-Za-z]|[ά-ώ]{2}|[А-яёі]{3}|[א-ת]{2}|[ء-ي]{2}"
    "|[\u0900-\u0e7f\u1e00-\u22ff\u3000-\u9fff\uac00-\ud7a3\ufeff\U0001f300-\U0001faff]"
)
_JUMBLE = unicode_pattern(
    r"(?<![^\p{White_Space},;])[\u0300-\u036f]|[À-ʯ][\p{Cyrillic}\p{Armenian}\p{Hebrew}]"
    r"|[\p{Cyrillic}][À-ʯ\p{Greek}]|[\p{Greek}][\p{Cyrillic}\p{Armenian}\p{Hebrew}]"
)


def sample_from(data: bytes, at: int | None = None) -> bytes:
    """Whole lines, from the one with this byte or else with the first byte beyond ASCII."""
    if at is None:
        first = _HIGH_BYTE.search(data)
        at = first.start() if first else 0
    near = max(0, at - 200)
    start = max(near, data.rfind(b"\n", near, at) + 1, data.rfind(b"\r", near, at) + 1)
    sample = data[start : start + _SAMPLE]
    end = max(sample.rfind(b"\n"), sample.rfind(b"\r"))
    return sample[:end] if len(sample) == _SAMPLE and end > 0 else sample


class Mixture:
    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def first_break(self) -> int | None:
        """Where the file stops being UTF-8."""
        try:
            self._data.decode("utf-8")
        except UnicodeDecodeError as error:
            return error.start
        return None

    @cached_property
    def legacy(self) -> bytes:
        """A sample of the cells that aren't UTF-8, one a line."""
        return b"\n".join(cell for cell in self._cells if not _is_valid(cell))

    @property
    def is_damaged_utf8(self) -> bool:
        """A stray byte, or a letter that was cut in two, is no sign of a code page."""
        broken = self.legacy.split(b"\n")
        cut = sum(map(_is_cut, broken))
        strays = [cell for cell in broken if not _is_cut(cell)]
        is_utf8 = self._data.startswith(codecs.BOM_UTF8) or len(self._likely_utf8) > cut / 2
        return is_utf8 and sum(map(len, strays)) <= 1

    def is_mixed(self, page: str) -> bool:
        """Whether some cells are in UTF-8, if the others are on this page."""
        if self.first_break is None or self._data.startswith(codecs.BOM_UTF8):
            return self.first_break is not None
        if not self._likely_utf8:
            return False
        share = len(self._likely_utf8) / len(self._cells)
        if len(self._likely_utf8) > 2 and share > 0.2:
            return True
        sample = b" ".join(cell[:100] for cell in self._likely_utf8[:30])
        lead = oddness(sample.decode(page, "replace")) - oddness(sample.decode("utf-8", "ignore"))
        return lead > 0 and (page not in MULTIBYTE or share > 0.02)

    @cached_property
    def is_utf8_by_chance(self) -> bool:
        """A few words of Chinese or Korean can be valid UTF-8, as a jumble of scripts."""
        if self.first_break is not None or len(self._data) > _SAMPLE:
            return False
        text = self._data.decode("utf-8")
        return not _LIKELY_UTF8.search(text) and bool(_JUMBLE.search(text))

    def decode(self, page: str) -> tuple[str, list[int]]:
        """The text, and the lines that were read from the code page."""
        texts: list[str] = []
        lines: dict[int, None] = {}
        line = 1
        is_utf8 = _is_likely_utf8 if page in MULTIBYTE else _is_valid
        # What lies beyond the longest list stays in one piece.
        for cell in _BORDER.split(
            self._data.removeprefix(codecs.BOM_UTF8), MOST_ROWS * MOST_COLUMNS
        ):
            line += cell in (b"\n", b"\r", b"\r\n")
            if cell.isascii() or is_utf8(cell):
                texts.append(cell.decode("utf-8"))
            else:
                texts.append(cell.decode(page, "replace"))
                lines[line] = None
        return "".join(texts), list(lines)

    @cached_property
    def _cells(self) -> list[bytes]:
        """Different cells beyond ASCII, from the file's start, its first break and its end."""
        if self.first_break is None:
            return []
        data = self._data
        end = data[-_SAMPLE:].partition(b"\n")[2]
        cells = _BORDER.split(
            b"\n".join([sample_from(data), sample_from(data, self.first_break), end])
        )
        return [cell for cell in dict.fromkeys(cells) if not cell.isascii()]

    @cached_property
    def _likely_utf8(self) -> list[bytes]:
        return list(filter(_is_likely_utf8, self._cells))


def _is_valid(cell: bytes) -> bool:
    return cell.decode("utf-8", "ignore").encode() == cell


def _is_likely_utf8(cell: bytes) -> bool:
    return _is_valid(cell) and bool(_LIKELY_UTF8.search(cell.decode("utf-8")))


def _is_cut(cell: bytes) -> bool:
    """It is UTF-8 but for one letter."""
    text = cell.decode("utf-8", "replace")
    return text.count("\ufffd") == 1 and bool(_LIKELY_UTF8.search(text))
