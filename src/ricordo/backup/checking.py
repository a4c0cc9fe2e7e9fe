"""The jobs that check one file of a surveyed backup, and make rows of it."""

import io
import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from ricordo.backup.limits import damaged, too_new
from ricordo.backup.shapes import Game, checked
from ricordo.bots.levels import BUILT_IN
from ricordo.deals.codes import read_deal
from ricordo.deals.shuffle import game_of
from ricordo.decks.checking import checked_deck
from ricordo.decks.media import media_names
from ricordo.engine.errors import RicordoError
from ricordo.engine.game import Game as Dealt
from ricordo.engine.record import replay
from ricordo.jobs.decks import CheckedDeck, check_sent
from ricordo.progress.cards.answers import Answer
from ricordo.progress.files import read_progress
from ricordo.review.record_file import read_json
from ricordo.store import codes
from ricordo.store.kin import kin_of
from ricordo.store.result_rows import ResultRow
from ricordo.store.rows import Hold, MoveRow, SeatRow, TableRow, WholeTable


@dataclass(frozen=True)
class CheckedGame:
    table: WholeTable  # with the file's ids for itself, its deck and its players
    media: list[str]
    size: int  # about what it takes to store


@dataclass(frozen=True)
class Times:
    now: float
    oldest: float  # that an unfinished game may count as, so that it doesn't expire at once


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except RicordoError as error:
        raise (too_new() if error.code.endswith("too_new") else damaged(where, error)) from None


def check_deck(content: bytes, where: str, deck_id: str) -> CheckedDeck:
    with _at(where):
        return check_sent(io.BytesIO(content), deck_id)


def check_results(
    content: bytes,
    where: str,
    wanted: Mapping[tuple[str, int], tuple[str, float | None]],
    decks: Mapping[str, str],
) -> list[ResultRow]:
    """`wanted` gives a result's table here and its exact time; `decks` the ids here, by kin."""
    with _at(where):
        found = read_progress(content).games
    rows = []
    for result in found:
        if (result.table, result.seat) in wanted:
            table, played_at = wanted[result.table, result.seat]
            deck = result.setting.deck and decks.get(kin_of(result.setting.deck))
            setting = result.setting.model_copy(update={"deck": deck or result.setting.deck})
            moved = result.model_copy(update={"table": table, "setting": setting})
            rows.append(ResultRow.of(moved, played_at))
    return rows


def check_answers(content: bytes, where: str) -> list[Answer]:
    with _at(where):
        return read_progress(content).answers


def check_games(
    content: bytes, where: str, wanted: Collection[int], times: Times
) -> list[CheckedGame | RicordoError]:
    """Those at these places in the file, each replayed. One that is refused spoils no other."""
    found, sound_decks = read_json(content), set[str]()
    games: list[CheckedGame | RicordoError] = []
    for index in wanted:
        try:
            games.append(_check_game(found[index], f"{where} #{index + 1}", times, sound_decks))
        except RicordoError as error:
            games.append(error)
    return games


def _check_game(data: Any, where: str, times: Times, sound_decks: set[str]) -> CheckedGame:
    told = checked(Game, data, where)
    with _at(where):
        if isinstance(deck := data.get("deck"), dict) and json.dumps(deck) not in sound_decks:
            checked_deck(deck)
            sound_decks.add(json.dumps(deck))
        game = replay(data)
    table, version, is_over = told.table, len(game.moves), told.status != "playing"
    if problem := _disagreement(told, game.players, version):
        raise damaged(where, problem)
    stood_in = set(told.stand_ins)
    moves = [
        MoveRow(seat, move, told.bots[seat] is not None or number in stood_in, made_at)
        for number, ((seat, move), made_at) in enumerate(
            zip(game.moves, table.move_times, strict=True)
        )
    ]
    seats = [_seat(told, number, version) for number in range(game.players)]
    is_bots_turn = game.to_move is not None and seats[game.to_move].level is not None
    row = TableRow(
        id=table.id,
        game=game.name,
        rules=game.rules,
        options=game.options,
        deck=None,
        deck_id=table.deck_id,
        last_deck_name=table.deck_name,
        mode=told.mode,
        deal=_code_of(game, table.deal),
        secret=codes.new_secret(),
        invite=None,
        next=None,
        status=told.status,
        version=version,
        revision=0,
        to_move=game.to_move,
        scores=game.scores,
        winners=game.winners if is_over else [],
        bot_due=times.now if is_bots_turn else None,
        seen_at=0,
        created_at=table.created_at,
        updated_at=table.updated_at if is_over else max(table.updated_at, times.oldest),
    )
    # Nobody else could come to an unfinished game, so all its people sit at this device.
    people = (seat.number for seat in seats if seat.kind == "person")
    hold = Hold.of((n for n in people if table.seats[n].is_mine or not is_over), host=True)
    dealt = game.deck.to_data() if game.deck else None
    whole = WholeTable(row, seats, moves, dealt, hold, table.is_listed)
    size = len(json.dumps(data)) + 20 * version
    return CheckedGame(whole, media_names(game.deck) if game.deck else [], size)


def _code_of(game: Dealt, code: str | None) -> str | None:
    """A game whose code doesn't deal it is still a game, but has no challenge."""
    with suppress(RicordoError):
        deal = read_deal(code or "")
        named = game_of(deal)
        if (named.options, named.deck) == (game.options, game.deck):
            return deal.code
    return None


def _disagreement(told: Game, players: int, version: int) -> str | None:
    if any(len(each) != players for each in (told.names, told.bots, told.missed, told.table.seats)):
        return f"it must tell of {players} seats"
    if len(told.table.move_times) != version:
        return "it must have a time for each move"
    if any(not 0 <= move < version for moves in (told.stand_ins, *told.missed) for move in moves):
        return "it tells of a move that was not made"
    levels = {*told.bots, *(seat.stand_in for seat in told.table.seats)}
    if unknown := levels - {None, *BUILT_IN}:
        return f"there is no bot {unknown.pop()!r}"
    return None


def _seat(told: Game, number: int, version: int) -> SeatRow:
    seat, name, bot = told.table.seats[number], told.names[number] or None, told.bots[number]
    if bot:
        return SeatRow(number, "bot", name, seat.colour, bot, seat.span)
    is_over = told.status != "playing"
    return SeatRow(
        number,
        "person",
        name,
        seat.colour,
        seat.stand_in,
        seat.span,
        profile=seat.player,
        animal=seat.animal,
        seen_before=seat.seen_before,
        had_socket=True,
        dropped_at=None if is_over else version,
        missed=_runs(told.missed[number]),
        shown=version + 1 if is_over else None,  # so that the home page offers no old result
    )


def _runs(numbers: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][1] == number:
            runs[-1][1] += 1
        else:
            runs.append([number, number + 1])
    return runs
