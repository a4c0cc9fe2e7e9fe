"""A smaller il Concerto, of some of the built-in instruments."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations
from random import Random
from typing import Any

from ricordo.engine.deck import GENERAL_JOKER, ConcertoDeck
from ricordo.engine.deck_data import built_in_deck, concerto_deck
from ricordo.texts.catalogue import Texts, languages

_ENSEMBLES = 20  # as in the box
_POINTS = {2: 2, 3: 3, 4: 5}
_JOKERS_FROM = 12  # instruments; among fewer, a joker would stand in too often


def box_of(instruments: Collection[str]) -> ConcertoDeck:
    """It has one level: the ensembles that these can make, filled up with duos, trios and so on."""
    whole = built_in_deck().to_data()
    kept = {
        name: one | {"level": 1}
        for name, one in whole["instruments"].items()
        if name in instruments
    }
    supply = Counter({name: one["copies"] for name, one in kept.items()})
    ensembles: dict[str, Any] = {
        name: one
        for level in whole["ensembles"].values()
        for name, one in level.items()
        if Counter(one["needs"]) <= supply
    }
    taken = {tuple(sorted(one["needs"])) for one in ensembles.values()}
    for size, points in _POINTS.items():
        groups = [group for group in combinations(sorted(kept), size) if group not in taken]
        wanted = max(0, min(len(groups), _ENSEMBLES - len(ensembles)))
        for group in Random(size).sample(groups, wanted):
            ensembles["-".join(group)] = {
                "points": points,
                "needs": list(group),
                "name": _names(group),
            }
    families = {one["family"] for one in kept.values()}
    jokers = [GENERAL_JOKER, *(f"joker-{family}" for family in families)]
    return concerto_deck(
        {
            "families": whole["families"],
            "actions": whole["actions"],
            "jokers": dict.fromkeys(sorted(jokers), 1) if len(kept) >= _JOKERS_FROM else {},
            "instruments": kept,
            "ensembles": {"1": ensembles},
        }
    )


def _names(group: tuple[str, ...]) -> dict[str, str]:
    return {code: " + ".join(Texts(code)(f"card.{name}") for name in group) for code in languages()}
