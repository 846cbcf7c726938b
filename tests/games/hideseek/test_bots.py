import dataclasses
import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from fogline.core import Match, Player, Refusal
from fogline.core.play.builtin_tools import shown
from fogline.core.play.playout import bot_match, make_bot, play_out, steps, take_turn
from fogline.core.play.table import Table
from fogline.games.hideseek import GAME
from fogline.games.hideseek.bots.belief import belief_from
from fogline.games.hideseek.bots.hiding.hideout_choice import hard_hideout
from fogline.games.hideseek.travel.railway import map_of
from fogline.rail.network import Scale
from scripts.hideseek_soak import inspected_match
from scripts.hideseek_strength import play_round
from tests.support.hideseek import ANN, BEN, HIDER, BesideABot, Stage, ask, go
from tests.support.random_railways import random_live_timetable

# About 2,000 tokens, at the three and a half characters that a token of such JSON holds.
MAX_CHARACTERS = 7000


@pytest.mark.parametrize(("name", "seed"), [*(("classic", n) for n in range(6)), ("europe", 3)])
def test_no_rider_jumps_and_the_hider_is_always_a_candidate(name, seed):
    used = inspected_match(name, seed, {"rounds": 1})
    assert used.total() > 1


@pytest.mark.parametrize("seed", range(10))
def test_the_full_rules_hold_for_two_to_six_bots(seed):
    used = inspected_match("classic", seed, {"rounds": 1, "ruleset": "full"})
    assert used.total() > 1


@pytest.mark.parametrize("seed", range(30))
def test_the_rules_hold_on_railways_with_walks_loops_bans_and_ties(drawn_maps, seed):
    railmap = random_live_timetable(random.Random(seed)).map
    drawn_maps["tangle"] = dataclasses.replace(railmap, scale=Scale(start_minute=0, time=0.05))
    used = inspected_match("tangle", seed, {"hiding_minutes": 12, "seeking_minutes": 40})
    assert (
        sum(used[ending] for ending in ("found", "time_up", "hider_accident", "seekers_accident"))
        == 3
    )


def test_bot_seekers_find_a_random_hider_by_asking_and_lose_little_time():
    rounds = [play_round("classic", "bot:random", "bot", seed, "simple") for seed in range(6)]
    assert {each["outcome"] for each in rounds} == {"found"}
    assert all(each["questions"] for each in rounds)
    hidden, direct = (
        sum(each[key] for each in rounds) for key in ("hidden_minutes", "direct_minutes")
    )
    assert hidden <= 1.35 * direct


def test_the_bot_hider_varies_its_place_and_is_further_off_than_the_easy_one():
    def hideouts(name):
        settings = {"start_station": "cologne-hbf", "rounds": 1, "disruptions": False}
        matches = [
            bot_match(GAME, [name] * 3, seed, settings | {"seeking_minutes": 600})
            for seed in range(5)
        ]
        for match in matches:
            next(_ for _ in steps(Table(match)) if match.state.phase == "seeking")
            match.advance(1200)
        return [match.state.results[0] for match in matches]

    hard, easy = hideouts("bot"), hideouts("bot:easy")
    assert len({result.station_id for result in hard}) >= 3
    assert min(r.direct_minutes for r in hard) > max(r.direct_minutes for r in easy)


def test_under_the_full_rules_the_bot_hider_is_hard_to_predict():
    settings = {"start_station": "berlin-hbf", "ruleset": "full", "disruptions": False}
    match = bot_match(GAME, ["bot"] * 3, 1, settings)
    railmap, view = map_of(match.state), match.view(HIDER)
    picked = Counter(hard_hideout(railmap, view, random.Random(seed)) for seed in range(100))
    assert len(picked) >= 24
    assert max(picked.values()) <= 15


def test_the_bot_hider_saves_its_move_until_the_seekers_wait_for_their_last_train():
    stage = Stage(map="europe", start_station="paris", ruleset="full").hide("mechelen")
    hider = make_bot(stage.match, HIDER, "bot")
    stage.deal("move")
    stage.state.round.candidates = ["mechelen"]
    stage.do(go("mechelen"))
    *_, last = legs = stage.view()["seekers"]["trip"]["legs"]
    take_turn(stage.table, HIDER, hider)
    assert (len(legs), stage.hand()) == (2, ["move"])
    take_turn(stage.until(last["depart"] - 1).table, HIDER, hider)
    assert stage.view()["move"]["from_station"] == "mechelen"


def test_without_candidates_a_bot_deduces_them_from_the_answers():
    stage = Stage(map="classic", start_station="paris", show_candidates=False).hide(
        "lyon-part-dieu"
    )
    stage.learn("radar_custom", distance_km=420)
    railmap = map_of(stage.state)
    believed = [railmap.stations[index].id for index in belief_from(railmap, stage.view())]
    assert believed == stage.state.round.candidates


