"""What a server loads at its start, which a browser has to wait for."""

import subprocess
import sys

HEAVY = {"PIL", "regex", "babel", "chardet", "tomli_w"}
LIGHT_PARTS = {"cleaning", "deck_file", "limits", "media", "pictures", "pixels", "unicode_classes"}


def test_the_app_starts_without_the_readers():
    script = (
        "import sys, ricordo.server.app\n"
        "from ricordo.decks.limits import refusal\n"
        "from ricordo.decks.unicode_classes import unicode_pattern\n"
        "refusal('deck_needs_name')\n"
        "print(unicode_pattern.cache_info().currsize, *sys.modules)"
    )
    patterns, *loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert HEAVY.isdisjoint(loaded)
    assert {name.split(".")[2] for name in loaded if "ricordo.decks." in name} <= LIGHT_PARTS
    assert patterns == "0"
