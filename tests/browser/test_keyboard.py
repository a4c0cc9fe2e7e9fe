"""Whole games by keyboard alone, by a player who knows only what the announcements say."""

import re

from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser import home
from tests.browser.dealing import asks, face_up, moves_made
from tests.browser.ears import Ears
from tests.browser.playing import MOVE_LIMIT, cell, same_pair

ASKS = re.compile(r"Turn up a card\.|Find its partner\.|Choose an ensemble\.|Or type 0 to skip\.")
WAITS = re.compile(r"turns up|completes|spies on|Dolce (keeps|marks|freezes)")
ENDS = re.compile(r"(wins|share the win)! Player 1: (\d+) \w+\. Dolce: (\d+) ")


class Listener:
    """Remembers every card that it hears of."""

    def __init__(self, page):
        self.ears = Ears(page)
        self.cells, self.up, self.needs = [], [], []
        self.cards, self.frozen, self.gone = {}, set(), set()

    def hear(self):
        said = self.ears.next_announcement()
        for sentence in re.split(r"(?<=[.!]) ", said):
            self.take_in(sentence)
        return said

    def take_in(self, sentence):
        if found := re.match(r"(\d) rows and (\d+) columns", sentence):
            rows, columns = "ABCD"[: int(found[1])], range(1, int(found[2]) + 1)
            self.cells = [f"{row}{column}" for row in rows for column in columns]
        elif found := re.search(r"(turns up|spy sees) (\w+): (.+)\.", sentence):
            self.cards[found[2]] = found[3]
            self.up += [found[2]] if found[1] == "turns up" else []
        elif found := re.match(r"Still needed: (.+)\.", sentence):
            self.needs = found[1].split(", ")
        elif found := re.match(r"Dolce freezes (\w+)", sentence):
            self.frozen.add(found[1])
        elif found := re.search(r"(?<=token leaves )\w+|\w+(?= is free again)", sentence):
            self.frozen.discard(found[0])
        elif sentence.startswith("A pair for"):
            self.gone.update(self.up)
            self.up = []
        elif sentence == "The cards go face down.":
            self.up = []

    def choose(self, is_wanted):
        free = [name for name in self.cells if name not in {*self.up, *self.frozen, *self.gone}]
        wanted = [name for name in free if name in self.cards and is_wanted(name)]
        return (wanted or [name for name in free if name not in self.cards] or free)[0]

    def is_needed(self, name):
        return self.cards[name] in [*self.needs, "General joker"]

    def has_partner(self, name):
        others = self.up or self.cards.keys() - self.gone - {name}
        return any(same_pair(self.cards[name], self.cards[other]) for other in others)


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def play_unseen(page, server, game, answer):
    """Start a quick game, and give `answer` each question. Nothing but keys touches the page."""
    player = Listener(page)
    tab_to(page, home.play_button(game))
    page.keyboard.press("Enter")
    for _ in range(MOVE_LIMIT):
        said = player.hear()
        if end := ENDS.search(said):
            break
        if ASKS.search(said):
            answer(player, said)
        elif WAITS.search(said):
            page.keyboard.press("Enter")
    table = server.client().get(f"/api/tables/{page.url.split('/')[-1]}").json()
    assert table["status"] == "finished"
    assert [int(end[2]), int(end[3])] == table["scores"]


def test_concerto_is_played_to_its_end_by_typing_what_the_announcements_suggest(open_page, backend):
    page = open_page(settings={"pace": "tap"})

    def answer(player, said):
        if "Choose an ensemble." in said:
            offers = re.findall(r"(\d): [^:]+, (\d+) points", said)
            move = min(offers, key=lambda offer: int(offer[1]))[0]
        elif "Spy: choose" in said:
            move = player.choose(lambda name: False)
        else:
            move = "0" if "to skip" in said else player.choose(player.is_needed)
        page.keyboard.type(move)
        # Until a letter has led to the move field, a digit needs no Enter.
        if player.cards or not move.isdigit():
            page.keyboard.press("Enter")

    play_unseen(page, backend, "concerto", answer)


def test_concentration_is_played_to_its_end_by_arrows_enter_and_announcements(open_page, backend):
    page = open_page(settings={"pace": "tap"})
    at = "A1"

    def answer(player, said):
        nonlocal at
        to = player.choose(player.has_partner)
        down, right = ord(to[0]) - ord(at[0]), int(to[1:]) - int(at[1:])
        for key, times in [("Down", down), ("Up", -down), ("Right", right), ("Left", -right)]:
            for _ in range(times):
                page.keyboard.press(f"Arrow{key}")
        if to == at:
            tab_to(page, ".cell")
        at = to
        page.keyboard.press("Enter")

    play_unseen(page, backend, "concentration", answer)
    expect(page.locator(".final")).to_be_focused()


def test_the_focus_is_visible_and_follows_the_play_without_choosing_anything(page, backend):
    def expect_focus_on(target):
        expect(target).to_be_focused()
        expect(target).to_have_css("outline-style", "solid")

    page.keyboard.press("Tab")
    d.deal_orchestra(page, backend, [d.ANNA])
    expect_focus_on(page.locator(".offer"))
    for key in ("Enter", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect_focus_on(page.locator(".offer button", has_text="Flute and harp"))
    assert moves_made(backend, page) == 0
    page.keyboard.press("Enter")
    expect_focus_on(cell(page, "A1"))

    for key in ["ArrowDown"] * 4 + ["ArrowRight"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    asks(page, "Coordinates")
    tab_to(page, ".prompt .button")
    page.keyboard.press("Enter")
    expect_focus_on(cell(page, d.COORDINATES))
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    asks(page, "Silence")
    page.keyboard.press("0")
    asks(page, "Turn up a card.")
    face_up(page, d.COORDINATES, d.SILENCE)
