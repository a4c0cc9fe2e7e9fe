"""A thread that hears the other servers' notices from PostgreSQL."""

import logging
import threading
from collections.abc import Callable

from sqlalchemy import Engine

from ricordo.store.notices import CHANNEL, ReactionNotice

_LOOK_UP_EVERY = 0.25  # seconds between looks at whether to stop, and between attempts to connect
_log = logging.getLogger(__name__)


class Listener(threading.Thread):
    """Calls `heard` or `reacted` for each notice, and `listening` when some may be missed."""

    def __init__(
        self,
        engine: Engine,
        heard: Callable[[str, int, int], object],
        reacted: Callable[[ReactionNotice], object],
        listening: Callable[[], object],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._arguments = engine.dialect.create_connect_args(engine.url)[1]
        self._heard = heard
        self._reacted = reacted
        self._listening = listening
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join()

    def run(self) -> None:
        import psycopg

        warned = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**self._arguments, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    self._listening()
                    while not self._stopping.is_set():
                        for received in connection.notifies(timeout=_LOOK_UP_EVERY):
                            self._pass_on(received.payload)
            except psycopg.Error:
                if not warned:
                    _log.warning("The listening connection is lost; connecting again")
                warned = True
                self._stopping.wait(_LOOK_UP_EVERY)

    def _pass_on(self, payload: str) -> None:
        match payload.split():
            case [table_id, version, revision] if version.isdecimal() and revision.isdecimal():
                self._heard(table_id, int(version), int(revision))
            case ["reaction", server, table_id, seat, reaction] if seat.isdecimal():
                self._reacted(ReactionNotice(server, table_id, int(seat), reaction))
