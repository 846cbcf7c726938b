"""Only a question that a child saw and stayed for counts."""

import pytest

from fogline.games.race.learning.profile import read_profile
from fogline.games.race.views.schema import answer_to
from tests.support.races import after, question, racing, right

STYLES = ["practice", "survival", "sprint"]


def next_question(match):
    while not question(match):
        match.advance(match.next_due())
    return question(match)


def let_run_out(match, count):
    for _ in range(count):
        match.advance(next_question(match)["due_at"] + 0.01)
    next_question(match)


def answer(match, **more):
    asked = next_question(match)
    match.call(0, "answer", {"question_id": asked["id"], "value": answer_to(asked), **more})


def final(match):
    match.advance(10_000)
    return read_profile(match.outcome.profiles[0]), match.view(0)["results"][0]


@pytest.mark.parametrize("style", STYLES)
def test_five_right_answers_and_a_closed_tablet_record_no_miss(style):
    match = racing(style=style)
    for _ in range(5):
        answer(match)
    profile, result = final(match)
    assert (result["right"], result["tries"], profile.tries) == (5, 5, 5)
    assert all(record.accuracy == 1 for record in profile.facts.values())


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("run_out", "counted"), [(1, 1), (2, 2), (3, 0), (6, 0)])
def test_time_outs_count_once_the_child_answers_again_unless_they_were_away(
    style, run_out, counted
):
    match = racing(style=style)
    answer(match)
    let_run_out(match, run_out)
    answer(match, watching_since=0)
    assert final(match)[0].tries == 2 + counted


def test_a_question_that_the_screen_did_not_show_from_its_start_does_not_count():
    match = racing(style="survival")
    answer(match)
    back = next_question(match)["asked_at"] + 1
    let_run_out(match, 2)
    answer(match, watching_since=back)
    assert final(match)[0].tries == 2 + 1


def test_a_latecomers_first_questions_do_not_count():
    match = racing(style="survival")
    let_run_out(match, 1)
    right(match)
    assert final(match)[0].tries == 1


def test_an_answer_is_timed_from_when_the_screen_came_back():
    match = racing(style="calm")
    after(match, 300)
    answer(match, watching_since=match.now - 1.5)
    assert [record.seconds for record in final(match)[0].facts.values()] == [1.5]


@pytest.mark.parametrize("style", [*STYLES, "calm"])
def test_a_stopped_race_has_results(style):
    match = racing(style=style)
    answer(match)
    match.expire("stop")
    assert match.outcome.details["stopped"]
    assert (match.view(0)["phase"], match.view(0)["results"][0]["right"]) == ("finished", 1)
