"""The first mission, against the real bots and against people who do not play along."""

import pytest

from fogline.core import Match, Player, Refusal
from fogline.games.statecraft import GAME
from fogline.games.statecraft.intelligence import espionage
from fogline.games.statecraft.mission import progress
from scripts.statecraft_mission import Newcomer, main, new_mission, play
from tests.support.statecraft import A, B, C, SeatRecorder, Stage


def among_people(seed=1, **settings):
    """A plays the mission, and B and C do only what the test says."""
    stage = Stage()
    stage.match = Match(
        GAME, [Player("Ada"), Player("Bo"), Player("Cy")], seed, {"start": "mission", **settings}
    )
    return stage


def mission_of(stage):
    return stage.view(A)["mission"]


def statuses(view):
    return [step["status"] for step in view["mission"]["steps"]]


def follow_until(stage, tool):
    """Follows the instructions until they ask for that tool, and gives its arguments."""
    for _ in range(300):
        call = mission_of(stage)["call"]
        if call and call["tool"] == tool:
            return call["arguments"]
        if call:
            stage.call(A, call["tool"], **call["arguments"])
        stage.wait(1)
    raise AssertionError(f"the instructions never came to {tool}")


def follow_through(stage, tool):
    return stage.call(A, tool, **follow_until(stage, tool))


def odds(monkeypatch, *, identified, framed):
    monkeypatch.setattr(espionage, "IDENTIFIED", identified)
    monkeypatch.setattr(espionage, "FRAMED", framed)


def after(opening, then):
    """A player who makes some moves of its own first."""
    opened = []

    def take_turn(view, call):
        if opened:
            return then(view, call)
        opened.append(opening(view, call))
        return view["now"] + 1

    return take_turn


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_the_instructions_alone_lead_through_the_whole_story_in_any_seat(seat):
    match, player = new_mission(seat + 1, seat), Newcomer()
    play(match, player)
    view, mission = match.view(seat), match.state.mission
    assert (statuses(view), player.refusals) == (["done"] * 3, [])
    assert (view["result"]["reason"], view["result"]["winners"]) == ("mission", [seat])
    assert match.now < 8 * 60 * 2
    spied, framed, dealt = (step["outcome"] for step in view["mission"]["steps"])
    garrison = view["desk_scene"]["reports"][0]["garrison"]["infantry"]
    assert garrison >= 8
    assert f": {garrison}. In your whole army: 2." in spied
    assert framed.endswith("denies it. Their alliance is over.")
    assert "gave you" in dealt
    told = {(line["kind"], line["actor"], line["target"]) for line in view["declassified_scene"]}
    assert ("accusation", mission.neighbour, mission.rival) in told
    assert ("denial", mission.rival, mission.neighbour) in told
    assert all("mission" not in match.view(other) for other in (mission.rival, mission.neighbour))


def test_a_player_who_wastes_every_spy_is_led_to_train_more():
    def disband_the_spies(view, call):
        call("disband", unit_ids=[spy["id"] for spy in view["desk_scene"]["spies"]])

    match, player = new_mission(1), Newcomer()
    play(match, after(disband_the_spies, player))
    assert any(text.startswith("You have no spy left. Train one") for text in player.read)
    assert (statuses(match.view(A)), player.refusals) == (["done"] * 3, [])


def test_a_player_who_is_caught_every_time_still_gets_a_deal_and_an_end(monkeypatch):
    odds(monkeypatch, identified=1, framed=1)
    match, player = new_mission(1), Newcomer()
    play(match, player)
    assert any("your spy was identified, and Calmora accuses you" in text for text in player.read)
    assert statuses(match.view(A)) == ["done", "missed", "done"]
    assert match.view(A)["result"]["reason"] == "score"
    assert match.view(A)["day"] < match.view(A)["last_day"]


def test_a_deal_made_first_counts_and_a_gift_does_not():
    stage = among_people()
    for ask, status in (({}, "open"), ({"map": True}, "done")):
        deal = stage.call(A, "propose_deal", nation=B, give={"money": 50}, ask=ask)
        stage.call(B, "answer_deal", deal_id=deal["deal_id"], accept=True)
        assert statuses(stage.view(A)) == ["open", "open", status]
    assert mission_of(stage)["steps"][2]["outcome"] == "Brevik gave you a map, for 50 million."
    assert mission_of(stage)["current"] == "spy"


def test_a_forged_report_and_an_intercept_are_not_the_report_that_is_asked_for():
    stage = among_people()
    arguments = follow_until(stage, "spy_city")
    stage.call(A, "forge_report", city_id=arguments["city_id"], defences={"infantry": 1})
    stage.call(A, "spy_comms", **arguments)
    assert mission_of(stage)["current"] == "spy"
    follow_through(stage, "spy_city")
    assert mission_of(stage)["current"] == "false_flag"


