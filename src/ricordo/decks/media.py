"""A deck's pictures and sounds. Each is named by its content: `<sha256>.<suffix>`."""

import hashlib
from collections.abc import Callable
from typing import Literal

from ricordo.decks.limits import SOUND_MEGABYTES, check_size, refusal
from ricordo.decks.pictures import pixels, prepare_picture
from ricordo.engine.deck import Looks
from ricordo.engine.deck_data import Deck
from ricordo.engine.pairs import Face, PairsDeck

Kind = Literal["picture", "sound"]

MEDIA_TYPES = {
    "jpg": "image/jpeg",
    "png": "image/png",
    "mp3": "audio/mpeg",
    "m4a": "audio/mp4",
    "ogg": "audio/ogg",
    "wav": "audio/wav",
}


def prepare(kind: Kind, data: bytes, file: str) -> tuple[str, bytes]:
    """The name and the content to keep for a picture or a sound that somebody brought."""
    if kind == "picture":
        suffix, data = prepare_picture(data, file)
    else:
        check_size(file, len(data), SOUND_MEGABYTES)
        suffix = _sound_suffix(data, file)
    return f"{hashlib.sha256(data).hexdigest()}.{suffix}", data


def prepare_from(
    read: Callable[[str], bytes], path: str, kind: Kind, file: str
) -> tuple[str, bytes]:
    """As `prepare`, for one of the many files in a folder or a zip."""
    return pixels().once((kind, path), lambda: prepare(kind, read(path), file))


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(name.rpartition(".")[2], "")


def media_names(deck: Deck) -> list[str]:
    """The files that a deck needs. Built-in pictures and sounds have no dot in their names."""
    if isinstance(deck, PairsDeck):
        shown: list[Face | Looks] = [face for faces in deck.pairs.values() for face in faces]
    else:
        shown = [card.looks for card in deck.cards.values()]
        shown += [each.looks for level in deck.ensembles.values() for each in level.values()]
    names = (name for looks in shown for name in (looks.picture, looks.sound))
    return sorted({name for name in names if name and "." in name})


def _sound_suffix(data: bytes, file: str) -> str:
    if data.startswith(b"ID3") or (data[:1] == b"\xff" and b"\xe2" <= data[1:2] <= b"\xfb"):
        return "mp3"
    if data[4:8] == b"ftyp" and data[8:11] in (b"M4A", b"mp4", b"iso", b"3gp"):
        return "m4a"
    if data.startswith(b"OggS"):
        return "ogg"
    if data[:4] + data[8:12] == b"RIFFWAVE":
        return "wav"
    raise refusal("deck_sound_unreadable", file=file)
