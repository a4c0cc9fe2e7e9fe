from playwright.sync_api import expect

from tests.browser.playing import play_to_the_end
from tests.browser.reviewing import downloaded, panel, visit


def restore(page, content: bytes):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore a backup").press("Enter")
    chooser.value.set_files({"name": "a.zip", "mimeType": "application/zip", "buffer": content})


def test_a_backup_brings_a_player_and_their_review_to_a_new_browser(page, open_page):
    visit(page, "/train")
    page.get_by_label("Your name").fill("Ada")
    panel(page, "Instrument pairs").get_by_role("button", name="3 pairs").press("Enter")
    play_to_the_end(page)
    visit(page, "/progress")
    backup = downloaded(page, "Save a backup")

    other = open_page(width=390, height=844)
    visit(other, "/progress")
    restore(other, backup[:-30])
    expect(other.get_by_role("alert")).to_contain_text("cut short")
    restore(other, backup)
    expect(other.get_by_role("radio", name="Ada")).to_be_checked()
    other.locator(".history").wait_for()
    expect(other.get_by_text("Restored: 1 player and 1 game.")).to_be_in_viewport()
    panel(other, "History: 1 game").get_by_role("link", name="Review the game").press("Enter")
    expect(panel(other, "Your memory")).to_contain_text("Par is")
