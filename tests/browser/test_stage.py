"""What only a browser shows of the stage and of pairs in flight."""

import pytest
from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.ears import Ears

MOVING = {"pace": "tap", "lessMotion": False, **d.TAUGHT}
CHEAP = {"transform", "opacity", "offset", "computedOffset", "easing", "composite"}
# Notes each animation that a script starts, and where its element is at the first frame.
NOTE_ANIMATIONS = """() => {
  const { animate } = Element.prototype;
  window.started = [];
  Element.prototype.animate = function (...values) {
    const animation = animate.apply(this, values);
    const { x, y, width, height } = this.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    started.push({ animation, middle, of: this.className || this.parentElement.className });
    return animation;
  };
}"""
STARTED = """(name) => started.filter(({ of }) => of.includes(name)).map(({ animation, middle }) =>
  ({ middle, start: animation.startTime, frames: animation.effect.getKeyframes() }))"""


def complete_the_trio(page, backend):
    d.begin_concerto(page, backend, [d.ANNA])
    cells = [d.PIANO, d.ANY_JOKER, d.VIOLIN]
    for count, name in enumerate(cells, start=1):
        d.type_in(page, name)
        d.face_up(page, *cells[:count])
    page.evaluate(NOTE_ANIMATIONS)
    d.type_in(page, "")
    expect(page.locator(".concert .musician")).to_have_count(3)


def cells_left(page, name):
    """The cells from which these animations set out."""
    boxes = {
        cell.get_attribute("data-cell"): cell.bounding_box()
        for cell in page.locator(".cell.up, .cell.empty").all()
    }
    return [
        cell
        for x, y in (each["middle"] for each in page.evaluate(STARTED, name))
        for cell, box in boxes.items()
        if 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
    ]


def animated(page, name):
    return {
        key for each in page.evaluate(STARTED, name) for frame in each["frames"] for key in frame
    }


def test_muted_instruments_leave_their_cards_and_play_until_a_tap(open_page, backend):
    page = open_page(settings=MOVING | {"muted": True})
    complete_the_trio(page, backend)
    assert cells_left(page, "musician-flight") == [d.VIOLIN, d.ANY_JOKER, d.PIANO]
    page.wait_for_function(f"() => ({STARTED})('musician-body').length === 3")
    assert animated(page, "musician") == CHEAP
    page.wait_for_function(f"() => ({STARTED})('musician-body')[0].start + 300 < performance.now()")
    page.locator(".concert").click(position={"x": 3, "y": 3})
    expect(page.locator(".concert")).to_have_count(0)


def test_the_instruments_fall_into_step_with_a_sound_that_starts_late(open_page, backend):
    page = open_page(settings=MOVING)
    ears = Ears(page)
    ears.wake_speakers()
    page.evaluate("""() => {
      Object.defineProperty(AudioContext.prototype, "outputLatency", { value: 0 });
      const { decodeAudioData } = BaseAudioContext.prototype;
      const decoded = new Promise((go) => { window.finishDecoding = go });
      BaseAudioContext.prototype.decodeAudioData = function (bytes) {
        return decoded.then(() => decodeAudioData.call(this, bytes));
      };
    }""")
    complete_the_trio(page, backend)
    page.wait_for_function(f"() => ({STARTED})('musician-body')[2]?.start + 99 < performance.now()")
    released = page.evaluate("() => (finishDecoding(), performance.now())")
    ears.played(until="piano-trio")
    (start,) = {each["start"] for each in page.evaluate(STARTED, "musician-body")}
    assert start >= released


def test_with_less_motion_the_stage_is_a_still_picture(open_page, backend):
    page = open_page(settings=MOVING | {"lessMotion": True})
    complete_the_trio(page, backend)
    expect(page.locator(".musician-note:last-child").first).to_have_css("opacity", "1")
    assert page.evaluate("document.getAnimations().length + started.length") == 0


@pytest.mark.parametrize("less_motion", [False, True])
def test_a_pair_flies_from_its_cells_and_leaves_no_face_behind(open_page, backend, less_motion):
    page = open_page(settings={"lessMotion": less_motion, **d.TAUGHT})
    d.deal_six_cards(page, backend)
    page.evaluate(NOTE_ANIMATIONS)
    d.tap(page, "A1", "A2")
    expect(page.locator(".cell.empty")).to_have_count(2)
    expect(page.locator(".stage .face")).to_have_count(0)
    assert cells_left(page, "flight") == ([] if less_motion else ["A1", "A2"])
    assert animated(page, "flight") <= CHEAP
