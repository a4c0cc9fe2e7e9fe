import asyncio
import threading

import pytest
from sqlalchemy import func, select, update

from ricordo.jobs import reviews
from ricordo.progress.files import progress_as_json
from ricordo.store.schema import results, seats, tables
from tests.client import new_table, ok, refusal
from tests.review.games import history
from tests.server.test_decks import save
from tests.servers import PATIENCE, eventually

PROFILES = "/api/page/profiles"


@pytest.fixture(autouse=True)
def tables_wait_for_the_span(monkeypatch):
    monkeypatch.setattr("ricordo.tables.rival._PATIENCE", PATIENCE)


def pick(client, *names):
    return [profile["id"] for profile in ok(client.post(PROFILES, json={"names": names}))]


def names(client):
    return [profile["name"] for profile in ok(client.get(PROFILES))]


def progress(client, profile):
    return ok(client.get(f"{PROFILES}/{profile}"))


def sit(client, profile, *others, **options):
    return new_table(client, seats=[{"kind": "here", "profile": profile}, *others], **options)


def play(client, profile, **options):
    table = sit(client, profile, pairs=2, **options)
    table.play_out()
    return table


def bring(client, name, games):
    return ok(client.post(f"{PROFILES}/import", content=progress_as_json(name, games)))


def rivals_span(server, table):
    query = select(seats.c.span).where(seats.c.table_id == table.id, seats.c.level == "rival")
    return server.query(lambda connection: connection.scalar(query))


def test_a_name_picks_the_same_profile_however_it_is_typed(client):
    ada, nameless = pick(client, "Åse Lie", "")
    assert pick(client, " A\u030aSE  lie ", " ") == [ada, nameless]
    assert names(client) == ["Åse Lie", ""]


def test_a_finished_game_joins_the_history_once(client):
    [ada] = pick(client, "Ada")
    sit(client, ada)
    sit(client, ada).end()
    table = play(client, ada, mode="ladder")
    found = progress(client, ada)
    [game] = found["history"]
    assert (game["table"], game["outcome"], game["score"]) == (table.id, "solo", 2)
    assert game["par"] in (2, 3)
    assert found["span"] is None
    assert table.id in found["reviewable"]
    assert progress(client, ada) == found


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", ""), ("GET", "/export.csv"), ("GET", "/export.json"), ("PUT", ""), ("DELETE", "")],
)
def test_nobody_else_can_touch_a_profile(server, client, method, path):
    [ada] = pick(client, "Ada")
    stranger = server.client()
    assert pick(stranger, "Ada") != [ada]
    answer = stranger.request(method, f"{PROFILES}/{ada}{path}", json={"name": "Eve"})
    assert refusal(answer) == (404, "no_profile")
    assert names(client) == ["Ada"]


def test_nobody_else_can_play_as_a_profile_or_learn_its_id(server, client):
    [ada] = pick(client, "Ada")
    body = {"game": "concerto", "seats": [{"kind": "here", "profile": ada}]}
    assert refusal(server.client().post("/api/tables", json=body)) == (404, "no_profile")
    table = play(client, ada)
    assert all(ada not in table.request("GET", path).text for path in ("", "/record", "/review"))


def test_an_export_brings_everything_to_another_device_and_only_once(server, client):
    ada = bring(client, "Ada", history("casual", 4))["profile"]["id"]
    play(client, ada)
    exported = client.get(f"{PROFILES}/{ada}/export.json").content
    other = server.client()
    imports = [ok(other.post(f"{PROFILES}/import", content=exported)) for _ in range(2)]
    assert [(one["profile"]["name"], one["added"]) for one in imports] == [("Ada", 5), ("Ada", 0)]
    there = progress(other, imports[0]["profile"]["id"])
    assert there == progress(client, ada) | {"reviewable": []}
    assert there["span"]["cards"] > 0


@pytest.mark.parametrize(("seconds", "year"), [(60, "1970"), (253_402_300_800, "9999")])
def test_progress_and_exports_answer_whatever_the_clock_said(server, client, seconds, year):
    [ada] = pick(client, "Ada")
    play(client, ada)
    server.query(lambda connection: connection.execute(update(tables).values(updated_at=seconds)))
    assert progress(client, ada)["history"][0]["played_at"].startswith(year)
    for form in ("csv", "json"):
        assert f"{year}-" in client.get(f"{PROFILES}/{ada}/export.{form}").text


def test_a_damaged_import_changes_nothing(client):
    content = progress_as_json("Ada", history("perfect", 2, pairs=2)).replace(b"table1", b"t/1")
    answer = client.post(f"{PROFILES}/import", content=content)
    assert refusal(answer) == (422, "progress_damaged")
    assert answer.json()["details"] == {"where": "games.1.table"}
    assert names(client) == []


def test_the_csv_is_a_download_whose_names_are_text(client):
    [ada] = pick(client, "=Ada")
    play(client, ada)
    answer = client.get(f"{PROFILES}/{ada}/export.csv")
    assert answer.headers["content-type"].startswith("text/csv")
    assert answer.text.splitlines()[1].startswith("'=Ada,")


def test_a_deleted_profile_leaves_nothing_behind(server, client):
    [ada] = pick(client, "Ada")
    play(client, ada)
    progress(client, ada)
    ok(client.delete(f"{PROFILES}/{ada}"))
    for table in (results, seats):
        count = select(func.count()).where(table.c.profile == ada)
        assert server.query(lambda connection, count=count: connection.scalar(count)) == 0
    assert progress(client, *pick(client, "Ada"))["history"] == []


