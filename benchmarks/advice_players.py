"""Bots with one bad habit each, and the same bots when they follow the advice."""

from dataclasses import dataclass, replace

from ricordo import Concentration, Concerto
from ricordo.bots.built_in import RememberingBot
from ricordo.bots.concerto_position import Position
from ricordo.bots.levels import HALF_LIVES
from ricordo.review.habits import decisions_at


class Player(RememberingBot):
    """A level's memory with the best strategy, but for `habit`. It may `heed` a kind of advice."""

    def __init__(self, level, seed, habit=None, heed=None):
        super().__init__(seed, HALF_LIVES[level], mean=True)
        self._habit, self._heed = habit, heed

    def choose(self, view, legal_moves):
        move = self.usual(view, legal_moves)
        move = (self._habit and self._habit(self, view, legal_moves)) or move
        # By its own memory: the advice gives it a rule, and doesn't remind it where a card lies.
        for decision in decisions_at(view, self._memory, move) if self._heed else ():
            if decision.is_slip and decision.kind == self._heed:
                return decision.good[0]
        return move

    def usual(self, view, legal_moves, mean=True):
        self._mean = mean
        return super().choose(view, legal_moves)

    def guess(self, view):
        position = Position(view, self._memory)
        if position.unknown and not position.plan:
            return f"flip {self._current_dice().choice(position.unknown)}"
        return None


def keeps(pick):
    def habit(player, view, legal_moves):
        if view.phase == "keep":
            return f"keep {pick(view.offer, key=lambda name: view.ensemble(name).points)}"
        return None

    return habit


def skips(*actions):
    return lambda player, view, legal_moves: "skip" if view.phase in actions else None


def never_freezes(player, view, legal_moves):
    return player.usual(view, legal_moves, mean=False)


def gambles_first(player, view, legal_moves):
    return player.guess(view) if view.phase == "flip" else None


def gambles_second(player, view, legal_moves):
    return player.usual(replace(view, scores=view.scores[:1]), legal_moves)


@dataclass(frozen=True)
class Case:
    name: str
    game: type
    habit: object = None
    kind: str | None = None
    options: tuple = ()

    def deal(self, seed):
        return self.game(seed=seed, **dict(self.options))


LEVEL_2 = (("level", 2),)
CASES = [
    Case("il Concerto, no habit", Concerto),
    Case("keeps the fewest points", Concerto, keeps(min), "ensemble_choice"),
    Case("skips Spy and Silence", Concerto, skips("spy", "silence"), "unused_action"),
    Case("never uses Silence", Concerto, never_freezes, "unused_action"),
    Case("gambles before free flips", Concerto, gambles_first, "risky_flip"),
    Case("level 2, no habit", Concerto, options=LEVEL_2),
    Case("level 2, keeps the fewest points", Concerto, keeps(min), "ensemble_choice", LEVEL_2),
    Case(
        "level 2, skips Spy and Silence",
        Concerto,
        skips("spy", "silence"),
        "unused_action",
        LEVEL_2,
    ),
    Case("level 2, gambles before free flips", Concerto, gambles_first, "risky_flip", LEVEL_2),
    Case("Concentration, no habit", Concentration),
    Case("always tries a new second card", Concentration, gambles_second, "gave_away"),
]
