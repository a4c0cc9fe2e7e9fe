"""A class over HTTP. Each pupil has a browser of their own."""

import csv
import io
import json
import random
import secrets
from contextlib import contextmanager
from dataclasses import dataclass, field

import httpx
from websockets.sync.client import connect

from tests.client import Table, ok
from tests.servers import PATIENCE

PAGE = "/api/page/classes"


@dataclass
class Member:
    client: httpx.Client
    id: str
    token: str

    def _request(self, method, url, body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.request(method, url, json=body or None, headers=headers)

    def public(self, method="GET", path="", **body):
        return self._request(method, f"/api/classes/{self.id}{path}", body)

    def page(self, method="GET", path="", **body):
        return self._request(method, f"{PAGE}/{self.id}{path}", body)

    def view(self):
        return ok(self.page())

    def table(self):
        found = ok(self.public())["table"]
        return found and Table(self.client, **found)

    def at(self, table_id):
        return Table(self.client, **ok(self.page("POST", f"/tables/{table_id}")))

    @property
    def pupil(self):
        return self.view()["pupils"][0]["id"]

    @contextmanager
    def feed(self):
        """Gives a function that waits for the next message of a type."""
        url = self.client.base_url.copy_with(scheme="ws", path=f"{PAGE}/{self.id}/live")
        with connect(str(url), proxy=None, open_timeout=PATIENCE) as socket:
            socket.send(json.dumps({"token": self.token}))

            def next_of(kind):
                while (message := json.loads(socket.recv(PATIENCE)))["type"] != kind:
                    pass
                return message

            yield next_of

    def answer_questions(self, task, wrong=lambda question: False):
        path = f"/rounds/{task['round']}/questions/{task['pupil']}"
        questions = ok(self.page("GET", path))["questions"]
        chosen = [(one["right"] + wrong(one)) % len(one["options"]) for one in questions]
        ok(self.page("PUT", path, chosen=chosen))
        return questions


@dataclass
class Teacher(Member):
    code: str
    server: object = None
    pupils: dict[str, Member] = field(default_factory=dict)

    def knock(self, name, client=None):
        client = client or self.server.client()
        return client.post("/api/classes/join", json={"code": self.code, "name": name})

    def admit(self, name, client=None):
        client = client or self.server.client()
        self.pupils[name] = Member(client, **ok(self.knock(name, client)))
        return self.pupils[name]

    def share(self, name, device):
        ok(
            device.client.post(
                f"{PAGE}/join", json={"code": self.code, "name": name, "token": device.token}
            )
        )
        return device

    def start(self, game="concentration", group_size=2, options=None, **plan):
        options = {"pairs": 3} if options is None and game == "concentration" else options or {}
        ok(self.page("POST", "/rounds", game=game, group_size=group_size, options=options, **plan))
        return ok(self.public())["rounds"][-1]

    def id_of(self, name):
        return next(one["id"] for one in self.view()["pupils"] if one["name"] == name)

    def groups(self):
        names = {one["id"]: one["name"] for one in self.view()["pupils"]}
        return [
            [names.get(seat["pupil"]) for seat in group["seats"]] for group in self.view()["groups"]
        ]

    def sheet(self):
        answer = self.public("GET", "/results.csv").raise_for_status()
        return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


def new_class(server, *names, name="5B"):
    client = server.client()
    teacher = Teacher(client, **ok(client.post("/api/classes", json={"name": name})), server=server)
    for each in names:
        teacher.admit(each)
    return teacher


def own_token():
    return secrets.token_urlsafe(24)


def play_out(tables, seed=0):
    """Random moves for all these tokens, until their games are over."""
    chance, left = random.Random(seed), list(tables)
    while left:
        for table in list(left):
            now = table.snapshot()
            while now["legal_moves"]:
                now = table.move(chance.choice(now["legal_moves"]), now["version"])
            if now["is_over"]:
                left.remove(table)
