"""Playing on the page as a person with a perfect memory would: by what the screen shows."""

from playwright.sync_api import expect

from tests.browser.editions import api

# Notes every card that the page shows, the opponents' too, in `window.seen`.
WATCH = """() => {
  if (window.seen?.table === location.hash) return;
  window.seen = { table: location.hash, cards: {} };
  const look = () => {
    for (const cell of document.querySelectorAll(".cell.up")) {
      const picture = cell.querySelector(".art")?.src;
      seen.cards[cell.dataset.cell] = { label: cell.ariaLabel.split(", ")[1], picture };
    }
  };
  new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
  look();
}"""
ASKED = """() => {
  const table = document.querySelector(".table[data-busy=false]");
  const all = (selector) => [...table.querySelectorAll(selector)];
  if (!table?.querySelector(".sheet, .cell[aria-disabled=false], .prompt .button")) return null;
  return {
    over: all(".final").length > 0,
    sheet: all(".sheet").length > 0,
    buttons: all(".prompt .button").length,
    concerto: table.matches(".concerto"),
    open: all(".cell.down[aria-disabled=false]").map((cell) => cell.dataset.cell),
    up: all(".cell.up").map((cell) => cell.dataset.cell),
    needs: all(".hand .place:not(.filled)").map((place) => place.ariaLabel),
    seen: Object.fromEntries(Object.entries(seen.cards).map(([cell, card]) => [cell, card.label])),
  };
}"""
MOVE_LIMIT = 3000


def start_table(page, game, seats=("here", "casual"), mode=None, **options):
    """Set up any table through the public route, with this browser's cookie, and open it."""
    kinds = [
        {"kind": seat} if seat in ("here", "open") else {"kind": "bot", "level": seat}
        for seat in seats
    ]
    body = {"game": game, "options": options, "seats": kinds, "mode": mode}
    table = api(page).post("/api/tables", json=body).json()
    assert "id" in table, table
    page.evaluate("(id) => { location.hash = `/table/${id}` }", table["id"])
    page.locator(".invite" if "open" in seats else ".board").wait_for()
    return table


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def asked(page):
    """What the screen shows, once it asks something of this device or the game is over."""
    page.evaluate(WATCH)
    return page.wait_for_function(ASKED).json_value()


def same_pair(first, second):
    """For English playing cards of the same rank and colour, and for like pairs."""
    red = ("hearts", "diamonds")
    if " of " not in first:
        return first == second
    return first.split()[0] == second.split()[0] and first.endswith(red) == second.endswith(red)


def choose_cell(now, pairs=same_pair):
    seen, open_cells = now["seen"], now["open"]
    known = [name for name in open_cells if name in seen]
    unknown = [name for name in open_cells if name not in seen]
    if now["concerto"]:
        wanted = [name for name in known if seen[name] in now["needs"]]
    elif now["up"]:
        wanted = [name for name in known if pairs(seen[now["up"][0]], seen[name])]
    else:
        wanted = [a for a in known for b in known if a != b and pairs(seen[a], seen[b])]
    return (wanted or unknown or open_cells)[0]


def next_tap(now, pairs=same_pair):
    """A selector for what to tap: keep the first ensemble, skip an action, or flip."""
    if now["sheet"]:
        return ".sheet button"
    if now["buttons"]:
        return ".prompt .button:last-child"
    return f'[data-cell="{choose_cell(now, pairs)}"]'


def make_a_move(page, pairs=same_pair):
    """One tap. False once the game is over."""
    now = asked(page)
    if now["over"]:
        return False
    page.locator(next_tap(now, pairs)).first.click()
    return True


def play_to_the_end(page, pairs=same_pair):
    """`pairs(a, b)` says whether the cards with these two spoken names are a pair."""
    page.locator(".board").wait_for()
    for _ in range(MOVE_LIMIT):
        if not make_a_move(page, pairs):
            break
    expect(page.locator(".final")).to_be_visible()
