"""Setting up a new table."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from ricordo.bots.levels import BUILT_IN
from ricordo.deals.codes import Deal, fresh_deal, read_deal
from ricordo.deals.shuffle import game_of
from ricordo.engine.errors import RicordoError
from ricordo.engine.game import Game, GameName
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.options import MOST_PLAYERS, bad_option
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import DEAL, new_game
from ricordo.jobs.decks import deal_saved
from ricordo.jobs.learning import Learner, deal_weakest
from ricordo.jobs.sender import Sender
from ricordo.store import answers, codes, seat_tokens, seen_deals, tables
from ricordo.store.database import Store
from ricordo.store.own_decks import read_own_deck
from ricordo.store.profiles import check_profile
from ricordo.store.rows import Hold, Mode, Seating, SeatRow, StoredTable, TableRow
from ricordo.tables.admission import Admission, MadeTable
from ricordo.tables.registry import Registry
from ricordo.tables.requests import NewSeat, NewTable
from ricordo.tables.rival import match_rivals, measure_players

DEFAULT_BOT = "casual"
_LONGEST_DECK_ID = 128


class Dealt(NamedTuple):
    game: Game
    code: str | None = None  # of a solo game with the built-in cards


async def create_table(
    registry: Registry, sender: Sender, browser: str, wanted: NewTable, own_token: str | None = None
) -> MadeTable:
    """A client that brings its `own_token` gets the same table if it asks again."""
    options = check_options(wanted.options, len(wanted.seats))
    named = _named_deal(wanted)
    deck_id = named.deck if named else options.pop("deck", None)
    seats = _seat_rows(wanted.seats)
    token = own_token or codes.new_secret()
    hold = Hold.of((seat.number for seat in seats if seat.kind == "person"), host=True)

    def check_profiles(connection: Connection) -> None:
        for seat in seats:
            if seat.profile:
                profile = check_profile(connection, browser, seat.profile)
                seat.animal = seat.animal or profile.animal

    def store(connection: Connection, dealt: Dealt) -> MadeTable:
        before = own_token and seat_tokens.recognise(connection, codes.digest(token), browser)
        row = tables.read_row(connection, before) if before else None
        if row is None:
            row = add_table(connection, registry, dealt, seats, deck_id, wanted.mode)
            seat_tokens.add_token(connection, row.id, codes.digest(token), hold, browser)
        return MadeTable(id=row.id, token=token, invite=row.invite or "")

    if any(seat.profile for seat in seats):
        await registry.store.read(check_profiles)
    if named:
        dealt = Dealt(game_of(named), named.code)
    else:
        learner = await learner_at(registry, wanted.mode, seats)
        dealt = await deal(registry.store, sender, wanted.game, options, browser, deck_id, learner)
    await measure_players(registry.store, sender, seats)
    made = await registry.store.write(store, dealt)
    if seats[0].kind == "bot":
        await wake(registry, made)
    return made


async def wake(registry: Registry, admission: Admission) -> None:
    """Have the table in memory, for a bot that moves first."""
    async with registry.visit(admission.id, codes.digest(admission.token)) as table:
        table.moved_here = True


def check_options(options: dict[str, Any], players: int) -> dict[str, Any]:
    for name in ("seed", *DEAL):
        if name in options:
            raise bad_option(name, "can't be chosen: the server deals")
    if options.get("players", players) != players:
        raise bad_option("players", f"must be the number of seats, {players}")
    deck = options.get("deck")
    is_id = isinstance(deck, str) and deck.isprintable() and len(deck) <= _LONGEST_DECK_ID
    if deck is not None and not is_id:
        raise bad_option("deck", "must be the id of a deck")
    return options | {"players": players}


def _named_deal(wanted: NewTable) -> Deal | None:
    if wanted.deal is None:
        return None
    if len(wanted.seats) > 1:
        raise _bad_seats("a deal code is for one seat only")
    named = read_deal(wanted.deal)
    if named.game != wanted.game:
        message = f"deal: this code is of {named.game}, not of {wanted.game}"
        raise RicordoError("bad_request", message, field="deal")
    its_own = {**named.options, "deck": named.deck, "players": 1}
    for name, value in wanted.options.items():
        if name not in its_own or (type(value), value) != (type(its_own[name]), its_own[name]):
            raise bad_option(name, "is not as the deal code has it: leave the options out")
    return named


def _seat_rows(wanted: list[NewSeat]) -> list[SeatRow]:
    chosen = [seat.colour for seat in wanted if seat.colour is not None]
    if len(set(chosen)) < len(chosen):
        raise _bad_seats("two seats have the same colour")
    free = (colour for colour in range(MOST_PLAYERS) if colour not in chosen)
    rows = []
    for number, seat in enumerate(wanted):
        if seat.level is not None and seat.kind != "bot":
            raise _bad_seats("only a bot has a level")
        if seat.profile is not None and seat.kind != "here":
            raise _bad_seats("only a seat of kind 'here' has a profile")
        if seat.animal is not None and seat.kind == "bot":
            raise _bad_seats("a bot has a face of its own, and takes no animal")
        row = SeatRow(
            number,
            "person" if seat.kind == "here" else seat.kind,
            seat.name or None,
            next(free) if seat.colour is None else seat.colour,
            profile=seat.profile,
            animal=seat.animal,
        )
        if seat.kind == "bot":
            row.level = checked_level(DEFAULT_BOT if seat.level is None else seat.level)
        rows.append(row)
    return rows


def _bad_seats(problem: str) -> RicordoError:
    return RicordoError("bad_request", f"seats: {problem}", field="seats")


def checked_level(level: str) -> str:
    if level not in BUILT_IN:
        choices = ", ".join(BUILT_IN)
        message = f"there is no bot {level!r}: the level must be one of {choices}"
        raise RicordoError("unknown_bot", message, bot=level, choices=choices)
    return level


async def learner_at(registry: Registry, mode: Mode | None, seats: list[SeatRow]) -> Learner | None:
    """In a game of the pairs that are due, the first player who has a profile."""
    profile = next((seat.profile for seat in seats if seat.profile), None)
    if mode != "due" or profile is None:
        return None
    return Learner(await registry.store.read(answers.read_answers, profile), registry.clock.now())


async def deal(
    store: Store,
    sender: Sender,
    game: GameName,
    options: dict[str, Any],
    owner: str,
    deck: str | None,
    learner: Learner | None = None,
) -> Dealt:
    """`deck` is the id of a built-in deck, or of one that the browser `owner` has saved.

    A `learner` gets the pairs that they know least.
    """
    if learner and deck in instrument_decks():
        return Dealt(await sender.run(deal_weakest, game, options, deck, learner))
    if deck is None or deck in ready_decks():
        plain = new_game(game, options, ready_decks().get(deck or ""))
        # A solo game gets a code, so that it can end with a challenge.
        fresh = fresh_deal(game, deck, plain.options) if plain.players == 1 else None
        return Dealt(game_of(fresh), fresh.code) if fresh else Dealt(plain)
    async with sender.turn():
        _, saved = await store.read(read_own_deck, owner, deck)
        dealt, size = await sender.run(deal_saved, game, options, saved, learner)
    sender.charge(size)  # the table keeps a copy, which outlives the deck
    return Dealt(dealt)


def add_table(
    connection: Connection,
    registry: Registry,
    dealt: Dealt,
    seats: list[SeatRow],
    deck_id: str | None,
    mode: Mode | None,
    last_deck_name: str | None = None,
    class_id: str | None = None,
) -> TableRow:
    """A class's table has no invite: its teacher seats it."""
    now, game = registry.clock.now(), dealt.game
    match_rivals(connection, seats, game.name)
    row = TableRow(
        id=codes.new_id(),
        game=game.name,
        rules=game.rules,
        options=game.options,
        deck=tables.keep_deck(connection, game.deck.to_data()) if game.deck else None,
        deck_id=deck_id,
        last_deck_name=last_deck_name,
        mode=mode,
        deal=dealt.code,
        secret=codes.new_secret(),
        invite=None if class_id else codes.new_invite(),
        class_id=class_id,
        next=None,
        status="waiting",
        version=0,
        revision=0,
        to_move=game.to_move,
        scores=game.scores,
        winners=[],
        bot_due=None,
        seen_at=now,
        created_at=now,
        updated_at=now,
    )
    seats[0].seen_before = seen_deals.note_dealt(connection, row, seats[0].profile)
    registry.settle(StoredTable(row, Seating(seats, {}, {})))
    while not tables.add_table(connection, row, seats):
        row.id, row.invite = codes.new_id(), row.invite and codes.new_invite()
    return row
