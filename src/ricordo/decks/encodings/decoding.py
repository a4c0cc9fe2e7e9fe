"""Turns a file's bytes into text, and shows how else they could be read."""

import codecs
import re
from contextlib import suppress

from ricordo.decks.cleaning import clean
from ricordo.decks.deck_file import EncodingSample, Fix, Notice
from ricordo.decks.encodings.code_pages import CODE_PAGES, ranked_pages
from ricordo.decks.encodings.mixed import Mixture, sample_from
from ricordo.decks.limits import refusal

ENCODINGS = ("utf-8", "utf-16", *CODE_PAGES)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Python's own codecs, in which no file is saved. They undo escapes, or take quadratic time.
_NOT_FOR_FILES = ("unicode-escape", "raw-unicode-escape", "punycode", "idna")
_HALF_A_LETTER = re.compile(r"[\ud800-\udfff]")  # UTF-7 can spell these
_WORD = re.compile(rb"[0-9@-Za-z\x80-\xff][0-9@-\xff]{0,39}")  # with any letter's second byte
_SAMPLE_CHARACTERS = 40
_MOST_FIXES = 3


def decode(data: bytes, file: str, chosen: str | None = None) -> tuple[str, str, list[Notice]]:
    """The text with plain line ends, its encoding, and what could be wrong with it."""
    mixture = Mixture(data)
    likeliest = [] if chosen else _likeliest(data, mixture)
    encoding = chosen or likeliest[0]
    notices = []
    if encoding in CODE_PAGES and mixture.is_mixed(encoding):
        text, lines = mixture.decode(encoding)
        notices.append(Notice.of_lines("mixed_encodings", lines, encoding=encoding))
    else:
        text = _decoded(data, encoding)
    if not chosen and _is_binary(text):
        raise refusal("deck_unknown_kind", file=file)
    is_guess = not chosen and (encoding in CODE_PAGES or mixture.is_utf8_by_chance)
    if is_guess:
        example, fixes = _other_readings(mixture.legacy or data, encoding, likeliest)
        notices.append(Notice.of("encoding", encoding=encoding, example=example).offering(*fixes))
    if "\ufffd" in text:
        fixes = [] if is_guess else _whole_readings(data, mixture, encoding)
        notices.append(Notice.of("lost_letters", encoding=encoding).offering(*fixes))
    text = text.lstrip("\ufeff").replace("\r\n", "\n")
    for line_end in "\r\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text, encoding, notices


def encoding_samples(data: bytes) -> list[EncodingSample]:
    """How the first rows beyond ASCII read in each of `ENCODINGS`, the likeliest first."""
    mixture = Mixture(data)
    likeliest = [name.removesuffix("-le") for name in _likeliest(data, mixture)]
    rows = sample_from(data, mixture.first_break)[:1000]
    samples = []
    for name in dict.fromkeys([*likeliest, *ENCODINGS]):
        if name in CODE_PAGES and mixture.is_mixed(name):
            samples.append(EncodingSample(name, _first_rows(Mixture(rows).decode(name)[0])))
        elif name in ENCODINGS:
            part = data[:1000] if name == "utf-16" else rows
            samples.append(EncodingSample(name, _first_rows(part.decode(name, "replace"))))
    return samples


def _first_rows(text: str) -> str:
    lines = [line for line in map(_shown, re.split("[\r\n]", text)) if line]
    shown = " · ".join([line for line in lines if not line.isascii()] or lines)
    first = next((at for at, letter in enumerate(shown) if not letter.isascii()), 0)
    start = first - 10 if first > _SAMPLE_CHARACTERS - 10 else 0
    return shown[start : start + _SAMPLE_CHARACTERS].strip(" ·")


def _shown(text: str) -> str:
    spaced = re.sub("[\x80-\x9f]", "\ufffd", text)  # no letters, but they show a wrong page
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in clean(spaced))


def _likeliest(data: bytes, mixture: Mixture) -> list[str]:
    """The encodings that the file could be in."""
    if marked := _marked_form(data):
        return [marked]
    if mixture.is_utf8_by_chance:
        return ["utf-8", *ranked_pages(data)]
    if not mixture.legacy:
        return ["utf-8"]
    pages = ranked_pages(mixture.legacy)
    return ["utf-8", *pages] if mixture.is_damaged_utf8 else pages


def _other_readings(sample: bytes, encoding: str, pages: list[str]) -> tuple[str, list[Fix]]:
    """A word as it was read, and the likeliest pages that read the file differently."""
    words = [word for word in dict.fromkeys(_WORD.findall(sample)) if not word.isascii()][:300]

    def reading(page: str) -> tuple[str, ...]:
        return tuple(_shown(word.decode(page, "replace")) for word in words)

    own = reading(encoding)
    others: dict[tuple[str, ...], str] = {}
    for page in pages:
        if len(others) < _MOST_FIXES and page in CODE_PAGES and _reads_whole(sample, page):
            others.setdefault(reading(page), page)
            others.pop(own, None)
    if not words:
        return "", []

    def telling(at: int) -> tuple[list[bool], int]:
        return [other[at] != own[at] for other in others], len({other[at] for other in others})

    places = sorted(range(len(words)), key=telling, reverse=True)
    fixes = [
        _fix(page, next(other[at] for at in places if other[at] != own[at]))
        for other, page in others.items()
    ]
    return own[places[0]], fixes


def _whole_readings(data: bytes, mixture: Mixture, encoding: str) -> list[Fix]:
    """The likeliest ways to read the file that lose no letter."""
    likeliest = _likeliest(data, mixture)
    if len(likeliest) > 1:
        return _other_readings(mixture.legacy or data, encoding, likeliest)[1]
    text = (sample_from(data) if likeliest == ["utf-8"] else data[:1000]).decode(
        likeliest[0], "replace"
    )
    return [] if likeliest == [encoding] else [_fix(likeliest[0], _first_rows(text))]


def _reads_whole(sample: bytes, page: str) -> bool:
    return not re.search("[\x80-\x9f\ufffd]", sample.decode(page, "replace"))


def _fix(encoding: str, example: str) -> Fix:
    return Fix.of("encoding", {"encoding": encoding}, encoding=encoding, example=example)


def _decoded(data: bytes, encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if encoding.isprintable() and codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return _HALF_A_LETTER.sub("\ufffd", data.decode(encoding, errors="replace"))
    raise refusal("deck_unknown_encoding", encoding=encoding)


def _marked_form(data: bytes) -> str | None:
    """An encoding that shows itself by a mark, by its zeros or by its escapes."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 20 + 4 * min(even, odd) and not len(data) % 2:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        if re.search("[\r\n\t,;]", start.decode(encoding, "replace")):
            return encoding
    return "iso-2022-jp" if b"\x1b$B" in data and data.isascii() else None


def _is_binary(text: str) -> bool:
    start = text[:4096]
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19\x1c-\x1f]", start))
    return controls > 1 + len(start) / 50 or start.count("\0") > len(start) / 2
