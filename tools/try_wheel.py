"""Build the wheel from the source archive, and use it as a new user would.

It is installed with no extras into a new environment, and run from an empty folder with nothing
else on the PATH, so neither Node nor the source tree can help it.
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

from websockets.sync.client import connect

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 300  # seconds
COMMANDS = [
    "play concerto --seats casual,casual --goal 2 --lang nb",
    "play concentration --seats casual,casual --pairs 4 --lang hu",
    "simulate concentration --seats sharp,beginner --pairs 4 --games 4",
    "solve --pairs 3",
    "deck check words.csv",
]
FILES = [
    "/",
    "/app.js",
    "/app.css",
    "/whole.css",
    "/sounds/violin.mp3",
    "/sounds/parts.json",
    "/api/page/pictures",
    "/api/health",
]


def install(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    venv.create(folder / "environment", with_pip=True)
    programs = folder / "environment" / "bin"
    (wheel,) = folder.glob("*.whl")
    pinned = ROOT / "requirements" / "pinned.txt"
    subprocess.run([programs / "pip", "install", "--quiet", "-c", pinned, wheel], check=True)
    return programs


def try_server(address: str) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(path: str, body: object, token: str = "none") -> dict:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        request = urllib.request.Request(address + path, json.dumps(body).encode(), headers)
        return json.load(direct.open(request, timeout=PATIENCE))

    script = direct.open(address + "/app.js", timeout=PATIENCE).read().decode()
    for path in FILES + re.findall(r"/parts/[\w-]+[.]js", script):
        assert direct.open(address + path, timeout=PATIENCE).read(), path
    table = post("/api/tables", {"game": "concentration", "seats": [{"kind": "here"}]})
    move = {"move": "flip A1", "version": 0}
    assert post(f"/api/tables/{table['id']}/moves", move, table["token"])["version"] == 1
    with connect(f"ws{address[4:]}/api/tables/{table['id']}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": table["token"]}))
        socket.send(json.dumps({"type": "move", "move": "flip A2", "version": 1}))
        assert [json.loads(socket.recv(PATIENCE))["version"] for _ in range(2)] == [1, 2]


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        programs = install(Path(temporary))
        home = Path(temporary, "home")
        home.mkdir()
        (home / "words.csv").write_text("dog;hund\ncat;katt\n")
        alone = {"cwd": home, "env": {"PATH": str(programs), "HOME": str(home)}, "text": True}
        for command in COMMANDS:
            words = ["ricordo", *command.split()]
            assert subprocess.check_output(words, timeout=PATIENCE, **alone), command
        printing = ["ricordo", "print", "concerto", "-o", "concerto.pdf"]
        subprocess.check_call(printing, timeout=PATIENCE, **alone)
        assert (home / "concerto.pdf").read_bytes().startswith(b"%PDF")
        serve = ["ricordo", "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, **alone) as server:
            try:
                addresses = (re.search(r"http://\S+:\d+", line) for line in server.stdout)
                try_server(next(filter(None, addresses))[0])
            finally:
                server.terminate()
    print("The wheel works on its own.")


if __name__ == "__main__":
    main()
