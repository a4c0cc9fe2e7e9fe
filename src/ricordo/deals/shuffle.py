"""From a deal code to its game. It goes by the cards' ids, and never by their order in a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import sha256

from ricordo.deals.codes import Deal, damaged
from ricordo.engine import playing_cards
from ricordo.engine.deck import ConcertoDeck
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.errors import OptionError
from ricordo.engine.game import Game
from ricordo.engine.pairs import PairsDeck, cards_of
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import new_game


def game_of(deal: Deal) -> Game:
    deck, code = ready_decks().get(deal.deck or ""), deal.code
    if deal.game == "concerto":
        box, level = deck or built_in_deck(), deal.options["level"]
        assert isinstance(box, ConcertoDeck)
        dealt = {
            "layout": _shuffled(code, "layout", box.table(level)),
            "pile": _shuffled(code, "pile", box.ensembles.get(level, {})),
        }
    else:
        assert not isinstance(deck, ConcertoDeck)
        dealt = {"layout": _shuffled(code, "layout", _drawn(deal, deck))}
    try:
        return new_game(deal.game, {**deal.options, **dealt, "players": 1}, deck)
    except OptionError:  # more pairs than the deck has, say
        raise damaged() from None


def _drawn(deal: Deal, deck: PairsDeck | None) -> list[str]:
    """The cards that come on the table, in whole groups of partners as far as they go."""
    code, groups = deal.code, defaultdict[str, list[str]](list)
    if deck:
        groups.update({pair: list(cards_of(pair)) for pair in deck.pairs})
    else:
        match = deal.options["match"]
        for card in playing_cards.whole_deck(match).elements():
            groups[playing_cards.PAIRS_BY[match][card]].append(card)
    named = {min(cards): cards for cards in groups.values()}
    in_order = (_shuffled(code, "cards", named[name]) for name in _shuffled(code, "groups", named))
    return [card for cards in in_order for card in cards][: 2 * deal.options["pairs"]]


def _shuffled(code: str, purpose: str, ids: Iterable[str]) -> list[str]:
    """Each copy of each card draws a lot, and they are sorted by it."""
    lots = (
        (sha256(f"{code} {purpose} {id} {copy}".encode()).digest(), id)
        for id, copies in Counter(iter(ids)).items()
        for copy in range(copies)
    )
    return [id for _, id in sorted(lots)]
