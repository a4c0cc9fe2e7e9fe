"""What a screen reader is given to say, word for word."""

from playwright.sync_api import expect

from tests.browser import dealing as d
from tests.browser.dealing import asks, begin_concerto, face_up, moves_made, press, type_in
from tests.browser.ears import Ears


def listener(open_page, **settings):
    page = open_page(settings=d.TAUGHT | settings)
    return page, Ears(page)


def test_a_newcomer_is_told_the_keys_the_tables_shape_and_the_choice(page, backend):
    ears = Ears(page)
    d.deal_orchestra(page, backend, [d.ANNA])
    said = ears.said(until="Choose")
    assert said.startswith("Type a cell, such as B3")
    assert (
        "4 rows and 6 columns, from A1 to D6. Your turn. Choose an ensemble. "
        "1: Piano trio, 3 points: Violin, Cello, Piano. 2: Flute and harp, 2 points: Flute, Harp."
    ) in said


def test_each_of_an_opponents_events_is_spoken_once_and_leaves_no_transcript(
    open_page, live_server
):
    page, ears = listener(open_page)
    ben = begin_concerto(page, live_server, d.APART)
    type_in(page, d.FLUTE)
    ears.said(until="It is Ben’s turn.")
    actions = ["flip D4", "mark A5", "flip D5", "silence A4", "flip D3", "skip"]
    for move in [*actions, "flip D2", "flip A1", "flip A2", "flip D1"]:
        ben.move(move)
    assert ears.said(until="Your turn.") == (
        "Ben turns up D4: Coordinates. Ben may use Coordinates. Ben marks A5. "
        "Ben turns up D5: Silence. Ben may use Silence. Ben freezes A4. "
        "Ben turns up D3: Spy. Ben may use Spy. Ben skips Spy. "
        "Ben turns up D2: General joker. That one counts! General joker stands for Violin. "
        "Ben turns up A1: Violin. That one counts! "
        "Ben turns up A2: Violin. That one counts! General joker stands for Viola. "
        "Ben turns up D1: Brass joker. That joker’s family has no open place. "
        "Ben’s turn ends. "
        "The cards go face down. Your turn. Still needed: Violin, Cello, Piano. Turn up a card."
    )
    assert "turns up" not in page.content()
    expect(page.locator("#announcer")).to_be_empty()


def test_a_question_mark_tells_all_that_is_in_sight_and_nothing_of_the_past(open_page, backend):
    page, ears = listener(open_page)
    begin_concerto(page, backend)
    for move in ("D4", "c1", "D5", " flip b3 ", "silence B3", "B2", "D6", "C5", "A3"):
        d.at_rest(page)
        type_in(page, move)
    assert "Freeze a card, or skip." in ears.said(until="Ben turns up A3: Viola.")
    page.keyboard.press("?")
    assert ears.said(until="Face up") == (
        "It is Ben’s turn. Face up: D6, One more; C5, Bowed strings joker; A3, Viola. "
        "Bowed strings joker stands for Violin. Still needed: Violin, Cello. "
        "One mistake is forgiven this turn. B3: frozen by Anna. C1: marked by Anna. "
        "18 ensembles in the pile, 3 silence tokens left. "
        "Anna: 0 points, 0 of 10 ensembles. Piano trio, 3 points: Violin, Cello, Piano. "
        "Ben: 0 points, 0 of 10 ensembles. String quartet, 5 points: Violin, Violin, Viola, Cello. "
        "4 rows and 6 columns, from A1 to D6. Turn up a card."
    )


def test_a_preview_a_reload_and_the_taken_pairs_are_told_too(open_page, backend):
    page, ears = listener(open_page)
    d.deal_six_cards(page, backend, [d.ANNA], preview=True)
    assert "Face up: A1, 7 of hearts; A2, 7 of diamonds; A3, king" in ears.said(until="Type 0")
    for move in ("0", "A1", "A2", "B2"):
        d.at_rest(page)
        type_in(page, move)
    assert "A pair for Anna! Anna: 1 pair." in ears.said(until="turns up B2")
    page.reload()
    assert ears.said(until="partner") == (
        "2 rows and 3 columns, from A1 to B3. Your turn. "
        "Face up: B2, 2 of spades. Find its partner."
    )
    type_in(page, "?")
    assert "Empty: A1, A2. Anna: 1 pair. Taken: 7 of diamonds." in ears.said(until="Empty")
    for typed, refusal in [("A1", "has been taken"), ("Z9", "no cell Z9"), ("hello", "not a move")]:
        d.at_rest(page)
        type_in(page, typed)
        ears.said(until=refusal)
    assert moves_made(backend, page) == 4


def test_at_the_tap_pace_each_flip_waits_and_a_full_stop_repeats_it_alone(open_page, live_server):
    page, ears = listener(open_page, pace="tap")
    page.clock.install()
    ben = d.deal_six_cards(page, live_server, d.APART)
    type_in(page, "A1")
    ears.said(until="Anna turns up A1: 7 of hearts.")
    # Her turn goes on, so naming the next card is the tap.
    type_in(page, "B2")
    assert ears.said(until="B2") == (
        "Anna turns up B2: 2 of spades. No pair for Anna, so the turn ends."
    )
    ben.move("flip A3")
    ben.move("flip B3")
    page.clock.run_for(8000)
    type_in(page, "A2")
    assert ears.said(until="Not yet").startswith("Not yet")
    face_up(page, "A1", "B2")

    type_in(page, "")
    flip = "Ben turns up A3: king of spades."
    assert ears.said(until="A3") == f"The cards go face down. It is Ben’s turn. {flip}"
    page.keyboard.press(".")
    assert ears.said(until="A3") == flip
    press(page, "Repeat")
    assert ears.said(until="A3") == flip
    page.get_by_role("button", name="Go on").press("Enter")
    assert ears.said(until="B3") == (
        "Ben turns up B3: 2 of clubs. No pair for Ben, so the turn ends."
    )
    page.keyboard.press("Enter")
    asks(page, "Your turn.")
    ears.said(until="Turn up a card.")
    page.keyboard.press(".")
    assert ears.said(until="Your turn.") == "Your turn. Turn up a card."
    assert moves_made(live_server, page) == 4
