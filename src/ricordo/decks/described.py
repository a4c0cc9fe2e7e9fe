"""Reads and writes a deck file: TOML in the form of the built-in deck, alone or in a zip."""

import io
import posixpath
import re
import tomllib
import zipfile
from collections.abc import Mapping
from functools import cache
from typing import Any

import tomli_w

from ricordo.decks.bundle import Bundle
from ricordo.decks.checking import checked_deck
from ricordo.decks.cleaning import clean, name_from_file
from ricordo.decks.deck_file import Choices, DeckFile
from ricordo.decks.delimited import without_fence
from ricordo.decks.encodings.decoding import decode
from ricordo.decks.limits import (
    MEDIA_MEGABYTES,
    MEGABYTE,
    MOST_NAME_CHARACTERS,
    refusal,
)
from ricordo.decks.media import Kind, prepare_from
from ricordo.decks.toml_outline import check_outline
from ricordo.engine.deck_data import Deck

_TELLING_LINE = re.compile(rb"^(families *= *\[|\[(pairs|instruments)[].]|\[\[pairs\.)", re.M)


def is_described(data: bytes, file: str) -> bool:
    return file.lower().endswith(".toml") or bool(
        _TELLING_LINE.search(data[:8192].replace(b"\0", b""))
    )


def read_described(data: bytes, file: str, beside: Bundle | None, choices: Choices) -> DeckFile:
    """`file` is its name within `beside`, which holds the pictures and sounds that it names."""
    text, _, notices = decode(data, file, choices.encoding)
    parts = _parse(without_fence(text).replace("\xa0", " "), file)
    name = parts.pop("name", "")
    if not isinstance(name, str):
        raise refusal("deck_wrong_value", where="name")
    media: dict[str, bytes] = {}

    @cache
    def find_file(kind: Kind, written: str) -> str:
        if beside is None:
            raise refusal("deck_needs_zip", file=clean(written))
        path = posixpath.join(posixpath.dirname(file), written)
        media_name, media[media_name] = prepare_from(beside.read, path, kind, clean(written))
        if sum(map(len, media.values())) > MEDIA_MEGABYTES * MEGABYTE:
            raise refusal("deck_media_too_big", most=MEDIA_MEGABYTES)
        return media_name

    deck = checked_deck(parts, find_file)
    name = clean(name)[:MOST_NAME_CHARACTERS] or name_from_file(file)
    return DeckFile(deck, name, media, notices)


def _parse(text: str, file: str) -> dict[str, Any]:
    check_outline(text, file)
    try:
        parts = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise refusal("deck_bad_toml", file=file, reason=str(error)[:200]) from None
    except (RecursionError, ValueError):
        raise refusal("deck_damaged", file=file) from None
    if not parts:
        raise refusal("deck_empty", file=file)
    return parts


def export_deck(deck: Deck, name: str, media: Mapping[str, bytes]) -> tuple[str, bytes]:
    """One file's suffix and content: TOML, in a zip if there are pictures or sounds."""
    described = tomli_w.dumps({"name": name} | deck.to_data()).encode()
    if not media:
        return ".toml", described
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("deck.toml", described, zipfile.ZIP_DEFLATED)
        for file, content in media.items():
            archive.writestr(file, content)
    return ".zip", packed.getvalue()
