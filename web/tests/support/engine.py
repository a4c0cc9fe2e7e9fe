"""Prints, for the page's unit tests, what the engine says at each move of the recorded games."""

import json
from pathlib import Path
from typing import get_args

from ricordo import Concentration, Concerto, Event, deck_from_data
from ricordo.engine.deck_data import built_in_deck
from ricordo.engine.record import new_game
from ricordo.texts.catalogue import catalogue

SCENARIOS = Path(__file__).parents[3] / "tests" / "engine" / "scenarios"
# So few cards that a player can run out of them.
SMALL_DECK = {
    "families": ["band"],
    "actions": ["silence", "one-more"],
    "instruments": {"drum": {"family": "band"}, "bell": {"family": "band"}},
    "ensembles": {"1": {name: {"points": 1, "needs": ["drum"]} for name in "abc"}},
}


def replayed(name, game, moves):
    first, steps = game.view(None).to_dict(), []
    for seat, move, *_ in moves:
        events = [event.seen_by(seat).to_dict() for event in game.play(move, seat)]
        view = game.view(None).to_dict()
        steps.append({"seat": seat, "move": move, "events": events, "view": view})
    return {"name": name, "deck": game.deck and game.deck.to_data(), "first": first, "steps": steps}


def by(seat, *moves):
    return [(seat, move) for move in moves]


def games():
    for file in sorted(SCENARIOS.glob("*.jsonl")):
        for number, line in enumerate(file.read_text().splitlines(), 1):
            recorded = json.loads(line)
            game = new_game(recorded["game"], recorded["options"])
            yield replayed(f"{file.stem}-{number}", game, recorded["steps"])

    # Two things that happen in no recorded game.
    game = Concentration(layout=["7H", "KS", "7D", "KC"], columns=2, preview=True)
    moves = by(0, "ready") + by(1, "ready") + by(0, "flip A1", "flip B1", "flip A2", "flip B2")
    yield replayed("a look first", game, moves)

    layout = ["silence", "one-more", "drum", "bell"]
    game = Concerto(layout=layout, pile=list("abc"), deck=deck_from_data(SMALL_DECK))
    moves = by(0, "keep a") + by(1, "keep c") + by(0, "flip A1", "silence C1", "flip D1")
    moves += by(1, "flip A1", "skip", "flip B1", "flip D1")
    yield replayed("no card left", game, moves)


if __name__ == "__main__":
    facts = {
        "games": list(games()),
        "eventTypes": sorted(kind.type for kind in get_args(Event)),
        "deck": built_in_deck().to_data(),
        "texts": catalogue("en"),
    }
    print(json.dumps(facts))