def test_a_sabotage_that_blames_nobody_is_explained_and_a_late_accusation_counts():
    stage = among_people()
    stage.call(A, "sabotage", unit_ids=follow_until(stage, "sabotage")["unit_ids"])
    assert mission_of(stage)["story"].startswith("You planted no evidence")
    follow_through(stage, "sabotage")
    stage.wait(progress.ACCUSATION_HOURS)
    assert mission_of(stage)["story"].startswith("Try 1 failed: Calmora has not accused Brevik.")
    stage.call(C, "accuse", nation=B, charge="sabotage")
    stage.wait(progress.QUARREL_HOURS)
    outcome = mission_of(stage)["steps"][1]["outcome"]
    assert outcome.endswith("Brevik says nothing. Their alliance holds, for now.")


def test_a_refusal_leads_to_another_offer_and_a_counter_offer_to_an_answer():
    stage = among_people()
    stage.call(B, "leave_alliance", nation=C)
    follow_through(stage, "sabotage")
    stage.call(C, "accuse", nation=B, charge="sabotage")
    stage.call(B, "deny", accusation_id=1)
    refused = follow_through(stage, "propose_deal")
    stage.call(C, "answer_deal", deal_id=refused["deal_id"], accept=False)
    assert mission_of(stage)["story"].startswith("Calmora would not take an alliance")
    follow_through(stage, "propose_deal")
    stage.call(B, "propose_deal", nation=A, give={"keep_out": True}, ask={"money": 900})
    follow_through(stage, "answer_deal")
    stage.wait(progress.CLOSING_HOURS)
    outcome = mission_of(stage)["steps"][2]["outcome"]
    assert outcome == "Brevik gave you a promise to keep out, for 900 million."
    assert stage.match.outcome.ranks[A] == 1


def test_a_player_who_makes_war_on_everybody_is_told_to_offer_peace():
    stage = among_people()
    follow_through(stage, "sabotage")
    stage.call(C, "accuse", nation=B, charge="sabotage")
    for enemy in (B, C):
        stage.call(A, "declare_war", nation=enemy)
    assert follow_until(stage, "propose_deal") == {"nation": B, "treaty": "peace"}


def test_people_who_never_answer_can_not_keep_the_mission_from_ending():
    match, player = Match(GAME, [Player("Ada")] * 3, 1, {"start": "mission"}), Newcomer()
    while not match.outcome:
        player(match.view(A), lambda tool, **arguments: match.call(A, tool, arguments))
        match.advance(player.ready_at)
    assert (statuses(match.view(A)), player.refusals) == (["done", "missed", "missed"], [])
    assert match.view(A)["day"] < match.view(A)["last_day"]


def test_the_mission_does_not_tell_whom_the_victim_blames(monkeypatch):
    received, suspects = [], []
    for identified, framed in ((1, 0), (0, 1), (0, 0)):
        odds(monkeypatch, identified=identified, framed=framed)
        stage = among_people()
        arguments, tap = follow_until(stage, "sabotage"), SeatRecorder(stage, A)
        tap.call(A, "sabotage", **arguments)
        tap.wait(2 * progress.ACCUSATION_HOURS)
        received.append(tap.received())
        suspects.append(stage.news(C, "sabotage")[0]["suspect"])
    assert suspects == [A, B, None]
    assert received[0] == received[1] == received[2]


def test_the_mission_ends_when_its_player_falls():
    stage = among_people()
    [home] = stage.world.cities_of(A)
    army = stage.put(B, "armour", stage.world.grid.around[home.id][0], 20)
    stage.call(B, "declare_war", nation=A)
    stage.call(B, "move", unit_ids=army, tile=home.id)
    stage.wait(days=10)
    assert stage.match.outcome.ranks[A] == 3
    assert stage.world.hour - stage.world.nations[A].defeated_at <= 1
    assert mission_of(stage)["call"] is None


def test_a_model_finds_the_next_call_in_to_do_and_a_restart_loses_nothing():
    stage = among_people()
    arguments = follow_until(stage, "sabotage")
    line = (
        "Mission: Sabotage the tile under your spy, and blame Brevik. "
        f'Call sabotage with {{"unit_ids": {arguments["unit_ids"]}, "frame": 1}}.'
    )
    before = mission_of(stage)
    stage.restart()
    assert (stage.view(A)["to_do"][0], mission_of(stage)) == (line, before)
    assert stage.news(A, "mission")[0]["text"] == before["steps"][0]["outcome"]
    assert "Aldoria's first mission" in stage.news(B, "mission")[0]["text"]


def test_no_spy_wears_down_while_a_newcomer_reads():
    stage = among_people()
    stage.wait(days=40)
    spies = [unit for unit in stage.view(A)["scene"]["units"].values() if unit["kind"] == "spy"]
    assert [spy["hp"] for spy in spies] == [100] * 7


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_the_mission_takes_three_seats(seats):
    with pytest.raises(Refusal, match=f"With these settings Statecraft takes 3 seats, not {seats}"):
        Match(GAME, [Player("Ada")] * seats, 1, {"start": "mission"})


def test_the_script_counts_each_matchs_results(capsys):
    main(["--matches", "2", "--first-seed", "1"])
    assert "\naccomplished: 2\n" in capsys.readouterr().out
