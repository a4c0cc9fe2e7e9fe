"""The plainest of web hosts: files from a sub-folder, with no special headers."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(os.environ.get("RICORDO_SITE") or Path(__file__).parents[2] / "site")
FOLDER = "/games/for%20us/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.site)

    def do_GET(self):
        host, path = self._host, self.path.partition("?")[0].removeprefix(FOLDER)
        host.asked.append(path)
        host.before_answer(path)
        if not self.path.startswith(FOLDER):
            return self.send_error(404)
        if (content := host.replaced.get(path)) is None:
            self.path = f"/{path}"
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path or "index.html"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return self.wfile.write(content)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser that is closed or killed hangs up."""


class Host:
    def __init__(self, site=SITE):
        assert (Path(site) / "index.html").exists(), f"`make site` has not written {site}"
        self.site = site
        self.port = 0
        self.asked = []
        self.replaced = {}  # by path, what to answer in place of the file
        self.before_answer = lambda path: None
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{FOLDER}"

    @property
    def asked_outside(self):
        return [path for path in self.asked if path.startswith("/")]

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
