"""Writes the pocket edition: `make site`."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "ricordo"
KEPT = ROOT / "build" / "site"  # what is slow to make, under the digest of what it is made from

Files = dict[str, bytes]
