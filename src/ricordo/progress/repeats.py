"""Games on a deal that the player had seen before. They say nothing of a memory."""

from collections.abc import Iterable, Iterator

from ricordo.progress.results import Result


def with_repeats_marked(results: Iterable[Result]) -> Iterator[Result]:
    """`results` come in the order they were played.

    Most are marked already, but not those of two devices or two profiles that met only later.
    """
    dealt = set()
    for result in results:
        is_repeat = result.deal_id in dealt
        yield result.model_copy(update={"seen_before": True}) if is_repeat else result
        if result.deal_id:
            dealt.add(result.deal_id)
