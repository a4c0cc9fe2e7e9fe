"""The share of frames that the stage drops on a slow phone: make page, python -m benchmarks.stage

It borrows the tests' server and browser, and reads what became of each frame in Chromium's trace.
"""

import json
import tempfile
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Browser, Page

from ricordo import Concerto
from tests.browser import dealing
from tests.browser.chromium import chromium, page_opener
from tests.browser.devices import ANNA, deal_table
from tests.servers import ThreadServer

ENSEMBLE = "symphony-orchestra"  # six instruments, three of them with a bow or mallets
CELLS = ["A1", "A4", "B2", "B4", "C3", "B6"]
PHONE = {"width": 390, "height": 844, "device_scale_factor": 2, "has_touch": True}
SETTINGS = {"pace": "tap", "lessMotion": False, **dealing.TAUGHT}
SLOWDOWN = 4
SECONDS = 8.5  # from the tap, through the entrance and the music, to the end of the bow
RUNS = 5

# A still page draws no frames, so it could drop none. With this dot, one is due at every tick.
DOT = """() => {
  const dot = document.body.appendChild(document.createElement("i"));
  dot.style.cssText = "position:fixed;top:0;z-index:9;width:4px;height:4px;background:red";
  dot.animate({ transform: ["none", "translateX(300px)"] }, { duration: 2000, iterations: 1e3 });
}"""
HEAVY_SCRIPT = """() => {
  const work = () => {
    for (const until = performance.now() + 30; performance.now() < until; );
    document.querySelector(".board").style.marginLeft = `${Math.random()}px`;
    requestAnimationFrame(work);
  };
  work();
}"""
HEAVY_DRAWING = """() => {
  for (let count = 0; count < 6; count++) {
    const pane = document.body.appendChild(document.createElement("i"));
    pane.style.cssText = "position:fixed;inset:0;z-index:8;backdrop-filter:blur(20px)";
    pane.animate({ opacity: [0.2, 0.9] }, { duration: 1000, iterations: 1e3 });
  }
}"""

# What is added to the page beforehand, and whether the stage comes.
CASES = {
    "a still table": (None, False),
    "the stage": (None, True),
    "control: the stage and a heavy script": (HEAVY_SCRIPT, True),
    "control: the stage under six blurs": (HEAVY_DRAWING, True),
}


def at_the_last_card(open_page: Callable[..., Page], server: ThreadServer) -> Page:
    page = open_page(**PHONE, settings=SETTINGS)
    pile = dict.fromkeys([ENSEMBLE, *Concerto().options["pile"]])
    game = Concerto(1, layout=dealing.ORCHESTRA, pile=list(pile))
    deal_table(server, [ANNA], host=page, game=game)
    dealing.type_in(page, "1")
    dealing.asks(page, "Turn up a card.")
    for count, cell in enumerate(CELLS, start=1):
        dealing.type_in(page, cell)
        dealing.face_up(page, *CELLS[:count])
    page.wait_for_timeout(2000)
    return page


def shares_lost(trace: bytes) -> tuple[float, float]:
    """Of the display's ticks: those dropped, and those dropped or with the main thread late."""
    ticks, smooth, whole = set(), set(), set()
    for event in json.loads(trace)["traceEvents"]:
        if event["name"] == "PipelineReporter" and event["ph"] == "b":
            (frame,) = (value for key, value in event["args"].items() if "frame_reporter" in key)
            tick, state = frame["frame_sequence"], frame["state"]
            ticks.add(tick)
            if state == "STATE_PRESENTED_ALL":
                whole.add(tick)
            # The compositor went on alone, and the main thread had nothing to animate.
            if state == "STATE_PRESENTED_PARTIAL" and not frame["affects_smoothness"]:
                smooth.add(tick)
    # A tick for which the compositor had no time at all is in no event, but leaves a gap.
    due = max(max(ticks) - min(ticks) + 1, SECONDS * 60)
    return 1 - len(whole | smooth) / due, 1 - len(whole) / due


def measure(
    browser: Browser, server: ThreadServer, load: str | None, has_stage: bool
) -> tuple[float, float]:
    with page_opener(browser, f"{server.url}/") as open_page:
        page = at_the_last_card(open_page, server)
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for script in filter(None, (DOT, load)):
            page.evaluate(script)
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
        if has_stage:
            page.keyboard.press("Enter")
        page.wait_for_timeout(SECONDS * 1000)
        trace = browser.stop_tracing()
        assert page.locator(".concert").count() == has_stage
        return shares_lost(trace)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        server = ThreadServer(f"sqlite:///{folder}/ricordo.sqlite3")
        try:
            # In turns, so that a busy spell of the machine falls on all alike.
            runs = [
                [measure(browser, server, *case) for case in CASES.values()] for _ in range(RUNS)
            ]
        finally:
            server.stop()
        print(f"Chromium {browser.version}, CPU slowed {SLOWDOWN} times, {RUNS} runs")
    print(f"{'median (range)':40}{'dropped':26}dropped or main thread late")
    for name, results in zip(CASES, zip(*runs, strict=True), strict=True):
        columns = (
            f"{median(shares):.1%} ({min(shares):.1%} to {max(shares):.1%})"
            for shares in zip(*results, strict=True)
        )
        print(f"{name:40}" + "".join(f"{column:26}" for column in columns))


if __name__ == "__main__":
    main()
