"""The modes with stages: their facts, the placement, the spacing and the report."""

import random
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.core import Match, Player, Refusal
from fogline.games.race import GAME
from fogline.games.race.learning import history, report
from fogline.games.race.learning.facts import facts_in
from fogline.games.race.learning.placement import level_in, place
from fogline.games.race.learning.profile import Profile, Try, read_profile, record_try
from fogline.games.race.learning.schedule import next_fact
from fogline.games.race.settings import RaceSettings
from fogline.games.race.views.schema import answer_to
from scripts import race_learning
from scripts.race_children import Child, race
from tests.support.races import EVERY_FACT, after, question, racing, right, wrong

ALL = RaceSettings(mode="all_facts").syllabus
MONDAY = date(2027, 1, 4)
WORKED_OUT = {"+": int.__add__, "-": int.__sub__, "×": int.__mul__, "÷": int.__truediv__}

tries = st.tuples(
    st.sampled_from([fact.key for fact in EVERY_FACT]),
    st.sampled_from(["missed", "slow", "quick"]),
    st.floats(0.3, 40),
)


def profile_of(*sessions):
    played = ({"version": 1, "tries": made, "ease": 0} for made in sessions)
    return history.extended(None, ((MONDAY + timedelta(3 * n), p) for n, p in enumerate(played)))


def practise(profile, stages, count, grade):
    rng, asked = random.Random(profile.tries), [None]
    for _ in range(count):
        asked.append(fact := next_fact(profile, stages, asked[-1], False, rng))
        record_try(profile, Try(fact.key, grade(fact), 2.0 if grade(fact) == "quick" else 6.0))
    return asked[1:]


def test_every_fact_is_true_and_has_a_key_of_its_own():
    assert all(WORKED_OUT[f.op](f.number, f.answer) == f.target for f in EVERY_FACT)
    assert len({fact.key for fact in EVERY_FACT}) == len(EVERY_FACT)
    assert [len(facts_in(RaceSettings(mode=m).syllabus)) for m in ("sums20", "times")] == [200, 180]


@pytest.mark.parametrize("style", ["practice", "survival", "sprint", "calm"])
@pytest.mark.parametrize(
    ("settings", "operators"),
    [({"mode": "sums20"}, "+-"), ({"mode": "times", "tables": [7], "tables_up_to": 12}, "×÷")],
)
def test_every_race_and_its_bots_support_the_staged_modes(style, settings, operators):
    raced = race([Child(time=0.7)], 1, {"style": style, **settings})
    asked, view = raced.asked[0], raced.match.view(0)
    assert {each.get("op", "+") for each in asked} == set(operators)
    assert all(1 <= answer_to(each) <= view["course"]["highest_answer"] for each in asked)
    if "tables" in settings:
        assert all(7 in (each["number"], each["target"]) for each in asked)
    assert all(result["right"] > 0.5 * result["tries"] > 0 for result in view["results"])


@pytest.mark.parametrize("known", range(len(ALL) + 1))
def test_the_placement_finds_the_first_unknown_stage_in_twenty_questions(known):
    profile, knows = Profile(), set(facts_in(ALL[:known]))
    asked = practise(profile, ALL, 20, lambda fact: "quick" if fact in knows else "slow")
    assert place(profile, ALL) == (known, [])
    assert not set(asked) & set(facts_in(ALL[known + 3 :])), "nothing is far too hard"


def test_a_child_who_was_placed_high_has_a_higher_level_than_one_who_has_drilled_the_start():
    placed, drilled = Profile(), Profile()
    practise(placed, ALL, 20, lambda fact: "quick" if fact.op in "+-" else "slow")
    practise(drilled, ALL, 2, lambda _: "slow")
    practise(drilled, ALL, 200, lambda fact: "quick" if fact in facts_in(ALL[:3]) else "slow")
    assert level_in(placed, ALL) > level_in(drilled, ALL) > level_in(Profile(), ALL) == 0
    assert level_in(placed, ALL[:8]) == 1


@given(
    st.sampled_from(["friends5", "sums20", "times", "all_facts"]),
    st.lists(tries, max_size=20),
    st.integers().map(random.Random),
)
def test_there_is_always_a_next_fact_and_never_the_same_twice(mode, earlier, rng):
    stages = RaceSettings(mode=mode, tables=[7]).syllabus
    profile, last = read_profile(profile_of(earlier)), None
    for _ in range(40):
        fact = next_fact(profile, stages, last, rng.random() < 0.2, rng)
        assert fact != last
        assert fact in facts_in(stages)
        record_try(profile, Try(fact.key, rng.choice(["missed", "slow", "quick"]), 3))
        profile.today, last = profile.today + (rng.random() < 0.1), fact


def test_a_learnt_fact_is_reviewed_at_growing_intervals():
    profile, days = Profile(), []
    record_try(profile, Try("7×8", "slow", 6))
    for _ in range(6):
        days.append(profile.today)
        profile.today = profile.facts["7×8"].due
        record_try(profile, Try("7×8", "quick", 1))
        record_try(profile, Try("7×8", "quick", 1))
    assert [later - earlier for earlier, later in pairwise(days)] == [1, 3, 7, 16, 35]


def test_a_missed_fact_returns_within_the_session_and_again_the_next_day():
    profile = Profile()
    practise(profile, ALL, 30, lambda _: "quick")
    [missed] = practise(profile, ALL, 1, lambda _: "missed")
    assert practise(profile, ALL, 5, lambda _: "slow").index(missed) == 2
    profile.today += 1
    assert missed in practise(profile, ALL, 8, lambda _: "quick")


