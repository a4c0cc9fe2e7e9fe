"""Reads one line of music, such as ``mf (C5/8 D5 E5/4) G4+C5/2``. See docs/sound.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

DYNAMICS = {"pp": 48, "p": 60, "mp": 72, "mf": 84, "f": 98, "ff": 112}
ORNAMENTS = {"trill", "halftrill", "roll", "spread", "scoop", "slide", "fall", "lean"}
SIGNS = {"'": "staccato", ">": "accent", "?": "ghost"}

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_PITCH = re.compile(r"([A-G])([#b]?)(\d)")
_RING = re.compile(r"ring=(\d+(?:\.\d+)?)")
_NOTE = re.compile(
    r"""(?P<slur>\()?
        (?P<heads>[\w#+]+)
        (?:/(?P<value>[1-9]\d*)(?P<dot>\.)?)?
        (?P<signs>['>?]*)
        (?P<ornaments>(?:![a-z]+)*)
        (?P<tie>~)?
        (?P<unslur>\))?""",
    re.VERBOSE,
)


class NotationError(ValueError):
    """A score that cannot be played as it is written."""


@dataclass(frozen=True)
class Note:
    """A note or a chord. Times are in quarter notes, and keys and velocities are MIDI's."""

    start: Fraction
    length: Fraction
    keys: tuple[int, ...]
    velocity: int
    end_velocity: int
    marks: frozenset[str]
    graces: tuple[int, ...]
    ring: Fraction

    @property
    def end(self) -> Fraction:
        return self.start + self.length


@dataclass(frozen=True)
class Line:
    """What one hand, bow or breath plays."""

    notes: tuple[Note, ...]
    bars: int


def key_of(pitch: str) -> int:
    """The MIDI key of a sounding pitch: C4, middle C, is 60."""
    match = _PITCH.fullmatch(pitch)
    if not match:
        raise NotationError(f"{pitch!r} is not a pitch")
    step, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _STEPS[step] + _ACCIDENTALS[accidental]


def read_line(text: str, bar_length: Fraction, strokes: Mapping[str, int] | None = None) -> Line:
    """Read a line whose bars each last ``bar_length``. A drum gives the names of its strokes."""
    reader = _Reader(strokes or {})
    bars = text.split("|")
    words: list[str] = []
    for number, bar in enumerate(bars, start=1):
        if bar.strip() != "%":
            words = bar.split()
        try:
            reader.read_bar(words, bar_length)
        except NotationError as error:
            raise NotationError(f"bar {number}: {error}") from None
    return Line(reader.finish(), len(bars))


def in_octave(text: str, octave: int) -> str:
    """The same line, so many octaves higher."""
    return _PITCH.sub(lambda pitch: f"{pitch[1]}{pitch[2]}{int(pitch[3]) + octave}", text)


def on_drums(text: str, strokes: Mapping[str, str]) -> str:
    """The same line, with a stroke in place of each pitch."""
    return _PITCH.sub(lambda pitch: strokes.get(pitch[0], pitch[0]), text)


@dataclass
class _Reader:
    strokes: Mapping[str, int]
    notes: list[Note] = field(default_factory=list)
    now: Fraction = Fraction(0)
    length: Fraction = Fraction(1)
    velocity: int = DYNAMICS["mf"]
    ring: Fraction = Fraction(0)
    graces: tuple[int, ...] = ()
    hairpin_start: Fraction | None = None
    slurred: bool = False
    tied: bool = False

    def read_bar(self, words: list[str], bar_length: Fraction) -> None:
        start = self.now
        for word in words:
            self._read_word(word)
        if self.now - start != bar_length:
            raise NotationError(f"it has {self.now - start} quarter notes, not {bar_length}")

    def finish(self) -> tuple[Note, ...]:
        if self.slurred or self.tied or self.graces or self.hairpin_start is not None:
            raise NotationError("the line ends inside a slur, tie, grace note, cresc or dim")
        if not self.notes:
            raise NotationError("the line has no notes")
        return tuple(self.notes)

    def _read_word(self, word: str) -> None:
        if word in DYNAMICS:
            self._reach(DYNAMICS[word])
        elif word in ("cresc", "dim"):
            self.hairpin_start = self.now
        elif word.startswith("^"):
            self.graces += (self._key(word[1:]),)
        elif match := _RING.fullmatch(word):
            self.ring = Fraction(match[1])
        elif match := _NOTE.fullmatch(word):
            self._read_note(match)
        else:
            raise NotationError(f"cannot read {word!r}")

    def _read_note(self, match: re.Match[str]) -> None:
        if match["value"]:
            self.length = Fraction(6 if match["dot"] else 4, int(match["value"]))
        self.slurred = (self.slurred or bool(match["slur"])) and not match["unslur"]
        keys = self._keys(match["heads"])
        if self.tied:
            self._lengthen(keys)
        elif keys:
            self._add(keys, self._marks(match))
        self.tied = bool(match["tie"] and keys)
        self.now += self.length

    def _add(self, keys: tuple[int, ...], marks: frozenset[str]) -> None:
        level = self.velocity
        note = Note(self.now, self.length, keys, level, level, marks, self.graces, self.ring)
        self.notes.append(note)
        self.graces = ()

    def _lengthen(self, keys: tuple[int, ...]) -> None:
        held = self.notes[-1]
        if keys != held.keys:
            raise NotationError("a tie joins two different notes")
        marks = held.marks if self.slurred else held.marks - {"legato"}
        self.notes[-1] = replace(held, length=held.length + self.length, marks=marks)

    def _keys(self, heads: str) -> tuple[int, ...]:
        if heads == "r":
            return ()
        if heads in ("x", "q"):
            earlier = [note for note in self.notes if heads == "x" or len(note.keys) > 1]
            if not earlier:
                raise NotationError(f"{heads!r} has nothing to repeat")
            return earlier[-1].keys
        return tuple(sorted(self._key(head) for head in heads.split("+")))

    def _key(self, name: str) -> int:
        if not self.strokes:
            return key_of(name)
        if name not in self.strokes:
            raise NotationError(f"{name!r} is not one of {', '.join(self.strokes)}")
        return self.strokes[name]

    def _marks(self, match: re.Match[str]) -> frozenset[str]:
        marks = set(match["ornaments"].split("!")[1:])
        if unknown := marks - ORNAMENTS:
            raise NotationError(f"there is no ornament {min(unknown)!r}")
        marks.update(SIGNS[sign] for sign in match["signs"])
        if self.slurred:
            marks.add("legato")
        return frozenset(marks)

    def _reach(self, target: int) -> None:
        """Take up a new dynamic, gradually if a cresc or dim leads to it."""
        start, origin = self.hairpin_start, self.velocity
        self.velocity, self.hairpin_start = target, None
        if start is None:
            return
        slope = (target - origin) / max(self.now - start, Fraction(1, 64))
        for index, note in enumerate(self.notes):
            if note.start >= start:
                self.notes[index] = replace(
                    note,
                    velocity=round(origin + slope * (note.start - start)),
                    end_velocity=round(origin + slope * (note.end - start)),
                )
