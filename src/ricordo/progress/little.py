"""How many instrument pairs a small child is dealt. The table grows with them."""

from collections.abc import Sequence

from ricordo.progress.results import Outcome

SIZES = (3, 4, 6, 8, 10, 12)  # each fills a grid with no gap
_MOST_SLIPS_TO_GROW = 0.25  # chances missed, for each pair on the table
_FEWEST_SLIPS_TO_SHRINK = 1.0
_GAMES_TO_CHANGE = 2  # in a row, since one small game is mostly luck


def pairs_for_a_little_one(results: Sequence[Outcome]) -> int:
    """`results` come in the order they were played."""
    step = run = 0
    for result in results:
        setting = result.setting
        is_counted = setting.mode in ("little", "together") and result.outcome != "ended"
        if not is_counted or setting.pairs != SIZES[step]:
            continue
        # Others' turns give chances too, but each player has only a share of the table to find.
        slips = (result.chances - result.recalled) * (1 + len(result.opponents)) / setting.pairs
        way = (slips <= _MOST_SLIPS_TO_GROW) - (slips >= _FEWEST_SLIPS_TO_SHRINK)
        run = run + way if run * way > 0 else way
        if abs(run) == _GAMES_TO_CHANGE:
            step, run = min(max(step + way, 0), len(SIZES) - 1), 0
    return SIZES[step]