def test_a_child_moves_on_fast_when_quick_slowly_when_sure_and_not_while_missing():
    met = {}
    for grade in ("quick", "slow", "missed"):
        profile = Profile()
        practise(profile, ALL, 2, lambda _: "slow")
        for profile.today in range(30):
            practise(profile, ALL, 25, lambda _, grade=grade: grade)
        met[grade] = len(profile.facts)
    assert met["missed"] <= 26 < 40 < met["slow"] < 120 < 300 < met["quick"]


def test_an_expert_who_fumbled_the_first_answers_reaches_the_tables_on_the_second_day():
    profile = Profile()
    practise(profile, ALL, 2, lambda _: "slow")
    for profile.today in range(2):
        asked = practise(profile, ALL, 25, lambda _: "quick")
    assert any(fact.op in "×÷" for fact in asked)


def test_facts_missed_in_a_heat_with_stronger_children_wait_for_their_stage():
    profile = Profile()
    for fact in facts_in(ALL[3:])[::9]:
        record_try(profile, Try(fact.key, "missed", 5))
    for profile.today in range(3):
        assert set(practise(profile, ALL, 25, lambda _: "slow")) <= set(facts_in(ALL[:3]))


def test_a_fact_that_is_missed_twice_is_put_off():
    profile = Profile()
    practise(profile, ALL, 30, lambda _: "quick")
    [hard] = practise(profile, ALL, 1, lambda _: "missed")
    asked = practise(profile, ALL, 25, lambda fact: "missed" if fact == hard else "quick")
    assert asked.count(hard) == 1


def test_a_stuck_child_gets_an_easy_shared_question_beside_an_expert():
    match, easy = racing("room", "room", mode="all_facts", race_goal=99), ALL[0].facts
    while not match.outcome and match.now < 200:
        asked = question(match, 1)
        right(match, 0)
        if (asked["number"], asked["target"], asked.get("op", "+")) in [fact[1:] for fact in easy]:
            right(match, 1)
        while not question(match, 0):
            match.advance(match.next_due())
    stuck = match.state.racers[1]
    assert stuck.right >= stuck.questions // 3 > 10
    assert stuck.tries >= stuck.questions - 3


def test_a_childs_tables_level_counts_unasked_tables_as_unknown_and_ignores_classmates():
    nines, twos = ([[(f"{n}×{m}", "quick", 1.0) for m in (3, 4)]] for n in (9, 2))
    for profiles in ([profile_of(*nines)], [profile_of(*nines), profile_of(*twos)]):
        assert report.heat_map(profiles)["rows"][0]["levels"]["times"] == 0.11


def test_two_misses_running_bring_a_fact_that_the_child_knows():
    match, known = racing(style="calm", mode="times"), []
    for _ in range(4):
        known.append((question(match)["number"], question(match)["target"]))
        right(match)
        after(match, 1)
    for _ in range(2):
        wrong(match)
        after(match, 3)
    assert (question(match)["number"], question(match)["target"]) in known


def test_calm_practice_has_no_countdown_clock_or_rival():
    settings = {"style": "calm", "race_goal": 2}
    assert GAME.seating.extras(GAME.parse_settings(settings), 1) == ()
    with pytest.raises(Refusal, match="takes 1 seat, not 2"):
        Match(GAME, [Player("Ada"), Player("Bo")], 1, settings)
    match = Match(GAME, [Player("Ada")], 1, settings)
    after(match, 1200)
    assert (question(match)["id"], question(match)["asked_at"]) == (1, 0)
    for reply in (right, wrong, right):
        assert not match.outcome
        reply(match)
        after(match, 3)
    assert match.view(0)["results"] == [{"right": 2, "tries": 3, "best_streak": 1}]


def test_calm_practice_that_is_left_open_ends_with_nothing_missed():
    match = racing(style="calm")
    after(match, 4000)
    assert match.outcome.profiles == [None]


@given(st.lists(st.lists(st.lists(tries, max_size=25), max_size=3), min_size=1, max_size=3))
def test_the_heat_map_the_export_and_the_weeks_agree(children):
    profiles = [profile_of(*sessions) for sessions in children]
    shown, (headings, rows) = report.heat_map(profiles), report.sheet(profiles)
    for sessions, row, figures in zip(children, shown["rows"], rows, strict=True):
        saved = dict(zip(headings, figures, strict=True))
        levels = [figure for heading, figure in saved.items() if "level %" in heading.lower()]
        assert levels == [round(100 * level) for level in row["levels"].values()]
        masteries = [figure for heading, figure in saved.items() if "mastery" in heading]
        assert masteries == [cell and round(100 * cell["mastery"]) for cell in row["cells"]]
        made = [each for session in sessions for each in session]
        for parts in (row["weeks"], list(filter(None, row["cells"]))):
            assert sum(part["tries"] for part in parts) == len(made) == saved["Tries"]
            assert sum(part["right"] for part in parts) == sum(each[1] != "missed" for each in made)


@given(st.lists(tries, max_size=30), st.lists(tries, max_size=30))
def test_merging_two_profiles_loses_no_try(one, other):
    merged = read_profile(history.merged(profile_of(one), profile_of(other)))
    whole = read_profile(profile_of(one + other))
    for profile in (merged, whole):
        assert profile.tries == profile.weeks[0].tries == len(one + other)
    assert {key: (each.tries, each.right) for key, each in merged.facts.items()} == {
        key: (each.tries, each.right) for key, each in whole.facts.items()
    }


@pytest.mark.parametrize("memory", race_learning.MEMORIES)
def test_simulated_children_become_fluent_in_fewer_answers_than_by_a_random_draw(memory):
    spaced, at_random = (
        sum(race_learning.answers_to_fluency("times", memory, chooser, seed) for seed in range(3))
        for chooser in ("spaced", "random")
    )
    assert spaced < 0.85 * at_random
