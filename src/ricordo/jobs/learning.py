"""Rounds of questions and what they have taught. They run in another process."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from ricordo.engine.deck_data import Deck, built_in_deck, deck_from_data
from ricordo.engine.game import Game
from ricordo.engine.pairs import PairsDeck, cards_of
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import new_game, without_deal
from ricordo.progress.cards.answers import Answer, Way
from ricordo.progress.cards.knowledge import Knowledge, Tally, knowledge_of
from ricordo.progress.cards.questions import Question
from ricordo.progress.cards.rounds import make_round, weakest_pairs
from ricordo.progress.cards.schedule import Standings

DeckData = dict[str, Any]


@dataclass(frozen=True)
class Learner:
    answers: Sequence[Answer]
    now: float

    def standings(self) -> Standings:
        return Standings(self.answers, self.now)


def next_round(
    saved: str | None, learner: Learner, ways: Sequence[Way]
) -> tuple[list[Question], DeckData]:
    """`saved` is an own deck, or None for the instruments. The answer has the cards to draw."""
    deck = _deck(saved)
    questions = make_round(deck, learner.standings(), Random(), ways)
    return questions, _part(deck, [option.id for one in questions for option in one.options])


def show_knowledge(saved: str | None, learner: Learner) -> tuple[Knowledge, DeckData]:
    deck = _deck(saved)
    found = knowledge_of(deck, learner.standings())
    pairs = [*(one.id for one in found.listed), *(id for one in found.mix_ups for id in one.ids)]
    return found, _part(deck, [cards_of(pair)[0] for pair in pairs])


def tally_all(saved: Sequence[str | None], learner: Learner) -> list[Tally]:
    standings = learner.standings()
    return [knowledge_of(_deck(one), standings).tally for one in saved]


def deal_weakest(name: str, options: dict[str, Any], deck: Deck | str, learner: Learner) -> Game:
    """`deck` may be the id of a ready one."""
    deck_id, cards = (deck, ready_decks()[deck]) if isinstance(deck, str) else ("", deck)
    game = new_game(name, options, cards)
    if not isinstance(cards, PairsDeck):
        return game
    weakest = weakest_pairs(cards, deck_id, learner.standings(), game.grid.size // 2, Random())
    return new_game(name, without_deal(game.options), weakest)


def _deck(saved: str | None) -> Deck:
    return built_in_deck() if saved is None else deck_from_data(json.loads(saved))


def _part(deck: Deck, cards: list[str]) -> DeckData:
    if not isinstance(deck, PairsDeck):
        return deck.to_data()
    from ricordo.decks.languages.sides import with_languages

    return with_languages(deck).only(cards).to_data()
