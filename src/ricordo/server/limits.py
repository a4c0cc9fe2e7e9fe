"""How often one address may do a thing."""

from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from ricordo.refusals import TooMuchError
from ricordo.runtime import Clock
from ricordo.server.settings import ServerSettings

_MINUTE = 60


class RateLimit:
    """A bucket for each address, which holds a minute's worth and refills evenly."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._clock = clock
        self._per_minute = per_minute
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when

    def spend(self, request: HTTPConnection) -> None:
        address, now = _address(request), self._clock.steady()
        left, then = self._buckets.get(address, (self._per_minute, now))
        left = min(self._per_minute, left + (now - then) * self._per_minute / _MINUTE)
        if left < 1:
            message = f"at most {self._per_minute} of these a minute; wait a little and try again"
            raise TooMuchError("too_often", message, most=self._per_minute)
        self._buckets.pop(address, None)  # so that the longest unused stays first
        self._buckets[address] = (left - 1, now)
        while now - self._buckets[oldest := next(iter(self._buckets))][1] > _MINUTE:
            del self._buckets[oldest]

    def refund(self, request: HTTPConnection) -> None:
        """What was spent turned out not to count."""
        address = _address(request)
        if bucket := self._buckets.get(address):
            self._buckets[address] = (bucket[0] + 1, bucket[1])


class Limits:
    def __init__(self, settings: ServerSettings, clock: Clock) -> None:
        self.new_tables = RateLimit(settings.tables_a_minute, clock)
        self.wrong_codes = RateLimit(settings.wrong_codes_a_minute, clock)
        self.uploads = RateLimit(600, clock)
        self.deck_checks = RateLimit(600, clock)
        self.deck_saves = RateLimit(120, clock)
        self.records = RateLimit(120, clock)
        self.imports = RateLimit(120, clock)
        self.prints = RateLimit(60, clock)


def _address(request: HTTPConnection) -> str:
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):  # one subscriber has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
