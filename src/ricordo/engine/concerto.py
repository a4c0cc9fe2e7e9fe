"""il Concerto: turn up a whole ensemble in one turn."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, cast

from ricordo.engine import events as ev
from ricordo.engine.attempt import Attempt
from ricordo.engine.concerto_deal import arrange
from ricordo.engine.concerto_tokens import MARKS_EACH, Tokens, is_frozen
from ricordo.engine.deck import LEVELS, Card, ConcertoDeck
from ricordo.engine.deck_data import MOST_ENSEMBLES, built_in_deck
from ricordo.engine.errors import IllegalMoveError, OptionError
from ricordo.engine.events import Event
from ricordo.engine.game import Game, refused_at, unknown_move
from ricordo.engine.grid import Cell, grid_of
from ricordo.engine.options import bad_option, dealer, whole_number, yes_or_no
from ricordo.engine.verbs import ACTION_VERBS
from ricordo.engine.views import ConcertoPhase, ConcertoView

ROWS = 4
DRAWN_AT_LEVEL = {1: 2, 2: 3}

# Each phase has one verb, and a way to ask for it.
_VERBS = {"keep": "keep", "flip": "flip", **ACTION_VERBS}
_REMINDERS = {
    "keep": "choose an ensemble first, with 'keep'",
    "flip": "no action is on offer now: turn up a card, with 'flip'",
    "spy": "the spy is waiting: 'spy' on a card, or 'skip'",
    "mark": "the coordinates are waiting: 'mark' a card, or 'skip'",
    "silence": "the silence token is waiting: 'silence' a card, or 'skip'",
}
_PROBLEMS = {
    "already_up": "is face up already",
    "frozen": "is frozen by another player's silence token",
    "already_silenced": "has a silence token already",
    "already_marked": "has your mark already",
    "no_marks_left": "can't be marked while both your marks are out: 'unmark' one, or 'skip'",
}


class Concerto(Game):
    """A game of il Concerto. `goal` and `gentle` are house rules, off by default."""

    name = "concerto"
    deck: ConcertoDeck

    def __init__(
        self,
        players: int = 2,
        level: int = 1,
        goal: int = 10,
        gentle: bool = False,
        seed: int | str | None = None,
        *,
        layout: Sequence[str] | None = None,
        pile: Sequence[str] | None = None,
        deck: ConcertoDeck | None = None,
        rules: int | None = None,
    ) -> None:
        super().__init__(players, rules)
        if deck is not None and not isinstance(deck, ConcertoDeck):
            raise bad_option("deck", "must be a deck made for il Concerto")
        self.deck = deck or built_in_deck()
        self._level = whole_number("level", level, 1, len(LEVELS))
        self._goal = whole_number("goal", goal, 1, MOST_ENSEMBLES)
        self._gentle = yes_or_no("gentle", gentle)
        ensembles = list(self.deck.ensembles.get(level, {}))
        needed = (players - 1) * DRAWN_AT_LEVEL[level] + 1
        if len(ensembles) < needed:
            message = f"level {level} of this deck has {len(ensembles)} of the {needed} ensembles"
            raise OptionError(
                "too_few_ensembles", f"{message} needed", needed=needed, has=len(ensembles)
            )
        source = dealer(seed)
        layout = arrange("layout", self.deck.table(level), layout, source)
        self._dealt_pile = arrange("pile", ensembles, pile, source)
        self.grid = grid_of(len(layout), -(-len(layout) // ROWS))
        self._cards = dict(zip(self.grid.cells, layout, strict=True))
        self._pile = deque(self._dealt_pile)
        self._offers = [self._draw() for _ in range(players)]
        self._hands: list[str | None] = [None] * players
        self._completed: list[tuple[str, ...]] = [()] * players
        self._tokens = Tokens(players)
        self._phase: ConcertoPhase = "keep"
        self._up: dict[Cell, str] = {}
        self._attempt: Attempt | None = None
        self._one_more = False

    @property
    def options(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "level": self._level,
            "goal": self._goal,
            "gentle": self._gentle,
            "layout": list(self._cards.values()),
            "pile": list(self._dealt_pile),
        }

    def view(self, seat: int | None = None) -> ConcertoView:
        seat = None if seat is None else self._check_seat(seat)
        return ConcertoView(
            to_move=self.to_move,
            scores=tuple(self._scores),
            size=self.grid.size,
            columns=self.grid.columns,
            up=self._up.copy(),
            phase="over" if self._over else self._phase,
            level=self._level,
            goal=self._goal,
            gentle=self._gentle,
            hands=tuple(self._hands),
            choosing=tuple(map(len, self._offers)),
            completed=tuple(self._completed),
            pile=len(self._pile),
            places=self._attempt.places if self._attempt else (),
            one_more=self._one_more,
            marks=tuple(map(tuple, self._tokens.marks)),
            silenced=self._tokens.silenced.copy(),
            supply=self._tokens.supply,
            seat=seat,
            offer=() if seat is None else self._offers[seat],
            deck=self.deck,
        )

    def __str__(self) -> str:
        labels = dict.fromkeys(self.grid.cells, "##") | dict.fromkeys(self._tokens.silenced, "()")
        lines = [self.grid.draw(labels | self._up)]
        for seat, hand in enumerate(self._hands):
            needs = self.deck.ensembles[self._level][hand].needs if hand else ()
            line = f"seat {seat}: " + (f"{hand} ({', '.join(needs)})" if hand else "no ensemble")
            marks = self._tokens.marks[seat]
            lines.append(f"{line}, marks {' '.join(marks)}" if marks else line)
        return "\n".join([*lines, self._status_line()])

    # What is legal

    def _legal_moves(self, seat: int) -> list[str]:
        unmarks = [f"unmark {cell}" for cell in self._tokens.marks[seat]]
        if seat != self._seat:
            return unmarks
        if self._phase == "keep":
            return [f"keep {ensemble}" for ensemble in self._offers[seat]] + unmarks
        verb = _VERBS[self._phase]
        moves = [f"{verb} {cell}" for cell in self.grid.cells if not self._problem(verb, cell)]
        return moves + (["skip"] if self._phase in ACTION_VERBS else []) + unmarks

    def _problem(self, verb: str, cell: Cell) -> str | None:
        """Why the player to move may not do this to this cell, as a key of `_PROBLEMS`."""
        if verb == "mark":
            marks = self._tokens.marks[self._seat]
            if cell in marks:
                return "already_marked"
            return "no_marks_left" if len(marks) == MARKS_EACH else None
        if cell in self._up:
            return "already_up"
        if cell not in self._tokens.silenced:
            return None
        if verb == "silence":
            return "already_silenced"
        return "frozen" if is_frozen(self._tokens.silenced, cell, self._seat) else None

    def _play(self, move: str, seat: int) -> list[Event]:
        return list(self._events_of(move, seat))

    def _events_of(self, move: str, seat: int) -> Iterator[Event]:
        verb, _, target = move.partition(" ")
        if verb == "unmark":
            return self._unmark(self.grid.check(target), seat)
        if seat != self._seat:
            raise self._not_your_turn(seat)
        if move == "skip" and self._phase in ACTION_VERBS:
            return self._act(ev.Skipped(seat, self._phase))
        asked = _VERBS[self._phase]
        if verb != asked:
            if move != "skip" and verb not in _VERBS.values():
                raise unknown_move(move)
            raise IllegalMoveError(f"must_{asked}", _REMINDERS[asked])
        if verb == "keep":
            return self._keep(target)
        cell = self.grid.check(target)
        if problem := self._problem(verb, cell):
            raise refused_at(cell, problem, _PROBLEMS[problem])
        return self._flip(cell) if verb == "flip" else self._act(self._action(verb, cell))

    # Ensembles

    def _draw(self) -> tuple[str, ...]:
        count = min(DRAWN_AT_LEVEL[self._level], len(self._pile))
        return tuple(self._pile.popleft() for _ in range(count))

    def _keep(self, ensemble: str) -> Iterator[Event]:
        offer = self._offers[self._seat]
        if ensemble not in offer:
            message = f"{ensemble!r} is not on offer: keep {' or '.join(offer)}"
            raise IllegalMoveError("not_on_offer", message, ensemble=ensemble)
        self._hands[self._seat] = ensemble
        self._offers[self._seat] = ()
        self._pile.extend(rejected for rejected in offer if rejected != ensemble)
        yield ev.Kept(self._seat, ensemble)
        if any(self._offers):  # at the start, the others have yet to choose
            self._seat += 1
        else:
            yield from self._next_turn()

    def _complete(self, attempt: Attempt) -> Iterator[Event]:
        seat, ensemble = self._seat, attempt.ensemble
        self._scores[seat] += ensemble.points
        self._completed[seat] += (ensemble.id,)
        self._hands[seat] = None
        yield ev.Completed(seat, ensemble.id, ensemble.points)
        yield from self._clear_table()
        if len(self._completed[seat]) == self._goal:
            yield from self._finish("goal")
        elif not self._pile:
            yield from self._finish("empty_pile")
        else:
            self._phase = "keep"
            offer = self._offers[seat] = self._draw()
            yield ev.Offered(seat, len(offer), offer)

    # A turn

    def _next_turn(self) -> Iterator[Event]:
        self._seat = (self._seat + 1) % self.players
        if self._gentle:
            yield from self._tokens.age(self._seat)
        if self._tokens.silenced and not any(map(self._can_finish, range(self.players))):
            for cell in list(self._tokens.silenced):
                yield self._tokens.lift(cell, "lockout")
        self._phase = "flip"
        self._attempt = self._new_attempt(self._seat, ())
        yield ev.TurnStarted(self._seat)
        yield from self._go_on()

    def _new_attempt(self, seat: int, found: Sequence[str]) -> Attempt:
        ensemble = self.deck.ensembles[self._level][cast(str, self._hands[seat])]
        return Attempt(self.deck, ensemble, found)

    def _can_finish(self, seat: int) -> bool:
        cards = self._cards.items()
        free = [card for cell, card in cards if not is_frozen(self._tokens.silenced, cell, seat)]
        return self._new_attempt(seat, free).is_complete

    def _flip(self, cell: Cell) -> Iterator[Event]:
        card, attempt = self.deck.cards[self._cards[cell]], cast(Attempt, self._attempt)
        follows_twin = card.id == next(reversed(self._up.values()), None)
        if not self._up:
            self.turn_count += 1
        self._up[cell] = card.id
        if cell in self._tokens.silenced:
            yield self._tokens.lift(cell, "turned_up")
        yield ev.Flipped(self._seat, cell, card.id)
        if card.kind == "action":
            yield from self._offer(card)
        elif attempt.accepts(card):
            attempt.add(card)
            yield ev.Found(self._seat, card.id, attempt.places)
            yield from self._complete(attempt) if attempt.is_complete else self._go_on()
        elif follows_twin:
            yield ev.Twin(self._seat, card.id)
            yield from self._go_on()
        else:
            forgiven, self._one_more = self._one_more, False
            yield ev.Mistake(self._seat, card.id, attempt.why_not(card), forgiven)
            yield from self._go_on() if forgiven else self._end_turn()

    def _go_on(self) -> Iterator[Event]:
        if all(self._problem("flip", cell) for cell in self.grid.cells):
            yield ev.NoCardLeft(self._seat)
            yield from self._end_turn()

    def _end_turn(self) -> Iterator[Event]:
        yield from self._clear_table()
        yield from self._next_turn()

    def _clear_table(self) -> Iterator[Event]:
        if self._up:
            yield ev.TurnedDown(tuple(self._up))
        self._up = {}
        self._attempt = None
        self._one_more = False

    # Action cards

    def _offer(self, card: Card) -> Iterator[Event]:
        if card.id == "one-more":
            self._one_more = True
            yield ev.OneMoreHeld(self._seat)
            yield from self._go_on()
        elif card.id == "silence" and not self._tokens.supply:
            yield from self._go_on()
        else:
            self._phase = cast(ConcertoPhase, card.id)
            yield ev.ActionOffered(self._seat, card.id)

    def _action(self, verb: str, cell: Cell) -> Event:
        if verb == "spy":
            return ev.Spied(self._seat, cell, self._cards[cell])
        if verb == "mark":
            self._tokens.marks[self._seat].append(cell)
            return ev.Marked(self._seat, cell)
        if verb == "silence":
            self._tokens.silence(cell, self._seat)
            return ev.Silenced(self._seat, cell)
        raise unknown_move(f"{verb} {cell}")

    def _act(self, done: Event) -> Iterator[Event]:
        self._phase = "flip"
        yield done
        yield from self._go_on()

    def _unmark(self, cell: Cell, seat: int) -> Iterator[Event]:
        if cell not in self._tokens.marks[seat]:
            raise refused_at(cell, "not_marked", "has no mark of yours")
        self._tokens.marks[seat].remove(cell)
        yield ev.Unmarked(seat, cell)
