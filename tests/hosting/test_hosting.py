"""The recipes of docs/hosting.md, run as they are printed."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.client import Feed, new_table, ok, refusal
from tests.postgres import free_port
from tests.server.deals import PERFECT_GAME, play, small_table
from tests.servers import eventually

DOCS = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
NAME = "cards.example.org"


def recipe(*words: str) -> str:
    blocks = re.findall(r"^```\w+\n(.*?)^```", DOCS, re.DOTALL | re.MULTILINE)
    [block] = [block for block in blocks if all(word in block for word in words)]
    return block


def program(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or pytest.skip(f"this recipe needs {name}")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxy(start_server, tmp_path):
    """nginx with TLS on loopback, in front of a server. Gives its port."""
    nginx, port = program("nginx"), free_port()
    server = start_server(public_url=f"https://{NAME}:{port}", tables_a_minute=1)
    certificate = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
    certificate += f" -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=tmp_path, check=True)
    site = recipe("proxy_pass")
    for printed, here in {
        ":8000": f":{server.port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        f"/etc/ssl/{NAME}": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert printed in site
        site = site.replace(printed, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid pid; error_log stderr; events {}"
    (tmp_path / "nginx.conf").write_text(f"{alone} http {{ access_log off; {folders} {site} }}")
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: is_listening(port) or process.poll() is not None)
            yield port
        finally:
            process.terminate()


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_game_is_played_through_nginx_with_tls(proxy, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    host, origin = f"{NAME}:{proxy}", f"https://{NAME}:{proxy}"
    with httpx.Client(
        base_url=f"https://127.0.0.1:{proxy}",
        headers={"Host": host, "Origin": origin},
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=NAME)]},
        verify=trust,
        trust_env=False,
        timeout=60,
    ) as browser:
        table = new_table(browser, seats=["here", "perfect"], pairs=3)
        assert [cookie.secure for cookie in browser.cookies.jar] == [True]
        loopback = socket.create_connection(("127.0.0.1", proxy))
        url = f"wss://{host}/api/tables/{table.id}/live"
        with connect(url, sock=loopback, ssl=trust, origin=origin, max_queue=None) as connection:
            connection.send(json.dumps({"token": table.token}))
            feed = Feed(connection)
            table.play_out()
            assert feed.next("table")["status"] == "finished"

        assert ok(browser.get("/api/page/server")) == {"addresses": [origin], "can_open": False}
        assert browser.get("/api/page/qr?text=a-secret-link").is_success
        assert browser.get("/api/page/shared/a-secret-link").status_code == 404
        disguised = {"X-Forwarded-For": "192.0.2.7"}
        body = {"game": "concerto", "seats": [{"kind": "here"}]}
        assert refusal(browser.post("/api/tables", json=body, headers=disguised))[0] == 429
    log = tmp_path / "ricordo.log"
    eventually(lambda: " 429 " in log.read_text())
    assert not [secret for secret in (table.token, "a-secret-link") if secret in log.read_text()]


def test_a_backup_taken_in_mid_game_is_restored(request, start_server, database_kind, tmp_path):
    server = start_server()
    environment = os.environ | {"DATA": str(tmp_path), "DATABASE": server.database}
    if database_kind == "postgres":
        environment["PATH"] += f"{os.pathsep}{request.getfixturevalue('postgres').binaries}"
    else:
        program("sqlite3")

    def run(step: str) -> None:
        commands = recipe(step, "$DATABASE" if database_kind == "postgres" else "$DATA/")
        subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=environment, check=True)

    table = small_table(server)
    play(table, *PERFECT_GAME[:3])
    saved = table.snapshot()
    run("# back up")
    table.end()
    server.stop()
    run("# restore")
    table = table.on(start_server())
    assert table.snapshot() == saved
    assert play(table, *PERFECT_GAME[3:])["scores"] == [3, 0]
