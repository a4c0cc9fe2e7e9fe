"""Patterns with Unicode's classes of characters. `tools/unicode_classes.py` writes their table."""

import json
import re
from functools import cache
from importlib.resources import files


@cache
def unicode_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    r"""As `re.compile`, but `\p{Greek}` and the like may stand within square brackets.

    `\p{Word}` has the marks that `\w` lacks, and `\p{White_Space}` lacks the separators in `\s`.
    """
    return re.compile(re.sub(r"\\p\{(\w+)\}", lambda name: _members(name[1]), source), flags)


@cache
def _members(name: str) -> str:
    return "".join(
        "-".join(re.escape(chr(int(end, 16))) for end in span.split("-"))
        for span in _table()[name].split()
    )


@cache
def _table() -> dict[str, str]:
    table: dict[str, str] = json.loads(
        (files("ricordo.assets") / "unicode_classes.json").read_bytes()
    )
    return table
