"""Writes the classes of characters that the deck readers need and `re` lacks.

They are taken from `regex`, which can't run in a browser. Run this after upgrading that package.
"""

import json
import sys
from pathlib import Path

import regex

TABLE = Path(__file__).parent.parent / "src/ricordo/assets/unicode_classes.json"
_PROPERTIES = (
    "L M N Cf So Zs White_Space Word Latin Greek Cyrillic Armenian Hebrew Arabic Thai Han Hiragana"
    " Katakana Hangul Emoji_Presentation Extended_Pictographic"
)
CLASSES = {name: rf"\p{{{name}}}" for name in _PROPERTIES.split()} | {
    "Not_Latin": r"[[\p{L}\p{M}]--\p{Latin}]",  # `re` can't subtract
}


def main() -> None:
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    rows = []
    for name, members in CLASSES.items():
        runs = regex.finditer(f"{members}+", everything, regex.V1)
        ranges = " ".join(f"{run.start():x}-{run.end() - 1:x}" for run in runs)
        rows.append(f"  {json.dumps(name)}: {json.dumps(ranges)}")
    TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
