"""Cards, ensembles and events in the players' language."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ricordo.cli.terminal.seats import Player
from ricordo.engine import events as ev
from ricordo.engine.deck import ConcertoDeck, Ensemble
from ricordo.engine.game import Game
from ricordo.engine.pairs import PairsDeck
from ricordo.texts.catalogue import Texts
from ricordo.texts.names import card_name, family_name, name_of, pair_number
from ricordo.texts.sentences import sentences

# Control characters and bidirectional overrides, with which a deck could redraw the screen.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
# The table and the prompt show these.
_SHOWN_NOT_TOLD = (ev.TurnStarted, ev.TurnedDown, ev.GameOver, ev.ActionOffered)


def printable(text: str) -> str:
    return _NOT_TEXT.sub(" ", text)


class Wording:
    def __init__(self, texts: Texts, players: Sequence[Player], game: Game) -> None:
        self.texts = texts
        self.players = players
        self.deck = game.deck
        self._level = game.options.get("level", 0)

    def player(self, seat: int) -> str:
        return printable(self.players[seat].name)

    def card(self, card: str) -> str:
        if isinstance(self.deck, PairsDeck) and (numbered := self._numbered(self.deck, card)):
            return numbered
        return printable(card_name(self.texts, self.deck, card))

    def label(self, card: str) -> str:
        """What is written on the card itself, where room is short."""
        if self.deck is None:
            return card[:-1] + _SUITS[card[-1]]
        if isinstance(self.deck, ConcertoDeck):
            kind, family = self.deck.cards[card].kind, self.deck.cards[card].family
            if kind == "joker":
                return "★ " + (family_name(self.texts, family) if family else self.card(card))
        return self.card(card)

    def ensemble(self, ensemble: Ensemble) -> str:
        return printable(name_of(self.texts, ensemble))

    def offer(self, ensembles: Sequence[Ensemble]) -> list[str]:
        return [
            self.texts(
                "table.offer_line",
                number=number,
                ensemble=self.ensemble(ensemble),
                points=self.texts("points", count=ensemble.points),
                needs=", ".join(map(self.card, ensemble.needs)),
            )
            for number, ensemble in enumerate(ensembles, 1)
        ]

    def tell(self, events: Sequence[ev.Event]) -> list[str]:
        """What everyone may hear of these events."""
        namers: dict[str, Callable[[Any], str]] = {
            "player": self.player,
            "card": self.card,
            "ensemble": self._ensemble_named,
        }
        told = (event for event in events if not isinstance(event, _SHOWN_NOT_TOLD))
        return [sentence for event in told for sentence in sentences(self.texts, event, namers)]

    def _ensemble_named(self, name: str) -> str:
        assert isinstance(self.deck, ConcertoDeck)
        return self.ensemble(self.deck.ensembles[self._level][name])

    def _numbered(self, deck: PairsDeck, card: str) -> str | None:
        """A photo or a recording can't be shown here, so one that has no words gets a number."""
        face = deck.face(card)
        file = face.picture or face.sound
        if face.text or face.label or face.name or f"card.{file}" in self.texts:
            return None
        key = "a_numbered_picture" if face.picture else "terminal.numbered_sound"
        return self.texts(key, number=pair_number(deck, card))
