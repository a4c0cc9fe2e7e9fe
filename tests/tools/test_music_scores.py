"""Reading, proofreading and performing a score."""

import pytest

from tools.music.checks import clashes, consecutive_fifths, out_of_range
from tools.music.notation import NotationError
from tools.music.performance import LOOSENESS_SECONDS, duration, perform
from tools.music.scores import read_scores


def score(settings="", **parts):
    lines = [f'parts.{name} = "{notes}"' for name, notes in parts.items()]
    text = "\n".join(["[tune]", 'meter = "4/4"', "tempo = 60", settings, *lines])
    return read_scores(text)["tune"]


def tones(settings="", **parts):
    tune = score(settings, **parts)
    return perform(tune, tune.parts[0])


@pytest.mark.parametrize(
    ("settings", "parts", "complaint"),
    [
        ("", {"flute": "C5/2"}, "tune: flute, bar 1"),
        ("", {"flute": "C5/1", "oboe": "C5/1 | %"}, "number of bars"),
        ("", {"kazoo": "C5/1"}, "kazoo has no voice"),
        ('voices = { flute = "oboe" }', {"flute": "C5/1"}, "flute has no voice 'oboe'"),
        ("mix = { oboe = 0 }", {"flute": "C5/1"}, "no part 'oboe'"),
        ("speed = 3", {"flute": "C5/1"}, "no setting 'speed'"),
        ("", {}, "'parts' is missing"),
        ("parts.flute = { octave = 0 }", {}, "flute has no 'tune'"),
        ('tune = "C5/1"\nparts.flute = { up = 1 }', {}, "either 'octave' or 'strokes'"),
        ('tune = "C5/2 D5"\nparts.congas.strokes.C5 = "low"', {}, "'D5' is not one of"),
    ],
)
def test_a_faulty_score_is_refused_with_the_reason(settings, parts, complaint):
    with pytest.raises(NotationError, match=complaint):
        score(settings, **parts)


def test_a_part_plays_the_tune_in_its_own_octave_or_on_its_own_drums():
    arranged = score("""
        tune = "f ^D4 Bb3/8.> (C4/16 F#4/4) C4+F#4/2"
        parts.cello = { octave = -1 }
        parts.congas.strokes = { Bb3 = "low", C4 = "high", D4 = "high", "F#4" = "slap" }
    """)
    assert arranged == score(
        cello="f ^D3 Bb2/8.> (C3/16 F#3/4) C3+F#3/2",
        congas="f ^high low/8.> (high/16 slap/4) high+slap/2",
    )


def test_a_note_below_the_lowest_string_is_found():
    assert list(out_of_range(score(violin="G3/2 F#3"))) == [
        "tune, bar 1, quarter 3: violin cannot play key 54"
    ]


def test_a_minor_ninth_is_a_clash_only_on_a_strong_beat_and_unless_it_leans():
    assert len(list(clashes(score(flute="F5/1", bassoon="E3/1")))) == 2
    assert not list(clashes(score(flute="E5/4 F5 G5 F5", bassoon="E3/1")))
    assert not list(clashes(score(flute="F5/2!lean E5", bassoon="E3/1")))


def test_moving_fifths_are_found_and_repeated_ones_are_not():
    assert len(list(consecutive_fifths(score(flute="G5/2 A5", bassoon="C3/2 D3")))) == 1
    assert not list(consecutive_fifths(score(flute="G5/2 G5", bassoon="C3/2 C3")))


def test_swing_delays_off_beat_eighths_and_leaves_triplets_even():
    starts = [tone.start for tone in tones("swing = 0.7", piano="C4/8 D4 E4/12 F4 G4 r/2")]
    assert starts == pytest.approx([0, 0.7, 1, 4 / 3, 5 / 3], abs=LOOSENESS_SECONDS)


def test_slowing_stretches_only_the_last_bar_but_one():
    music = {"piano": "C4/1 | D4 | E4"}
    starts = [tone.start for tone in tones("slowing = 0.5", **music)]
    assert starts == pytest.approx([0, 4, 9], abs=LOOSENESS_SECONDS)
    assert duration(score("slowing = 0.5\ntail = 1", **music)) == pytest.approx(14)


def test_staccato_is_short_a_slur_overlaps_and_a_plain_note_leaves_a_breath():
    short, slurred, plain = tones(oboe="C5/4' (D5 E5) r")
    assert short.length < 0.6 < plain.length < 1 < slurred.length


def test_ringing_notes_are_damped_together():
    ends = [tone.start + tone.length for tone in tones(harp="ring=2 C4/4 E4 G4 C5")]
    assert ends == pytest.approx([2, 2, 4, 4], abs=LOOSENESS_SECONDS)


def test_a_trill_alternates_and_ends_on_its_own_note():
    keys = [tone.key for tone in tones(flute="C5/4!trill r r r")]
    assert keys[:3] == [72, 74, 72]
    assert keys[-1] == 72


def test_a_slide_bends_from_the_note_before():
    _, slid = tones(trombone="F3/2 Bb3!slide")
    assert [semitones for _, semitones in slid.bend] == [-5, 0]


def test_a_performance_is_the_same_every_time():
    assert tones(piano="C4 D4 E4 F4") == tones(piano="C4 D4 E4 F4")
