import pytest

from fogline.games.race.paces import PACES
from scripts.race_children import Child, race
from tests.support.races import START, after, keep_answering, question, racing, right


def test_ten_right_answers_make_a_lap_at_the_normal_pace():
    match = racing(style="survival")
    for _ in range(10):
        after(match, 1)
        right(match)
    assert match.view(0)["progress"] == [1]
    assert "lap" in [kind for _, kind, *_ in match.view(0)["feed"]]


@pytest.mark.parametrize("pace", PACES)
def test_five_minutes_at_any_pace_are_about_ten_laps(pace):
    match = racing(pace, "room", style="survival")
    keep_answering(match, PACES[pace].interval)
    assert match.now == START + 300
    assert match.view(0)["progress"] == pytest.approx([9.9, 0], abs=0.1)
    assert match.outcome.ranks == [1, 2]


def test_each_racer_has_their_own_questions():
    match = racing("room", "room", style="survival")
    after(match, 1)
    right(match, 0)
    assert (question(match, 0)["id"], question(match, 1)["id"]) == (2, 1)


def test_bots_grow_faster_as_it_goes_on():
    tries = {}

    def watch(match):
        tries[int(match.now - START) // 100] = match.state.racers[1].tries

    race([Child(time=0.3)], 1, {"style": "survival", "timeout_setting": "expert"}, watch)
    assert tries[2] - tries[1] > 1.05 * tries[0]


def test_a_teams_laps_add_up():
    match = racing("room", "room", style="survival", competitive=False)
    keep_answering(match, 3, seats=(0, 1))
    assert match.outcome.details["team"] == {"goal": 14, "total": 19.8, "won": True}
    assert match.outcome.ranks == [1, 1]
