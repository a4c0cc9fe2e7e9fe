"""Both games from the home page to their end, in Firefox and in WebKit."""

import shutil

import pytest

from ricordo.server.routes import files
from tests.browser import engines
from tests.browser.crowding import crowding, settle
from tests.servers import eventually

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:(mozrunner|selenium)")

_UNDRAWN = "() => [...document.images].filter((image) => !image.naturalWidth).length"


@pytest.fixture(scope="module")
def watched_server(built_page, sqlite_server, tmp_path_factory):
    page = shutil.copytree(files.PAGE, tmp_path_factory.mktemp("page"), dirs_exist_ok=True)
    (page / "first.js").write_text(engines.FIRST_SCRIPT, encoding="utf-8")
    html = (page / "index.html").read_text(encoding="utf-8")
    html = html.replace("<title>", '<script src="/first.js"></script><title>')
    (page / "index.html").write_text(html, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "PAGE", page)
        yield sqlite_server


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as window:
        window.driver.set_window_rect(width=1024, height=768)
        yield window


@pytest.fixture
def window(engine, watched_server):
    engine.go_to("about:blank")
    engine.go_to(watched_server.url)
    return engine


@pytest.mark.parametrize("game", ["concentration", "concerto"])
def test_a_game_is_played_by_clicks_to_its_final_score(window, watched_server, game):
    window.play_quick_game(game)

    address = window.evaluate("() => location.hash")
    table = watched_server.client().get(f"/api/tables/{address.split('/')[-1]}").json()
    assert (table["game"], table["status"]) == (game, "finished")
    shown = window.evaluate(
        """() => [...document.querySelectorAll(".final-score")]
            .map((score) => parseInt(score.textContent))"""
    )
    assert shown == table["scores"]
    eventually(lambda: window.evaluate(_UNDRAWN) == 0)
    settle(window)
    assert crowding(window) == []
    assert window.errors == []


def test_an_error_in_the_pages_script_is_noticed(window):
    window.wait_for(".game")
    window.evaluate("() => { window.Intl.PluralRules = null }")
    window.evaluate("() => { location.hash = '/room/tango-quartet' }")
    assert "constructor" in eventually(lambda: window.errors)[0]
