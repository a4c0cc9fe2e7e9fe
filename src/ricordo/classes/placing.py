"""Places that are given after the start: to latecomers, for homework, and by the teacher's move."""

from collections.abc import Sequence

from sqlalchemy import Connection

from ricordo.classes import seating
from ricordo.classes.changes import Change, School
from ricordo.classes.requests import Plan
from ricordo.classes.starting import is_open, no_round
from ricordo.engine.deck_data import deck_from_data
from ricordo.engine.game import Game
from ricordo.engine.options import MOST_PLAYERS
from ricordo.engine.record import new_game
from ricordo.jobs import rounds as jobs
from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError
from ricordo.store import classes, rounds
from ricordo.store.rounds import PlaceRow, RoundRow


def round_over() -> ConflictError:
    return ConflictError("round_over", "this round is over")


def open_round(connection: Connection, class_id: str, round_id: str, now: float) -> RoundRow:
    row = rounds.read_round(connection, class_id, round_id)
    if row is None:
        raise no_round()
    if not is_open(row, now):
        raise round_over()
    return row


async def _deal(school: School, sender: Sender, row: RoundRow, players: int) -> Game:
    plan = Plan(**row.plan)
    async with sender.turn():
        saved = await school.store.read(rounds.read_deck_text, row.deck)
        return await sender.run(jobs.deal_more, plan.game, plan.options, saved, players)


def _next_number(places: Sequence[PlaceRow]) -> int:
    return 1 + max((place.number for place in places), default=0)


async def give_places(
    school: School, sender: Sender, row: RoundRow, pupil_ids: Sequence[str]
) -> None:
    """To those of one device who have none: the computer's seats, or else a table of their own."""
    is_for_groups = Plan(**row.plan).is_for_groups
    game = await _deal(school, sender, row, max(2, len(pupil_ids))) if is_for_groups else None

    def place(change: Change) -> None:
        connection = change.connection
        open_round(connection, row.class_id, row.id, change.now)
        places = rounds.read_places(connection, [row.id])
        wanted = set(pupil_ids) - {place.pupil_id for place in places}
        new = [one for one in classes.read_pupils(connection, row.class_id) if one.id in wanted]
        if game is None:
            for number, pupil in enumerate(new, _next_number(places)):
                if row.asked:
                    rounds.put_place(connection, PlaceRow(row.id, pupil.id))
                else:
                    seating.lay_table(change, row, number, _same_deal(connection, row), [pupil])
            return
        at_table = {place.table_id: place for place in places}
        for table_id in change.lock(at_table) if new else ():
            if len(free := seating.free_seats(connection, table_id)) >= len(new):
                for seat, pupil in zip(free, new, strict=False):
                    seating.take_over(change, at_table[table_id], seat, pupil)
                return
        if new:
            seating.lay_table(change, row, _next_number(places), game, new)

    await school.change(row.class_id, place)


def _same_deal(connection: Connection, row: RoundRow) -> Game:
    content = rounds.read_content(connection, row.id)
    deck = deck_from_data(content["deck"]) if content["deck"] else None
    return new_game(row.plan["game"], content["options"], deck)


async def move_pupil(
    school: School, sender: Sender, class_id: str, round_id: str, pupil_id: str, number: int
) -> None:
    """To a free seat at that table. With none, the table starts again with one seat more.

    A number that no table has makes a new one. The computer takes the seat that they leave.
    """
    row = await school.store.read(open_round, class_id, round_id, school.clock.now())
    if not Plan(**row.plan).is_for_groups:
        raise ConflictError("no_groups", "in this round each pupil plays alone")
    before = await school.store.read(rounds.read_places, [row.id])
    others = [one for one in before if one.number == number and one.pupil_id != pupil_id]
    if len(others) >= MOST_PLAYERS:
        raise ConflictError(
            "group_full", f"a table has at most {MOST_PLAYERS} seats", most=MOST_PLAYERS
        )
    game = await _deal(school, sender, row, max(2, len(others) + 1))

    def move(change: Change) -> None:
        connection, pupil = change.connection, change.pupil(pupil_id)
        open_round(connection, class_id, round_id, change.now)
        places = rounds.read_places(connection, [row.id])
        own = next((one for one in places if one.pupil_id == pupil_id), None)
        if own and own.number == number:
            return
        there = [one for one in places if one.number == number]
        if len(there) != len(others):
            raise ConflictError("group_changed", "that table has just changed; try again")
        change.lock(one.table_id for one in [*there, own] if one)
        if own:
            seating.give_up(change, own)
        if there and (free := seating.free_seats(connection, there[0].table_id or "")):
            seating.take_over(change, there[0], free[0], pupil)
        else:
            _start_again(change, there)
            company = [change.pupil(one.pupil_id) for one in there]
            seating.lay_table(change, row, number, game, [*company, pupil])
        change.tell_pupils()

    await school.change(class_id, move)


def _start_again(change: Change, there: Sequence[PlaceRow]) -> None:
    pulses = rounds.read_pulses(change.connection, {place.round_id for place in there})
    if there and (pulse := pulses.get(there[0].table_id or "")):
        if pulse.status != "playing":
            raise ConflictError("game_over", "the game is over")
        change.delete_table(pulse.id)


def add_answers(change: Change, round_id: str, pupil_id: str, chosen: list[int]) -> None:
    """`chosen` are all the pupil's first tries so far. Those that are stored stay as they are."""
    row = open_round(change.connection, change.row.id, round_id, change.now)
    for place in rounds.places_of(change.connection, [pupil_id]):
        if place.round_id == round_id and row.asked:
            place.answers = [*place.answers, *chosen[len(place.answers) : row.size]]
            rounds.put_place(change.connection, place)
