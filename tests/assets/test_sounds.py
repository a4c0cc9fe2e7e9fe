"""The committed sound files and the music room's texts, against the built-in deck."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise

import pytest
import soundfile

from ricordo.texts.catalogue import catalogue, languages
from tools.music.checks import clashes, consecutive_fifths, out_of_range
from tools.music.meters import Reading, measure, timbre, timbre_distance
from tools.music.mixing import LOUDNESS
from tools.music.performance import duration, seconds
from tools.music.scores import load_scores
from tools.render_sounds import SOUNDS

DECK = tomllib.loads((files("ricordo") / "assets" / "deck.toml").read_text(encoding="utf-8"))
INSTRUMENTS = DECK["instruments"]
ENSEMBLES = DECK["ensembles"]["1"] | DECK["ensembles"]["2"]
CUES = [
    f"cue-{cue}"
    for cue in ("turn", "mistake", "pair", "flip", "joker", "action", "win", "well-played")
]
SECOND = {name: f"practice/{name}-second" for name in INSTRUMENTS}
SHARED = {name: f"practice/{name}-shared" for name in INSTRUMENTS}
PRACTICE = [*SECOND.values(), *SHARED.values()]
SOLOS = [*INSTRUMENTS, *PRACTICE]
PITCHED = [name for name in INSTRUMENTS if name not in ("drum-kit", "congas")]
SCORES = load_scores()


@cache
def reading(name: str) -> Reading:
    return measure(SOUNDS / f"{name}.mp3")


def players(name: str) -> Counter[str]:
    return Counter(part.voice.instrument for part in SCORES[name].parts)


def rhythm(name: str) -> tuple[float, ...]:
    score = SCORES[name]
    return tuple(round(seconds(score, note.start), 2) for note in score.parts[0].lines[0].notes)


def melody(name: str) -> list[int]:
    return [note.keys[-1] for note in SCORES[name].parts[0].lines[0].notes]


def opening(name: str) -> tuple[int, ...]:
    return tuple(after - before for before, after in pairwise(melody(name)[:4]))


def test_every_instrument_ensemble_and_cue_has_a_score_and_a_file_and_nothing_else_has():
    wanted = sorted([*SOLOS, *ENSEMBLES, *CUES])
    assert sorted(SCORES) == wanted
    found = (path.relative_to(SOUNDS).with_suffix("") for path in SOUNDS.rglob("*.mp3"))
    assert sorted(path.as_posix() for path in found) == wanted


def test_an_instrument_plays_alone_and_an_ensemble_on_exactly_its_instruments():
    line_ups = {name: Counter([name]) for name in INSTRUMENTS}
    line_ups |= {name: Counter(ensemble["needs"]) for name, ensemble in ENSEMBLES.items()}
    assert {name: players(name) for name in line_ups} == line_ups


def test_no_cue_can_be_taken_for_a_card():
    assert not {player for cue in CUES for player in players(cue)} & INSTRUMENTS.keys()


def test_no_two_instruments_share_a_rhythm_and_a_tune():
    for one, other in combinations(INSTRUMENTS, 2):
        assert opening(one) != opening(other), (one, other)
        if INSTRUMENTS[one]["family"] == INSTRUMENTS[other]["family"]:
            assert rhythm(one) != rhythm(other), (one, other)


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_an_instrument_has_three_different_phrases_in_one_voice(name):
    phrases = (name, SECOND[name], SHARED[name])
    assert len({part.voice for phrase in phrases for part in SCORES[phrase].parts}) == 1
    assert len({rhythm(phrase) for phrase in phrases}) == 3
    assert len({opening(phrase) for phrase in phrases}) == 3
    assert len({(SOUNDS / f"{phrase}.mp3").read_bytes() for phrase in phrases}) == 3


def test_the_shared_tune_has_one_rhythm_and_tempo_on_every_instrument():
    assert len({(rhythm(name), duration(SCORES[name])) for name in SHARED.values()}) == 1


@pytest.mark.parametrize("name", PITCHED)
def test_the_shared_tune_is_at_one_pitch_or_an_octave_lower_where_that_is_out_of_reach(name):
    tune = melody(SHARED["piano"])
    in_reach = all(SCORES[name].parts[0].voice.can_play(key) for key in tune)
    assert melody(SHARED[name]) == [key if in_reach else key - 12 for key in tune]


def test_the_shared_tune_has_another_timbre_in_each_instruments_file():
    heard = {name: timbre(soundfile.read(SOUNDS / f"{SHARED[name]}.mp3")[0]) for name in SHARED}
    # Two performances on one instrument lie less than 1 dB apart.
    alike = [
        (one, other)
        for one, other in combinations(heard, 2)
        if timbre_distance(heard[one], heard[other]) < 2
    ]
    assert alike == []


@pytest.mark.parametrize(
    "high_to_low",
    [
        ("violin", "viola", "cello", "double-bass"),
        ("flute", "oboe", "clarinet", "bassoon"),
        ("trumpet", "horn", "trombone"),
    ],
)
def test_relatives_play_at_least_a_fifth_apart(high_to_low):
    def register(name):
        notes = SCORES[name].parts[0].notes
        return sum(note.keys[0] * note.length for note in notes) / sum(n.length for n in notes)

    for higher, lower in pairwise(high_to_low):
        assert register(higher) - register(lower) >= 7, (higher, lower)


def test_every_note_is_in_its_instruments_range():
    assert [fault for score in SCORES.values() for fault in out_of_range(score)] == []


def test_nothing_clashes_on_a_strong_beat():
    assert [fault for score in SCORES.values() for fault in clashes(score)] == []


def test_the_classical_ensembles_avoid_consecutive_fifths():
    classical = [SCORES[name] for name in DECK["ensembles"]["1"]]
    assert [fault for score in classical for fault in consecutive_fifths(score)] == []


@pytest.mark.parametrize("name", SCORES)
def test_a_file_is_as_long_and_as_loud_as_its_score_says_and_does_not_clip(name):
    heard, score = reading(name), SCORES[name]
    assert heard.seconds == pytest.approx(duration(score), abs=0.1)
    assert heard.loudness == pytest.approx(LOUDNESS + score.level, abs=0.3)
    assert heard.peak < -1


def test_every_sound_starts_at_once_and_fades_to_silence():
    assert [name for name in SCORES if reading(name).onset > 0.06] == []
    assert [name for name in SCORES if reading(name).end_level > -45] == []


def test_instruments_and_ensembles_are_equally_loud_and_a_mistake_is_softer():
    levels = [reading(name).loudness for name in (*SOLOS, *ENSEMBLES)]
    assert max(levels) - min(levels) < 0.5
    assert reading("cue-flip").loudness < reading("cue-mistake").loudness < min(levels) - 3


def test_an_instrument_plays_for_two_seconds_at_most_and_an_ensemble_for_five_to_seven():
    assert [name for name in SOLOS if not 1.5 <= reading(name).seconds <= 2] == []
    assert [name for name in ENSEMBLES if not 5 <= reading(name).seconds <= 7] == []


def test_all_sound_together_is_under_four_megabytes():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.*")) < 4_000_000


def test_the_practice_phrases_fit_the_room_that_the_pocket_edition_has_for_them():
    assert sum((SOUNDS / f"{name}.mp3").stat().st_size for name in PRACTICE) <= 600_000


def test_the_soundfonts_notice_ships_with_the_sounds():
    notice = (SOUNDS / "NOTICE.txt").read_text(encoding="utf-8")
    assert "Frank Wen" in notice
    assert "Permission is hereby granted" in notice


@pytest.mark.parametrize("language", languages())
def test_everything_in_the_deck_has_a_name_of_its_own(language):
    texts = catalogue(language)
    keys = [f"card.{card}" for card in (*INSTRUMENTS, *DECK["jokers"], *DECK["actions"])]
    keys += [f"ensemble.{name}" for name in ENSEMBLES]
    keys += [f"family.{name}" for name in DECK["families"]]
    assert len({texts[key] for key in keys}) == len(keys)


@pytest.mark.parametrize("language", languages())
def test_the_music_room_tells_of_everything_in_a_few_sentences(language):
    texts = catalogue(language)
    keys = [f"room.card.{name}.{topic}" for name in INSTRUMENTS for topic in ("how", "from")]
    keys += [f"room.ensemble.{name}.{topic}" for name in ENSEMBLES for topic in ("about", "listen")]
    keys += [f"room.family.{name}" for name in DECK["families"]]
    for key in keys:
        sentences = re.findall(r"(?<![ (][A-Z])[.!?][»”]?(?: [A-ZÅÁÉÍÓÖŐÚÜŰ]|$)", texts[key])
        assert 1 <= len(sentences) <= 3, key
