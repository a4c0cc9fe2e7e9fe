import pytest

from ricordo import Concentration
from ricordo.engine import record
from ricordo.tables.ending import end_game, finished_record
from ricordo.tables.rematch import join_rematch
from tests.tables.stories import Player, anyone, deal, story


async def rematch(player):
    await end_game(player.registry, player.id, player.digest)
    admission = await join_rematch(player.registry, anyone(), player.id, player.digest)
    return Player(player.registry, admission.id, admission.token)


@story
async def test_an_option_that_a_game_gains_is_shown_and_kept_in_a_rematch(registry, monkeypatch):
    class WithJokers(Concentration):
        def __init__(self, jokers=0, **options):
            super().__init__(**options)
            self.jokers = jokers

        @property
        def options(self):
            return super().options | {"jokers": self.jokers}

    monkeypatch.setitem(record.GAMES, "concentration", WithJokers)
    names = record._OPTION_NAMES["concentration"] | {"jokers"}
    monkeypatch.setitem(record._OPTION_NAMES, "concentration", names)
    again = await rematch(await deal(registry, "here", jokers=2))
    assert (await again.look())["options"]["jokers"] == 2


@story
async def test_a_table_keeps_its_rules_and_its_rematch_gets_the_newest(registry, monkeypatch):
    old = await deal(registry, "here")
    for module in ("engine.game", "tables.live_table"):
        monkeypatch.setattr(f"ricordo.{module}.RULES", 2)
    new = await rematch(old)
    assert [(await registry.tables[each.id].game()).rules for each in (old, new)] == [1, 2]
    assert (await finished_record(registry, anyone(), old.id, old.digest)).record["rules"] == 1


@story
async def test_nobody_chooses_the_rules_of_a_table(registry):
    with pytest.raises(ValueError, match="rules is not an option"):
        await deal(registry, "here", rules=1)
