"""The OpenAPI document, and the server held to it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ricordo
from ricordo.server.app import make_api, public_schema
from ricordo.texts.catalogue import catalogue, languages
from tests.client import new_table, ok
from tests.server.deals import PERFECT_GAME, play, small_table
from tests.servers import PATIENCE

PUBLIC = {
    "GET /api/health",
    "GET /api/daily",
    "POST /api/tables",
    "POST /api/join",
    "GET /api/tables/{id}",
    "GET /api/tables/{id}/deck",
    "POST /api/tables/{id}/moves",
    "POST /api/tables/{id}/end",
    "GET /api/tables/{id}/record",
    "GET /api/tables/{id}/review",
    "POST /api/classes",
    "POST /api/classes/join",
    "GET /api/classes/{id}",
    "POST /api/classes/{id}/rounds",
    "GET /api/classes/{id}/results.csv",
}


def test_the_published_schema_has_the_public_routes_and_no_others(sqlite_server):
    schema = ok(sqlite_server.client().get("/api/openapi.json"))
    paths = schema["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == PUBLIC
    referred_to = set(re.findall(r'schemas/([^"]+)"', json.dumps(schema)))
    assert referred_to == set(schema["components"]["schemas"])
    assert "TableSummary" not in referred_to


def test_every_public_route_is_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    assert public_schema()["paths"]
    assert not [route for route in PUBLIC if f"`{route}`" not in docs]


def test_every_refusal_has_a_text_in_every_language():
    folders = [
        Path(ricordo.__file__).with_name(name)
        for name in ("hosting", "server", "tables", "jobs", "store")
    ]
    source = "".join(file.read_text("utf-8") for each in folders for file in each.rglob("*.py"))
    codes = set(re.findall(r'[a-z]Error\(\s*"(\w+)"', source))
    assert {"no_seat", "port_taken"} <= codes
    for language in languages():
        assert not [code for code in codes if f"error.{code}" not in catalogue(language)]


_CONFIG = """
headers = {{ Authorization = "Bearer {token}" }}

[dictionaries.ids]
values = ["{id}"]

[dictionaries.invites]
values = ["{invite}"]

[parameters]
"path.id" = {{ dictionary = "ids", probability = 0.8 }}
"body.invite" = {{ dictionary = "invites", probability = 0.5 }}
"""
_CHECKS = "not_a_server_error,response_schema_conformance"


@pytest.mark.parametrize(("database_kind", "over"), [("sqlite", True), ("postgres", False)])
def test_schemathesis_finds_no_server_error(start_server, tmp_path, monkeypatch, caplog, over):
    """On the private routes too, with the token of a table that is over or under way."""
    monkeypatch.setattr("ricordo.hosting.network.lan_addresses", list)  # stay on loopback
    server = start_server()
    table = small_table(server) if over else new_table(server.client(), "concerto")
    if over:
        play(table, *PERFECT_GAME)
    (tmp_path / "schemathesis.toml").write_text(_CONFIG.format(**vars(table)))
    (tmp_path / "schema.json").write_text(json.dumps(make_api().openapi()))
    command = [sys.executable, "-m", "schemathesis.cli", "run", "schema.json", "--url", server.url]
    command += ["--checks", _CHECKS, "--phases", "fuzzing", "-n", "8", "--seed", "1"]
    command += ["--request-timeout", str(PATIENCE), "--warnings", "off"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "passed" in run.stdout
    assert not [record for record in caplog.records if record.name.startswith("ricordo")]
