"""A review for some seats only, as a pupil gets it at a class's table."""

from collections.abc import Collection
from dataclasses import replace

from ricordo.review.report import Review, SeatReview


def only_for(found: Review, seats: Collection[int]) -> Review:
    """All that is left of the others is what was seen at the table: names, moves and scores."""
    if len(seats) == len(found.seats):
        return found
    return replace(
        found,
        # What decided the game is found by comparing with the others.
        seats=[
            replace(seat, decided_by=None) if number in seats else _blank(seat)
            for number, seat in enumerate(found.seats)
        ],
        steps=[
            step if step.seat in seats else replace(step, chance=None, lucky=False)
            for step in found.steps
        ],
    )


def _blank(seat: SeatReview) -> SeatReview:
    return SeatReview(
        name=seat.name,
        bot=seat.bot,
        chances=0,
        recalled=0,
        recall=None,
        near_misses=0,
        lucky_finds=0,
        excused=0,
        moments=[],
        places={},
        curve=[],
        decided_by=None,
        advice=[],
        exercises=[],
        is_withheld=True,
    )
