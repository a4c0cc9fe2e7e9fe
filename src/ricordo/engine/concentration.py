"""Concentration: turn up two cards, and keep them if they are a pair."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, get_args

from ricordo.engine import playing_cards
from ricordo.engine.errors import IllegalMoveError, OptionError
from ricordo.engine.events import Event, Flipped, NoPair, PairTaken, Ready, TurnedDown, TurnStarted
from ricordo.engine.game import Game, refused_at, unknown_move
from ricordo.engine.grid import Cell, grid_of
from ricordo.engine.options import bad_option, dealer, list_of_ids, one_of, whole_number, yes_or_no
from ricordo.engine.pairs import PairsDeck, cards_of, pair_of
from ricordo.engine.playing_cards import Match
from ricordo.engine.views import ConcentrationView, Turns

FEWEST_PAIRS = 2
MOST_PAIRS = 26

# Events never change, so the common ones are made once. Making them was most of a move's cost.
_EVENTS_KEPT = 4096
_flipped = lru_cache(_EVENTS_KEPT)(Flipped)
_turn_started = lru_cache(_EVENTS_KEPT)(TurnStarted)


@lru_cache(_EVENTS_KEPT)
def _miss(seat: int, first: Cell, second: Cell, next_seat: int) -> tuple[Event, ...]:
    cells = (first, second)
    return NoPair(seat, cells), TurnedDown(cells), _turn_started(next_seat)


class Concentration(Game):
    """A game of Concentration.

    `pairs` is 26 unless the layout or a smaller deck says otherwise. With `preview`, all cards lie
    face up until each player in turn has said `ready`.
    """

    name = "concentration"
    deck: PairsDeck | None

    def __init__(
        self,
        players: int = 2,
        match: Match = "colour",
        turns: Turns = "again",
        pairs: int | None = None,
        columns: int | None = None,
        seed: int | str | None = None,
        *,
        layout: Sequence[str] | None = None,
        deck: PairsDeck | None = None,
        preview: bool = False,
        rules: int | None = None,
    ) -> None:
        super().__init__(players, rules)
        one_of("match", match, get_args(Match))
        one_of("turns", turns, get_args(Turns))
        if deck is not None and not isinstance(deck, PairsDeck):
            raise bad_option("deck", "must be a deck of pairs, made for Concentration")
        if pairs is not None:
            pairs = whole_number("pairs", pairs, FEWEST_PAIRS, MOST_PAIRS)
        source = dealer(seed)
        if layout is None:
            self._layout = _deal(deck, match, pairs, source)
        else:
            self._layout = _check_layout(list_of_ids("layout", layout), deck, match, pairs)
        size = len(self._layout)
        if columns is None:
            columns = max(2, -(-size // 4))
        columns = whole_number("columns", columns, 2, 2 * MOST_PAIRS)
        self.grid = grid_of(size, min(columns, size))
        self.deck = deck and deck.only(self._layout)
        self._match = match
        self._turns = turns
        self._preview = yes_or_no("preview", preview)
        self._looking = preview
        self._on_table = dict(zip(self.grid.cells, self._layout, strict=True))
        self._flips = list(self.grid.flips)  # of the cards on the table
        self._pairs_by = _pair_keys(self._layout, deck, match)
        self._first: Cell | None = None
        self._taken: list[tuple[tuple[str, str], ...]] = [()] * players
        self._empty: tuple[Cell, ...] = ()

    @property
    def options(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "match": self._match,
            "turns": self._turns,
            "pairs": len(self._layout) // 2,
            "columns": self.grid.columns,
            "preview": self._preview,
            "layout": list(self._layout),
        }

    def view(self, seat: int | None = None) -> ConcentrationView:
        if seat is not None:
            self._check_seat(seat)
        return ConcentrationView(
            to_move=self.to_move,
            scores=tuple(self._scores),
            size=self.grid.size,
            columns=self.grid.columns,
            up=self._face_up(),
            phase="over" if self._over else "look" if self._looking else "flip",
            match="deck" if self.deck else self._match,
            turns=self._turns,
            empty=self._empty,
            taken=tuple(self._taken),
        )

    def __str__(self) -> str:
        labels = dict.fromkeys(self.grid.cells, "") | dict.fromkeys(self._on_table, "##")
        return f"{self.grid.draw(labels | self._face_up())}\n{self._status_line()}"

    def _face_up(self) -> dict[Cell, str]:
        if self._looking:
            return self._on_table.copy()
        return {} if self._first is None else {self._first: self._on_table[self._first]}

    def _legal_moves(self, seat: int) -> list[str]:
        if seat != self._seat:
            return []
        if self._looking:
            return ["ready"]
        flips = self._flips.copy()
        if self._first is not None:
            flips.remove(f"flip {self._first}")
        return flips

    def _play(self, move: str, seat: int) -> list[Event]:
        if seat != self._seat:
            raise self._not_your_turn(seat)
        cell = self.grid.flips.get(move, "")
        if cell in self._on_table and cell != self._first and not self._looking:
            return self._flip(cell)
        if self._looking and move == "ready":
            return list(self._ready())
        raise self._refusal(move)

    def _refusal(self, move: str) -> IllegalMoveError:
        if self._looking:
            return IllegalMoveError("must_be_ready", "look at the cards, then say 'ready'")
        verb, _, cell = move.partition(" ")
        if verb != "flip":
            return unknown_move(move)
        if self.grid.check(cell) == self._first:
            return refused_at(cell, "already_up", "is face up already")
        return refused_at(cell, "cell_empty", "is empty: its card has been taken")

    def _ready(self) -> Iterator[Event]:
        yield Ready(self._seat)
        self._seat = (self._seat + 1) % self.players
        if self._seat == 0:
            self._looking = False
            yield TurnedDown(self.grid.cells)
            yield TurnStarted(self._seat)

    def _flip(self, cell: Cell) -> list[Event]:
        seat, first, card = self._seat, self._first, self._on_table[cell]
        flipped = _flipped(seat, cell, card)
        if first is None:
            self._first = cell
            self.turn_count += 1
            return [flipped]
        self._first = None
        if self._pairs_by[card] != self._pairs_by[self._on_table[first]]:
            self._seat = (seat + 1) % self.players
            return [flipped, *_miss(seat, first, cell, self._seat)]
        taken = self._take((first, cell))
        if not self._on_table:
            return [flipped, taken, *self._finish("all_pairs")]
        if self._turns == "alternate":
            self._seat = (seat + 1) % self.players
        return [flipped, taken, _turn_started(self._seat)]

    def _take(self, cells: tuple[Cell, Cell]) -> PairTaken:
        cards = (self._on_table.pop(cells[0]), self._on_table.pop(cells[1]))
        for cell in cells:
            self._flips.remove(f"flip {cell}")
        self._taken[self._seat] += (cards,)
        self._scores[self._seat] += 1
        self._empty = tuple(sorted(self._empty + cells, key=self.grid.index.__getitem__))
        return PairTaken(self._seat, cells, cards)


def _pair_keys(cards: Iterable[str], deck: PairsDeck | None, match: Match) -> dict[str, str]:
    return {card: pair_of(card) if deck else playing_cards.PAIRS_BY[match][card] for card in cards}


def _deal(
    deck: PairsDeck | None, match: Match, pairs: int | None, source: Random
) -> tuple[str, ...]:
    if deck is None:
        cards = playing_cards.deal(match, pairs or MOST_PAIRS, source)
    else:
        pairs = pairs or max(FEWEST_PAIRS, min(MOST_PAIRS, deck.most_pairs))
        if pairs > deck.most_pairs:
            message = f"{pairs} pairs are needed, but this deck can deal only {deck.most_pairs}"
            raise OptionError("too_few_pairs", message, needed=pairs, has=deck.most_pairs)
        cards = deck.deal(pairs, source)
    source.shuffle(cards)
    return tuple(cards)


def _check_layout(
    layout: tuple[str, ...], deck: PairsDeck | None, match: Match, pairs: int | None
) -> tuple[str, ...]:
    if pairs is not None and len(layout) != 2 * pairs:
        raise bad_option("layout", f"has {len(layout)} cards, but {pairs} pairs need {2 * pairs}")
    if not FEWEST_PAIRS <= len(layout) / 2 <= MOST_PAIRS:
        raise bad_option("layout", f"must hold {FEWEST_PAIRS} to {MOST_PAIRS} pairs")
    if deck is None:
        supply = playing_cards.whole_deck(match)
    else:
        supply = Counter(card for pair in deck.pairs for card in cards_of(pair))
    for card in Counter(layout) - supply:
        raise bad_option("layout", f"has {card!r} more often than the deck does")
    keys = _pair_keys(layout, deck, match)
    groups = Counter(keys[card] for card in layout)
    for card in layout:
        if groups[keys[card]] % 2:
            raise bad_option("layout", f"leaves {card!r} without a partner")
    if deck and len(deck.unlike(groups, MOST_PAIRS)) < len(layout) // 2:
        raise bad_option("layout", "holds two pairs that share a face")
    return layout
