"""The pieces are picked by their places in a drawing, so a redrawn instrument must be noticed."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from ricordo.server.routes.files import all_pictures

PICTURES = all_pictures()
# What the piece is made of: how many shapes, and a stroke or fill that is its own.
PIECES = {
    "violin": (6, "#fffdf7"),
    "viola": (6, "#fffdf7"),
    "cello": (6, "#fffdf7"),
    "timpani": (6, "#c8402f"),
    "cimbalom": (8, "#e6ac4e"),
    "drum-kit": (4, "#f4b92e"),
    "trombone": (3, "#f4b92e"),
}


def shapes(name):
    drawn = ElementTree.fromstring(PICTURES[name]).iter()
    return Counter(tuple(shape.attrib.items()) for shape in drawn if not len(shape))


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_and_its_body_are_the_whole_drawing(name):
    count, colour = PIECES[name]
    piece = shapes(f"{name}-piece")
    assert piece + shapes(f"{name}-body") == shapes(name)
    assert piece.total() == count
    assert colour in {value for shape in piece for _, value in shape}
