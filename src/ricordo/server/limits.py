"""How often and how much one address may do a thing."""

from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from ricordo.decks.limits import MEGABYTE, ZIP_MEGABYTES
from ricordo.jobs.shares import Client, Shares
from ricordo.refusals import TooMuchError
from ricordo.runtime import Clock
from ricordo.server.guard import own_cookie
from ricordo.server.settings import ServerSettings
from ricordo.store.expiry import DAY


class RateLimit:
    """A bucket for each address, which holds a minute's worth and refills evenly."""

    _seconds = 60

    def __init__(self, most: int, clock: Clock) -> None:
        self._clock = clock
        self._most = most
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when

    def spend(self, request: HTTPConnection, amount: int = 1) -> None:
        address, now = _address(request), self._clock.steady()
        left, then = self._buckets.get(address, (self._most, now))
        left = min(self._most, left + (now - then) * self._most / self._seconds)
        if left < amount:
            raise self._refusal()
        self._buckets.pop(address, None)  # so that the longest unused stays first
        self._buckets[address] = (left - amount, now)
        while now - self._buckets[oldest := next(iter(self._buckets))][1] > self._seconds:
            del self._buckets[oldest]

    def refund(self, request: HTTPConnection) -> None:
        """What was spent turned out not to count."""
        address = _address(request)
        if bucket := self._buckets.get(address):
            self._buckets[address] = (bucket[0] + 1, bucket[1])

    def _refusal(self) -> TooMuchError:
        message = f"at most {self._most} of these a minute; wait a little and try again"
        return TooMuchError("too_often", message, most=self._most)


class StorageLimit(RateLimit):
    """Bytes a day. A browser has limits of its own, but a new cookie makes a new browser."""

    _seconds = DAY

    def _refusal(self) -> TooMuchError:
        most = self._most // MEGABYTE
        message = f"one address may store {most} MB a day here; try again later"
        return TooMuchError("stored_too_much", message, most=most)


class Limits:
    def __init__(self, settings: ServerSettings, clock: Clock) -> None:
        self.new_tables = RateLimit(settings.tables_a_minute, clock)
        self.new_classes = RateLimit(120, clock)  # and rounds
        self.new_profiles = RateLimit(1200, clock)
        self.wrong_codes = RateLimit(settings.wrong_codes_a_minute, clock)
        self.uploads = RateLimit(600, clock)
        self.deck_checks = RateLimit(600, clock)
        self.deck_saves = RateLimit(120, clock)
        self.records = RateLimit(120, clock)
        self.imports = RateLimit(120, clock)
        self.backups = RateLimit(120, clock)
        self.prints = RateLimit(60, clock)
        self.stored = StorageLimit(settings.megabytes_a_day * MEGABYTE, clock)
        one_zip = ZIP_MEGABYTES * MEGABYTE
        self.on_disk = Shares(browser=one_zip, address=one_zip * 3 // 2, everyone=one_zip * 2)


def client_of(request: HTTPConnection) -> Client:
    return Client(_address(request), own_cookie(request) or "")


def _address(request: HTTPConnection) -> str:
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):  # one subscriber has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
