"""What the person who runs a server can set about its tables."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    bot_pause: float = 0.6  # seconds before a bot's move; twice that after a turn has ended
    keep_days: float = 90  # for a table that nobody finished
    idle_seconds: float = 300  # until a table that nobody uses leaves memory
    sockets_a_table: int = 200
