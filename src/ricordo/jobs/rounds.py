"""Dealing a class's round, and summing up its games. They run in another process."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from ricordo.decks.languages.sides import with_languages
from ricordo.decks.subsets import box_of
from ricordo.engine.deck import ConcertoDeck
from ricordo.engine.deck_data import Deck, built_in_deck, deck_from_data
from ricordo.engine.errors import RicordoError
from ricordo.engine.game import Game
from ricordo.engine.options import bad_option
from ricordo.engine.pairs import PairsDeck, cards_of, pair_of
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import new_game
from ricordo.jobs.learning import Learner
from ricordo.progress.cards.answers import Way
from ricordo.progress.cards.questions import Question
from ricordo.progress.cards.rounds import make_round
from ricordo.progress.cards.topics import topics_of
from ricordo.review.judging import JudgedGame
from ricordo.review.report import tallies_of
from ricordo.texts.catalogue import Texts
from ricordo.texts.names import card_name

FEWEST_TICKED = 4  # instruments, for a game


@dataclass(frozen=True)
class Order:
    game: str
    options: dict[str, Any]
    cards: Sequence[str]  # only these, if any: our instruments, or the keys of a deck's own cards
    ways: Sequence[Way]


@dataclass(frozen=True)
class Source:
    saved: str | None = None
    ready: str | None = None


@dataclass(frozen=True)
class Prepared:
    deck: dict[str, Any] | None
    size: int
    games: list[Game]
    content: dict[str, Any] | None = None
    asked: list[dict[str, Any]] | None = None

    @property
    def bytes(self) -> int:
        return len(json.dumps([self.deck, self.content])) + 2000 * len(self.games)


def prepare(order: Order, source: Source, sizes: Sequence[int], learner: Learner) -> Prepared:
    """A game for each of `sizes`. One for one player is the deal that all get."""
    deck = _saved(source.saved) if source.saved else ready_decks().get(source.ready or "")
    if order.game == "questions":
        return _questions(order, deck if source.saved else None, learner)
    if order.cards and not source.saved:
        deck = _ticked(order, deck)
    games = [_deal(order.game, order.options, deck, size) for size in sizes]
    first = games[0]
    dealt = {"options": first.options, "deck": first.deck and first.deck.to_data()}
    size = first.options.get("goal") or first.grid.size // 2
    return Prepared(
        deck.to_data() if deck else None, size, games, dealt if first.players == 1 else None
    )


def deal_more(game: str, options: dict[str, Any], saved: str | None, players: int) -> Game:
    return _deal(game, options, deck_from_data(json.loads(saved)) if saved else None, players)


def _saved(saved: str) -> Deck:
    deck = deck_from_data(json.loads(saved))
    return with_languages(deck) if isinstance(deck, PairsDeck) else deck


def _deal(game: str, options: Mapping[str, Any], deck: Deck | None, players: int) -> Game:
    own = {name: value for name, value in options.items() if name != "deck"}
    return new_game(game, own | {"players": players}, deck)


def _ticked(order: Order, ready: Deck | None) -> Deck:
    ours = [topic.id for topic in topics_of(built_in_deck()) if topic.id in order.cards]
    if len(ours) < FEWEST_TICKED:
        message = f"a game needs at least {FEWEST_TICKED} instruments"
        raise RicordoError("too_few_ticked", message, least=FEWEST_TICKED)
    if order.game == "concerto":
        return box_of(ours)
    pairs = ready if isinstance(ready, PairsDeck) else ready_decks()["instruments-picture"]
    assert isinstance(pairs, PairsDeck)
    return pairs.only(f"{instrument}-a" for instrument in ours)


def _questions(order: Order, own: Deck | None, learner: Learner) -> Prepared:
    for name in order.options.keys() - {"deck"}:
        raise bad_option(str(name), "is not an option of a round of questions")
    deck = own or built_in_deck()
    questions = make_round(deck, learner.standings(), Random(), order.ways, order.cards)
    shown = (
        deck
        if isinstance(deck, ConcertoDeck)
        else deck.only(o.id for q in questions for o in q.options)
    )
    content = {"questions": [asdict(one) for one in questions], "deck": shown.to_data()}
    asked = [_in_brief(deck, one) for one in questions]
    return Prepared(own.to_data() if own else None, len(questions), [], content, asked)


def _in_brief(deck: Deck, question: Question) -> dict[str, Any]:
    cards = cards_of(pair_of(question.shown)) if isinstance(deck, PairsDeck) else [question.shown]
    return {
        "card": question.card,
        "way": question.way,
        "right": question.right,
        "instrument": question.card if question.card in built_in_deck().cards else None,
        "words": " – ".join(card_name(Texts(), deck, card) for card in cards),
    }


def figures_of(records: Mapping[str, Mapping[str, Any]]) -> dict[str, list[dict[str, int]]]:
    """By table, and then by seat."""
    return {table: _figures(JudgedGame(record)) for table, record in records.items()}


def _figures(judged: JudgedGame) -> list[dict[str, int]]:
    figures = []
    for seat in range(judged.game.players):
        tallies = tallies_of(judged, seat)
        own = (step for step in judged.steps if step.seat == seat and step.move.startswith("flip"))
        figures.append(
            {
                "turns": len({step.turn for step in own}),
                "chances": sum(chances for _, chances, _ in tallies),
                "recalled": sum(recalled for *_, recalled in tallies),
            }
        )
    return figures
