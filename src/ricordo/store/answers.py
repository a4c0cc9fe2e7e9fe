"""A profile's answers in rounds of questions. They are only ever added to."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from ricordo.progress.cards.answers import MOST_ANSWERS, Answer
from ricordo.refusals import ConflictError
from ricordo.store.profiles import lock_profile
from ricordo.store.schema import answers, insert_or_skip

ROW_BYTES = 150  # about, with its index


def add_answers(connection: Connection, profile: str, given: Sequence[Answer]) -> int:
    """How many were new. One that is there already is left as it is."""
    if not given or not lock_profile(connection, profile):
        return 0
    before = count_answers(connection, profile)
    rows = [{"profile": profile, **answer._asdict()} for answer in given]
    connection.execute(insert_or_skip(connection, answers), rows)
    after = count_answers(connection, profile)
    if after > max(before, MOST_ANSWERS):
        message = f"one player can have {MOST_ANSWERS} answers"
        raise ConflictError("too_many_answers", message, most=MOST_ANSWERS)
    return after - before


def count_answers(connection: Connection, profile: str) -> int:
    return connection.scalar(select(func.count()).where(answers.c.profile == profile)) or 0


def read_answers(connection: Connection, profile: str | None) -> list[Answer]:
    """The oldest first. Two players who were joined may have had more than one can use."""
    own = select(*(answers.c[name] for name in Answer._fields)).where(answers.c.profile == profile)
    newest = own.order_by(answers.c.at.desc(), answers.c.id.desc()).limit(2 * MOST_ANSWERS)
    return [Answer(*row) for row in connection.execute(newest)][::-1]


def lessons_and_cards(connection: Connection, profile: str) -> tuple[list[str], bool]:
    """The lessons that the player has finished, and whether they have answered on any card."""
    own, is_lesson = answers.c.profile == profile, answers.c.way == "lesson"
    done = connection.scalars(select(answers.c.card).where(own, is_lesson).distinct())
    on_card = connection.scalar(select(answers.c.id).where(own, ~is_lesson).limit(1))
    return sorted(done), on_card is not None
