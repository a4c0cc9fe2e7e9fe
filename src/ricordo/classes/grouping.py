"""Who sits with whom."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean

from ricordo.engine.options import MOST_PLAYERS

Unit = Sequence[str]
"""Pupils who share a device, and so must share a table."""


def group_sizes(pupils: int, wanted: int) -> list[int]:
    """As even as can be, and no larger than wanted, unless someone would be left alone."""
    groups = max(1, min(-(-pupils // wanted), pupils // 2))
    size, larger = divmod(pupils, groups)
    return [size + 1] * larger + [size] * (groups - larger)


def make_groups(
    units: Sequence[Unit], wanted: int, dice: Random, strengths: Mapping[str, float] | None = None
) -> list[list[str]]:
    """At random, or with `strengths` so that pupils play with their equals."""
    waiting = dice.sample(list(units), len(units))
    if strengths is not None:
        waiting.sort(key=lambda unit: fmean(strengths[pupil] for pupil in unit))
    groups: list[list[str]] = []
    while waiting:
        # Anew for each, since a shared device may have made the last group larger.
        size, group = group_sizes(sum(map(len, waiting)), wanted)[0], [*waiting.pop(0)]
        for unit in list(waiting):
            if len(group) + len(unit) <= size:
                group += unit
                waiting.remove(unit)
        groups.append(group)
    for alone in [group for group in groups if len(group) == 1]:
        company = [group for group in groups if group is not alone and len(group) < MOST_PLAYERS]
        if len(alone) == 1 and company:
            min(company, key=len).extend(alone)
            groups.remove(alone)
    return [dice.sample(group, len(group)) for group in groups]