def test_taking_another_players_name_joins_the_two(client):
    nameless, ada = pick(client, "", "ada")
    for profile in (nameless, ada):
        play(client, profile)
        progress(client, profile)
    play(client, nameless)
    assert ok(client.put(f"{PROFILES}/{nameless}", json={"name": "Ada"}))["id"] == ada
    assert (names(client), len(progress(client, ada)["history"])) == (["Ada"], 3)


def test_a_recovery_link_brings_profiles_and_joins_those_of_one_name(server, client):
    other = server.client()
    play(client, pick(client, "Ada", "Bo")[0])
    play(other, *pick(other, "Ada"))
    ok(other.post("/api/page/recover", json=ok(client.post("/api/page/recovery"))))
    assert sorted(names(other)) == ["Ada", "Bo"]
    assert len(progress(other, *pick(other, "Ada"))["history"]) == 2


def test_rival_is_set_from_the_players_span_when_the_game_starts(server, client):
    child = bring(client, "Child", history("beginner", 5))["profile"]["id"]
    adult = bring(client, "Adult", history("sharp", 5))["profile"]["id"]
    table = sit(client, child, "rival")
    span = rivals_span(server, table)
    assert span == pytest.approx(progress(client, child)["span"]["cards"], rel=0.1)
    assert rivals_span(server, sit(client, adult, "rival")) > 3 * span
    bring(client, "Child", history("sharp", 10, first=5))
    assert rivals_span(server, table) == span


def test_rival_learns_from_a_game_that_has_only_just_ended(server, client):
    [ada] = pick(client, "Ada")
    assert rivals_span(server, sit(client, ada, "rival")) is None
    table = sit(client, ada, pairs=13)
    for version in range(40):
        moves = table.snapshot()["legal_moves"]
        table.move(moves[version % len(moves)], version)
    table.end()
    assert rivals_span(server, sit(client, ada, "rival")) > 0


def test_a_rival_s_span_is_fitted_once_in_a_worker_and_kept(server, client, monkeypatch):
    done, run = [], server.services.jobs.workers.run

    def noted(work, *its):
        # Not a fit that an earlier test's player has left going on this shared server.
        done.append(work if work is not reviews.rival_spans or len(its[0]) == 5 else None)
        return run(work, *its)

    monkeypatch.setattr(server.services.jobs.workers, "run", noted)
    monkeypatch.delattr("ricordo.progress.even_match.Gauge")  # in the server's own process
    assert names(client) == []  # with its cookie, its requests take turns
    ada = bring(client, "Ada", history("sharp", 5))["profile"]["id"]
    [span] = {rivals_span(server, sit(client, ada, "rival")) for _ in range(4)}
    assert span > 0
    assert done.count(reviews.rival_spans) == 1
    bring(client, "Ada", history("beginner", 10, first=5))
    assert rivals_span(server, sit(client, ada, "rival")) < span


def test_a_game_starts_even_if_the_span_cannot_be_fitted_just_now(server, client, monkeypatch):
    ada = bring(client, "Ada", history("sharp", 5))["profile"]["id"]
    span = rivals_span(server, sit(client, ada, "rival"))
    play(client, ada)
    monkeypatch.setattr(server.services.jobs.long, "seconds", 0)
    assert rivals_span(server, sit(client, ada, "rival")) == span


def test_a_table_waits_for_no_slow_history_and_the_span_is_stored_later(
    server, client, monkeypatch
):
    monkeypatch.setattr("ricordo.tables.rival._PATIENCE", 0.01)
    jobs, release = server.services.jobs, threading.Event()
    run = jobs.workers.run

    async def held_up(work, *its):
        if work is reviews.rival_spans:
            await asyncio.to_thread(release.wait, PATIENCE)
        return await run(work, *its)

    monkeypatch.setattr(jobs.workers, "run", held_up)
    deck = ok(save(client))["id"]
    ada = bring(client, "Ada", history("sharp", 5))["profile"]["id"]
    eventually(lambda: jobs.long.running.held)
    assert rivals_span(server, sit(client, ada, "rival", deck=deck, pairs=2)) is None
    release.set()
    eventually(lambda: not jobs.unattended)
    assert rivals_span(server, sit(client, ada, "rival")) > 0


def test_an_import_may_not_make_a_profile_too_big_to_open(client, monkeypatch):
    games = history("sharp", 4)
    room = 1.2 * len(progress_as_json("Ada", games[:2])) / 2**20
    monkeypatch.setattr("ricordo.store.results.PROFILE_MEGABYTES", room)
    ada = bring(client, "Ada", games[:2])["profile"]["id"]
    more = client.post(f"{PROFILES}/import", content=progress_as_json("Ada", games[2:]))
    assert refusal(more) == (409, "progress_too_big")
    assert len(progress(client, ada)["history"]) == 2


def test_odd_ids_and_names_are_refused_in_words(client):
    assert refusal(client.get(f"{PROFILES}/%00")) == (404, "no_profile")
    assert refusal(client.post(PROFILES, json={"names": ["a\0b"]}))[0] == 422


def test_a_browser_can_have_only_so_many_profiles(client, monkeypatch):
    monkeypatch.setattr("ricordo.server.routes.profiles.MOST_PROFILES", 2)
    both = pick(client, "Ada", "Bo")
    assert refusal(client.post(PROFILES, json={"names": ["Cy"]})) == (409, "too_many_profiles")
    assert pick(client, "Ada", "Bo") == both
