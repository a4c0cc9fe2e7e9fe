import json

import pytest

from ricordo.tables import reactions
from tests.server.deals import two_devices

CLAP = {"type": "reaction", "seat": 1, "reaction": "clap"}
AN_HOUR = 3600


@pytest.fixture(autouse=True)
def long_limit(monkeypatch):
    """So that no machine is slow enough to outlast it."""
    monkeypatch.setattr(reactions, "SECONDS_APART", AN_HOUR)


def send(feed, **changes):
    """The server has dealt with it on return. Gives the reactions that this socket has had."""
    feed.socket.send(json.dumps(CLAP | changes))
    return heard(feed)


def heard(feed):
    return [message for message in feed.drain() if message["type"] == "reaction"]


def test_a_reaction_reaches_only_the_sockets_that_asked_and_is_never_sent_again(sqlite_server):
    host, guest = two_devices(sqlite_server)
    with (
        host.feed(reactions=True) as hosts,
        host.feed() as released,
        host.onlooker.feed(reactions=True) as onlookers,
        guest.feed(reactions=True) as guests,
    ):
        before = host.snapshot()
        assert send(guests) == heard(hosts) == heard(onlookers) == [CLAP]
        assert heard(released) == []
        assert host.snapshot() == before
    with host.feed(reactions=True, since=0) as late:
        assert heard(late) == []


def test_only_a_seat_s_own_people_react_for_it_and_only_with_the_drawings(sqlite_server):
    host, guest = two_devices(sqlite_server)
    with (
        host.feed(reactions=True) as hosts,
        host.onlooker.feed() as onlookers,
        guest.feed() as guests,
    ):
        send(onlookers)
        assert send(hosts) == []
        for odd in ({"reaction": "you smell"}, {"text": "you smell"}, {"reaction": ["clap"]}):
            send(guests, **odd)
        for seat in (0, -1, 6, 10**30, "1", True, None):
            send(guests, seat=seat)
        assert heard(hosts) == []
        send(guests)
        assert heard(hosts) == [CLAP]


def test_the_limit_is_each_seat_s_however_many_sockets_it_opens(start_server):
    server = start_server()
    host, guest = two_devices(server)
    with host.feed(reactions=True) as hosts:
        for _ in range(3):
            with guest.feed() as guests:
                send(guests)
                send(guests, reaction="wow")
        assert send(hosts, seat=0) == [CLAP, CLAP | {"seat": 0}]
        server.clock.skip(AN_HOUR)
        with guest.feed() as guests:
            send(guests)
        assert heard(hosts) == [CLAP]


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_reactions_cross_between_servers_and_so_does_the_limit(start_server):
    one, other = start_server(), start_server()
    host, guest = two_devices(one)
    with (
        host.feed(reactions=True) as hosts,
        guest.feed() as guests_near,
        guest.on(other).feed(reactions=True) as guests,
    ):
        assert send(guests) == [CLAP]
        assert hosts.next("reaction") == CLAP
        send(guests_near, reaction="wow")
        assert send(hosts, seat=0) == [CLAP | {"seat": 0}]
        assert guests.next("reaction") == CLAP | {"seat": 0}
