"""Starting a round, which seats all who are present, and ending one."""

from random import SystemRandom

from sqlalchemy import Connection

from ricordo.classes import limits, results, seating
from ricordo.classes.changes import Change, School
from ricordo.classes.grouping import make_groups
from ricordo.classes.requests import Plan
from ricordo.engine.errors import RicordoError
from ricordo.engine.ready_decks import ready_decks
from ricordo.jobs import rounds as jobs
from ricordo.jobs.learning import Learner
from ricordo.jobs.sender import Sender
from ricordo.refusals import ConflictError, NotFoundError
from ricordo.store import classes, codes, rounds, tables
from ricordo.store.expiry import DAY
from ricordo.store.own_decks import read_own_deck
from ricordo.store.rounds import PlaceRow, RoundRow
from ricordo.tables.dealing import check_options

_SECOND_TAP = 30  # seconds within which the same plan is the same round, and not a new one


def no_round() -> NotFoundError:
    return NotFoundError("no_round", "the class has no such round")


def is_open(row: RoundRow, now: float) -> bool:
    return row.ended_at is None and now < (row.until or row.created_at + limits.ROUND_SECONDS)


def is_going_on(connection: Connection, row: RoundRow, now: float) -> bool:
    """It is open, and unless it is homework, someone is still at it."""
    if not is_open(row, now) or row.until:
        return is_open(row, now)
    if row.asked:
        return any(
            len(place.answers) < row.size for place in rounds.read_places(connection, [row.id])
        )
    return any(
        pulse.status == "playing" for pulse in rounds.read_pulses(connection, [row.id]).values()
    )


async def start_round(
    school: School, sender: Sender, class_id: str, browser: str, plan: Plan
) -> str:
    """Gives the round's id. The cards are dealt first, so that all or nothing is stored."""
    store, now = school.store, school.clock.now()
    check_options(plan.options, plan.group_size)
    if (
        plan.until is not None
        and not now < plan.until < now + (limits.LONGEST_HOMEWORK_DAYS + 2) * DAY
    ):
        most = limits.LONGEST_HOMEWORK_DAYS
        message = f"homework's last day must be today or within {most} days"
        raise RicordoError("bad_last_day", message, most=most)
    if same := await store.read(_just_started, class_id, plan, now):
        return same
    groups = await _groups(school, sender, class_id, plan)
    answers = (
        await store.read(results.answers_of_class, class_id) if plan.game == "questions" else []
    )
    async with sender.turn():
        deck_name, source = await store.read(_source, class_id, browser, plan)
        sizes = [max(2, len(group)) for group in groups] if plan.is_for_groups else [1]
        order = jobs.Order(plan.game, plan.options, plan.cards, plan.ways)
        made = await sender.run(jobs.prepare, order, source, sizes, Learner(answers, now))
    sender.charge(made.bytes)

    def add(change: Change) -> str:
        if same := _just_started(change.connection, class_id, plan, change.now):
            return same
        _check_room(change, plan)
        deck = tables.keep_deck(change.connection, made.deck) if made.deck else None
        stored = plan.model_dump()
        row = RoundRow(
            codes.new_id(),
            class_id,
            stored,
            deck,
            deck_name,
            made.size,
            change.now,
            plan.until,
            None,
            made.asked,
        )
        rounds.add_round(change.connection, row, made.content)
        if plan.until is None:
            end_round(change, change.row.round_id)
            change.row.round_id, change.row.paused_at = row.id, None
            _seat(change, row, groups, made)
        change.tell_pupils()
        return row.id

    return await school.change(class_id, add)


def _just_started(connection: Connection, class_id: str, plan: Plan, now: float) -> str | None:
    for row in rounds.read_rounds(connection, class_id, only_open=True):
        is_same = Plan(**row.plan) == plan and abs(now - row.created_at) < _SECOND_TAP
        if is_same and is_going_on(connection, row, now):
            return row.id
    return None


def _check_room(change: Change, plan: Plan) -> None:
    earlier = rounds.read_rounds(change.connection, change.row.id)
    if len(earlier) >= limits.MOST_ROUNDS:
        message = f"a class can have {limits.MOST_ROUNDS} rounds; delete some first"
        raise ConflictError("too_many_rounds", message, most=limits.MOST_ROUNDS)
    homework = sum(1 for row in earlier if row.until and is_open(row, change.now))
    if plan.until and homework >= limits.MOST_HOMEWORK:
        message = f"a class can have {limits.MOST_HOMEWORK} pieces of homework open at once"
        raise ConflictError("too_much_homework", message, most=limits.MOST_HOMEWORK)


async def _groups(school: School, sender: Sender, class_id: str, plan: Plan) -> list[list[str]]:
    if plan.until:
        return []
    strengths = None
    if plan.is_matched and plan.is_for_groups:
        await results.sum_up(school, sender, class_id)
        strengths = await school.store.read(results.strengths, class_id)
    devices, now = await school.store.read(classes.read_devices, class_id), school.clock.now()
    units: dict[str, list[str]] = {}
    # A pupil who is at two devices counts as at the one that was used last.
    latest = {
        one.pupil_id: one
        for one in sorted(devices, key=lambda one: one.requested_until)
        if one.is_present(now)
    }
    for device in latest.values():
        units.setdefault(device.digest, []).append(device.pupil_id)
    if not units:
        raise ConflictError("nobody_present", "no pupil is here yet")
    if not plan.is_for_groups:
        return [[pupil] for pupil in latest]
    return make_groups(list(units.values()), plan.group_size, SystemRandom(), strengths)


def _source(
    connection: Connection, class_id: str, browser: str, plan: Plan
) -> tuple[str | None, jobs.Source]:
    deck = plan.options.get("deck")
    if deck is None or deck in ready_decks():
        return None, jobs.Source(ready=deck)
    try:
        name, saved = read_own_deck(connection, browser, deck)
    except NotFoundError:
        # An earlier round has a copy, for a deck that is deleted or lies in her other browser.
        earlier = rounds.read_round(connection, class_id, plan.deck_of)
        if earlier is None or earlier.deck is None:
            raise
        return earlier.deck_name, jobs.Source(rounds.read_deck_text(connection, earlier.deck))
    return name, jobs.Source(saved)


def _seat(change: Change, row: RoundRow, groups: list[list[str]], made: jobs.Prepared) -> None:
    pupils = {one.id: one for one in classes.read_pupils(change.connection, change.row.id)}
    for number, group in enumerate(groups):
        here = [pupils[pupil] for pupil in group if pupil in pupils]  # some may be removed by now
        if here and row.asked:
            rounds.put_place(change.connection, PlaceRow(row.id, here[0].id))
        elif here:
            seating.lay_table(change, row, number + 1, made.games[number % len(made.games)], here)


def end_round(change: Change, round_id: str | None) -> None:
    """Its games end with the scores as they stand."""
    row = rounds.read_round(change.connection, change.row.id, round_id)
    if row is None or row.ended_at is not None:
        return
    rounds.mark_ended(change.connection, row.id, change.now)
    pulses = rounds.read_pulses(change.connection, [row.id]).values()
    for table_id in change.lock(pulse.id for pulse in pulses if pulse.status == "playing"):
        with change.table(table_id) as table:
            if (game := table.row).status == "playing":
                game.status, game.to_move, game.updated_at = "ended", None, change.now
                game.winners = [
                    n for n, score in enumerate(game.scores) if score == max(game.scores)
                ]
    if row.id == change.row.round_id:
        change.row.paused_at = None
    change.tell_pupils()
