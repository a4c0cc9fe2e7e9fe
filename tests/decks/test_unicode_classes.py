"""The readers' own table of Unicode's classes, against the package that it was taken from."""

import json
import sys
from array import array

import pytest
import regex

from ricordo.decks.unicode_classes import unicode_pattern
from tools.unicode_classes import CLASSES, TABLE


def test_the_table_is_what_its_tool_would_write():
    everything = array("I", range(sys.maxunicode + 1)).tobytes().decode("utf-32", "surrogatepass")
    table = json.loads(TABLE.read_bytes())
    assert list(table) == list(CLASSES)
    for name, members in CLASSES.items():
        runs = regex.finditer(f"{members}+", everything, regex.V1)
        assert table[name].split() == [f"{run.start():x}-{run.end() - 1:x}" for run in runs], name


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_starts_and_ends_where_it_should(name):
    ends = [int(end, 16) for end in json.loads(TABLE.read_bytes())[name].replace("-", " ").split()]
    text = "".join(chr(end + step) for end in ends for step in (-1, 0, 1))
    found = unicode_pattern(rf"[\p{{{name}}}]").findall(text)
    assert found == regex.findall(CLASSES[name], text, regex.V1)
