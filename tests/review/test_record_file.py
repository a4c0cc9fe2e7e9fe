import json

from hypothesis import given, settings

from ricordo.engine.errors import RicordoError
from ricordo.review import review
from ricordo.review.record_file import read_record
from tests.review.games import worked_record
from tests.review.odd_values import with_one_odd_value


@settings(max_examples=200)
@given(with_one_odd_value(json.dumps(worked_record(missed=[[2], []], stand_ins=[4], mode=None))))
def test_a_damaged_record_is_reviewed_or_refused_in_words(content):
    try:
        assert len(review(read_record(content)).seats) == 2
    except RicordoError as error:
        assert error.code.startswith("record_")  # noqa: PT017
