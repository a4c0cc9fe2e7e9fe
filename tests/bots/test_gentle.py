import pytest

from ricordo import Concentration
from ricordo.bots import make_bot
from ricordo.bots.self_play import play_out
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.ready_decks import ready_decks
from ricordo.engine.record import new_game

SIX_CARDS = ["7H", "7D", "KS", "KC", "2S", "2C"]
LITTLE_GAMES = [
    ("concentration", {"pairs": 6}, "instruments-picture"),
    ("concerto", {"goal": 3, "gentle": True}, "first-concerto"),
]


@pytest.mark.parametrize(("name", "options", "deck"), LITTLE_GAMES)
def test_a_small_child_mostly_wins_but_the_gentle_one_plays_too(name, options, deck):
    games = [new_game(name, options | {"seed": seed}, ready_decks()[deck]) for seed in range(60)]
    for seed, game in enumerate(games):
        assert play_out(game, [make_bot("beginner", seed), make_bot("gentle", -1 - seed)])
    assert sum(game.winners == [0] for game in games) >= 40
    assert sum(game.scores[1] > 0 for game in games) >= 30


def test_in_the_lead_the_gentle_one_misses_on_purpose():
    for seed in range(30):
        game, bot = Concentration(layout=SIX_CARDS, columns=3), make_bot("gentle", seed)
        for cell in ("A1", "A3", "A1", "A2"):  # a miss, and the bot's pair
            for event in game.play(f"flip {cell}"):
                bot.observe(event)
        for _ in range(2):
            for event in game.play(bot.choose(game.view(1), game.legal_moves())):
                bot.observe(event)
        assert (game.scores, game.to_move) == ([0, 1], 0)


def test_the_first_il_concerto_is_duos_of_the_whole_box():
    first, box = ready_decks()["first-concerto"], built_in_deck()
    needs = {name: e.needs for level in box.ensembles.values() for name, e in level.items()}
    for name, ensemble in first.ensembles[1].items():
        assert len(ensemble.needs) == 2
        assert ensemble.needs == needs[name]
    assert all(card.family == box.cards[name].family for name, card in first.cards.items())
