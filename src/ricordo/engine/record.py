"""A game is its deal and its moves. A record writes them down, and `replay` plays them again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import signature
from typing import Any, Literal

from ricordo.engine.concentration import Concentration
from ricordo.engine.concerto import Concerto
from ricordo.engine.deck_data import Deck, deck_from_data
from ricordo.engine.errors import DeckError, RecordError, RicordoError
from ricordo.engine.events import Event
from ricordo.engine.game import RULES, Game, GameName
from ricordo.engine.options import bad_option, one_of

FORMAT = 1
GAMES: dict[str, type[Concerto | Concentration]] = {
    game.name: game for game in (Concerto, Concentration)
}
DEAL = ("layout", "pile")  # the options that tell where the cards lie; all others are no secret
_OPTION_NAMES = {
    name: set(signature(game).parameters) - {"deck", "rules"} for name, game in GAMES.items()
}

GameStatus = Literal["playing", "finished", "ended"]


@dataclass(frozen=True)
class GameRecord:
    format: int
    rules: int
    game: GameName
    options: dict[str, Any] = field(metadata={"description": "With the deal."})
    deck: dict[str, Any] | None
    names: list[str | None]
    moves: list[list[int | str]] = field(metadata={"description": "Each is `[seat, move]`."})
    status: GameStatus
    scores: list[int]
    winners: list[int]

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def new_game(
    name: str, options: Mapping[str, Any], deck: Deck | None = None, rules: int | None = None
) -> Concerto | Concentration:
    """The game of this name. An option that it doesn't have is an OptionError like any other."""
    one_of("game", name, list(GAMES))
    for option in options:
        if option not in _OPTION_NAMES[name]:
            raise bad_option(str(option), f"is not an option of {name}")
    arguments: dict[str, Any] = {**options, "deck": deck, "rules": rules}
    return GAMES[name](**arguments)


def without_deal(options: Mapping[str, Any]) -> dict[str, Any]:
    """What anyone may know of a game's options, and what sets up another game like it."""
    return {name: value for name, value in options.items() if name not in DEAL}


def make_record(game: Game, names: Sequence[str | None] | None = None) -> dict[str, Any]:
    """The game so far, ready for JSON. It tells the deal, so keep it until the game is over."""
    return GameRecord(
        format=FORMAT,
        rules=game.rules,
        game=game.name,
        options=game.options,
        deck=game.deck.to_data() if game.deck else None,
        names=list(names or [None] * game.players),
        moves=[list(move) for move in game.moves],
        status=_status(game),
        scores=game.scores,
        winners=game.winners,
    ).to_dict()


def replay(record: Mapping[str, Any]) -> Concerto | Concentration:
    """The game as it stands at the record's end, or a ValueError that says what is wrong."""
    game = dealt_game(record)
    for _ in play_through(game, record):
        pass
    return game


def dealt_game(record: Mapping[str, Any]) -> Concerto | Concentration:
    """The record's game before its first move."""
    if not isinstance(record, Mapping):
        raise _damaged("record", "it is not a JSON object")
    for part, latest in (("format", FORMAT), ("rules", RULES)):
        number = record.get(part)
        if type(number) is not int or number < 1:
            raise _damaged(part, f"{part!r} must be a number from 1 up")
        if number > latest:
            message = f"the record has {part} {number}, which needs a newer Ricordo"
            raise RecordError("record_too_new", message)
    name, options, deck = record.get("game"), record.get("options"), record.get("deck")
    if not isinstance(name, str) or name not in GAMES:
        raise _damaged("game", f"'game' must be one of {', '.join(GAMES)}")
    deal = [part for part in DEAL if part in _OPTION_NAMES[name]]
    if not isinstance(options, Mapping) or any(options.get(part) is None for part in deal):
        raise _damaged("options", f"'options' must hold the {' and '.join(deal)}")
    try:
        return new_game(
            name, options, None if deck is None else deck_from_data(deck), record["rules"]
        )
    except RicordoError as error:
        part = "deck" if isinstance(error, DeckError) else "options"
        raise _damaged(part, str(error)) from error


def play_through(game: Game, record: Mapping[str, Any]) -> Iterator[list[Event]]:
    """Make the record's moves on its `dealt_game`, giving each move's events as it is made."""
    moves = record.get("moves")
    if not isinstance(moves, list | tuple):
        raise _damaged("moves", "'moves' must be a list")
    for number, entry in enumerate(moves, 1):
        match entry:
            case [int(seat), str(move)]:
                try:
                    events = game.play(move, seat)
                except RicordoError as error:
                    message = f"move {number}, {move!r} by seat {seat}, breaks the rules: {error}"
                    raise RecordError("record_move", message, number=number, move=move) from error
                yield events
            case _:
                message = f"move {number} must be [seat, move], not {entry!r}"
                raise RecordError("record_move", message, number=number, move=str(entry))
    if record.get("status") == "ended":
        game.end()
    if record.get("status", _status(game)) != _status(game):
        problem = f"after its {len(moves)} moves the status is {_status(game)!r}"
        raise _damaged("status", f"{problem}, not {record['status']!r}")
    for part, played in (("scores", game.scores), ("winners", game.winners)):
        if record.get(part, played) not in (played, tuple(played)):
            raise _damaged(part, f"the moves give the {part} {played}, not {record[part]}")


def _status(game: Game) -> GameStatus:
    if game.ended_early:
        return "ended"
    return "finished" if game.is_over else "playing"


def _damaged(part: str, problem: str) -> RecordError:
    return RecordError("record_damaged", f"the record is damaged: {problem}", part=part)
