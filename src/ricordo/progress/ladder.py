"""Where a player stands on the solo ladder."""

from collections.abc import Sequence

from ricordo.progress.results import Outcome
from ricordo.review.rungs import Rung, next_rung, rung_of


def is_climb(result: Outcome) -> bool:
    return result.setting.mode == "ladder" and result.outcome == "solo" and not result.seen_before


def current_rung(results: Sequence[Outcome]) -> Rung:
    """Where the last finished climb led. `results` come in the order they were played."""
    for result in reversed(results):
        if is_climb(result) and result.setting.pairs:
            return next_rung(result.setting.pairs, result.chances, result.recalled)
    return rung_of()
