"""The page under a high-contrast theme."""

import pytest

from tests.browser import dealing as d
from tests.browser.playing import cell


def style(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_cards_keep_their_colours_and_the_turn_and_a_pair_can_be_seen(open_page, backend, theme):
    page = open_page(theme=theme, forced_colors="active", settings={"pace": "tap"})
    d.deal_six_cards(page, backend)
    d.type_in(page, "A3")
    d.face_up(page, "A3")
    d.type_in(page, "B1")
    page.locator(".cell.good").first.wait_for()
    king = cell(page, "A3")
    assert style(king.locator(".face"), "backgroundColor") == "rgb(255, 248, 231)"
    assert style(king.locator(".index"), "color") == "rgb(32, 32, 30)"
    assert style(king.locator(".card"), "boxShadow") != "none"
    to_move, waiting = page.locator(".player").all()
    assert style(to_move, "borderColor") != style(waiting, "borderColor")
