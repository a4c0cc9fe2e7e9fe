"""Short lessons, each a real game on a prepared table. `assets/lessons.toml` has their scripts."""

import tomllib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

from ricordo.engine import events as ev
from ricordo.engine.concentration import Concentration
from ricordo.engine.concerto import Concerto
from ricordo.engine.deck import ConcertoDeck
from ricordo.engine.deck_data import Deck, built_in_deck, concerto_deck
from ricordo.engine.grid import Cell
from ricordo.engine.instrument_pairs import instrument_decks
from ricordo.engine.views import ConcertoView
from ricordo.review.decisions import Kind
from ricordo.review.moments import ends_turn
from ricordo.review.sketch import Sketch, face_down, sketch_of

LESSON_FOR: dict[Kind, str] = {
    "ensemble_choice": "choosing",
    "unused_action": "spy-and-silence",
    "risky_flip": "free-flips",
    "gave_away": "second-card",
}

Script = dict[str, Any]


@dataclass(frozen=True)
class Frame:
    """It waits for a move if its table has any, else for "Next". With no text it passes by."""

    table: Sketch
    seat: int
    say: str | None
    events: list[ev.Event]  # those since the frame before
    point: list[Cell]
    is_wrong: bool


@cache
def scripts() -> dict[str, Script]:
    return tomllib.loads(files("ricordo.assets").joinpath("lessons.toml").read_text("utf-8"))


def lesson_ids() -> list[str]:
    return list(scripts())


def play_lesson(name: str, moves: Sequence[str]) -> tuple[list[Frame], Deck]:
    """The frames from the last of the player's moves up to the next, or to the end.

    `moves` are all that they have tried, the wrong ones too. One against the rules is refused.
    """
    lesson = Lesson(name)
    frames: list[Frame] = []
    left = deque(moves)
    for frame in lesson.frames(left):
        frames.append(frame)
        if frame.table.moves:
            if not left:
                break
            frames = []
    assert lesson.game.deck
    return frames, lesson.game.deck


class Lesson:
    def __init__(self, name: str) -> None:
        self._name, self._script = name, scripts()[name]
        self.seat: int = self._script.get("seat", 0)
        self.game = _prepared(self._script)
        self._layout = dict(zip(self.game.grid.cells, self.game.options["layout"], strict=True))
        self._seen = set(self._script.get("known", []))
        self._events: list[ev.Event] = []
        self._lingering = self.game.view(self.seat)  # before the last move's cards went down

    def frames(self, moves: deque[str]) -> Iterator[Frame]:
        """After each frame that asks for a move, it takes one from `moves`."""
        for beat in self._script["beats"]:
            for move in beat.get("play", []):
                self._play(move)
            if "pick" in beat:
                yield from self._pick(beat, moves)
            elif "until" in beat:
                yield from self._until(beat, moves)
            elif "say" in beat:
                yield self._frame(self._key(beat["say"]), beat)

    def _pick(self, beat: Script, moves: deque[str]) -> Iterator[Frame]:
        yield self._frame(self._key(beat["say"]), beat, asks=True)
        while (move := moves.popleft()) not in beat["pick"]:
            copy(self.game).play(move)
            yield self._frame(self._key(f"{beat['say']}_no"), beat, asks=True, is_wrong=True)
        self._play(move)

    def _until(self, beat: Script, moves: deque[str]) -> Iterator[Frame]:
        while True:
            yield self._frame(self._key(beat["say"]), beat, asks=True)
            before = copy(self.game), self._seen.copy()
            events = self._play(moves.popleft())
            is_detour = any(isinstance(event, ev.ActionOffered) for event in events)
            if is_detour or any(map(ends_turn, events)):
                why = "lesson.not_now" if is_detour else "lesson.taken_back"
                yield self._frame(why, beat, is_wrong=True)
                self.game, self._seen = before
            elif any(event.type == beat["until"] for event in events):
                return
            elif any(isinstance(event, ev.PairTaken) for event in events):
                yield self._frame(None, beat)

    def _play(self, move: str) -> list[ev.Event]:
        before = self.game.view(self.seat)
        events = [event.seen_by(self.seat) for event in self.game.play(move)]
        shown = {e.cell: e.card for e in events if isinstance(e, ev.Flipped | ev.Spied) and e.card}
        self._seen.update(shown)
        self._events += events
        self._lingering = after = self.game.view(self.seat)
        if shown and any(isinstance(event, ev.TurnedDown | ev.PairTaken) for event in events):
            self._lingering = replace(before, up=before.up | shown, scores=after.scores)
        for event in events:
            if isinstance(event, ev.Found) and isinstance(self._lingering, ConcertoView):
                self._lingering = replace(self._lingering, places=event.places)
        return events

    def _frame(
        self, say: str | None, beat: Script, asks: bool = False, is_wrong: bool = False
    ) -> Frame:
        view = self.game.view(self.seat) if asks else self._lingering
        pale = self._seen if "known" in self._script else set()
        known = {cell: self._layout[cell] for cell in face_down(view) if cell in pale}
        table = sketch_of(view, known, self.game.legal_moves(self.seat) if asks else [])
        events, self._events = self._events, []
        return Frame(table, self.seat, say, events, beat.get("point", []), is_wrong)

    def _key(self, say: str) -> str:
        return f"lesson.{self._name}.{say}"


def _prepared(script: Script) -> Concerto | Concentration:
    layout, columns = script["layout"].split(), len(script["layout"].splitlines()[0].split())
    if script["game"] == "concerto":
        deck = _small_box(layout)
        rest = [name for name in deck.ensembles[1] if name not in script["pile"]]
        return Concerto(layout=layout, pile=script["pile"] + rest, deck=deck)
    copies: Counter[str] = Counter()
    cards = []
    for instrument in layout:
        cards.append(f"{instrument}-{'ab'[copies[instrument]]}")
        copies[instrument] += 1
    return Concentration(
        script.get("players", 2),
        columns=columns,
        layout=cards,
        deck=instrument_decks()["instruments-picture"],
        preview=script.get("preview", False),
    )


def _small_box(cards: list[str]) -> ConcertoDeck:
    """These cards of the built-in deck, and the ensembles that they can make."""
    whole = built_in_deck().to_data()
    instruments = {name: one for name, one in whole["instruments"].items() if name in cards}
    ensembles = whole["ensembles"]["1"].items()
    return concerto_deck(
        {
            "families": whole["families"],
            "actions": [name for name in whole["actions"] if name in cards],
            "instruments": {name: one | {"copies": 1} for name, one in instruments.items()},
            "ensembles": {
                "1": {
                    name: one for name, one in ensembles if Counter(one["needs"]) <= Counter(cards)
                }
            },
        }
    )
