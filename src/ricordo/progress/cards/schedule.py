"""How well each card is known in each way, and when it is due, by FSRS."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from itertools import takewhile
from typing import Literal

from fsrs import Card, Rating, Scheduler, State

from ricordo.progress.cards.answers import LATEST, Answer, Way

Level = Literal["new", "learning", "known"]

_REPLAYED = 50  # of one card's answers; older ones hardly move its date
_KNOWN_FROM = 0.8  # the chance of a right answer now. A card is due at 0.9.


@dataclass(frozen=True)
class Standing:
    level: Level = "new"
    is_due: bool = False
    odds: float = 0.0  # of a right answer now
    asked: int = 0
    streak: int = 0  # the right answers since the last wrong one
    last_at: float = 0.0
    mix_ups: tuple[str, ...] = ()  # what it was taken for, the latest first


class Standings:
    """A player's answers at one moment. A card's are replayed when it is first asked about."""

    def __init__(self, answers: Iterable[Answer], now: float) -> None:
        self._now = _date(now)
        self._answers: dict[tuple[str, Way], list[Answer]] = {}
        self._found: dict[tuple[str, Way], Standing] = {}
        for answer in sorted(answers, key=lambda answer: (answer.at, answer.id)):
            self._answers.setdefault((answer.card, answer.way), []).append(answer)

    def of(self, card: str, way: Way) -> Standing:
        if (card, way) not in self._answers:
            return _NEW
        if (card, way) not in self._found:
            self._found[card, way] = self._replay(self._answers[card, way])
        return self._found[card, way]

    def _replay(self, answers: list[Answer]) -> Standing:
        card, latest = Card(card_id=0), answers[-_REPLAYED:]
        for answer in latest:
            rating = Rating.Again if answer.instead else Rating.Good
            card, _ = _scheduler().review_card(card, rating, _date(answer.at))
        odds = _scheduler().get_card_retrievability(card, self._now)
        streak = sum(1 for _ in takewhile(lambda answer: not answer.instead, reversed(latest)))
        # One right answer in four is a guess, so it takes two in a row.
        is_known = card.state == State.Review and streak >= 2 and odds >= _KNOWN_FROM
        return Standing(
            level="known" if is_known else "learning",
            # If the clock has been set back, a date that lies ahead can't be trusted.
            is_due=card.due <= self._now or _date(latest[-1].at) > self._now,
            odds=odds,
            asked=len(answers),
            streak=streak,
            last_at=latest[-1].at,
            mix_ups=tuple(answer.instead for answer in reversed(latest) if answer.instead),
        )


_NEW = Standing()


@cache
def _scheduler() -> Scheduler:
    return Scheduler(enable_fuzzing=False)  # so that the same answers always give the same dates


def _date(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(0, seconds), LATEST), UTC)
