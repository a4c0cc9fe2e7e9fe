"""Results as plain objects. They stand alone, since the workers use them and need no database."""

from dataclasses import dataclass
from typing import Any

from ricordo.progress.results import Result


@dataclass(frozen=True)
class PlayedSeat:
    table: str
    seat: int
    played_at: float
    deck: str | None
    record: dict[str, Any]
    deck_name: str | None = None
    deal: str | None = None
    seen_before: bool = False


@dataclass(frozen=True)
class ResultRow:
    table_id: str
    seat: int
    game: str
    played_at: float
    data: str
    deal_id: str | None = None
    day: str | None = None

    @classmethod
    def of(cls, result: Result, played_at: float | None = None) -> "ResultRow":
        """`played_at` can be finer than the result's whole seconds, and keeps games in order."""
        when = played_at or result.played_at.timestamp()
        day = result.day.isoformat() if result.day and result.outcome == "solo" else None
        data = result.model_dump_json()
        return cls(result.table, result.seat, result.setting.game, when, data, result.deal_id, day)
