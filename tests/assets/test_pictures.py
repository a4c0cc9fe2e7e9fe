"""Every card, face and stage has a picture that both a browser and the PDF writer can draw."""

import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "src" / "ricordo" / "assets"
PICTURES = ASSETS / "pictures"
DECK = tomllib.loads((ASSETS / "deck.toml").read_text(encoding="utf-8"))

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
PLAYING_CARDS = [rank + suit for rank in RANKS for suit in "SHDC"]
SUIT_MARKS = [f"suit-{suit}" for suit in "SHDC"]
FAMILY_MARKS = [f"family-{family}" for family in DECK["families"]]
BOT_LEVELS = ["gentle", "random", "beginner", "casual", "sharp", "perfect", "rival"]
MOODS = ["thinking", "pleased", "surprised", "asleep"]
ANIMALS = [
    *("bear", "rabbit", "frog", "lion", "panda", "dog"),
    *("pig", "penguin", "owl", "mouse", "koala", "hedgehog"),
]
BADGES = [
    *(f"animal-{animal}" for animal in ANIMALS),
    *(f"bot-{level}" for level in BOT_LEVELS),
    *(f"bot-{level}-{mood}" for level in BOT_LEVELS for mood in MOODS),
]
SETTINGS = ["hall", "salon", "club", "village", "plaza", "garden", "pub", "bandstand"]
STAGES = [f"stage-{setting}" for setting in SETTINGS]
REACTIONS = ["clap", "wow", "laugh", "oops", "heart", "think"]
DOORS = ["little", "daily", "album", "cards", "print", "join", "class", "rules"]
SQUARES = [
    *DECK["instruments"],
    *DECK["jokers"],
    *DECK["actions"],
    *BADGES,
    *(f"reaction-{reaction}" for reaction in REACTIONS),
    *(f"door-{door}" for door in DOORS),
    *("ear", "instrument", "trophy", "icon", "together", "star", "rosette", "note", "hand"),
]
VIEW_BOXES = {
    **dict.fromkeys(SQUARES, "0 0 100 100"),
    **dict.fromkeys(PLAYING_CARDS, "0 0 100 140"),
    **dict.fromkeys(SUIT_MARKS + FAMILY_MARKS, "0 0 24 24"),
    **dict.fromkeys(STAGES, "0 0 400 300"),
    "back": "0 0 140 140",
}

PLAIN_ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect"}
PLAIN_ATTRIBUTES = {
    *("viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"),
    *("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}
MOST_BYTES = 4096
MOST_STAGE_BYTES = 9216


def picture(name):
    return PICTURES / f"{name}.svg"


def elements(name):
    return list(ElementTree.parse(picture(name)).iter())


def test_every_card_has_a_picture_and_no_picture_is_left_over():
    assert {path.stem for path in PICTURES.glob("*.svg")} == set(VIEW_BOXES)


def test_no_two_pictures_are_the_same():
    assert len({picture(name).read_bytes() for name in VIEW_BOXES}) == len(VIEW_BOXES)


@pytest.mark.parametrize("name", VIEW_BOXES)
def test_a_picture_is_small_plain_svg_of_the_size_for_its_kind(name):
    drawn = elements(name)
    assert drawn[0].get("viewBox") == VIEW_BOXES[name]
    assert {element.tag.rpartition("}")[2] for element in drawn} <= PLAIN_ELEMENTS
    assert {attribute for element in drawn for attribute in element.attrib} <= PLAIN_ATTRIBUTES
    assert picture(name).stat().st_size <= (MOST_STAGE_BYTES if name in STAGES else MOST_BYTES)


@pytest.mark.parametrize("name", VIEW_BOXES)
def test_a_picture_becomes_a_vector_pdf_without_complaint(name, caplog):
    drawing = svg2rlg(picture(name))
    left, bottom, right, top = drawing.getBounds()
    assert right - left > drawing.width / 2
    assert top - bottom > drawing.height / 2
    assert b"/Subtype /Image" not in renderPDF.drawToString(drawing)
    assert not caplog.records


def test_all_faces_have_the_same_badge_so_that_swapping_one_moves_nothing():
    def badge(name):
        _, group, circle, *_ = elements(name)
        return group.get("transform"), circle.get("cx"), circle.get("cy"), circle.get("r")

    assert {badge(name) for name in BADGES} == {("translate(50 0)", None, "50", "47.5")}


@pytest.mark.parametrize("attribute", ["d", "fill"])
def test_family_marks_differ_in_both_shape_and_colour(attribute):
    assert len({elements(name)[1].get(attribute) for name in FAMILY_MARKS}) == len(FAMILY_MARKS)


@pytest.mark.parametrize("family", DECK["families"])
def test_a_joker_wears_the_colour_of_its_family(family):
    colour = elements(f"family-{family}")[1].get("fill")
    assert colour in {element.get("fill") for element in elements(f"joker-{family}")}


@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_has_that_many_pips_besides_the_one_by_its_index(suit):
    pip = elements(f"suit-{suit}")[1].get("d")
    for number, rank in enumerate(RANKS[:10], start=1):
        assert [element.get("d") for element in elements(rank + suit)].count(pip) == number + 1


def test_the_committed_playing_cards_are_what_the_tool_draws(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "draw_playing_cards.py", tmp_path], check=True)
    for name in PLAYING_CARDS + SUIT_MARKS:
        assert (tmp_path / f"{name}.svg").read_text() == picture(name).read_text(), name


@pytest.mark.parametrize("size", [192, 512])
def test_the_app_icon_fills_its_whole_square(size):
    with Image.open(PICTURES / f"icon-{size}.png") as icon:
        assert icon.size == (size, size)
        assert icon.convert("RGBA").getchannel("A").getextrema() == (255, 255)
