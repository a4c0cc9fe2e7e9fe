import pytest
from playwright.sync_api import expect

from ricordo.lessons import lesson_ids
from tests.browser.ears import Ears
from tests.browser.learning import play_through
from tests.browser.looks import assert_accessible
from tests.browser.playing import cell
from tests.browser.reviewing import LOOKS, open_record, visit
from tests.engine.tables import concentration
from tests.review.games import record_of
from tests.review.test_advice import FOUR_PAIRS, cheapest, skipping, with_habit


def test_advice_shows_the_table_as_it_was_known_and_leads_to_its_lesson(page):
    ears = Ears(page)
    gamble = record_of(concentration(FOUR_PAIRS), "A1", "A2", "A3", "B1", "A2", "B1")
    open_record(page, gamble | {"bots": ["perfect", None]})
    expect(page.locator(".coach-opening")).to_contain_text("Choices decided this game")
    expect(page.locator(".coach-advice")).to_contain_text("That cost about 2 pairs.")
    page.get_by_role("button", name="Choose again").press("Enter")
    dialog = page.get_by_role("dialog", name="Back at move 4")
    expect(dialog.locator(".cell.up")).to_have_count(3)
    expect(cell(dialog, "A1")).to_have_accessible_name("A1, 7 of hearts, face down, but seen")
    cell(dialog, "B1").press("Enter")
    assert "That is what you did" in ears.said(until="such as A1")
    expect(cell(dialog, "B1")).to_have_accessible_name("B1, face down, what you chose in the game")
    page.go_back()
    page.get_by_role("button", name="Choose again").click()
    cell(dialog, "A2").click()
    expect(dialog).to_contain_text("Yes! Turn up a card that has been seen, such as A2.")
    dialog.get_by_role("link", name="Lesson: The second card").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The second card")


@pytest.mark.parametrize("looks", LOOKS, ids=["phone", "desktop"])
def test_advice_and_its_tables_are_accessible(open_page, looks):
    page = open_page(**looks)
    open_record(page, with_habit(0, lambda view: cheapest(view) or skipping(view)))
    buttons = page.locator(".coach-advice .primary")
    expect(buttons).to_have_count(2)
    assert_accessible(page)
    for button in buttons.all():
        button.click()
        page.locator('dialog button.sketch-hand, dialog .cell[aria-disabled="false"]').first.click()
        page.locator("dialog .sketch-better").wait_for()
        assert_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_every_lesson_fits_a_small_phone_to_its_end_and_is_ticked_off(open_page, width, height):
    page = open_page(width=width, height=height, locale="hu")

    def fits():
        # The board is fitted to the room that the words leave, a frame after they change.
        page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")

    visit(page, f"/lessons/{lesson_ids()[0]}")
    for lesson in lesson_ids():
        play_through(page, lesson, look=fits)
        page.locator(".lesson-buttons .primary").click()
    visit(page, "/lessons")
    expect(page.locator(".lesson-link .quiz-mark")).to_have_count(len(lesson_ids()))


def test_a_lesson_by_keyboard_tells_each_card_and_takes_a_mistake_back(page):
    ears = Ears(page)
    visit(page, "/lessons/watching")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    assert "Dolce turns up C3: Harp." in ears.said(until="Remember all three")
    page.keyboard.press("Enter")
    expect(cell(page, "A1")).to_be_focused()
    page.keyboard.press("Enter")
    assert "A1: Cello" in ears.said(until="you may take it back")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(cell(page, "A1")).to_have_accessible_name("A1, face down")
