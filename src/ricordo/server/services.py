"""What the routes work with. It is made once, when the app starts."""

from dataclasses import dataclass, field
from typing import Protocol

from starlette.requests import HTTPConnection

from ricordo.jobs.sender import Jobs
from ricordo.runtime import Pool
from ricordo.server.limits import Limits
from ricordo.tables.registry import Registry


class Reach(Protocol):
    """How other devices get to this server."""

    @property
    def addresses(self) -> list[str]: ...

    @property
    def is_private(self) -> bool:
        """It was started for this computer alone."""

    async def open(self) -> None: ...


@dataclass(frozen=True)
class Services:
    registry: Registry
    reach: Reach
    limits: Limits
    jobs: Jobs
    threads: Pool  # for reading and writing files
    is_pocket: bool = False  # it runs in its one browser, so nobody else is at any of its tables
    fingerprints: dict[str, bytes] = field(default_factory=dict)  # of pictures, by name


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.scope["state"]["services"]
    return found
