"""Where this server can be reached, and the sockets that it listens on."""

import errno
import socket
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address

import ifaddr

from ricordo.engine.errors import RicordoError
from ricordo.hosting.settings import Settings
from ricordo.server.guard import is_loopback

DEFAULT_PORT = 8000
EVERYWHERE = ("0.0.0.0", "::")
_PORTS_TRIED = 100
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest to be the home network first."""
    found = {
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not adapter.nice_name.startswith(_VIRTUAL_ADAPTERS)
    }
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    usable.sort(key=lambda address: (not address.is_private, address.packed[0] != 192, address))
    return [str(address) for address in usable]


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int | None) -> socket.socket:
    """With no port asked for, the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return _listen(host, candidate)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                message = f"can't listen on {host}, port {candidate}: {error}"
                raise RicordoError("cannot_listen", message) from error
    message = f"port {ports[0]} is taken; choose another with --port"
    raise RicordoError("port_taken", message, port=ports[0])


def _listen(host: str, port: int) -> socket.socket:
    if host == "::":
        both = socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


class Reach:
    """The addresses that other devices can use. A server on loopback can be opened to them."""

    def __init__(
        self, settings: Settings, port: int, serve_on: Callable[[socket.socket], Awaitable[None]]
    ) -> None:
        self._settings = settings
        self._port = port
        self._serve_on = serve_on
        self._opened: set[str] = set()

    @property
    def addresses(self) -> list[str]:
        host = self._settings.host
        if self._settings.public_url:
            return [self._settings.origin]
        if host in EVERYWHERE:
            hosts = lan_addresses()
        elif is_loopback(host):
            hosts = [address for address in lan_addresses() if address in self._opened]
        else:
            hosts = [host]
        return [base_url(host, self._port) for host in hosts]

    @property
    def is_private(self) -> bool:
        return is_loopback(self._settings.host) and not self._settings.public_url

    async def open(self) -> None:
        for address in lan_addresses():
            if address not in self._opened:
                listener = listen(address, self._port)
                self._opened.add(address)
                await self._serve_on(listener)
