"""Tells what kind of file a person brought, by its content first, and reads it."""

import os
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import IO

from ricordo.decks.album import album
from ricordo.decks.bundle import Bundle, Folder, Zip, read_file
from ricordo.decks.checking import check_playable
from ricordo.decks.cleaning import clean, name_from_file
from ricordo.decks.deck_file import Choices, DeckFile, Notice
from ricordo.decks.delimited import read_text
from ricordo.decks.described import is_described, read_described
from ricordo.decks.excel.parts import is_workbook
from ricordo.decks.languages.of_lists import with_list_languages
from ricordo.decks.limits import ZIP_MEGABYTES, check_size, refusal
from ricordo.decks.media import prepare
from ricordo.decks.picture_files import SUFFIXES, is_picture
from ricordo.decks.sheet import Sheet
from ricordo.decks.word_list import word_list
from ricordo.engine.errors import DeckError
from ricordo.engine.pairs import Face, PairsDeck

_GUESS_ALL = Choices()
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_LISTS = (".csv", ".tsv", ".txt")
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<?xml", b"<svg", b"<!DOCTYPE")
_OTHER_PACKAGES = ("mimetype", "[Content_Types].xml", "Index/Document.iwa")


def read_deck(path: str | os.PathLike[str], choices: Choices = _GUESS_ALL) -> DeckFile:
    """The deck in a file or a folder. Raises `DeckError` if there is none that can be played."""
    path = Path(path)
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        name = clean(path.resolve().name)
        found = _read_bundle(Folder(path), name, name, choices)
    else:
        found = _read_path(path, choices)
    try:
        check_playable(found.deck)
    except DeckError as error:
        # What was left out is most likely the cause.
        for notice in found.notices:
            if notice.key.startswith("error."):
                raise refusal(notice.key.removeprefix("error."), **notice.details) from error
        raise
    return found


def _read_path(path: Path, choices: Choices) -> DeckFile:
    file = clean(path.name)
    if _starts_as_zip(path):
        check_size(file, path.stat().st_size, ZIP_MEGABYTES)
        return _open_zip(path, file, choices)
    return _read_plain(read_file(path, file), file, choices, Folder(path.parent))


def read_draft(upload: IO[bytes], file: str, choices: Choices) -> DeckFile:
    """What is in a file called `file`, even if it is too little to play with as it was read."""
    file = clean(file)
    if upload.read(4) in _ZIP_STARTS:
        return _open_zip(upload, file, choices)
    check_size(file, upload.seek(0, os.SEEK_END))
    upload.seek(0)
    return _read_plain(upload.read(), file, choices, None)


def _open_zip(source: Path | IO[bytes], file: str, choices: Choices) -> DeckFile:
    try:
        archive = zipfile.ZipFile(source)
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise refusal("deck_damaged", file=file) from None
    with archive:
        return _read_zip(Zip(archive, file), file, choices)


def _read_plain(data: bytes, file: str, choices: Choices, beside: Bundle | None) -> DeckFile:
    if not data:
        raise refusal("deck_empty", file=file)
    if is_picture(data) or file.lower().endswith(SUFFIXES):
        picture, content = prepare("picture", data, file)
        face = Face(picture=picture, label=name_from_file(file))
        return DeckFile(PairsDeck.of([(face, face)]), face.label, {picture: content})
    if data.startswith(_OTHER_DOCUMENTS):
        raise refusal("deck_unknown_kind", file=file)
    if file.lower().endswith((".zip", ".xlsx")):
        raise refusal("deck_damaged", file=file)
    if is_described(data, file):
        return read_described(data, file, beside, choices)
    return _listed(read_text(data, file, choices), file, choices)


def _listed(sheet: Sheet, file: str, choices: Choices) -> DeckFile:
    return with_list_languages(word_list(sheet, file, choices), choices, bool(sheet.headings))


def _starts_as_zip(path: Path) -> bool:
    try:
        if not path.is_file():  # a pipe can be read only once
            return False
        with path.open("rb") as file:
            return file.read(4) in _ZIP_STARTS
    except OSError:
        return False  # reading it as a plain file will say why


def _read_zip(archive: Zip, file: str, choices: Choices) -> DeckFile:
    if is_workbook(archive):
        from ricordo.decks.excel.workbook import read_workbook

        return _listed(read_workbook(archive, file, choices), file, choices)
    if any(name.startswith("collection.anki") for name in archive.members):
        raise refusal("deck_anki_package", file=file)
    if any(name in archive.members for name in _OTHER_PACKAGES):
        raise refusal("deck_unknown_kind", file=file)
    return _read_bundle(archive, file, name_from_file(file), choices)


def _read_bundle(bundle: Bundle, file: str, name: str, choices: Choices) -> DeckFile:
    def ending(suffixes: str | tuple[str, ...]) -> list[str]:
        return [each for each in bundle.names if each.lower().endswith(suffixes)]

    if any(each.rpartition("/")[2] == "backup.json" for each in bundle.names):
        raise refusal("deck_is_backup", file=file)
    if described := ending(".toml"):
        first = min(described, key=lambda each: (each.count("/"), each != "deck.toml"))
        return read_described(bundle.read(first), first, bundle, choices)
    photos, lists = ending(SUFFIXES), ending(_LISTS)
    if not photos and len(lists) == 1:
        shown = clean(lists[0])
        return _listed(read_text(bundle.read(lists[0]), shown, choices), shown, choices)
    if not photos:
        raise refusal("deck_no_pictures", file=file)
    lists = [each for each in lists if name_from_file(each).casefold() == "captions"][:1]
    captions, notices = _captions(bundle, lists[0], choices) if lists else ({}, [])
    found = album(bundle, photos, name, captions, choices.captions)
    if others := sorted(set(bundle.names) - {*photos, *lists}):
        notices.append(Notice.of("other_files", count=len(others), file=clean(others[0])))
    return replace(found, notices=found.notices + notices)


def _captions(bundle: Bundle, file: str, choices: Choices) -> tuple[dict[str, str], list[Notice]]:
    """Each picture's caption by its file's name. A header is just a row that names no picture."""
    try:
        # Not tidied: `1. day.jpg` is a file's name, and no numbered line.
        sheet = read_text(bundle.read(file), clean(file), replace(choices, tidy=False))
        as_written = Choices(start=1, header=False, front=1, back=2, tidy=False)
        listed = word_list(sheet, clean(file), as_written)
    except DeckError as error:
        return {}, [Notice.of_error(error)]
    assert isinstance(listed.deck, PairsDeck)
    return {front.text: back.text for front, back in listed.deck.pairs.values()}, sheet.notices
