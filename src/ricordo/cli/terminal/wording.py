"""Cards, ensembles and events in the players' language."""

import re
from collections.abc import Iterator, Sequence

from ricordo.cli.terminal.seats import Player
from ricordo.engine import events as ev
from ricordo.engine.deck import ConcertoDeck, Ensemble
from ricordo.engine.game import Game
from ricordo.engine.pairs import PairsDeck
from ricordo.texts.catalogue import Texts
from ricordo.texts.names import card_name, family_name, name_of

# Control characters and bidirectional overrides, with which a deck could redraw the screen.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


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
        return [sentence for event in events for sentence in self._sentences(event)]

    def _sentences(self, event: ev.Event) -> Iterator[str]:
        say, key = self.texts, f"say.{event.type}"
        if isinstance(event, ev.TurnStarted | ev.TurnedDown | ev.GameOver | ev.ActionOffered):
            return  # the table and the prompt show these
        name = self.player(event.seat)
        match event:
            case ev.Flipped():
                yield say(key, name=name, cell=event.cell, card=self.card(event.card))
            case ev.Mistake():
                yield say(f"{key}.{event.reason}")
                yield say("say.forgiven" if event.forgiven else "say.turn_ends")
            case ev.Kept():
                yield say(key, name=name, ensemble=self._ensemble_named(event.ensemble))
            case ev.Completed():
                ensemble = self._ensemble_named(event.ensemble)
                yield say(key, name=name, ensemble=ensemble, count=event.points)
            case ev.Offered():
                yield say(key, name=name, count=event.count)
            case ev.Skipped():
                yield say(key, name=name, action=self.card(event.action))
            case ev.SilenceLifted():
                yield say(f"{key}.{event.reason}", cell=event.cell)
            case ev.Spied() | ev.Marked() | ev.Unmarked() | ev.Silenced():
                yield say(key, name=name, cell=event.cell)
            case _:
                yield say(key, name=name)

    def _ensemble_named(self, name: str) -> str:
        assert isinstance(self.deck, ConcertoDeck)
        return self.ensemble(self.deck.ensembles[self._level][name])

    def _numbered(self, deck: PairsDeck, card: str) -> str | None:
        """A photo or a recording can't be shown here, so one that has no words gets a number."""
        face = deck.face(card)
        file = face.picture or face.sound
        if face.text or face.label or face.name or f"card.{file}" in self.texts:
            return None
        files = sorted({side.picture or side.sound for row in deck.pairs.values() for side in row})
        key = "a_numbered_picture" if face.picture else "terminal.numbered_sound"
        return self.texts(key, number=[name for name in files if name].index(file) + 1)
