"""A player's progress as a file to take along: JSON, which can be imported again, or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from datetime import UTC
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError

from ricordo.engine.errors import RicordoError
from ricordo.progress.cards.answers import MOST_ANSWERS, Answer, DatedReply
from ricordo.progress.results import DealId, PlayerName, Result, Stored
from ricordo.review.record_file import PROGRESS_KIND, read_json

PROGRESS_FORMAT = 1
MOST_SEEN = 20_000

SeenDeals = Annotated[list[DealId], Field(max_length=MOST_SEEN, fail_fast=True)]

_LONGEST_GAME = 2**20  # characters; a real one has a few thousand
_Model = TypeVar("_Model", bound=BaseModel)

_SETTING = ("game", "mode", "deck", "level", "goal", "pairs", "match", "preview")
# Later columns go last, so that a sheet built on an earlier export still fits.
_ADDED = ("gentle", "turn_rule", "deck_name", "seen_before", "day")
_COUNTS = ("outcome", "score", "turns", "par", "chances", "recalled", "near_misses", "lucky_finds")
# A spreadsheet takes these for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)


class ProgressFile(Stored):
    name: PlayerName
    games: list[Result]
    seen_deals: SeenDeals = Field(default_factory=list)  # those that have no result
    answers: list[Answer] = Field(default_factory=list)


def read_progress(content: bytes) -> ProgressFile:
    data = read_json(content)
    if not isinstance(data, dict) or data.get("kind") != PROGRESS_KIND:
        message = "this is not a player's progress, as Ricordo exports it in JSON"
        raise RicordoError("not_progress", message)
    if type(data.get("format")) is not int or data["format"] < 1:
        raise _damaged("format", "it must be a number from 1 up")
    if data["format"] > PROGRESS_FORMAT:
        message = f"the file has format {data['format']}, which needs a newer Ricordo"
        raise RicordoError("progress_too_new", message)
    games = data.get("games")
    if not isinstance(games, list):
        raise _damaged("games", "it must be a list")
    answers = data.get("answers", [])
    if not isinstance(answers, list) or len(answers) > 2 * MOST_ANSWERS:
        raise _damaged("answers", f"it must be a list of at most {2 * MOST_ANSWERS}")
    file = _checked(ProgressFile, data | {"games": [], "answers": []})
    # One at a time, so that the first fault ends the work, and no game is held in two forms.
    for number, game in enumerate(games):
        games[number] = _checked(Result, game, "games", number)
    for number, answer in enumerate(answers):
        answers[number] = Answer(**vars(_checked(DatedReply, answer, "answers", number)))
    return file.model_copy(update={"games": games, "answers": answers})


def _checked(model: type[_Model], data: object, *place: str | int) -> _Model:
    def damaged(problem: str, *inner: str | int) -> RicordoError:
        return _damaged(".".join(map(str, (*place, *inner))) or "JSON", problem)

    # Pydantic would make a copy of all the data for each field that is missing.
    for name, field in model.model_fields.items():
        if isinstance(data, dict) and field.is_required() and name not in data:
            raise damaged("Field required", name)
    text = json.dumps(data, separators=(",", ":"))
    if len(text) > _LONGEST_GAME:
        raise damaged("it is longer than any game")
    try:
        # Strictly, so that `true` is never read as a count, nor a count as a date.
        return model.model_validate_json(text, strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        raise damaged(first["msg"], *first["loc"]) from None


def _damaged(where: str, problem: str) -> RicordoError:
    message = f"the progress file is damaged at {where}: {problem}"
    return RicordoError("progress_damaged", message, where=where)


def progress_as_json(
    name: str, results: Iterable[Result], seen: Sequence[str] = (), answers: Sequence[Answer] = ()
) -> bytes:
    """One game or answer a line."""
    about = {"kind": PROGRESS_KIND, "format": PROGRESS_FORMAT, "name": name}
    head = json.dumps(about | {"seen_deals": seen} if seen else about, ensure_ascii=False)
    games = b",\n".join(result.model_dump_json().encode() for result in results)
    lines = ",\n".join(json.dumps(answer._asdict(), separators=(",", ":")) for answer in answers)
    tail = f', "answers": [\n{lines}\n]' if answers else ""
    return b'%b, "games": [\n%b\n]%b}\n' % (head[:-1].encode(), games, tail.encode())


def progress_as_csv(name: str, results: Iterable[Result]) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["player", "played_at_utc", *_SETTING, "opponents", *_COUNTS, *_ADDED])
    for result in results:
        opponents = " / ".join(other.name or other.bot or "?" for other in result.opponents)
        setting = [getattr(result.setting, column) for column in _SETTING]
        writer.writerow(
            [
                as_text(name),
                f"{result.played_at.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
                *(as_text(value) if isinstance(value, str) else value for value in setting),
                as_text(opponents),
                *(getattr(result, column) for column in _COUNTS),
                result.setting.gentle,
                result.setting.turns,
                as_text(result.deck_name or ""),
                result.seen_before,
                result.day,
            ]
        )
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads ø and ő


def as_text(text: str) -> str:
    # Where the semicolon separates columns, a spreadsheet starts a new cell after each one.
    parts = text.split(";")
    return ";".join(f"'{part}" if _NOT_TEXT.match(part) else part for part in parts)
