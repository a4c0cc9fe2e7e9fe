import pytest

from ricordo import Concentration, Concerto
from ricordo.progress.files import progress_as_json, read_progress
from ricordo.progress.results import Result, result_of
from tests.review.games import NEW_YEAR, history, record_of


@pytest.mark.parametrize("game", [Concerto, Concentration])
def test_a_new_option_of_a_game_cannot_vanish_from_its_result(game, monkeypatch):
    record = record_of(game(seed=1))
    assert result_of(record, 0, "table", NEW_YEAR).setting.game == game.name
    known = game.options.fget
    monkeypatch.setattr(game, "options", property(lambda self: known(self) | {"tempo": 3}))
    with pytest.raises(ValueError, match="tempo"):
        result_of(record, 0, "table", NEW_YEAR)


def test_a_stored_result_opens_with_an_option_that_this_version_lacks():
    def with_tempo(text):
        assert '"setting":{' in text
        return text.replace('"setting":{', '"setting":{"tempo":3,')

    [result] = history("casual", 1)
    assert Result.model_validate_json(with_tempo(result.model_dump_json())) == result
    file = with_tempo(progress_as_json("Ada", [result]).decode())
    assert read_progress(file.encode()).games == [result]
