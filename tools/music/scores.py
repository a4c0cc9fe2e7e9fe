"""Loads the voices and the scores from their TOML files."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from tools.music.notation import Line, NotationError, Note, in_octave, key_of, on_drums, read_line

HERE = Path(__file__).parent
_SCORES = HERE / "scores"
DRUM_BANK = 128
ACCOMPANIMENT_LEVEL = -5.0
_SCORE_SETTINGS = {"meter", "tempo", "swing", "slowing", "tail", "level", "kilobits"}
_PART_SETTINGS = {"voices", "mix", "tune", "parts"}


@dataclass(frozen=True)
class Voice:
    """One way to play an instrument on the soundfont. voices.toml explains the fields."""

    name: str
    instrument: str
    program: int
    bank: int = 0
    range: str = ""
    strokes: Mapping[str, int] = field(default_factory=dict, hash=False)
    sustains: bool = False
    slow_start: bool = False
    abrupt_end: bool = False
    weak_top: bool = False
    low_cut: float = 60.0
    strum: float = 0.0

    @property
    def is_drum(self) -> bool:
        return self.bank == DRUM_BANK

    def can_play(self, key: int) -> bool:
        if self.is_drum:
            return key in self.strokes.values()
        lowest, highest = self.range.split()
        return key_of(lowest) <= key <= key_of(highest)


@dataclass(frozen=True)
class Part:
    """One player. ``level`` is the part's loudness in the mix, in LU beside the tune's."""

    name: str
    voice: Voice
    lines: tuple[Line, ...]
    level: float

    @property
    def notes(self) -> list[Note]:
        return [note for line in self.lines for note in line.notes]


@dataclass(frozen=True)
class Score:
    """The music of one sound file. docs/sound.md explains the fields."""

    id: str
    meter: str
    tempo: float
    parts: tuple[Part, ...]
    swing: float = 0.5
    slowing: float = 0.0
    tail: float = 0.45
    level: float = 0.0
    kilobits: int = 56

    @property
    def bar_length(self) -> Fraction:
        return 4 * Fraction(self.meter)

    @property
    def bars(self) -> int:
        return self.parts[0].lines[0].bars


@cache
def voices() -> dict[str, Voice]:
    table = tomllib.loads((HERE / "voices.toml").read_text(encoding="utf-8"))
    return {name: Voice(name, **{"instrument": name, **row}) for name, row in table.items()}


def load_scores() -> dict[str, Score]:
    """Every score, by the name of its sound file. The files lie in the same folders as these."""
    scores: dict[str, Score] = {}
    for path in sorted(_SCORES.rglob("*.toml")):
        folder = path.parent.relative_to(_SCORES)
        for name, score in read_scores(path.read_text(encoding="utf-8")).items():
            sound = (folder / name).as_posix()
            scores[sound] = replace(score, id=sound)
    return scores


def read_scores(text: str) -> dict[str, Score]:
    """The scores of one file. Its ``defaults`` table holds the settings that they share."""
    tables = tomllib.loads(text)
    defaults = tables.pop("defaults", {})
    scores = {}
    for name, table in tables.items():
        try:
            scores[name] = _read_score(name, defaults | table)
        except NotationError as error:
            raise NotationError(f"{name}: {error}") from None
    return scores


def _read_score(name: str, table: dict[str, Any]) -> Score:
    if unknown := table.keys() - _SCORE_SETTINGS - _PART_SETTINGS:
        raise NotationError(f"there is no setting {min(unknown)!r}")
    if missing := {"meter", "tempo", "parts"} - table.keys():
        raise NotationError(f"{min(missing)!r} is missing")
    if absent := {*table.get("mix", ()), *table.get("voices", ())} - table["parts"].keys():
        raise NotationError(f"there is no part {min(absent)!r}")
    parts = tuple(_read_part(part, table) for part in table["parts"])
    if len({line.bars for part in parts for line in part.lines}) != 1:
        raise NotationError("the lines differ in their number of bars")
    settings = {key: table[key] for key in table.keys() & _SCORE_SETTINGS}
    return Score(id=name, parts=parts, **settings)


def _read_part(name: str, score: dict[str, Any]) -> Part:
    instrument = re.sub(r"-\d$", "", name)
    voice_name = score.get("voices", {}).get(name, instrument)
    voice = voices().get(voice_name)
    if voice is None or voice.instrument != instrument:
        raise NotationError(f"{name} has no voice {voice_name!r}")
    written = score["parts"][name]
    if isinstance(written, dict):
        written = _arranged(name, written, score)
    texts = [written] if isinstance(written, str) else written
    bar_length = 4 * Fraction(score["meter"])
    try:
        lines = tuple(read_line(text, bar_length, voice.strokes) for text in texts)
    except NotationError as error:
        raise NotationError(f"{name}, {error}") from None
    return Part(name, voice, lines, score.get("mix", {}).get(name, ACCOMPANIMENT_LEVEL))


def _arranged(name: str, arrangement: dict[str, Any], score: dict[str, Any]) -> str:
    """The score's ``tune`` as this part plays it."""
    if "tune" not in score:
        raise NotationError(f"{name} has no 'tune' to play")
    if arrangement.keys() == {"octave"}:
        return in_octave(score["tune"], arrangement["octave"])
    if arrangement.keys() == {"strokes"}:
        return on_drums(score["tune"], arrangement["strokes"])
    raise NotationError(f"{name} needs either 'octave' or 'strokes'")
