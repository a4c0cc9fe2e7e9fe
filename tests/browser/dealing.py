"""Tables whose cards a test knows, and the taps and keys that play them."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

from ricordo import Concentration, Concerto
from tests.browser.devices import ANNA, deal_table, run_sql
from tests.browser.playing import cell

ORCHESTRA = """
    violin       violin     viola     cello        piano          harp
    flute        oboe       clarinet  bassoon      double-bass    timpani
    trumpet      trumpet    horn      trombone     joker-strings  joker-woodwind
    joker-brass  joker-any  spy       coordinates  silence        one-more
""".split()  # noqa: SIM905
VIOLIN, OTHER_VIOLIN, VIOLA, CELLO, PIANO, HARP = "A1", "A2", "A3", "A4", "A5", "A6"
FLUTE, OBOE, TRUMPET, OTHER_TRUMPET, STRINGS_JOKER = "B1", "B2", "C1", "C2", "C5"
BRASS_JOKER, ANY_JOKER, SPY, COORDINATES, SILENCE, ONE_MORE = "D1", "D2", "D3", "D4", "D5", "D6"
# The first player is offered the first two, and the second player the next two.
TOP_OF_THE_PILE = ["piano-trio", "flute-and-harp", "string-quartet", "cello-sonata"]

#     1   2   3
# A  7H  7D  KS
# B  KC  2S  2C
SIX_CARDS = ["7H", "7D", "KS", "KC", "2S", "2C"]

SHARED = (ANNA, {"kind": "here", "name": "Ben"})
APART = (ANNA, "open")

TIPS = "keys tap keep flip found mistake again joker twin spy coordinates unmark silence one-more"
TAUGHT = {"taught": [*TIPS.split(), "no_pair", "match.colour", "match.deck"]}


def _table_id(page):
    return page.url.split("/")[-1]


def cards_at(server, page):
    """The card on each cell of the table that is open on this page."""
    [[options]] = run_sql(server, "SELECT options FROM tables WHERE id = ?", _table_id(page))
    layout = json.loads(options)["layout"]
    cells = page.locator(".cell").evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)")
    return dict(zip(cells, layout, strict=True))


def _deal(page, server, game, seats):
    """With an open seat, this gives Ben, who plays from afar."""
    table = deal_table(server, seats, host=page, game=game)
    if "open" not in seats:
        return None
    ben = table.join(server.client(), name="Ben")
    presence = ExitStack()
    presence.enter_context(ben.feed())
    page.on("close", lambda _: presence.close())
    page.locator(".board").wait_for()
    expect(page.locator(".away")).to_have_count(0)
    return ben


def deal_six_cards(page, server, seats=SHARED, **options):
    game = Concentration(len(seats), layout=SIX_CARDS, columns=3, **options)
    return _deal(page, server, game, seats)


def deal_orchestra(page, server, seats=SHARED, **options):
    pile = dict.fromkeys([*TOP_OF_THE_PILE, *Concerto().options["pile"]])
    game = Concerto(len(seats), layout=ORCHESTRA, pile=list(pile), **options)
    return _deal(page, server, game, seats)


def begin_concerto(page, server, seats=SHARED, **options):
    """Anna is to flip and holds the piano trio. Ben holds the string quartet."""
    ben = deal_orchestra(page, server, seats, **options)
    for _ in range(1 if ben else len(seats)):
        type_in(page, "1")
        at_rest(page)
    if ben:
        ben.move("keep string-quartet")
    asks(page, "Turn up a card.")
    return ben


def at_rest(page):
    page.locator(".table[data-busy=false]").wait_for()


def asks(page, words):
    expect(page.locator("[data-busy=false] .whose-turn")).to_contain_text(words)


def tap(page, *names):
    """Tap each cell in turn, once the table has shown what the one before led to."""
    for name in names:
        at_rest(page)
        cell(page, name).click()


def type_in(page, text):
    page.locator("#move").fill(text)
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def face_up(page, *names):
    """Exactly these cards come to be face up."""
    page.wait_for_function(
        """(names) => [...document.querySelectorAll(".cell.up")]
            .map((cell) => cell.dataset.cell).join() === names.join()""",
        arg=sorted(names),
    )


def moves_made(server, page):
    return server.client().get(f"/api/tables/{_table_id(page)}").json()["version"]
