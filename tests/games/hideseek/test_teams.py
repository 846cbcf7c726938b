"""Declining, naming a proposal, and teams of one to five seekers."""

import random

import pytest

from fogline.core import Refusal
from tests.support.hideseek import ANN, BEN, CY, DI, HIDER, Stage, ask, go, pause


def team(seats, seed=1):
    return Stage(seed, seats, ruleset="full").hide("f")


def open_ids(stage):
    return [each["id"] for each in stage.view()["discussion"]["proposals"]]


def test_declining_a_question_keeps_the_trip(seeking):
    seeking.do(go("c"))
    seeking.call(ANN, "propose_action", action=ask("radar_50km"))
    assert seeking.call(BEN, "decline")["status"] == "declined"
    view = seeking.view()
    assert (view["discussion"], view["open_question"]) == (None, None)
    assert view["seekers"]["trip"]["destination_id"] == "c"


def test_a_proposal_that_is_made_again_cannot_be_declined_for_ever(seeking):
    seeking.state.players[ANN].dominance, seeking.state.players[BEN].dominance = 9, 1
    for _ in range(2):
        seeking.call(ANN, "propose_action", action=go("c"))
        seeking.call(BEN, "decline")
    for _ in range(3):
        seeking.call(ANN, "insist")
        seeking.call(BEN, "insist")
    assert seeking.view()["seekers"]["trip"]["destination_id"] == "c"


def test_a_seeker_takes_back_a_proposal_by_declining_it(seeking):
    seeking.call(ANN, "propose_action", action=go("c"))
    seeking.call(ANN, "decline")
    assert seeking.refused(BEN, "agree") == "no_proposal"


def test_nobody_agrees_to_a_proposal_that_replaced_the_one_that_they_saw(seeking):
    seeking.call(ANN, "propose_action", action=go("c"))
    [seen] = open_ids(seeking)
    seeking.call(ANN, "propose_action", action=go("e"))
    for tool in ("agree", "decline"):
        assert seeking.refused(BEN, tool, proposal_id=seen) == "proposal_changed"
    seeking.call(BEN, "agree", proposal_id=open_ids(seeking)[0])
    assert seeking.view()["seekers"]["trip"]["destination_id"] == "e"


def test_a_lone_seeker_acts_at_once():
    stage = team(2)
    assert stage.call(ANN, "propose_action", action=go("c"))["status"] == "carried_out"
    assert stage.refused(ANN, "request", kind="go") == "no_partner"


def test_five_seekers_move_only_when_the_last_agrees():
    stage = team(6)
    stage.call(ANN, "propose_action", action=go("c"))
    statuses = [stage.call(seat, "agree")["status"] for seat in range(2, 6)]
    assert statuses == ["proposed"] * 3 + ["carried_out"]


def test_among_several_proposals_agree_must_name_one():
    stage = team(4)
    stage.call(ANN, "propose_action", action=go("c"))
    stage.call(BEN, "counter_propose", action=go("e"))
    assert stage.refused(CY, "agree") == "which_proposal"


@pytest.mark.parametrize(("ann", "destination"), [(6, "e"), (8, "c")])
def test_after_three_rounds_dominance_weighs_the_votes(ann, destination):
    stage = team(4)
    for seat, dominance in {ANN: ann, BEN: 4, CY: 3}.items():
        stage.state.players[seat].dominance = dominance
    stage.call(ANN, "propose_action", action=go("c"))
    stage.call(BEN, "counter_propose", action=go("e"))
    stage.call(CY, "agree", proposal_id=open_ids(stage)[1])
    for _ in range(3):
        assert stage.view()["seekers"]["trip"] is None
        for seat in (ANN, BEN, CY):
            stage.call(seat, "insist")
    assert stage.view()["seekers"]["trip"]["destination_id"] == destination
    assert stage.state.round.disputes == 1


def test_silent_seekers_go_along_with_most_of_the_others():
    stage = team(5)
    stage.call(ANN, "propose_action", action=go("c"))
    stage.call(BEN, "counter_propose", action=go("e"))
    stage.call(CY, "agree", proposal_id=open_ids(stage)[1])
    assert stage.view()["discussion"]["awaiting"] == [DI]
    assert stage.until(620).view()["seekers"]["trip"]["destination_id"] == "e"


@pytest.mark.parametrize("seed", range(20))
def test_any_discussion_ends_once_each_seeker_has_moved_four_times(seed):
    rng = random.Random(seed)
    stage = team(rng.randint(3, 6), seed)
    seekers, moves = stage.state.round.seeker_seats, 0
    stage.call(rng.choice(seekers), "propose_action", action=go("c"))
    while discussion := stage.view()["discussion"]:
        backers = [seat for each in discussion["proposals"] for seat in each["backers"]]
        assert len(backers) == len(set(backers))
        tool, arguments = rng.choice(
            [
                ("agree", {"proposal_id": rng.choice(open_ids(stage))}),
                ("decline", {}),
                ("insist", {}),
                ("counter_propose", {"action": rng.choice([go("e"), go("b"), pause(5)])}),
            ]
        )
        try:
            stage.call(rng.choice(discussion["awaiting"]), tool, **arguments)
        except Refusal:
            continue
        moves += 1
    assert 0 < moves < 4 * len(seekers)


def test_under_the_full_rules_seekers_talk_and_plan_in_the_head_start():
    stage = Stage(ruleset="full").until("7:00")
    stage.call(ANN, "send_message", text="East, I think.")
    stage.call(BEN, "request", kind="try", place="D")
    said = [(each["said"], each["at"]) for each in stage.view()["messages"]]
    assert said == [("East, I think.", 360), ("Let's try D.", 360)]
    assert stage.call(ANN, "plan_route", from_station="a", to_station="d")["routes"]
    assert stage.cannot(go("d")) == "wrong_phase"


def test_a_request_to_try_a_place_names_a_real_one(full):
    assert full.refused(ANN, "request", kind="try") == "invalid_arguments"
    assert full.refused(ANN, "request", kind="go", place="c") == "invalid_arguments"
    assert full.refused(ANN, "request", kind="try", place="Atlantis") == "unknown_station"
    assert full.refused(HIDER, "request", kind="go") == "wrong_role"
