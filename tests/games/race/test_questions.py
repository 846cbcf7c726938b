from collections import Counter
from itertools import pairwise

import pytest

from fogline.core import Match, Player, Refusal
from fogline.core.play.table import Table
from fogline.games.race import GAME
from fogline.games.race.learning.adaptive import pick_facts
from fogline.games.race.learning.facts import PAIRS
from fogline.games.race.learning.profile import FactRecord, Profile
from fogline.games.race.paces import PACES
from scripts.race_children import Child, race
from tests.support.races import after, question, racing, right, wrong

STYLES = ["practice", "survival", "sprint"]


def test_no_question_is_open_during_the_countdown():
    match = Match(GAME, [Player("Ada")], 1)
    match.advance(2.9)
    assert (match.view(0)["phase"], question(match)) == ("countdown", None)
    match.advance(3)
    assert match.view(0)["phase"] == "racing"
    assert question(match)["id"] == 1


@pytest.mark.parametrize(
    ("mode", "targets", "count"),
    [
        ("friends5", {5}, 4),
        ("friends10", {10}, 9),
        ("mixed", {5, 10}, 13),
        ("friends20", {20}, 19),
        ("friends100", {100}, 19),
    ],
)
def test_a_mode_asks_all_its_facts_and_never_one_twice_running(mode, targets, count):
    asked = race([Child()], 1, {"style": "survival", "mode": mode}).asked[0]
    facts = [(each["number"], each["target"]) for each in asked]
    assert {target for _, target in facts} == targets
    assert len(set(facts)) == count
    assert all(0 < number < target for number, target in facts)
    assert all(first != second for first, second in pairwise(facts))


@pytest.mark.parametrize(
    ("display", "shown"), [("number", {False}), ("abacus", {True}), ("random", {False, True})]
)
def test_the_number_is_shown_as_the_host_chose(display, shown):
    asked = race([Child()], 1, {"complement_display": display}).asked[0]
    assert {each["abacus"] for each in asked} == shown


@pytest.mark.parametrize("style", STYLES)
def test_a_doubled_tap_never_counts_against_the_next_question(style):
    match = racing(style=style)
    after(match, 1)
    first = question(match)
    assert right(match)["correct"]
    assert question(match)["id"] == first["id"] + 1
    before = match.digest()
    with pytest.raises(Refusal, match="Answer question 2") as refused:
        match.call(0, "answer", {"question_id": first["id"], "value": 1})
    assert refused.value.code == "question_closed"
    assert match.digest() == before


@pytest.mark.parametrize("style", STYLES)
def test_a_late_answer_never_counts_against_the_next_question(style):
    match = racing(style=style)
    first = question(match)
    match.advance(first["due_at"])
    assert match.view(0)["correction"]["given"] is None
    for _ in range(2):
        before = match.digest()
        with pytest.raises(Refusal):
            match.call(0, "answer", {"question_id": first["id"], "value": 1})
        assert match.digest() == before
        after(match, 1)
    assert question(match)["id"] == first["id"] + 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("pace", PACES)
def test_a_miss_shows_the_pair_and_holds_the_next_question_for_one_interval(style, pace):
    match = racing(style=style, timeout_setting=pace)
    asked = question(match)
    assert wrong(match) == {"correct": False, "answer": asked["target"] - asked["number"]}
    after(match, PACES[pace].interval - 0.01)
    assert question(match) is None
    assert match.view(0)["correction"]["number"] == asked["number"]
    after(match, 0.02)
    assert question(match)
    assert match.view(0)["correction"] is None


@pytest.mark.parametrize("pace", PACES)
def test_the_time_allowed_eases_to_twice_the_pace_and_tightens_back_to_it(pace):
    match = racing(style="survival", timeout_setting=pace)
    allowed = []
    for reply in [wrong] * 6 + [right] * 22:
        asked = question(match)
        allowed.append(round((asked["due_at"] - asked["asked_at"]) / PACES[pace].limit, 2))
        reply(match)
        match.advance(match.next_due())
    assert allowed[:7] == [1.2, 1.4, 1.6, 1.8, 2, 2, 2]
    assert allowed[6:] == sorted(allowed[6:], reverse=True)
    assert allowed[-2:] == [1, 1]


@pytest.mark.parametrize("last", [None, 0, 2, 3])
def test_a_fact_is_picked_in_proportion_to_its_weight_but_never_twice_in_a_row(last):
    facts = PAIRS["friends5"]
    profile = Profile(facts={fact.key: FactRecord(1, 1, 1.0, 0.0, 0) for fact in facts[1:]})
    draws = [n / 1200 for n in range(1200)]
    before = None if last is None else facts[last]
    dealt = Counter(pick_facts(facts, [profile], before, [draw])[0] for draw in draws)
    needs = [0 if index == last else need for index, need in enumerate([3, 1, 1, 1])]
    expected = [1200 * need / sum(needs) for need in needs]
    assert [dealt[fact] for fact in facts] == pytest.approx(expected, abs=1)
    assert before not in dealt


def test_a_miss_changes_the_weights_for_the_very_next_question():
    match = racing(style="survival")
    assert match.state.racers[0].to_come
    wrong(match)
    assert match.state.racers[0].to_come == []


def test_a_question_wakes_only_its_racer_and_emits_no_event():
    table = Table(racing("room", "room", style="survival"))
    table.advance(table.match.now + 1)
    for seat in (0, 1):
        table.wakeups.take_events(seat)
    table.call(0, "answer", {"question_id": 1, "value": 0})
    table.wakeups.sleep(0, None), table.wakeups.sleep(1, None)
    table.advance(table.match.next_due())
    assert [table.wakeups.woken(seat) for seat in (0, 1)] == ["event", None]
    assert (table.wakeups.take_events(0), table.events) == ([], [])


def test_a_program_that_answers_at_once_cannot_keep_the_clock_from_moving():
    match = racing(style="survival")
    right(match)
    assert question(match) is None
    assert match.next_due() == match.now + 0.5


def test_others_see_that_a_racer_has_answered_but_not_what():
    views = []
    for value in (0, 77):
        match = racing("room", "room")
        match.call(0, "answer", {"question_id": 1, "value": value})
        views.append(match.view(1))
    assert views[0] == views[1]
    assert views[0]["thinking"] == [False, True]
