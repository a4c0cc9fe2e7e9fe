"""Using the home page and a game's choices, as a person does."""

from playwright.sync_api import expect


def play_button(game):
    """A selector for the button that deals a quick game, on the home page."""
    return f".home-game.{game} > button"


def quick_game(page, game):
    page.locator(play_button(game)).click()


def open_choices(page, game):
    page.locator(f".home-game.{game}").get_by_role("link", name="Choices").click()
    panel = page.locator(f".new-game .game.{game}")
    panel.wait_for()
    return panel


def open_party(page):
    page.get_by_role("button", name="Change", exact=True).click()
    return page.get_by_role("dialog", name="Who is playing?")


def done(dialog):
    dialog.get_by_role("button", name="Done").click()
    expect(dialog).to_have_count(0)


def _describe(dialog, name, animal):
    dialog.get_by_label("Name (optional)").fill(name)
    if animal:
        dialog.get_by_label(animal).check()
    done(dialog)


def name_first_player(page, name, animal=None):
    page.locator(".guest").first.click()
    _describe(page.get_by_role("dialog", name="Name and animal"), name, animal)


def add_person(page, name="", animal=None):
    party = open_party(page)
    party.get_by_role("button", name="Add a player").click()
    _describe(page.get_by_role("dialog", name="Add a player"), name, animal)
    done(party)


def tap_faces(page, *names):
    """Tap each in or out. A face is known by how its name starts."""
    party = open_party(page)
    for name in names:
        party.get_by_role("button", name=name).first.click()
    done(party)


def seat_two_people(page, first, second):
    tap_faces(page, "Dolce")
    name_first_player(page, first)
    add_person(page, second)


def expect_party(page, *names):
    expect(page.locator(".guest")).to_have_text(list(names))
