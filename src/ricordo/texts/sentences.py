"""Events in words, by the table in `assets/sentences.json`, which the page reads too.

Its `texts` give each text the fields that an event must have to be told by it, in the order of
telling. Its `fields` say which placeholder each field fills, and what kind of thing it names.
"""

import json
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

from ricordo.engine.events import Event
from ricordo.texts.catalogue import Texts

_TABLE = json.loads((files("ricordo.assets") / "sentences.json").read_bytes())


def sentences(texts: Texts, event: Event, namers: Mapping[str, Callable[[Any], str]]) -> list[str]:
    """`namers` puts a "player", a "card" and an "ensemble" into words."""
    facts = event.to_dict()
    values = {
        field["fills"]: namers[field["names"]](facts[name]) if field["names"] else facts[name]
        for name, field in _TABLE["fields"].items()
        if facts.get(name) is not None
    }
    return [
        texts(key, **values)
        for key, wanted in _TABLE["texts"].items()
        if wanted.items() <= facts.items()
    ]
