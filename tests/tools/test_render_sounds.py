import shutil

import numpy as np
import pytest

from tools.music.meters import amplitude, cents_off, measure, timbre, timbre_distance
from tools.music.mixing import CEILING, LOUDNESS, limit
from tools.music.synth import RATE
from tools.render_sounds import FONT, main

needs_the_studio = pytest.mark.skipif(
    not (shutil.which("fluidsynth") and shutil.which("lame") and FONT.is_file()),
    reason="needs fluidsynth, lame and the soundfont",
)


def sine(hertz):
    return np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE)


def test_the_limiter_holds_a_peak_under_the_ceiling_and_leaves_the_rest_alone():
    samples = 0.2 * sine(440)
    samples[RATE // 2] = 3
    limited = limit(samples)
    assert np.abs(limited).max() == pytest.approx(amplitude(CEILING))
    assert np.allclose(limited[: RATE // 4], samples[: RATE // 4])


def test_the_tuner_hears_a_quarter_tone():
    assert cents_off(sine(440 * 2 ** (50 / 1200)), key=69) == pytest.approx(50, abs=1)


def test_timbre_changes_with_an_overtone_and_not_with_loudness():
    plain = timbre(sine(440))
    assert timbre_distance(plain, timbre(0.1 * sine(440))) < 0.01
    assert timbre_distance(plain, timbre(sine(440) + 0.1 * sine(1320))) > 5


def test_an_unknown_sound_is_named():
    with pytest.raises(SystemExit, match="no score for kazoo"):
        main(["kazoo"])


def test_a_missing_soundfont_is_named_with_how_to_get_it(tmp_path):
    with pytest.raises(SystemExit, match=r"absent\.sf3.*apt install"):
        main(["violin", "--font", str(tmp_path / "absent.sf3"), "--out", str(tmp_path)])


def test_measuring_names_a_file_that_is_not_there(tmp_path):
    with pytest.raises(SystemExit, match=r"Not rendered yet: .*violin\.mp3"):
        main(["violin", "--measure", "--out", str(tmp_path)])


@needs_the_studio
def test_a_score_is_rendered_at_the_common_loudness(tmp_path):
    main(["fanfare", "--out", str(tmp_path)])
    assert measure(tmp_path / "fanfare.mp3").loudness == pytest.approx(LOUDNESS, abs=0.3)


@needs_the_studio
def test_a_practice_phrase_is_rendered_into_its_folder_at_its_own_bit_rate(tmp_path):
    main(["practice/oboe-shared", "--out", str(tmp_path)])
    file = tmp_path / "practice" / "oboe-shared.mp3"
    assert file.stat().st_size * 8 / measure(file).seconds == pytest.approx(48_000, rel=0.1)


@needs_the_studio
def test_the_audition_tries_each_key_of_a_score_once(capsys):
    main(["horn", "--audition"])
    assert capsys.readouterr().out.startswith("4 notes")
