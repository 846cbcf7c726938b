"""A few seeds of what `python -m scripts.race_balance` shows at full size."""

import pytest

from fogline.core.play.playout import bot_match, play_out
from fogline.games.race import GAME
from fogline.games.race.bots.players import RUBBER_BANDS, RubberBand
from fogline.games.race.bots.speech import LINES
from fogline.games.race.paces import PACES
from scripts import race_balance
from scripts.race_balance import RACES
from scripts.race_children import Child, race


@pytest.mark.parametrize("name", RACES)
def test_a_child_who_plays_like_a_steady_bot_wins_about_half_the_time(name):
    rates = [
        race_balance.win_rate(Child(), RACES[name], pace, range(12 * index, 12 * index + 12))
        for index, pace in enumerate(PACES)
    ]
    assert 0.35 <= sum(rates) / len(rates) <= 0.65
    assert all(0 < rate < 1 for rate in rates)


def test_that_child_would_lose_if_the_bots_did_not_ease_off(monkeypatch):
    monkeypatch.setitem(RUBBER_BANDS, "steps", RubberBand(0, 0))
    assert race_balance.win_rate(Child(), RACES["practice"], "normal", range(20)) < 0.1


@pytest.mark.parametrize("name", RACES)
def test_playing_well_still_matters(name):
    quick, slow = (
        race_balance.win_rate(Child(time=time), RACES[name], "normal", range(6))
        for time in (0.6, 1.6)
    )
    assert quick > 0.8
    assert slow < 0.2


@pytest.mark.parametrize("name", RACES)
@pytest.mark.parametrize("pace", PACES)
def test_guessing_at_once_loses_to_thinking(name, pace):
    assert race_balance.guesser_wins(RACES[name], pace, range(2)) == 0


@pytest.mark.parametrize("name", RACES)
def test_children_of_different_paces_finish_about_level(name):
    _, ratio = race_balance.against(RACES[name], "preschool", "expert", range(40))
    assert 0.75 < ratio < 1.33


@pytest.mark.parametrize("mode", ["friends5", "friends10", "mixed"])
def test_a_weak_fact_comes_up_at_least_twice_as_often_as_a_mastered_one(mode):
    assert race_balance.weak_fact_ratio(mode, "normal", range(8)) >= 2


def test_a_slow_child_is_given_the_time_for_four_right_answers_in_five():
    accuracy, least, most = race_balance.slow_child("normal", range(8))
    assert 0.75 < accuracy < 0.85
    assert 1 <= least < most - 0.4 <= 1.6


@pytest.mark.parametrize("style", ["practice", "survival", "sprint"])
def test_the_usual_bot_beats_the_random_one(style):
    table = play_out(bot_match(GAME, ["bot", "bot:random"], 1, {"style": style}))
    assert table.match.outcome.ranks == [1, 2]


def test_bots_do_not_keep_a_quick_child_waiting():
    raced = race([Child(time=0.2, accuracy=1)], 1, {"timeout_setting": "preschool"})
    assert raced.progress[0] == 20
    assert raced.match.now < 20 * 3


def test_each_bot_speaks_in_its_own_words_on_all_four_occasions():
    heard = set()

    def listen(match):
        if bubble := match.view(0)["bubble"]:
            lines = LINES[match.view(0)["racers"][bubble["seat"]]["bot"]]
            heard.add(next(when for when in lines if bubble["text"] in lines[when]))

    for child in (Child(), Child(accuracy=0.4)):
        race([child], 1, {"style": "survival"}, listen)
    assert heard == {"leading", "trailing", "overtaking", "lapping"}
