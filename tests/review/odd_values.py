"""Damage for JSON files."""

import json

from hypothesis import strategies as st

ODD_VALUES = [None, True, -1, 0, 10**30, 0.5, float("nan"), "", "x", "\0", [], [[]], {}, [1] * 30]


@st.composite
def with_one_odd_value(draw, content):
    """The JSON with one value replaced, at any depth."""
    node = data = json.loads(content)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or not node[key] or not draw(st.integers(0, 5)):
            node[key] = draw(st.sampled_from(ODD_VALUES))
            return json.dumps(data).encode()
        node = node[key]
