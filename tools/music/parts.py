"""When each part of an ensemble sounds, for the stage: python -m tools.music.parts"""

import json
from pathlib import Path

from ricordo.engine.deck_data import built_in_deck
from tools.music.performance import duration, perform
from tools.music.scores import Part, Score, load_scores

PARTS = Path(__file__).parents[2] / "src" / "ricordo" / "assets" / "sounds" / "parts.json"
# Hundredths of a second. The eye can't follow notes that come closer, so they share a gesture.
CLOSEST = 14


def gestures(score: Score, part: Part) -> list[int]:
    """Start, length, start, length and so on, in hundredths of a second of the sound file."""
    first_sound = _first_sound(score)
    spans: list[list[int]] = []
    for tone in perform(score, part):
        start = round((tone.start - first_sound) * 100)
        end = start + max(1, round(tone.length * 100))
        if spans and start - spans[-1][0] < CLOSEST:
            spans[-1][1] = max(spans[-1][1], end)
            continue
        if spans:
            spans[-1][1] = min(spans[-1][1], start)
        spans.append([start, end])
    # A string that is left to ring fades with the file.
    spans[-1][1] = min(spans[-1][1], _length(score))
    return [number for start, end in spans for number in (start, end - start)]


def _first_sound(score: Score) -> float:
    """A file begins with its first tone, which may be a grace note before the first beat."""
    return min(perform(score, part)[0].start for part in score.parts)


def _length(score: Score) -> int:
    return round((duration(score) - _first_sound(score)) * 100)


def as_json() -> str:
    scores = load_scores()
    names = [name for level in built_in_deck().ensembles.values() for name in level]
    rows = []
    for score in (scores[name] for name in names):
        music = {
            "length": _length(score),
            "parts": [[part.voice.instrument, gestures(score, part)] for part in score.parts],
        }
        rows.append(f'"{score.id}":{json.dumps(music, separators=(",", ":"))}')
    return "{\n" + ",\n".join(rows) + "\n}\n"


if __name__ == "__main__":
    PARTS.write_text(as_json(), encoding="utf-8")
