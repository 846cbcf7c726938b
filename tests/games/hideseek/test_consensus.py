import pytest

from tests.support.hideseek import ANN, BEN, HIDER, Stage, go, pause


def disagree(stage):
    stage.call(ANN, "propose_action", action=go("b"))
    stage.call(BEN, "counter_propose", action=go("e"))
    return stage


def deadlock(stage, ann, ben):
    stage.state.players[ANN].dominance, stage.state.players[BEN].dominance = ann, ben
    for number in (1, 2, 3):
        assert (stage.view()["discussion"]["round"], bound_for(stage)) == (number, None)
        stage.call(ANN, "insist")
        stage.call(BEN, "insist")
    return bound_for(stage)


def bound_for(stage):
    trip = stage.view()["seekers"]["trip"]
    return trip and trip["destination_id"]


def test_nothing_happens_until_the_partner_agrees(seeking):
    assert seeking.call(ANN, "propose_action", action=go("b"))["status"] == "proposed"
    assert seeking.refused(ANN, "agree") == "no_proposal"
    assert (bound_for(seeking), seeking.view()["discussion"]["awaiting"]) == (None, [BEN])
    assert seeking.call(BEN, "agree")["status"] == "carried_out"
    assert (bound_for(seeking), seeking.view()["discussion"]) == ("b", None)


def test_proposing_the_same_thing_in_other_words_is_agreeing(seeking):
    seeking.call(ANN, "propose_action", action=go("b"))
    assert seeking.call(BEN, "propose_action", action=go("B"))["status"] == "carried_out"


def test_a_proposal_wakes_the_partner_and_not_the_hider(seeking):
    for seat in (HIDER, BEN):
        seeking.call(seat, "get_visible_state")
    seeking.call(ANN, "propose_action", action=go("b"))
    assert [seeking.call(seat, "wait")["woken"] for seat in (HIDER, BEN)] == ["timeout", "event"]


@pytest.mark.parametrize(("ann", "ben", "destination"), [(8, 3, "b"), (4, 5, "e")])
def test_after_three_rounds_the_higher_dominance_wins(seeking, ann, ben, destination):
    assert deadlock(disagree(seeking), ann, ben) == destination


def test_a_coin_decides_between_equals():
    assert {deadlock(disagree(Stage(seed).hide("f")), 5, 5) for seed in range(12)} == {"b", "e"}


def test_a_seat_moves_once_in_a_round_of_discussion(seeking):
    disagree(seeking).call(ANN, "insist")
    assert seeking.refused(ANN, "insist") == "not_your_turn"
    seeking.call(ANN, "counter_propose", action=go("c"))
    assert seeking.view()["discussion"]["round"] == 1
    seeking.call(BEN, "counter_propose", action=go("d"))
    assert seeking.view()["discussion"]["round"] == 2
    seeking.call(BEN, "agree")
    assert bound_for(seeking) == "c"


def test_a_silent_partner_is_taken_to_agree_after_45_real_seconds_and_talk_does_not_extend_it(
    seeking,
):
    seeking.call(ANN, "propose_action", action=go("b"))
    [limit] = seeking.limits()
    seeking.call(BEN, "send_message", text="Hmm.")
    assert (seeking.limits(), limit.seconds) == ([limit], 45)
    seeking.table.expire(limit.key)
    assert (bound_for(seeking), seeking.limits()) == ("b", [])


def test_each_move_gives_the_partner_a_new_45_seconds(seeking):
    [first] = disagree(seeking).limits()
    seeking.call(ANN, "insist")
    [second] = seeking.limits()
    seeking.table.expire(second.key)
    assert (first.key != second.key, bound_for(seeking)) == (True, "b")


def test_a_partner_who_has_left_agrees_at_once(seeking):
    [limit] = disagree(seeking).limits(away=[BEN])
    seeking.table.expire(limit.key)
    assert (limit.seconds, bound_for(seeking)) == (0, "b")


def test_in_lockstep_a_partner_who_only_waits_is_taken_to_agree_too(seeking):
    seeking.call(ANN, "propose_action", action=go("b"))
    assert bound_for(seeking.until("10:10")) == "b"


def test_if_the_named_train_has_gone_by_the_agreement_both_are_told(seeking):
    seeking.call(ANN, "propose_action", action=go("e", seeking.train("a", "10:05")))
    assert seeking.until("10:06").call(BEN, "agree")["status"] == "failed"
    assert all("has gone" in seeking.heard(seat, "failed")[0] for seat in (ANN, BEN))
    assert bound_for(seeking) is None


def test_if_the_planners_train_has_gone_they_are_told_and_take_the_next(seeking):
    seeking.call(ANN, "propose_action", action=go("e"))
    assert "has gone" in seeking.until("10:06").call(BEN, "agree")["text"]
    assert seeking.view()["seekers"]["trip"]["arrive"] == 11 * 60 + 35


def test_a_seat_sees_a_hint_then_its_own_dominance_and_finally_everybodys():
    stage = Stage(rounds=1).hide("f")
    numbers = [player.dominance for player in stage.state.players]
    assert stage.view()["dominance"]["score"] is None
    view = stage.until("22:00").view()
    assert view["dominance"]["score"] == numbers[ANN]
    assert not any("dominance" in player for player in view["players"])
    for seat in range(3):
        stage.call(seat, "next_round")
    assert [player["dominance"] for player in stage.view()["players"]] == numbers


def test_the_outcome_tells_how_often_each_seeker_got_its_way():
    stage = Stage(rounds=1).hide("f")
    stage.do(pause(1))
    disagree(stage).call(ANN, "agree")
    for seat in range(3):
        stage.until("22:00").call(seat, "next_round")
    shares = [tally.get("share_of_disputes_won") for tally in stage.match.outcome.tallies]
    assert shares == [None, 0, 1]


@pytest.mark.parametrize("hears", [True, False])
def test_the_hider_follows_the_seekers_talk_only_if_the_setting_says_so(hears):
    stage = disagree(Stage(hider_hears_seekers=hears).hide("f"))
    stage.call(ANN, "send_message", text="Trust me.")
    stage.call(HIDER, "send_message", text="Cold!")
    view = stage.view(HIDER)
    assert [message["said"] for message in view["messages"]] == ["Trust me."] * hears + ["Cold!"]
    assert bool(view["discussion"]) == bool(stage.heard(HIDER, "proposal")) == hears
    assert [message["said"] for message in stage.view(BEN)["messages"]] == ["Trust me.", "Cold!"]
