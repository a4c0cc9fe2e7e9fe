"""The first job on a backup: is it one, is it whole, and what is where in it."""

from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import IO, Any, NamedTuple

from ricordo.backup import limits
from ricordo.backup.archive import Place, Unpacker
from ricordo.backup.limits import damaged, too_big, too_new
from ricordo.backup.shapes import (
    CONTENTS,
    FORMAT,
    KIND,
    Contents,
    Game,
    Player,
    SavedDeck,
    checked,
    media_path,
)
from ricordo.decks.limits import FILE_MEGABYTES, MEGABYTE
from ricordo.decks.media import media_type, prepare
from ricordo.engine.errors import RicordoError
from ricordo.review.record_file import PROGRESS_KIND, read_json

_PICTURE_STARTS = {"image/jpeg": b"\xff\xd8\xff", "image/png": b"\x89PNG"}
_MOST_IN_A_PART = 1_000  # games or results, which are stored in one transaction


class GameHead(NamedTuple):
    id: str
    version: int
    is_over: bool
    updated_at: float
    players: dict[int, str]  # by seat


Seats = list[tuple[str, int]]  # each a table and a seat at it


@dataclass(frozen=True)
class Survey:
    players: list[tuple[Player, list[tuple[Place, Seats]]]]
    decks: list[tuple[SavedDeck, Place]]
    games: list[tuple[Place, list[GameHead]]]
    media: dict[str, Place]
    answers: dict[str, list[Place]]  # by player


def survey(file: IO[bytes]) -> Survey:
    """It reads every byte that will be used, so damage is found before anything is stored."""
    archive = _opened(file)
    contents = _contents(_json(archive.find(CONTENTS), file))
    media = {name: archive.find(media_path(name)) for name in contents.media}
    decks = [(deck, archive.find(deck.file)) for deck in contents.decks]
    game_parts = [archive.find(part) for part in contents.games]
    progress = [[archive.find(part) for part in player.progress] for player in contents.players]
    for name, place in media.items():
        _check_media(name, place.read(file))
    answers = {one.id: [*map(archive.find, one.answers)] for one in contents.players}
    for place in [*(place for _, place in decks), *chain(*answers.values())]:
        place.read(file)
    games, count = [], 0
    for place in game_parts:
        games.append((place, _heads(_json(place, file), place.name)))
        if (count := count + len(games[-1][1])) > limits.MOST_GAMES:
            raise too_big()
    players, count = [], 0
    for player, places in zip(contents.players, progress, strict=True):
        parts = []
        for place in places:
            parts.append((place, _seats(_json(place, file), place.name)))
            if (count := count + len(parts[-1][1])) > limits.MOST_RESULTS:
                raise too_big()
        players.append((player, parts))
    return Survey(players, decks, games, media, answers)


def _opened(file: IO[bytes]) -> Unpacker:
    start = file.read(400)
    if not start.startswith(b"PK"):
        if PROGRESS_KIND.encode() in start.replace(b"\0", b""):
            message = "this file holds one player's progress, not a backup: import it as progress"
            raise RicordoError("backup_is_progress", message)
        raise _not_backup()
    archive = Unpacker(file, CONTENTS)
    if not archive.roots:
        raise _not_backup()
    if len(archive.roots) > 1:
        message = "this zip holds several backups; zip each one's folder by itself"
        raise RicordoError("backup_several", message)
    return archive


def _not_backup() -> RicordoError:
    message = f"this is not a backup, which is a zip with Ricordo's {CONTENTS} in it"
    return RicordoError("not_backup", message)


def _json(place: Place, file: IO[bytes]) -> Any:
    content = place.read(file)
    try:
        return read_json(content)
    except RicordoError as error:
        raise damaged(place.name, error) from None


def _contents(data: Any) -> Contents:
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise _not_backup()
    if type(data.get("format")) is not int or data["format"] < 1:
        raise damaged(f"{CONTENTS} format", "it must be a number from 1 up")
    if data["format"] > FORMAT:
        raise too_new()
    contents = checked(Contents, data, CONTENTS)
    for what, things in (("players", contents.players), ("decks", contents.decks)):
        if len({thing.id for thing in things}) < len(things):
            raise damaged(f"{CONTENTS} {what}", "two have the same id")
    return contents


def _check_media(name: str, content: bytes) -> None:
    digest, kind = name.partition(".")[0], media_type(name)
    if sha256(content).hexdigest() != digest:
        raise damaged(media_path(name), "its content has changed")
    if kind.startswith("audio"):
        try:
            is_of_kind = prepare("sound", content, name)[0] == name
        except RicordoError as error:
            raise damaged(media_path(name), error) from None
    else:
        is_of_kind = kind in _PICTURE_STARTS and content.startswith(_PICTURE_STARTS[kind])
    if not is_of_kind or len(content) > FILE_MEGABYTES * MEGABYTE:
        raise damaged(media_path(name), "it is no picture or sound that a deck can have")


def _heads(games: Any, where: str) -> list[GameHead]:
    heads = []
    for number, data in enumerate(_listed(games, where), 1):
        game = checked(Game, data, f"{where} #{number}")
        table = game.table
        players = {n: seat.player for n, seat in enumerate(table.seats) if seat.player}
        version, is_over = len(table.move_times), game.status != "playing"
        heads.append(GameHead(table.id, version, is_over, table.updated_at, players))
    if sum(head.version for head in heads) > limits.MOST_MOVES:
        raise damaged(where, f"one file may hold {limits.MOST_MOVES} moves")
    return heads


def _seats(progress: Any, where: str) -> Seats:
    seats = []
    for result in _listed(progress.get("games") if isinstance(progress, dict) else None, where):
        match result:
            case {"table": str(table), "seat": int(seat)} if len(table) <= 16 and 0 <= seat < 99:
                seats.append((table, seat))
            case _:
                raise damaged(f"{where} #{len(seats) + 1}", "it names no table and seat")
    return seats


def _listed(games: Any, where: str) -> list[Any]:
    if not isinstance(games, list) or len(games) > _MOST_IN_A_PART:
        raise damaged(where, f"it must list at most {_MOST_IN_A_PART} games")
    return games
