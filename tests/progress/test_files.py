import csv
import io
import json

import pytest
from hypothesis import given, settings

from ricordo import Concerto
from ricordo.engine.errors import RicordoError
from ricordo.progress.files import progress_as_csv, progress_as_json, read_progress
from ricordo.progress.results import result_of
from ricordo.progress.summary import progress
from ricordo.review.record_file import read_record
from tests.review.games import NEW_YEAR, bots_record, history, worked_record
from tests.review.odd_values import with_one_odd_value

GAMES = [
    *history("casual", 3),
    result_of(bots_record(Concerto(goal=3, seed=1), "casual", "sharp"), 0, "duel", NEW_YEAR),
]
EXPORT = progress_as_json("Åse Győző", GAMES)


def refusal(read, content):
    with pytest.raises(RicordoError) as refused:
        read(content)
    return refused.value.code, *refused.value.details.values()


def cells(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_is_read_back_whole_as_windows_may_save_it(encoding):
    file = read_progress(EXPORT.decode().replace("\n", "\r\n").encode(encoding))
    assert (file.name, file.games) == ("Åse Győző", GAMES)


def test_an_export_of_no_games_is_read_back():
    assert read_progress(progress_as_json("", [])).games == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", ("file_not_json", 1)),
        (EXPORT[:-20], ("file_not_json", 5)),
        (progress_as_csv("Ada", GAMES), ("file_not_json", 1)),
        ('{"name": "Åse"}'.encode("cp1252"), ("file_unreadable",)),
        (rb'{"name": "\ud800"}', ("file_unreadable",)),
        (b"[" * 100_000, ("file_unreadable",)),
        (b"9" * 5000, ("file_unreadable",)),
        (json.dumps(worked_record()).encode(), ("not_progress",)),
        (EXPORT.replace(b'"format": 1', b'"format": 2'), ("progress_too_new",)),
        (EXPORT.replace(b'"seat":0', b'"seat":true', 1), ("progress_damaged", "games.0.seat")),
        (EXPORT.replace(b'"chances":', b'"chances":1', 1), ("progress_damaged", "games.0")),
        (EXPORT.replace("Åse".encode(), rb"\u0000"), ("progress_damaged", "name")),
    ],
    ids=range(12),
)
def test_a_file_that_is_no_export_is_refused_with_the_cause(content, expected):
    assert refusal(read_progress, content) == expected


def test_an_export_opened_as_a_record_says_where_it_belongs():
    assert refusal(read_record, EXPORT) == ("record_is_progress",)


@settings(max_examples=200)
@given(with_one_odd_value(EXPORT))
def test_whatever_is_imported_can_be_shown_and_exported_again(content):
    try:
        file = read_progress(content)
    except RicordoError:
        return
    assert len(progress(file.games).history) == len(cells(progress_as_csv("", file.games)))
    assert read_progress(progress_as_json(file.name, file.games)) == file


def test_the_csv_has_a_row_of_numbers_for_each_game():
    rows = cells(progress_as_csv('Győző, "Gyo"', GAMES))
    assert [int(row["recalled"]) for row in rows] == [game.recalled for game in GAMES]
    assert (rows[0]["player"], rows[0]["played_at_utc"]) == ('Győző, "Gyo"', "2025-01-01 00:00:00")


@pytest.mark.parametrize("name", ["=1+1", "+47", "-x", "@me", " =1", "007", "1/2", "TRUE", "May 5"])
def test_names_stay_text_in_a_spreadsheet(name):
    game = result_of(worked_record(names=[None, name]), 0, "table", NEW_YEAR)
    [row] = cells(progress_as_csv(name, [game]))
    assert row["player"] == row["opponents"] == f"'{name}"


def test_a_formula_cannot_hide_behind_a_semicolon():
    assert cells(progress_as_csv("Ada;=1+1", GAMES))[0]["player"] == "Ada;'=1+1"


def test_later_columns_of_the_csv_come_last():
    pairs, *_, concert = cells(progress_as_csv("Ada", GAMES))
    added = ["gentle", "turn_rule", "deck_name", "seen_before", "day"]
    assert list(pairs)[-6:] == ["lucky_finds", *added]
    assert (pairs["turn_rule"], concert["gentle"]) == ("again", "False")
    assert int(pairs["turns"]) == GAMES[0].turns
