"""Finding the way as a child who can't read does: by the pictures that are in sight."""

from importlib.resources import files

_BLIND_TO_TEXT = """(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after, ::placeholder {
    -webkit-text-fill-color: transparent !important; text-shadow: none !important }`);
  document.adoptedStyleSheets = [sheet];
  window.drawings = new Map();
  const name = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = name(blob);
    blob.text().then((svg) => drawings.set(url, svg.trim()));
    return url;
  };
})()"""
_IN_SIGHT = """([svg, within]) => [...document.querySelectorAll(`${within} img`)]
  .filter(({ src }) => drawings.get(src) === svg)
  .map((image) => image.getBoundingClientRect())
  .filter(({ top, bottom, width }) => top >= 0 && bottom <= innerHeight && width >= 30)
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  .pop()"""
_TABLE = """() => {
  const table = document.querySelector(".table[data-busy=false]");
  const all = (selector) => [...table.querySelectorAll(selector)];
  if (!table?.querySelector(".sheet, .cell[aria-disabled=false]")) return null;
  const pictureOf = (part) => part.querySelector(".art").src;
  return {
    over: all(".final").length > 0,
    sheet: all(".sheet").length > 0,
    open: all(".cell.down").map((cell) => cell.dataset.cell),
    up: all(".cell.up").map(pictureOf),
    needs: all(".hand .place:not(.filled)").map(pictureOf),
    seen: Object.fromEntries(Object.entries(seen.cards).map(([at, card]) => [at, card.picture])),
    words: table.innerText,
    fields: all("input").length,
  };
}"""


def hide_all_text(page):
    page.add_init_script(_BLIND_TO_TEXT)
    page.reload()


def tap_picture(page, name, within=":is(a, button, label)"):
    """Where the drawing is, on a control and on the screen with no scrolling."""
    svg = (files("ricordo.assets") / "pictures" / f"{name}.svg").read_text("utf-8").strip()
    page.mouse.click(*page.wait_for_function(_IN_SIGHT, arg=[svg, within]).json_value())


def look_at_table(page):
    return page.wait_for_function(_TABLE).json_value()


def card_to_tap(now):
    seen, cells = now["seen"], now["open"]
    known = [cell for cell in cells if cell in seen]
    twins = [seen[a] for a in known for b in known if a != b and seen[a] == seen[b]]
    wanted = now["needs"] or now["up"] or twins
    unknown = [cell for cell in cells if cell not in seen]
    return ([cell for cell in known if seen[cell] in wanted] or unknown or cells)[0]
