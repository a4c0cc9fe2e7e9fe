"""uvicorn's WebSocket, with less work for each move. This is what bounds its version."""

import math
import struct
import zlib
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from ricordo.server.routes.live import SEND_NOW

PING_SECONDS = 10

_COMPRESSED_TEXT = 0xC1  # a frame's first byte: RFC 6455, 5.2 and RFC 7692, 6
_LONGEST_SHORTCUT = 60_000  # bytes, so that a frame's length fits in two
_FLUSH_MARK = 4  # bytes that end each flush, and that RFC 7692 leaves out


class Socket(WebSocketsSansIOProtocol):
    _heard_at = -math.inf
    _compressor: Any = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        # As browsers ask for it: compressed, with each message building on the ones before.
        if not self.close_sent and self.conn.extensions:
            self._compressor = getattr(self.conn.extensions[0], "encoder", None)
        if self._compressor:
            self.scope["extensions"][SEND_NOW] = {"send": self._send_now}

    def _send_now(self, text: bytes) -> bool:
        """False, with nothing sent, unless the socket is open and its reader keeps up."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not is_open or not self.writable.is_set() or len(text) > _LONGEST_SHORTCUT:
            return False
        data = self._compressor.compress(text) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        size = len(data) - _FLUSH_MARK
        if size < 126:
            header = struct.pack("BB", _COMPRESSED_TEXT, size)
        else:
            header = struct.pack("!BBH", _COMPRESSED_TEXT, 126, size)
        self.transport.write(header + data[:size])
        return True

    def handle_text(self, event: Frame) -> None:
        self._heard_at = self.loop.time()
        if event.fin and self.queue.empty() and not self.read_paused:
            # uvicorn would stop reading until the app has this. A second message can do that.
            self.read_paused = True
            super().handle_text(event)
            self.read_paused = False
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A client that has just spoken needs no ping."""
        due = self._heard_at + PING_SECONDS
        if due > self.loop.time():
            # Rounded, so that the loop wakes once for many sockets.
            self.ping_timer = self.loop.call_at(round(due + 0.1, 1), self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Or their cycles keep the compressor until a full collection.
        self.conn.parser.close()
        if self._compressor:
            del self.scope["extensions"][SEND_NOW]
