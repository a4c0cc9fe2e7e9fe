"""Asking the app in a pocket, by speaking on its channel as another tab would."""

import base64
import json

import httpx

# It asks again whenever another run of the app begins, as a real tab does.
ASK = """(method, address, headers, sent) => new Promise((resolve, reject) => {
  const channel = new BroadcastChannel(`ricordo ${new URL(".", location.href).pathname}`);
  const id = `test ${Math.random()}`;
  const body = new Blob([Uint8Array.from(atob(sent), (letter) => letter.charCodeAt(0))]);
  const calling = setInterval(() => channel.postMessage({ kind: "who" }), 200);
  const end = (settle, outcome) => {
    clearInterval(calling);
    channel.close();
    settle(outcome);
  };
  setTimeout(() => end(reject, new Error(`no answer to ${address}`)), 60000);
  let run;
  channel.onmessage = ({ data }) => {
    if (data.kind === "running" && data.run !== run) {
      run = data.run;
      const message = { kind: "request", id, method, address, headers, body };
      channel.postMessage({ kind: "to_app", run, message });
    } else if (data.kind === "from_app" && data.message.id === id) {
      const { status, headers, body } = data.message;
      const reader = new FileReader();
      reader.onload = () => end(resolve, [status, headers, reader.result.split(",")[1] ?? ""]);
      reader.readAsDataURL(new Blob(body));
    }
  };
  channel.postMessage({ kind: "who" });
})"""
_EXECUTE = """
import json, sqlite3
from contextlib import closing
with closing(sqlite3.connect("/tmp/ricordo.sqlite3")) as database, database:
    rows = database.execute(*json.loads(given)).fetchall()
json.dumps(rows)
"""


def client_of(page) -> httpx.Client:
    """Like a server's client, with this browser's cookie. It waits for the app to start."""
    return client_through(page, ASK)


def client_through(page, ask: str) -> httpx.Client:
    """`ask` is a script like `ASK`, in which both bodies are base64."""

    def answer(request):
        headers = [pair for pair in request.headers.items() if pair[0] not in ("host", "cookie")]
        body = base64.b64encode(request.read()).decode()
        asked = [request.method, request.url.raw_path.decode(), list(map(list, headers)), body]
        status, headers, content = page.evaluate(f"(asked) => ({ask})(...asked)", asked)
        return httpx.Response(status, headers=headers, content=base64.b64decode(content))

    client = httpx.Client(base_url="http://localhost", transport=httpx.MockTransport(answer))
    del client.headers["accept-encoding"]
    return client


def rows_in(page, statement, *values) -> list[list]:
    """Run SQL on the app's own file. What it changes is stored with the app's next answer."""
    client_of(page).get("/api/health").raise_for_status()  # waits for the app to start
    workers = [worker for tab in page.context.pages for worker in tab.workers]
    [worker] = (worker for worker in workers if worker.evaluate("'python' in self"))
    run = "([code, given]) => python.runPython(code, { globals: python.toPy({ given }) })"
    return json.loads(worker.evaluate(run, [_EXECUTE, json.dumps([statement, values])]))
