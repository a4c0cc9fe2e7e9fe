"""A teacher, a projector and some pupils in browsers. The rest of the class comes by HTTP."""

import csv
import io

import pytest
from playwright.sync_api import expect

from ricordo.texts.catalogue import Texts
from tests.browser.devices import link_on
from tests.browser.ears import Ears
from tests.browser.editions import IS_POCKET
from tests.browser.learning import answer
from tests.browser.looks import assert_accessible
from tests.browser.playing import asked, make_a_move
from tests.browser.reviewing import LOOKS, downloaded, panel, visit
from tests.classes.school import Teacher, new_class, play_out
from tests.client import Table, ok
from tests.server.test_decks import DECKS, WORDS

KEPT = """(start) =>
    JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.startsWith(start))])"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def teacher_at(page, server):
    kept = page.evaluate(KEPT, "ricordo.class.teacher")
    code = "".join(page.locator(".class-code b").all_inner_texts())
    return Teacher(server.client(), kept["id"], kept["token"], code, server)


def as_teacher(open_page, teacher, **looks):
    page = open_page(f"{teacher.server.url}/#/class/key/{teacher.id}/{teacher.token}", **looks)
    page.locator(".class-code").wait_for()
    return page


def as_pupil(open_page, teacher, name, **looks):
    page = open_page(f"{teacher.server.url}/#/class/join/{teacher.code}", **looks)
    page.locator("form input").fill(name)
    page.keyboard.press("Enter")
    page.locator(".class-waiting h2, .board").wait_for()
    return page


def table_of(page, server):
    """What the page holds, for playing faster than a browser can."""
    page.locator(".board").wait_for()
    kept = page.evaluate(KEPT, "ricordo.class.pupil")
    headers = {"Authorization": f"Bearer {kept['token']}"}
    found = ok(server.client().get(f"/api/classes/{kept['id']}", headers=headers))
    return Table(server.client(), **found["table"])


def test_a_lesson_with_a_latecomer_a_restart_homework_and_the_results(open_page, start_process):
    server = start_process()
    desk = open_page(server.url)
    desk.get_by_role("link", name="Classes").click()  # the first tap
    desk.get_by_label("The class’s name").fill("5B")
    press(desk, "Make the class")  # the second
    desk.locator(".class-code").wait_for()
    teacher = teacher_at(desk, server)

    ada = open_page(f"{server.url}/#/join", width=390, height=844)
    ada.get_by_label("code").fill(teacher.code.lower())
    ada.get_by_label("Your name").fill("Ada")
    ada.keyboard.press("Enter")
    expect(ada.get_by_role("heading", level=2)).to_have_text("Hello, Ada!")
    ok(teacher.page("POST", "/pupils", names=["Bo"]))
    bo = open_page(f"{server.url}/#/class/join/{teacher.code}")
    press(bo, "Bo")
    for number in range(24):
        teacher.admit(f"Pupil {number}")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Projector").click()
    projector = opened.value
    expect(projector.get_by_role("heading", level=2)).to_have_text("26 pupils are here")
    Ears(projector)
    press(projector, "Turn the sound on")

    desk.get_by_label("Length").select_option(label="1 ensemble")  # only to keep the test short
    desk.get_by_role("button", name="Start with 26 pupils").dblclick()  # the third
    expect(desk.locator(".teacher-groups > li")).to_have_count(7)
    for page in (ada, bo):
        expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    late = as_pupil(open_page, teacher, "Cy")
    expect(desk.locator(".teacher-groups > li").last).to_contain_text("Cy0The computer")

    asked(late)
    make_a_move(late)
    before = teacher.groups()
    server.kill()
    server.start()
    make_a_move(late)
    assert teacher.groups() == before
    tables = [table_of(page, server) for page in (ada, bo, late)]
    tables += [pupil.table() for pupil in teacher.pupils.values()]
    play_out(tables)
    expect(projector.locator(".projector-count")).to_contain_text("Tables finished: 8 of 8.")
    expect(projector.locator(".projector-count")).to_contain_text("played 8 ensembles")
    projector.wait_for_function("() => noted.played.length")
    assert not any(name in projector.content() for name in ("Ada", "Pupil 1"))

    ada.get_by_role("link", name="Review the game").click()
    expect(ada.locator(".coach-opening")).to_contain_text("Your classmates’ figures are their own.")
    expect(ada.get_by_role("radio")).to_have_count(0)
    bo.get_by_role("link", name="Back to the class").click()

    desk.get_by_role("radio", name="Which one is this?").check()
    desk.get_by_label("As homework").check()
    press(desk, "Set the homework")
    panel(bo, "Homework").get_by_role("link", name="Play").click()
    for number in range(4):
        answer(bo, number, 0)
        step = bo.locator(".quiz-steps i").nth(number)
        expect(step).not_to_have_attribute("data-state", "now")
        if step.get_attribute("data-state") == "wrong":
            press(bo, "Next")
    desk.get_by_role("link", name="Results", exact=True).first.click()
    rounds = desk.locator(".teacher-results")
    expect(rounds.first).to_contain_text("1 of 27 played")
    bo.reload()
    expect(bo.locator(".quiz-steps i").nth(4)).to_have_attribute("data-state", "now")

    rounds.last.locator("summary").click()
    expect(rounds.last.locator("tbody tr")).to_have_count(27)
    sheet = csv.DictReader(io.StringIO(downloaded(desk, "Download all as CSV").decode("utf-8-sig")))
    assert [row["state"] for row in sheet if row["name"] == "Bo"] == ["finished", "playing"]
    rounds.last.get_by_role("link", name="Bo").click()
    expect(desk.get_by_role("radio", name="Bo")).to_be_checked()


def test_eyes_up_covers_and_mutes_and_keeps_the_card_on_show(open_page, live_server):
    teacher = new_class(live_server, "Bo")
    ok(teacher.page("PATCH", has_sound=True))
    desk, ada = as_teacher(open_page, teacher), as_pupil(open_page, teacher, "Ada")
    bo = teacher.pupils["Bo"]
    while teacher.start(options={"pairs": 26}) and teacher.groups() != [["Bo", "Ada"]]:
        ok(teacher.page("POST", f"/rounds/{teacher.view()['round']['id']}/end"))
    expect(ada.locator(".cell.down")).to_have_count(52)
    ada.wait_for_function(f"localStorage['ricordo.token.{bo.table().id}']")
    press(desk, "Eyes up!")
    cover = ada.get_by_role("dialog", name="Eyes up!")
    cover.wait_for()
    ears, table = Ears(ada), bo.table()
    for name in ("A1", "B2"):
        table.move(f"flip {name}")
    for _ in range(3):
        ada.keyboard.press("Escape")
    expect(cover).to_be_visible()
    sound = ada.locator(".table-bar [aria-pressed]")
    expect(sound).to_have_attribute("aria-pressed", "false")
    assert "A1" not in ears.said()
    press(desk, "Let them go on")
    assert "A1" in ears.said(until="B2")
    expect(sound).to_have_attribute("aria-pressed", "true")


def test_a_second_device_waits_for_a_yes_and_a_card_does_not(open_page, live_server):
    teacher = new_class(live_server, "Ada")
    desk = as_teacher(open_page, teacher)
    phone = open_page(f"{live_server.url}/#/class/join/{teacher.code}")
    press(phone, "Ada")
    expect(phone.get_by_role("status")).to_contain_text("Wait for your teacher")
    press(desk, "Let in")
    expect(phone.get_by_role("heading", level=2)).to_have_text("Hello, Ada!")
    phone.goto(f"{live_server.url}/#/class/join/{teacher.code}")
    phone.get_by_role("link", name="Share this device").click()
    phone.locator("form input").fill("Bo")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", level=2)).to_have_text("Hello, Ada and Bo!")

    desk.get_by_label("The door is open").click()
    desk.get_by_role("link", name="Pupils").click()
    press(desk, "Bo’s own link")
    at_home = open_page(link_on(desk))
    expect(at_home.get_by_role("heading", level=2)).to_have_text("Hello, Bo!")
    desk.keyboard.press("Escape")
    press(desk, "Remove Bo")
    press(desk, "Remove Bo")
    expect(at_home.get_by_role("alert")).to_contain_text("not in that class")
    expect(phone.get_by_role("heading", level=2)).to_have_text("Hello, Ada!")


def test_two_at_one_device_each_have_their_own_and_find_the_way_back(open_page, live_server):
    teacher = new_class(live_server)
    page = as_pupil(open_page, teacher, "Ada")
    page.get_by_role("link", name="Share this device").click()
    page.locator("form input").fill("Bo")
    page.keyboard.press("Enter")
    page.get_by_text("Hello, Ada and Bo!").wait_for()
    desk = as_teacher(open_page, teacher)
    teacher.start(group_size=1)
    expect(desk.locator(".teacher-groups > li", has_text="Bo")).to_contain_text("waits for")
    play_out([table_of(page, live_server)])
    page.get_by_role("link", name="Review the game").click()
    page.locator(".coach-opening").wait_for()

    visit(page, "/")
    page.get_by_role("link", name="5B Back to the class").click()
    play_out([table_of(page, live_server)])
    teacher.start("questions", until=teacher.view()["now"] + 86_400)
    page.get_by_role("link", name="Back to the class").click()
    page.get_by_role("link", name="Bo: Play").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo: Which one is this?")


def test_the_teacher_is_told_what_holds_and_no_longer_what_has_passed(open_page, live_server):
    teacher = new_class(live_server)
    desk = as_teacher(open_page, teacher)
    desk.locator(".teacher-start").click()
    expect(desk.get_by_role("alert")).to_contain_text("No pupil is here")
    teacher.admit("Ada")
    expect(desk.get_by_role("alert")).to_have_count(0)

    phone = open_page(f"{live_server.url}/#/class/join/{teacher.code}")
    press(phone, "Ada")
    expect(desk.locator(".teacher-asks")).to_contain_text("says that it is Ada")
    press(phone, "Cancel")
    expect(desk.locator(".teacher-asks")).to_be_empty()

    desk.get_by_role("radio", name="Concentration").check()
    desk.get_by_label("Cards", exact=True).select_option("instruments-sound")
    expect(desk.locator("form .notice")).to_contain_text("the devices are muted")
    desk.get_by_role("link", name="Pupils").click()
    desk.locator("textarea").fill("Emma\nBo\nemma")
    expect(desk.get_by_role("alert")).to_contain_text("emma is in the list twice")


@pytest.mark.parametrize("looks", LOOKS, ids=["phone", "desktop"])
def test_the_screens_of_a_class_are_accessible(open_page, live_server, looks):
    texts = Texts(looks["locale"])
    teacher = new_class(live_server, "<b>Bo</b>", "Cy", "Győző-Konstantin Árpád")
    pupil = as_pupil(open_page, teacher, "Ada", **looks)
    for game in ("questions", "concentration"):
        teacher.start(game)
        for each in teacher.pupils.values() if game == "questions" else ():
            each.answer_questions(each.view()["task"], wrong=lambda question: True)
    teacher.start("questions", until=teacher.view()["now"] + 86_400)
    page = as_teacher(open_page, teacher, **looks)
    page.get_by_label(texts("home.deck"), exact=True).select_option("ticked")
    page.locator(".teacher-groups button").first.wait_for()
    assert_accessible(page)
    page.locator(".teacher-groups button").first.click()
    assert_accessible(page)
    ok(teacher.page("PATCH", is_paused=True))
    pupil.get_by_role("dialog").wait_for()
    assert_accessible(pupil)
    ok(teacher.page("PATCH", is_paused=False))
    home, screen = f"/class/teach/{teacher.id}", teacher.view()["screen"]
    for path, ready in (
        (f"{home}/pupils", ".class-rows"),
        (f"{home}/results", ".teacher-unknown"),
        (f"{home}/more", "form"),
        (f"/class/screen/{teacher.id}/{screen}", ".projector-round"),
        (f"/class/join/{teacher.code}", ".class-names"),
        ("/class", ".code-field"),
    ):
        visit(page, path)
        page.locator(ready).wait_for()
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    ok(teacher.page("POST", f"/rounds/{teacher.view()['round']['id']}/end"))
    pupil.get_by_role("link", name=texts("class.back")).click()
    pupil.locator(".class-rows").wait_for()
    assert_accessible(pupil)


def test_a_deck_s_link_plays_elsewhere_and_says_at_once_when_it_is_withdrawn(
    open_page, live_server
):
    owner = open_page()
    assert owner.request.post(live_server.url + DECKS, data={"name": "Words", "deck": WORDS}).ok
    visit(owner, "/decks")
    press(owner, "Share by a link: Words")
    press(owner, "Make a link")
    link = link_on(owner)
    friend = open_page(link)
    press(friend, "Play")
    friend.locator(".presets .primary").click()
    expect(friend.locator(".cell")).to_have_count(4)
    for _ in ("to ask", "to confirm"):
        press(owner, "Withdraw the link")
    owner.get_by_role("button", name="Make a link").wait_for()
    expect(open_page(link).get_by_role("alert")).to_contain_text("has been withdrawn")


def test_the_pocket_says_that_a_class_needs_a_server(page):
    page.get_by_role("link", name="Classes").click()
    expect(page.get_by_text("A class needs a server")).to_have_count(int(IS_POCKET))
    expect(page.get_by_role("button", name="Make the class")).to_have_count(int(not IS_POCKET))
