"""Makes a cell's text fit for a card."""

import html
import re
import unicodedata
from pathlib import PurePosixPath

from ricordo.decks.limits import MOST_NAME_CHARACTERS
from ricordo.decks.unicode_classes import unicode_pattern

# Terminal colours, control characters, lone surrogates, and marks that hide or reverse text.
# Joiners stay, since emoji and several scripts are spelled with them.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*+m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060"
    r"\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_NOT_SHOWN = re.compile(
    r"<(script|style|rt)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)|\[sound:[^\[\]]*+\]"
    r"|\[anki:play:[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\]"
    r"|&#\d{10,};?",  # no character has such a number, and `unescape` fails on the longest
    re.I | re.S,
)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
CLOZE = re.compile(r"\{\{c(?P<number>\d++)::(?P<text>[^{}]*+)\}\}")
_HEAP_OF_MARKS = 30  # Unicode's own bound for what real text needs


def composed(text: str) -> str:
    """In NFC. Sorting a letter's marks takes quadratic time, so a heap of them goes in parts."""
    if text.isascii() or len(text) <= _HEAP_OF_MARKS:
        return unicodedata.normalize("NFC", text)
    parts = unicode_pattern(rf"([\p{{M}}]{{{_HEAP_OF_MARKS}}})").split(text)
    return "".join(unicodedata.normalize("NFC", part) for part in parts)


def clean(text: str) -> str:
    """On one line, trimmed, and in NFC."""
    return composed(" ".join(_UNSEEN.sub("", text).split()))


def without_html(text: str) -> str:
    """What Anki would show of a field, as plain text."""
    text = _TAG.sub("", _BREAK.sub(" ", _NOT_SHOWN.sub("", text)))
    return html.unescape(CLOZE.sub(lambda gap: gap["text"].partition("::")[0], text))


def name_from_file(file: str) -> str:
    """`holiday/old_town.jpg` is "old town"."""
    return clean(PurePosixPath(file).stem.replace("_", " "))[:MOST_NAME_CHARACTERS].strip()
