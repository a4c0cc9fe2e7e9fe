"""Back closes what is on top and returns to where the player was. Tabs share what is stored."""

from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser import home
from tests.browser.dealing import press
from tests.browser.devices import visit
from tests.browser.playing import play_to_the_end


def expect_entry(page, index):
    """The browser comes to stand at this entry of the page's history."""
    page.wait_for_function("(index) => navigation.currentEntry.index === index", arg=index)


def test_back_closes_a_dialog_and_no_way_of_closing_one_leaves_an_entry(page, backend):
    d.deal_six_cards(page, backend)
    dialog = page.get_by_role("dialog")
    ways_out = [
        page.go_back,
        lambda: press(page, "Close"),
        lambda: page.keyboard.press("Escape"),
        page.reload,
    ]
    for close in ways_out:
        press(page, "Menu")
        press(page, "Finish now and count up")
        expect_entry(page, 2)
        close()
        expect_entry(page, 1)
        expect(dialog).to_have_count(0)
    page.go_forward()
    expect_entry(page, 1)

    press(page, "Rules")
    expect_entry(page, 2)
    dialog.evaluate("""(dialog) => dialog.insertAdjacentHTML("beforeend", '<a href="#/room">On')""")
    dialog.get_by_role("link", name="On").click()
    expect(page.get_by_role("heading", name="Music room")).to_be_visible()
    expect_entry(page, 2)
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".board")).to_be_visible()
    expect_entry(page, 1)


def test_the_music_room_keeps_the_place_in_its_list(open_page, backend):
    page = open_page(width=390, height=600)
    trio = page.get_by_role("button", name="Piano trio", exact=True)

    def look_and_return(way_back):
        trio.scroll_into_view_if_needed()
        place = trio.bounding_box()
        trio.click()
        press(page, "About: Cello")
        expect(page.get_by_role("heading", name="Cello")).to_be_visible()
        way_back()
        expect(page.locator(".room-family").first).to_be_attached()
        expect(trio).to_be_focused()
        assert trio.bounding_box() == place

    visit(page, "/room")
    look_and_return(page.go_back)
    look_and_return(page.get_by_role("link", name="Back").click)
    look_and_return(lambda: press(page, "All instruments and ensembles"))
    expect_entry(page, 1)

    d.begin_concerto(page, backend)
    press(page, "Music room")
    look_and_return(page.go_back)
    look_and_return(lambda: press(page, "All instruments and ensembles"))
    press(page, "About: Cello")
    press(page, "Close")
    expect_entry(page, 2)


def test_the_arrow_of_a_review_leads_to_where_it_was_opened(page, backend):
    home.quick_game(page, "concentration")
    play_to_the_end(page)
    page.get_by_role("link", name="Review the game").click()
    review = page.url
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".final")).to_be_visible()

    visit(page, "/progress")
    opener = page.get_by_role("link", name="Review the game")
    opener.click()
    expect(page).to_have_url(review)
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".history")).to_be_visible()
    expect(opener).to_be_focused()


def test_a_second_tab_follows_the_settings_and_the_players(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".guest")).to_have_count(2)
    home.add_person(page)
    expect(other.locator(".guest")).to_have_count(3)
    press(page, "Settings")
    page.get_by_text("Dark", exact=True).click()
    page.get_by_text("Magyar").click()
    expect(other.locator("html")).to_have_attribute("data-theme", "dark")
    expect(other.locator("html")).to_have_attribute("lang", "hu")
