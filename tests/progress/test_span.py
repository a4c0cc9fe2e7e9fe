import math
import random
from statistics import median

import pytest

from benchmarks.memory_players import Forgetter
from benchmarks.memory_players import record_of as played_out
from ricordo import Concentration, Concerto
from ricordo.progress.even_match import Played, played_in, span_for_rival
from ricordo.progress.span import MOST_GAMES, RECENT_GAMES, Gauge
from ricordo.progress.span_evidence import Need, Trial, is_of_concerto, judge_with_trials
from ricordo.progress.span_fit import _chances_of_knowing, _shares
from tests.engine.tables import concentration, concerto
from tests.review.games import SIX_CARDS, bots_record, record_of, worked_record
from tests.review.test_concerto import SEE_BOTH, TABLE

CURVES = {
    "exponential": lambda ratio: 0.5**ratio,
    "hyperbolic": lambda ratio: 1 / (1 + ratio),
    "sudden": lambda ratio: ratio < 1,
}


def games_of(span, games=10, curve="exponential", trials=40):
    luck = random.Random(span)

    def trial():
        distance = round(math.exp(luck.uniform(0, 4.5)))
        passed = luck.random() < CURVES[curve](distance / span)
        return Trial((Need(1, (distance,)),), None, 0, 0, passed)

    return [[trial() for _ in range(trials)] for _ in range(games)]


def ensembles_of(span, games=10, trials=40):
    """Trials of il Concerto. Their families swap places, so none looks like a retry."""
    luck = random.Random(span)

    def trial(number):
        distance = round(math.exp(luck.uniform(0, 4.5)))
        needs = (Need(1, (distance,)), Need(2, (0, 0)))
        passed = luck.random() < 0.5 ** (distance / span)
        return Trial(needs[:: 1 if number % 2 else -1], None, 0, 0, passed)

    return [[trial(number) for number in range(trials)] for _ in range(games)]


def width(games):
    found = Gauge(games).span()
    return found.high / found.low


def trials(record, seat=0):
    found = played_in(record, seat).trials
    return [([tuple(need) for need in trial.needs], trial.passed) for trial in found]


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize("span", [8, 16, 32])
def test_the_span_is_where_half_is_recalled_whatever_the_curve(span, curve):
    found = Gauge(games_of(span, curve=curve)).span()
    assert found.cards == pytest.approx(span, rel=0.25)
    assert found.low < found.cards < found.high


def test_too_little_play_gives_no_number():
    assert Gauge().span() is None
    assert Gauge(games_of(16, games=2)).span() is None
    assert Gauge(games_of(16, games=9, trials=3)).span() is None
    assert Gauge(games_of(16, games=3)).span() is not None


def test_trials_that_were_all_too_easy_give_no_number():
    assert Gauge([[Trial((Need(1, (2,)),), None, 0, 0, True)] * 20] * 5).span() is None


def test_a_player_who_forgets_nothing_gets_only_a_lower_limit():
    found = Gauge(games_of(10**6)).span()
    assert found.at_least
    assert found.cards == found.low > 64


def test_the_span_follows_the_recent_games_however_often_it_is_asked_for():
    games = games_of(8) + games_of(32)
    asked_often = Gauge()
    for game in games:
        asked_often.add(game)
        asked_often.span()
    assert asked_often.span() == Gauge(games).span() == Gauge(games_of(32)).span()


def test_small_games_are_remembered_for_longer():
    kept = [Gauge(games_of(8, games=80, trials=count)).games for count in (40, 5, 1)]
    assert kept == [RECENT_GAMES, 30, MOST_GAMES]


