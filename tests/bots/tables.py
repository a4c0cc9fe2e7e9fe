"""Sets up positions for a bot: a real game, and the cards that the bot has been shown."""

from ricordo import Concerto
from ricordo.bots.built_in import RememberingBot
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.events import Flipped

NEVER_FORGETS = float("inf")
SLOW_TO_FORGET = 10_000.0


class Table:
    """Level 1 of il Concerto, with cards named in place of cells. The bot has seat 0."""

    def __init__(
        self, offer, theirs="flute-and-harp", half_life=NEVER_FORGETS, mean=False, **rules
    ):
        deck = built_in_deck()
        spare = [name for name in deck.ensembles[1] if name not in (*offer, theirs)]
        mine = [*offer, spare.pop()][:2] if len(offer) == 1 else list(offer)
        pile = [*mine, theirs, *spare]
        self.game = Concerto(layout=deck.table(1), pile=pile, **rules)
        self.cards = dict(zip(self.game.grid.cells, deck.table(1), strict=True))
        self.bot = RememberingBot("seed", half_life, mean)
        if len(offer) == 1:
            self.play(f"keep {offer[0]}", f"keep {theirs}")

    def cells(self, card):
        return [cell for cell, there in self.cards.items() if there == card]

    def show(self, *cards):
        for card in cards:
            for cell in self.cells(card):
                self.bot.observe(Flipped(1, cell, card))

    def show_all(self):
        self.show(*dict.fromkeys(self.cards.values()))

    def let_time_pass(self, cards):
        for _ in range(cards):
            self.show("double-bass")

    def play(self, *moves):
        for move in moves:
            verb, _, target = move.partition(" ")
            cells = [cell for cell in self.cells(target) if cell not in self.game.view().up]
            for event in self.game.play(f"{verb} {cells[0]}" if cells else move):
                self.bot.observe(event.seen_by(0))

    def move(self):
        """Lets the bot move, and tells the move by its card."""
        move = self.bot.choose(self.game.view(0), self.game.legal_moves())
        self.play(move)
        verb, _, target = move.partition(" ")
        return f"{verb} {self.cards.get(target, target)}".strip()

    def turn(self):
        moves = []
        while self.game.to_move == 0 and self.game.view().phase != "keep":
            moves.append(self.move())
        return moves
