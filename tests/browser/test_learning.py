import pytest
from playwright.sync_api import expect

from tests.browser.ears import Ears
from tests.browser.learning import answer, start_round, wrong_one
from tests.browser.looks import assert_accessible
from tests.browser.playing import play_to_the_end
from tests.browser.reviewing import LOOKS, panel, visit

PATIENT = {"pace": "tap"}


def only(page, way):
    visit(page, "/learn")
    for other in {"Sound", "Picture", "Name", "Family"} - {way}:
        page.get_by_role("checkbox", name=other).uncheck()


def test_what_is_mixed_up_is_played_side_by_side_on_the_shared_tune(page):
    ears = Ears(page)
    only(page, "Sound")
    ears.wake_speakers()
    first, *_ = start_round(page)
    right, wrong = (first["options"][index]["id"] for index in (first["right"], wrong_one(first)))
    assert ears.played(until=right) == [right]
    answer(page, 0, wrong_one(first))
    expect(page.locator(".quiz-steps i")).to_have_count(11)
    page.get_by_role("button", name="Hear both").click()
    assert ears.played(until=f"{wrong}-shared")[-2:] == [f"{right}-shared", f"{wrong}-shared"]
    page.go_back()
    expect(panel(page, "What you mix up").get_by_role("listitem")).to_have_count(1)
    expect(page.locator(".tally")).to_have_text("Known: 0 of 23. Being learnt: 1.")


@pytest.mark.parametrize("way", ["Picture", "Name"])
def test_a_screen_reader_is_told_what_a_picture_shows_and_not_its_name(page, way):
    only(page, way)
    start_round(page)
    heading = page.get_by_role("heading", level=2)
    expect(heading).to_be_focused()
    asked = heading.locator(".unseen").text_content().lower()
    offered = page.locator(".quiz-options button").evaluate_all("all => all.map(b => b.ariaLabel)")
    names, described = (offered, [asked]) if way == "Picture" else ([asked], offered)
    assert all(len(words.split()) >= 4 for words in described)
    assert not any(name.lower() in words.lower() for name in names for words in described)


@pytest.mark.parametrize("looks", [*LOOKS, {"width": 568, "height": 320}], ids=str)
def test_a_round_is_accessible_and_in_sight(open_page, looks):
    page = open_page(**looks, settings=PATIENT)
    visit(page, "/learn")
    questions = start_round(page)
    for number, question in enumerate(questions):
        answer(page, number, question["right"] if number else wrong_one(question))
        expect(page.locator(".quiz-verdict .primary")).to_be_in_viewport(ratio=1)
        if number < 2:
            assert_accessible(page)
        page.locator(".quiz-verdict .primary").click()
    answer(page, len(questions), 0)
    page.locator(".quiz-verdict .primary").click()
    expect(page.locator(".quiz-done h2")).to_contain_text("9")
    assert_accessible(page)
    page.locator(".quiz-done a").click()
    page.locator(".learn-list").wait_for()
    assert_accessible(page)


def test_a_word_list_is_learnt_shown_in_progress_and_dealt_weakest_first(page):
    visit(page, "/decks")
    rows = "".join(f"word {n},glose {n}\n" for n in "abcdefghijklmnopqrstuvwxyz")
    file = {"name": "Words.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    page.locator("[type=file]").first.set_input_files(file)
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Learn: Words").click()
    first, *_ = start_round(page)
    missed = page.locator(".quiz-question .words").inner_text()
    answer(page, 0, wrong_one(first))
    visit(page, "/progress")
    known = panel(page, "What you know")
    expect(known).to_contain_text("Known: 0 of 26. Being learnt: 1.")
    known.get_by_role("link", name="Words").click()
    page.get_by_role("button", name="Play pairs with the hardest").click()
    expect(page.locator(".cell")).to_have_count(16)
    play_to_the_end(page, lambda first, second: first[-1] == second[-1])
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator(".replay").get_by_role("button", name=missed)).to_have_count(1)


def test_the_home_page_suggests_one_thing_once_something_is_done(page):
    expect(page.locator(".next-step")).to_have_count(0)
    visit(page, "/learn")
    first, *_ = start_round(page)
    answer(page, 0, first["right"])
    visit(page, "/")
    page.get_by_role("link", name="Watch the others").click()
    page.locator(".sketch").wait_for()


@pytest.mark.needs_server("the network is lost")
def test_answers_given_with_no_network_are_saved_after_a_reload(page):
    visit(page, "/learn")
    questions = start_round(page)
    page.route("**/answers", lambda route: route.abort())
    for number, question in enumerate(questions):
        answer(page, number, question["right"])
    expect(page.locator(".quiz-done")).to_contain_text("kept on this device")
    page.unroute("**/answers")
    visit(page, "/learn")
    page.reload()
    expect(page.locator(".tally")).to_contain_text("Being learnt: 10.")
