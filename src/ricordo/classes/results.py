"""How each round went for each pupil, and what the class doesn't know yet."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from ricordo.classes.changes import School
from ricordo.classes.requests import Plan
from ricordo.jobs import rounds as jobs
from ricordo.jobs.sender import Sender
from ricordo.progress.cards.answers import Answer
from ricordo.progress.files import as_text
from ricordo.progress.results import date_of
from ricordo.store import classes, rounds
from ricordo.store.records import read_record
from ricordo.store.rounds import PlaceRow, Pulse, RoundRow
from ricordo.store.rows import OVER

_NOT_KNOWN_FROM = 0.25  # the share of the pupils whose last answer on a card was wrong
_TABLES_A_JOB = 20
_ROUNDS_FOR_STRENGTH = 10

State = Literal["waiting", "playing", "finished", "stopped"]


@dataclass(frozen=True)
class RoundTitle:
    id: str
    plan: Plan
    deck_name: str | None
    size: int
    created_at: float


@dataclass(frozen=True)
class Result:
    pupil: str
    state: State
    table: str | None
    score: int  # points, pairs or right answers
    seat: int = 0
    turns: int | None = None
    chances: int | None = None
    recalled: int | None = None


@dataclass(frozen=True)
class RoundResults:
    round: RoundTitle
    results: list[Result]


@dataclass(frozen=True)
class Unknown:
    card: str
    instrument: str | None  # one of ours, which the page names in its own language
    words: str
    missed: int
    asked: int


@dataclass(frozen=True)
class NotKnown:
    round: RoundTitle  # the latest on this deck
    cards: list[Unknown]  # the most missed first


@dataclass(frozen=True)
class ClassResults:
    rounds: list[RoundResults]  # the newest first
    not_known: list[NotKnown]


def title_of(row: RoundRow) -> RoundTitle:
    return RoundTitle(row.id, Plan(**row.plan), row.deck_name, row.size, row.created_at)


def result_of(row: RoundRow, place: PlaceRow, pulses: Mapping[str, Pulse]) -> Result:
    state: State
    if row.asked:
        right = sum(
            one["right"] == chosen for one, chosen in zip(row.asked, place.answers, strict=False)
        )
        state = "stopped" if row.ended_at else "playing"
        if len(place.answers) in (0, row.size):
            state = "finished" if place.answers else "waiting"
        return Result(place.pupil_id, state, None, right)
    pulse = pulses.get(place.table_id or "")
    if pulse is None or not pulse.version:
        return Result(place.pupil_id, "waiting", None, 0)
    state = _STATES[pulse.status]
    return Result(
        place.pupil_id, state, pulse.id, pulse.scores[place.seat], place.seat, **place.figures or {}
    )


_STATES: dict[str, State] = {"playing": "playing", "finished": "finished", "ended": "stopped"}


async def sum_up(school: School, sender: Sender, class_id: str) -> None:
    """Each finished table is reviewed once, when someone first asks."""
    waiting = await school.store.read(_unreviewed, class_id)
    for start in range(0, len(waiting), _TABLES_A_JOB):
        async with sender.turn(long=True):
            records = await school.store.read(_records, waiting[start : start + _TABLES_A_JOB])
            figures = await sender.run(jobs.figures_of, records)
            await school.store.write(_store_figures, figures)


def _unreviewed(connection: Connection, class_id: str) -> list[str]:
    ids = [row.id for row in rounds.read_rounds(connection, class_id)]
    bare = [place for place in rounds.read_places(connection, ids) if place.figures is None]
    pulses = rounds.read_pulses(connection, {place.round_id for place in bare if place.table_id})
    over = {pulse.id for pulse in pulses.values() if pulse.status in OVER and pulse.version}
    return sorted(over & {place.table_id or "" for place in bare})


def _records(connection: Connection, table_ids: list[str]) -> dict[str, dict[str, object]]:
    kept = (table_id for table_id in table_ids if rounds.places_at(connection, table_id))
    return {table_id: read_record(connection, table_id) for table_id in kept}


def _store_figures(connection: Connection, figures: dict[str, list[dict[str, int]]]) -> None:
    for table_id, by_seat in figures.items():
        rounds.set_figures(connection, table_id, by_seat)


def strengths(connection: Connection, class_id: str) -> dict[str, float]:
    """Each pupil's recall in the last rounds. With few chances it stays near the class's own."""
    ids = [row.id for row in rounds.read_rounds(connection, class_id) if not row.asked]
    chances, recalled = Counter[str](), Counter[str]()
    for place in rounds.read_places(connection, ids[-_ROUNDS_FOR_STRENGTH:]):
        if place.figures:
            chances[place.pupil_id] += place.figures["chances"]
            recalled[place.pupil_id] += place.figures["recalled"]
    usual, weight = recalled.total() / max(1, chances.total()), 4
    return defaultdict(
        lambda: usual,
        {
            pupil: (recalled[pupil] + weight * usual) / (chances[pupil] + weight)
            for pupil in chances
        },
    )


def _by_round(connection: Connection, every: list[RoundRow]) -> dict[str, list[PlaceRow]]:
    places: dict[str, list[PlaceRow]] = {row.id: [] for row in every}
    for place in rounds.read_places(connection, places):
        places[place.round_id].append(place)
    return places


def answers_of_class(connection: Connection, class_id: str) -> list[Answer]:
    """The class as one learner, so that a new round of questions takes what is due or new."""
    every = [row for row in rounds.read_rounds(connection, class_id) if row.asked]
    places, answers = _by_round(connection, every), []
    for row in every:
        for number, one in enumerate(row.asked or []):
            given = [
                place.answers[number] for place in places[row.id] if len(place.answers) > number
            ]
            missed = sum(chosen != one["right"] for chosen in given)
            if given:
                instead = "other" if missed >= _NOT_KNOWN_FROM * len(given) else None
                answers.append(Answer(row.id, one["card"], one["way"], instead, row.created_at))
    return answers


def class_results(connection: Connection, class_id: str) -> ClassResults:
    every = rounds.read_rounds(connection, class_id)
    places, pulses = (
        _by_round(connection, every),
        rounds.read_pulses(connection, [row.id for row in every]),
    )
    by_deck: dict[str | None, list[RoundRow]] = {}
    for row in (row for row in every if row.asked):
        by_deck.setdefault(row.plan["options"].get("deck"), []).append(row)
    not_known = (NotKnown(title_of(own[-1]), _unknown(own, places)) for own in by_deck.values())
    return ClassResults(
        [
            RoundResults(title_of(row), [result_of(row, place, pulses) for place in places[row.id]])
            for row in reversed(every)
        ],
        [each for each in not_known if each.cards],
    )


def _unknown(of_deck: list[RoundRow], places: Mapping[str, list[PlaceRow]]) -> list[Unknown]:
    """A pupil knows a card if they never missed it in the last round that asked them about it."""
    is_missed: dict[str, dict[str, bool]] = {}
    about = {}
    for row in of_deck:
        for place in places[row.id]:
            now: dict[str, bool] = {}
            for one, chosen in zip(row.asked or [], place.answers, strict=False):
                about[one["card"]] = one
                now[one["card"]] = now.get(one["card"], False) or chosen != one["right"]
            for card, missed in now.items():
                is_missed.setdefault(card, {})[place.pupil_id] = missed
    found = [
        Unknown(card, about[card]["instrument"], about[card]["words"], sum(own.values()), len(own))
        for card, own in is_missed.items()
    ]
    weak = [one for one in found if one.missed >= _NOT_KNOWN_FROM * one.asked]
    return sorted(weak, key=lambda one: -one.missed / one.asked)


def results_as_csv(connection: Connection, class_id: str) -> bytes:
    """A row for each pupil and round, whether or not they played."""
    pupils, sheet = classes.read_pupils(connection, class_id), io.StringIO()
    writer = csv.writer(sheet)
    figures = ("score", "turns", "chances", "recalled")
    about = ("round", "started_utc", "game", "deck", "group_size", "homework", "size")
    writer.writerow(["name", *about, "state", *figures])
    for number, each in enumerate(reversed(class_results(connection, class_id).rounds), 1):
        title, plan = each.round, each.round.plan
        started = f"{date_of(title.created_at):%Y-%m-%d %H:%M:%S}"
        group_size = plan.group_size if plan.is_for_groups else 1
        deck = as_text(title.deck_name or plan.options.get("deck") or "")
        told = [number, started, plan.game, deck, group_size]
        told += ["no" if plan.until is None else "yes", title.size]
        by_pupil = {one.pupil: one for one in each.results if one.state != "waiting"}
        for pupil in pupils:
            own = by_pupil.get(pupil.id)
            how = (
                [own.state, *(getattr(own, name) for name in figures)]
                if own
                else ["not played", *[None] * len(figures)]
            )
            writer.writerow([as_text(pupil.name), *told, *how])
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads ø and ő
