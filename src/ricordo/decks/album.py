"""Makes a deck of the pictures in a folder or a zip."""

import posixpath
from collections.abc import Mapping
from copy import copy

from ricordo.decks.bundle import Bundle
from ricordo.decks.cleaning import clean, name_from_file
from ricordo.decks.deck_file import DeckFile, Notice
from ricordo.decks.limits import MOST_PICTURES, refusal
from ricordo.decks.media import prepare_from
from ricordo.engine.errors import DeckError
from ricordo.engine.pairs import Face, PairsDeck


def album(
    bundle: Bundle, files: list[str], name: str, captions: Mapping[str, str], by_name: bool
) -> DeckFile:
    """A picture pairs with its caption, with its file's name if `by_name`, or else with itself."""
    if len(files) > MOST_PICTURES:
        raise refusal("deck_too_many_pictures", most=MOST_PICTURES)
    captions = {file.casefold(): caption for file, caption in captions.items()}
    pairs = []
    media: dict[str, bytes] = {}
    failures: list[DeckError] = []
    notices = []
    for file in files:
        try:
            picture, content = prepare_from(bundle.read, file, "picture", clean(file))
        except DeckError as error:
            failures.append(copy(error))  # without its traceback, which holds the whole file
            continue
        if picture in media:
            notices.append(Notice.of("same_picture", file=clean(file)))
            continue
        media[picture] = content
        label = name_from_file(file)
        caption = _caption(captions, file) or (label if by_name else "")
        face = Face(picture=picture, label=caption or label)
        pairs.append((face, Face(text=caption) if caption else face))
    if failures and not pairs:
        raise failures[0]
    return DeckFile(PairsDeck.of(pairs), name, media, [*map(Notice.of_error, failures), *notices])


def _caption(captions: Mapping[str, str], file: str) -> str:
    path = clean(file).casefold()
    base = posixpath.basename(path)
    spellings = (path, base, posixpath.splitext(base)[0])
    return next((captions[each] for each in spellings if each in captions), "")
