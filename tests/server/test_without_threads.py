"""The whole app runs on one thread if it is handed a runtime that has no other."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing
from functools import partial

import httpx
import pytest

from ricordo.server.app import make_app
from ricordo.server.settings import ServerSettings
from ricordo.store.database import Store
from ricordo.tables.service import running_tables
from ricordo.tables.settings import TableSettings
from tests.client import ok
from tests.runtime import INLINE, run_instantly


@asynccontextmanager
async def started(app):
    state, asked, answered = {}, asyncio.Queue(), asyncio.Queue()
    life = asyncio.create_task(app({"type": "lifespan", "state": state}, asked.get, answered.put))
    await asked.put({"type": "lifespan.startup"})
    assert await answered.get() == {"type": "lifespan.startup.complete"}
    transport = httpx.ASGITransport(lambda scope, *io: app(scope | {"state": dict(state)}, *io))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        yield client
    await asked.put({"type": "lifespan.shutdown"})
    await life


async def use(app):
    async with started(app) as client:
        for path in ("openapi.json", "page/texts", "page/pictures", "page/qr?text=a", "health"):
            assert (await client.get(f"/api/{path}")).status_code == 200
        assert (await client.get("/pictures/violin.svg")).status_code == 200
        words = {"params": {"file": "a.csv", "header": False}, "content": b"dog,hund\ncat,katt"}
        draft = ok(await client.post("/api/page/decks/read", **words))
        deck = ok(await client.post("/api/page/decks", json=draft))
        [anna] = ok(await client.post("/api/page/profiles", json={"names": ["Anna"]}))
        seats = [{"kind": "here", "profile": anna["id"]}, {"kind": "bot", "level": "rival"}]
        wanted = {"game": "concentration", "options": {"deck": deck["id"]}, "seats": seats}
        table = ok(await client.post("/api/tables", json=wanted))
        client.headers["Authorization"] = f"Bearer {table['token']}"
        path = f"/api/tables/{table['id']}"
        ok(await client.post(f"{path}/moves", json={"move": "flip A1", "version": 0}))
        ok(
            await client.put(
                f"/api/page/tables/{table['id']}/seats/0/bot", json={"level": "perfect"}
            )
        )
        await asyncio.sleep(50)
        assert sum(ok(await client.get(f"{path}/review"))["scores"]) == 2
        assert ok(await client.get(f"/api/page/profiles/{anna['id']}"))["reviewable"] == [
            table["id"]
        ]


def test_decks_games_bots_reviews_and_files_need_no_thread(tmp_path, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    with closing(Store(f"sqlite:///{tmp_path / 'ricordo.sqlite3'}", INLINE)) as store:
        store.migrate()
        tables = partial(running_tables, store, INLINE, TableSettings())
        run_instantly(use(make_app(tables, INLINE, ServerSettings(), reach=None)))