def test_a_bot_lets_a_person_propose_first_and_then_argues_from_real_figures():
    stage = BesideABot()
    assert stage.bots_turn()["discussion"] is None
    view = stage.until(stage.table.wakeups.waiting[BEN]).bots_turn()
    [proposal] = view["discussion"]["proposals"]
    offers = {each["question_id"]: each for each in stage.call(ANN, "list_questions")["questions"]}
    largest = offers[proposal["action"]["question_id"]]["split"][0]
    assert view["now"] == 605
    assert re.search(
        rf"splits {view['candidates']['count']} stations .*\b{largest}\b", stage.said()[0]
    )


@pytest.mark.parametrize(("dominance", "rounds"), [(2, {0}), (5, {2, 3}), (9, {3})])
def test_a_bot_holds_out_as_long_as_its_dominance_says(dominance, rounds):
    stage = BesideABot(dominance)
    stage.state.players[ANN].dominance = 8
    stage.call(ANN, "propose_action", action=ask("radar_5km"))
    reached = 0
    while discussion := stage.bots_turn()["discussion"]:
        reached = discussion["round"]
        stage.call(ANN, "insist")
    assert reached in rounds
    assert (stage.view()["open_question"]["question_id"] == "radar_5km") == (dominance < 9)
    assert "would answer that alike" in stage.said()[0]
    assert len(stage.said()) <= 3


def test_a_bot_agrees_to_a_good_idea_and_does_not_reopen_a_plan_that_it_lost():
    stage = BesideABot(dominance=1)
    stage.call(ANN, "propose_action", action=ask("precision_country"))
    stage.bots_turn()
    stage.call(HIDER, "release_answer")
    stage.call(ANN, "propose_action", action=go("london"))
    assert stage.bots_turn()["seekers"]["trip"]["destination_id"] == "london"
    assert stage.until(615).bots_turn()["discussion"] is None


def test_a_bot_answers_a_persons_talk_once():
    stage = BesideABot()
    stage.call(ANN, "send_message", text="What about Rome Termini?")
    stage.bots_turn()
    stage.bots_turn()
    [reply] = stage.said()
    assert reply.startswith("It can't be Rome Termini")


def test_views_and_results_stay_compact_late_in_a_round_on_europe():
    match = bot_match(GAME, ["bot:random"] * 3, 4, {"rounds": 1, "accidents": "harmless"})
    sizes, table = {}, Table(match)
    for count, _ in enumerate(steps(table)):
        if count % 40 == 0 and match.state.seekers_act:
            replies = {f"view {seat}": shown(match.view(seat), False) for seat in (HIDER, ANN)}
            for tool, arguments in [
                ("list_questions", {}),
                ("get_candidates", {}),
                ("get_schedule", {"station_id": "paris"}),
                ("get_connections", {"station_id": "paris"}),
                ("plan_route", {"from_station": "lisbon", "to_station": "warsaw"}),
                ("plan_route", {"from_station": "paris", "to_station": "bern"}),
            ]:
                try:
                    replies[tool] = match.call(ANN, tool, arguments)
                except Refusal:
                    continue
            for name, reply in replies.items():
                size = len(json.dumps(reply, separators=(",", ":"), ensure_ascii=False))
                sizes[name] = max(size, sizes.get(name, 0))
    assert len(sizes) == 7
    assert max(sizes.values()) <= MAX_CHARACTERS, sizes


def examples():
    for tool in GAME.tools:
        yield from ((tool.name, example) for example in tool.examples)
    page = (Path(__file__).parents[3] / "docs/hideseek.md").read_text(encoding="utf-8")
    for action in re.findall(r'\{"type".*?\}', GAME.briefing.text + page):
        yield "propose_action", {"action": json.loads(action)}


@pytest.mark.parametrize("name", ["classic", "europe"])
def test_every_example_call_is_accepted_at_some_point(name):
    stage = Stage(map=name, start_station="paris")
    moments = [stage.match.copy()]
    stage.hide("strasbourg").do(go("london"))
    stage.do(ask("radar_5km"))
    moments.append(stage.match.copy())
    moments.append(stage.until(700).match.copy())
    full = Stage(map=name, start_station="paris", ruleset="full").hide("strasbourg")
    moments += [full.match.copy(), full.reach("strasbourg").match.copy()]

    def is_accepted(match, seat, tool, arguments):
        try:
            return match.copy().call(seat, tool, arguments)
        except Refusal:
            return False

    for tool, arguments in examples():
        tries = (
            is_accepted(match, seat, tool, arguments) for match in moments for seat in (HIDER, ANN)
        )
        assert any(tries), (tool, arguments)


def test_a_model_is_asked_whenever_its_seat_has_to_decide_and_not_in_a_seekers_head_start():
    match = Match(GAME, [Player("", "bot")] * 3, 1, {"map": "classic", "rounds": 1})
    asked_in_vain = []

    def watch(table):
        for seat in match.seats:
            view = shown(match.view(seat), False)
            assert GAME.briefing.to_decide(view) or not view["todo"]
            if view["phase"] == "hiding" and view["role"] == "seeker":
                asked_in_vain.append(GAME.briefing.to_decide(view))

    play_out(match, watch)
    assert set(asked_in_vain) == {False}
    assert match.view(ANN)["dominance"]["hint"] in GAME.briefing.trait(match.view(ANN))
