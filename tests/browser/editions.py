"""What lets one test run on both editions: against a server, or with the app in the browser."""

import os

from tests.pocket.asking import client_of, client_through, rows_in

EDITION = os.environ.get("RICORDO_EDITION", "server")
assert EDITION in ("server", "pocket"), f"RICORDO_EDITION is server or pocket, not {EDITION}"
IS_POCKET = EDITION == "pocket"

_FETCH = """async (method, address, headers, sent) => {
  const body = sent ? Uint8Array.fromBase64(sent) : undefined;
  const answer = await fetch(address, { method, headers, body });
  return [answer.status, [], (await answer.bytes()).toBase64()];
}"""


def api(page):
    """A client that asks the app as this page's browser, wherever the app runs."""
    is_pocket = page.evaluate("!!document.getElementById('listing')")
    return client_of(page) if is_pocket else client_through(page, _FETCH)


class Pocket:
    """Stands in for a test's server. The app and its data are those of the one open device."""

    def __init__(self, browser, host):
        self._browser = browser
        self.url = host.url.removesuffix("/")

    @property
    def page(self):
        assert len(self._browser.contexts) == 1, "two pockets share nothing: use `live_server`"
        return self._browser.contexts[0].pages[0]

    def client(self):
        return client_of(self.page)

    def execute(self, statement, values):
        return rows_in(self.page, statement, *values)