@pytest.mark.parametrize(("forgetting", "span"), [("last N cards", 8), ("power law", 16)])
def test_the_range_from_il_concerto_holds_a_simulated_player_s_span(forgetting, span):
    gauges = [Gauge() for _ in range(6)]
    for number in range(30):
        players = [Forgetter(span, forgetting, f"test {number} {seat}") for seat in (0, 1)]
        _, found = judge_with_trials(played_out(Concerto(seed=number), players))
        for seat in (0, 1):
            gauges[number // 10 * 2 + seat].add(found[seat])
    spans = [gauge.span() for gauge in gauges]
    assert sum(found.low <= span <= found.high for found in spans) >= 5
    assert median(found.cards for found in spans) == pytest.approx(span, rel=0.2)
    assert median(found.high / found.low for found in spans) < 2


def test_ensembles_that_were_completed_by_luck_make_no_span_longer():
    def with_luck(game):
        # With such a `guess`, players of this span fill an open place one time in four.
        return [t._replace(guess=0.1, passed=t.passed or luck.random() < 0.25) for t in game]

    luck, games = random.Random(1), ensembles_of(8, trials=100)
    lucky = Gauge(map(with_luck, games)).span()
    assert lucky.cards == pytest.approx(Gauge(games).span().cards, rel=0.1)


def test_failing_again_at_an_ensemble_tells_less_than_failing_at_a_new_one():
    one = Trial((Need(1, (12,)), Need(2, (0, 0))), None, 0, 0, False)
    other = one._replace(needs=one.needs[::-1])

    def span_after(failures):
        return Gauge([*game, *failures] for game in ensembles_of(16)).span().cards

    assert span_after([one] * 6) > 1.1 * span_after([one, other] * 3)


def test_no_amount_of_il_concerto_narrows_the_range_as_concentration_does():
    ensembles, pairs = ensembles_of(16, trials=200), games_of(16, trials=200)
    assert 1.35 < width(ensembles) < 1.6
    assert width(pairs) < 1.3
    assert width(ensembles[:5] + pairs[:5]) < width(ensembles[:5])


@pytest.mark.parametrize(
    "game",
    [Concentration(seed=1), Concentration(match="rank", seed=1), Concerto(goal=3, seed=1)],
    ids=["pairs", "rank", "quick game"],
)
def test_stored_trials_tell_which_game_they_are_from(game):
    found = played_in(bots_record(game, "beginner", "casual"), 0).trials
    assert found
    assert is_of_concerto(found) == (game.name == "concerto")


def test_jokers_and_spare_cards_are_counted_exactly():
    def chance(*needs, joker=None):
        return _chances_of_knowing(Trial(needs, joker, 0, 0, True), _shares)[0][17]

    one = chance(Need(1, (9,)))
    two_of_three = one**3 + 3 * one**2 * (1 - one)
    assert 0.2 < one < 0.8
    assert chance(Need(1, (9,)), Need(1, (9,))) == pytest.approx(one**2)
    assert chance(Need(2, (9, 9, 9))) == pytest.approx(two_of_three)
    assert chance(Need(1, (9,)), Need(1, (9,)), joker=9) == pytest.approx(two_of_three)
    assert chance(Need(2, (9,)), joker=9) == pytest.approx(one**2)


def test_the_trials_of_a_game_worked_out_by_hand():
    assert trials(worked_record(), seat=1) == [([(1, (2,))], False)]
    # Seat 0 had seen both 7s and both kings, and turned up a 2 instead. That spends the sightings
    # of A1 and A2, so only recalling B2 at the very end proves anything new.
    assert trials(worked_record()) == [
        ([(2, (0, 2))], False),
        ([(2, (1, 3))], False),
        ([(1, (6,))], True),
    ]


def test_a_second_known_pair_waits_for_its_own_turn():
    record = record_of(concentration(SIX_CARDS), "A1", "A2", "B2", "B1", "A1", "B2", "A2", "B1")
    assert trials(record) == [([(2, (1, 3))], True), ([(2, (2, 4))], True)]


def test_a_stand_in_takes_no_trials():
    assert trials(worked_record(stand_ins=[2, 3]), seat=1) == []


def test_a_turn_of_il_concerto_is_one_trial_of_all_its_cards():
    def after(*moves):
        return trials(record_of(concerto(TABLE, "violin-sonata"), *moves))

    # Finding the piano set the trial, while the violin lay two cards back.
    assert after("A1", "A3", "A2", "A1") == [([(1, (2,)), (1, (0,))], True)]
    assert after(*SEE_BOTH, "A4", "A4") == [([(1, (2,)), (1, (0,))], False)]


def test_rival_is_set_by_the_same_game_once_that_is_well_measured():
    pairs = [Played("concentration", None, game) for game in games_of(8)]
    ensembles = [Played("concerto", 3, game) for game in games_of(32)]
    assert span_for_rival([], "concerto") is None
    assert span_for_rival(pairs, "concerto") == pytest.approx(8, rel=0.25)
    assert span_for_rival(pairs + ensembles, "concentration") == pytest.approx(8, rel=0.25)
    assert span_for_rival(pairs + ensembles, "concerto") == pytest.approx(32 / 1.4, rel=0.25)


def test_rival_gets_a_longer_memory_for_a_stronger_player():
    def span(level):
        records = (bots_record(Concerto(goal=5, seed=n), level, level, seed=n) for n in range(5))
        played = [played_in(record, 0) for record in records]
        return span_for_rival(played, "concerto")

    assert span("beginner") < span("casual") < span("sharp")
