"""Playing lessons and rounds of questions, as a player who knows the answers would."""

from playwright.sync_api import expect

from ricordo.lessons import play_lesson, scripts
from ricordo.texts.catalogue import Texts
from tests.browser.playing import cell

_PLACES = "A1+A4 B2+B3 A2+C3 A3+C1 B1+C4 B4+C2"
# A way through each lesson.
SOLUTIONS = {
    "watching": ["flip A2", "flip C3", "flip B2", "flip C1"],
    "free-flips": ["flip B1", "flip C3", "spy C1", "flip D2", "flip B2"],
    "choosing": [
        *("keep piano-quartet", "flip A1", "flip A3", "flip B2", "flip D2", "keep cello-sonata")
    ],
    "spy-and-silence": ["flip A2", "spy D1", "flip C1", "silence A3", "flip B1", "flip B3"],
    "second-card": ["flip B1", "flip A2", "flip B3", "flip A1"],
    "places": [f"flip {name}" for pair in _PLACES.split() for name in pair.split("+")],
}
assert SOLUTIONS.keys() == scripts().keys()


def play_through(page, lesson, moves=None, look=lambda: None):
    """`look` is called at each frame that waits."""
    moves = moves or SOLUTIONS[lesson]
    for count in range(len(moves) + 1):
        frames, _ = play_lesson(lesson, moves[:count])
        for frame in (frame for frame in frames[:-1] if frame.say):
            _wait_for(page, frame)
            look()
            page.locator(".lesson-buttons .primary").click()
        _wait_for(page, frames[-1])
        look()
        if count < len(moves):
            verb, target = moves[count].split()
            if verb == "keep":
                page.locator("button.sketch-hand").nth(frames[-1].table.offer.index(target)).click()
            else:
                cell(page, target).click()


def _wait_for(page, frame):
    texts, view = Texts(page.evaluate("document.documentElement.lang")), frame.table.view
    expect(page.locator(".sketch-words > p")).to_have_text(texts(frame.say, name="Dolce"))
    expect(page.locator(".cell.up")).to_have_count(len(view.up) + len(frame.table.known))
    expect(page.locator(".cell.up:not(.sketch-pale)")).to_have_count(len(view.up))
    cells = [move for move in frame.table.moves if move.split()[-1] in view.grid.cells]
    expect(page.locator('.cell[aria-disabled="false"]')).to_have_count(len(cells))


def start_round(page):
    """Presses what starts one, and gives its questions."""
    page.evaluate(_NOTE_ROUNDS)
    page.locator(".learn-starts .primary, .quiz-done .primary").click()
    page.locator(".quiz-options").wait_for()
    return page.evaluate("window.lastRound.questions")


# Not by watching the network, which the pocket edition doesn't use.
_NOTE_ROUNDS = """() => {
    const parse = JSON.parse;
    JSON.parse = (...given) => {
        const found = parse(...given);
        if (found?.questions) window.lastRound = found;
        return found;
    };
}"""


def answer(page, number, option):
    """Waits for that question, counted from 0, and chooses."""
    expect(page.locator(".quiz-steps i").nth(number)).to_have_attribute("data-state", "now")
    page.locator(".quiz-options .quiz-card").nth(option).click()


def wrong_one(question):
    return (question["right"] + 1) % len(question["options"])
