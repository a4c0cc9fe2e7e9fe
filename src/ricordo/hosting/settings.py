"""What the person who runs a server can set. Each field is also a `RICORDO_…` variable."""

import math
import os
from dataclasses import dataclass, fields
from typing import Any, Self
from urllib.parse import urlsplit

from sqlalchemy import URL

from ricordo.engine.errors import RicordoError


@dataclass(frozen=True)
class Settings:
    database: str | URL
    host: str = "127.0.0.1"
    public_url: str = ""  # where people reach the server, if a proxy stands in front
    allowed_hosts: str = ""  # more host names to answer to, with commas between
    trusted_proxies: str = "127.0.0.1,::1"  # whose X-Forwarded-For and -Proto are believed
    bot_pause: float = 0.6  # seconds before a bot's move; twice that after a turn has ended
    keep_days: float = 90  # for a table that nobody finished
    idle_seconds: float = 300  # until a table that nobody uses leaves memory
    tables_a_minute: int = 1200  # from one address
    wrong_codes_a_minute: int = 300  # from one address
    sockets_a_table: int = 200

    def __post_init__(self) -> None:
        if self.public_url and not _is_origin(self.public_url):
            problem = f"must look like https://cards.example.org, not {self.public_url!r}"
            raise RicordoError("bad_setting", f"the public URL {problem}", setting="public_url")

    @classmethod
    def from_environment(cls, **given: Any) -> Self:
        for field in fields(cls):
            variable = f"RICORDO_{field.name.upper()}"
            if field.name not in given and (text := os.environ.get(variable)):
                given[field.name] = _parse(variable, text, field.type)
        return cls(**given)

    @property
    def origin(self) -> str:
        """The public URL as a browser writes it in `Origin`."""
        origin = self.public_url.lower().rstrip("/")
        return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def _parse(variable: str, text: str, kind: object) -> object:
    if kind not in (int, float):
        return text
    try:
        number = int(text) if kind is int else float(text)
    except ValueError:
        number = -1
    if not 0 <= number < math.inf:
        wanted = "a whole number" if kind is int else "a number"
        message = f"{variable} must be {wanted} from 0 up, not {text!r}"
        raise RicordoError("bad_setting", message, setting=variable)
    return number


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    rest = parts.path.strip("/") + parts.query + parts.fragment
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not rest
