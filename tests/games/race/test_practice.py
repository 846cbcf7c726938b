import pytest

from tests.support.races import START, after, keep_answering, question, racing, right, wrong


def standing(match):
    view = match.view(0)
    return list(zip(view["progress"], view["scores"], strict=True))


def test_first_correct_takes_a_step_later_correct_half_and_wrong_none():
    match = racing("room", "room", "room")
    assert question(match, 0) == question(match, 1) == question(match, 2)
    wrong(match, 0)
    for seat in (2, 1):
        after(match, 1)
        right(match, seat)
    assert standing(match) == [(0, 0), (0.5, 100), (1, 150)]


def test_a_wrong_answer_ends_the_streak_and_costs_ten_momentum():
    match = racing()
    right(match)
    right(match)
    assert (match.view(0)["streak"], match.view(0)["momentum"]) == (2, 30)
    wrong(match)
    assert (match.view(0)["streak"], match.view(0)["momentum"]) == (0, 20)


def test_answers_of_the_same_instant_all_count_as_first_even_at_the_line():
    match = racing("room", "room", "room", "room", race_goal=1)
    after(match, 1)
    for seat in range(4):
        right(match, seat)
    assert standing(match) == [(1, 150)] * 4
    after(match, 1)
    assert match.outcome.ranks == [1, 1, 1, 1]


def test_the_next_question_comes_when_all_have_answered():
    match = racing("room", "room")
    right(match, 0)
    assert question(match, 0) is None
    right(match, 1)
    assert question(match, 0)["id"] == 2


@pytest.mark.parametrize(("pace", "grace"), [("normal", 3), ("preschool", 8)])
def test_a_correct_answer_leaves_the_others_a_few_seconds(pace, grace):
    match = racing("room", "room", timeout_setting=pace)
    after(match, 1)
    right(match, 0)
    assert question(match, 1)["due_at"] == START + 1 + grace
    after(match, grace)
    assert match.view(1)["correction"]["given"] is None


def test_a_bots_answer_never_shortens_a_childs_time():
    match = racing("room", "bot")
    asked = question(match)
    right(match, 1)
    assert question(match) == asked


def test_a_bots_miss_does_not_hold_a_child_back():
    match = racing("room", "bot")
    wrong(match, 1)
    right(match, 0)
    assert question(match)["id"] == 2


@pytest.mark.parametrize(("slow_takes", "steps"), [(5, [0.5, 1]), (7, [1, 0.5])])
def test_where_paces_differ_first_place_goes_by_time_relative_to_each_pace(slow_takes, steps):
    match = racing("expert", "preschool")
    asked = question(match, 1)
    after(match, 1.2)  # 0.8 of the pace, which for the other is 6.4 seconds
    right(match, 0)
    assert question(match, 1) == asked
    match.advance(START + slow_takes)
    right(match, 1)
    assert match.view(0)["progress"] == steps


def test_of_two_who_cross_the_line_on_one_question_the_first_wins():
    match = racing("room", "room", race_goal=2)
    for order in ((0, 1), (1, 0), (1, 0)):
        for seat in order:
            after(match, 0.2)
            right(match, seat)
    after(match, 1)
    assert match.view(0)["progress"] == [2, 2]
    assert match.outcome.ranks == [2, 1]


def test_after_ten_minutes_the_leader_wins():
    match = racing("room", "room")
    right(match, 1)
    match.advance(10_000)
    assert match.now == START + 600
    assert match.outcome.ranks == [2, 1]


def test_a_team_adds_its_steps_toward_one_goal_with_no_bonus_for_being_first():
    match = racing("room", "room", "bot", competitive=False, race_goal=3)
    assert match.view(0)["course"]["team_goal"] == 6
    keep_answering(match, 1, seats=(2, 0, 1))
    assert standing(match)[:2] == [(3, 300), (3, 300)]
    assert match.outcome.ranks == [1, 1, 3]
    assert match.outcome.details["team"] == {"goal": 6, "total": 6, "won": True}


def test_a_new_leader_is_in_the_feed_which_keeps_ten_events():
    match = racing("room", "room", race_goal=200)
    after(match, 2)
    right(match, 1)
    assert match.view(0)["feed"] == [(5, "leader", 1, 0, None)]
    keep_answering(match, 1, seats=(0, 1))
    assert len(match.view(0)["feed"]) == 10
