"""The verb of a move on a cell, phase by phase."""

import json
from importlib.resources import files

# By the phase of each action card that waits for a cell. It is data, since the page reads it too.
ACTION_VERBS: dict[str, str] = json.loads(
    (files("ricordo.assets") / "action_verbs.json").read_bytes()
)
