"""All that the person who runs a server can set. Each field is also a `RICORDO_…` variable."""

import math
import os
from dataclasses import dataclass, fields
from typing import Any, Self
from urllib.parse import urlsplit

from sqlalchemy import URL

from ricordo.engine.errors import RicordoError
from ricordo.server.settings import ServerSettings
from ricordo.tables.settings import TableSettings


@dataclass(frozen=True)
class Settings(ServerSettings, TableSettings):
    database: str | URL
    trusted_proxies: str = "127.0.0.1,::1"  # whose X-Forwarded-For and -Proto are believed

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
