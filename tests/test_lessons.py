import math
import random
import re
from collections import deque
from pathlib import Path

import pytest

from ricordo import IllegalMoveError
from ricordo.lessons import LESSON_FOR, Lesson, lesson_ids, play_lesson, scripts
from ricordo.review.habits import decisions_at
from ricordo.review.likely_memory import LikelyMemory
from ricordo.texts.catalogue import catalogue

PAGE = Path(__file__).parents[1] / "web" / "src"


def wander(name, seed):
    """Every frame that a player who taps at random is shown."""
    chance, moves = random.Random(seed), deque()
    for frame in Lesson(name).frames(moves):
        yield frame
        if frame.table.moves:
            moves.append(chance.choice(frame.table.moves))


@pytest.mark.parametrize("name", lesson_ids())
def test_any_taps_lead_to_the_end_and_every_text_is_there_and_used(name):
    said = set()
    for seed in range(8):
        frames = list(wander(name, seed))
        assert frames[-1].say == f"lesson.{name}.end"
        said |= {frame.say for frame in frames if frame.say}
    texts = {key for key in catalogue("en") if key.startswith(f"lesson.{name}.")}
    assert said - {"lesson.taken_back", "lesson.not_now"} == texts - {
        f"lesson.{name}.title",
        f"lesson.{name}.line",
    }


@pytest.mark.parametrize("name", LESSON_FOR.values())
def test_a_lesson_asks_for_what_the_review_would_advise(name):
    lesson, moves, refused, chance = Lesson(name), deque(), set(), random.Random(1)
    beats = {f"lesson.{name}.{beat.get('say')}": beat for beat in scripts()[name]["beats"]}
    for frame in lesson.frames(moves):
        if not frame.table.moves:
            continue
        memory, view = LikelyMemory(math.inf), lesson.game.view(lesson.seat)
        for cell, card in frame.table.known.items():
            memory.see(cell, card)
        slips = {
            move: [one.kind for one in decisions_at(view, memory, move) if one.is_slip]
            for move in frame.table.moves
        }
        picks = [m for m in beats.get(frame.say, {}).get("pick", []) if m in slips]
        assert [move for move in picks if slips[move]] == []
        refused.update(kind for kinds in slips.values() for kind in kinds if picks)
        moves.append(chance.choice(picks or frame.table.moves))
    assert name in {LESSON_FOR[kind] for kind in refused}


def test_a_card_that_would_end_the_turn_is_shown_and_taken_back():
    (shown, again), _ = play_lesson("watching", ["flip A2", "flip A1"])
    assert (shown.is_wrong, shown.table.view.up) == (True, {"A2": "flute", "A1": "cello"})
    assert (again.say, again.table.view.up) == ("lesson.watching.first", {"A2": "flute"})


@pytest.mark.parametrize("name", ["watching", "choosing"])
def test_a_move_against_the_rules_is_refused(name):
    with pytest.raises(IllegalMoveError):
        play_lesson(name, ["flip Z9"])


def test_the_page_lists_the_same_lessons_and_links_advice_to_the_same():
    listed = (PAGE / "learn" / "LessonsScreen.tsx").read_text()
    assert re.findall(r'^  \["([\w-]+)", "', listed, re.M) == lesson_ids()
    linked = (PAGE / "review" / "Coach.tsx").read_text()
    assert dict(re.findall(r'^  (\w+): \["([\w-]+)"', linked, re.M)) == LESSON_FOR
