"""The file that tells the stage when each part sounds, against the scores, deck and sounds."""

import json
from collections import Counter
from itertools import pairwise

import pytest
import soundfile

from ricordo.engine.deck_data import built_in_deck
from tools.music.parts import CLOSEST, PARTS, as_json, gestures
from tools.music.scores import read_scores

WRITTEN = json.loads(PARTS.read_text(encoding="utf-8"))
NEEDS = {
    name: Counter(ensemble["needs"])
    for level in built_in_deck().to_data()["ensembles"].values()
    for name, ensemble in level.items()
}


def test_the_file_is_what_the_scores_give():
    assert PARTS.read_text(encoding="utf-8") == as_json(), "run python -m tools.music.parts"


def test_each_ensemble_has_a_part_for_each_instrument_that_it_needs():
    players = {
        name: Counter(instrument for instrument, times in music["parts"] if times)
        for name, music in WRITTEN.items()
    }
    assert players == NEEDS


def test_a_rest_is_still_and_a_run_too_quick_for_the_eye_is_one_gesture():
    (score,) = read_scores("""[two]
        meter = "4/4"
        tempo = 120
        parts.piano = "C4/4 r D4/32 E4 r/16 r/8 r/4"
        parts.harp = "r/4 G4/2 r/4"
    """).values()
    piano, harp = (gestures(score, part) for part in score.parts)
    assert piano == pytest.approx([0, 50, 100, 12], abs=1)
    assert harp == pytest.approx([50, 100], abs=1)


@pytest.mark.parametrize("name", NEEDS)
def test_the_parts_keep_the_time_of_the_sound_file(name):
    music = WRITTEN[name]
    # The file is cut at its first sound, so it has the same length only if it has the same zero.
    seconds = soundfile.info(PARTS.with_name(f"{name}.mp3")).duration
    assert music["length"] / 100 == pytest.approx(seconds, abs=0.05)
    for _, times in music["parts"]:
        assert all(after - before >= CLOSEST for before, after in pairwise(times[::2]))
        assert times[-2] + times[-1] <= music["length"]
