"""Measures of a table whose parts lie on each other, or are cut off."""

# Each fault in a few words. A name that ends in "…" is cut off on purpose.
_FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.className || element.tagName;
  const faults = [];
  const apart = (parts) => parts.forEach((one, at) => parts.slice(at + 1).forEach((other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 1 && down > 1) faults.push(`${name(one)} lies on ${name(other)}`);
  }));
  const within = (outer, selector) => all(outer).forEach((parent) => {
    for (const part of parent.querySelectorAll(selector)) {
      const [a, b] = [box(part), box(parent)];
      const out = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
      if (part.checkVisibility({ visibilityProperty: true }) && out > 1) {
        faults.push(`${name(part)} sticks out of ${name(parent)}`);
      }
    }
  });
  apart(all(".table-bar, .player, .shared-pile, .stage, .hand, .prompt"));
  apart(all(".prompt :is(p, .button)"));
  apart(all(".final :is(h2, li, .final-foot)"));
  apart(all(".sheet, .player, .prompt"));
  within(".table", ".player, .hand, .prompt, .sheet");
  within(".stage", ".cell");
  within(".player", ".avatar, .score, .place, .taken-pair > *");
  within(".hand", ".place, .counter");
  within(".prompt", "p, .button");
  within(".final", "li, li > span, .button");
  for (const part of all("html, .prompt .button, .hand-title")) {
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1) {
      faults.push(`${name(part)} overflows`);
    }
  }
  return [...new Set(faults)];
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    settle(page)


def settle(page):
    """The board is measured in one frame, and drawn in the next."""
    page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
    )


def crowding(page):
    return page.evaluate(_FAULTS)
