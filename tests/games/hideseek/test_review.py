"""The arena's tallies, on a railway small enough to work them out on paper."""

import math

import pytest

from fogline.agents.arena.analysis import analyse
from tests.support.hideseek import ANN, BEN, HIDER, Stage, ask, go, pause


class Reviewed(Stage):
    def __init__(self, **settings):
        super().__init__(**settings)
        self._start = self.match.copy()

    def tallies(self, seat):
        return analyse(self._start, self.table.inputs)[seat]

    def propose(self, seat, action):
        return self.call(seat, "propose_action", action=action)


@pytest.fixture
def stage():
    return Reviewed().hide("d")


def test_a_question_earns_its_author_the_bits_that_its_answer_gave(stage):
    before = len(stage.state.round.candidates)
    stage.learn("relative_north_south")
    after = len(stage.state.round.candidates)
    assert 0 < after < before
    assert stage.tallies(ANN)["bits_per_question"] == pytest.approx(math.log2(before / after))
    assert "bits_per_question" not in stage.tallies(BEN)
    assert stage.tallies(HIDER) == {}


def test_a_question_that_is_never_answered_earns_nothing(stage):
    stage.do(ask("relative_north_south"))
    assert stage.tallies(ANN)["bits_per_question"] == 0


def test_the_fastest_way_to_the_hider_loses_nothing(stage):
    assert stage.reach("d").state.results[0].outcome == "found"
    assert stage.tallies(ANN)["minutes_lost_per_move"] == 0


def test_a_wait_that_misses_the_hourly_train_loses_its_author_an_hour(stage):
    stage.propose(BEN, pause(60))
    stage.call(ANN, "agree")
    stage.until(stage.match.now + 60).reach("d")
    assert stage.tallies(BEN)["minutes_lost_per_move"] == 60
    assert stage.tallies(ANN)["minutes_lost_per_move"] == 0


def test_the_losses_of_all_moves_add_up_to_the_time_over_the_direct_way(stage):
    result = stage.reach("f").reach("d").state.results[0]
    lost = result.hidden_minutes - result.direct_minutes
    assert lost > 0
    assert stage.tallies(ANN)["minutes_lost"] == pytest.approx(lost)
    assert stage.tallies(ANN)["minutes_lost_per_move"] == pytest.approx(lost / 2)


def test_seekers_who_never_move_both_lose_the_whole_round(stage):
    result = stage.until(stage.view()["seeking_ends"]).state.results[0]
    lost = result.hidden_minutes - result.direct_minutes
    assert stage.tallies(ANN)["minutes_lost"] == stage.tallies(BEN)["minutes_lost"] == lost > 0


def disputes_won(stage, seat):
    tallies = stage.tallies(seat)
    return tallies["disputes_won_by_persuasion"], tallies["disputes_won_by_dominance"]


@pytest.fixture
def dispute(stage):
    stage.propose(ANN, go("c"))
    stage.propose(BEN, go("e"))
    return stage


def test_a_rival_who_gives_way_was_persuaded(dispute):
    dispute.call(ANN, "agree")
    assert (disputes_won(dispute, ANN), disputes_won(dispute, BEN)) == ((0, 0), (1, 0))


def test_a_deadlock_is_won_by_dominance(dispute):
    while talk := dispute.state.round.discussion:
        dispute.call(talk.awaiting[0], "insist")
    winner = ANN if dispute.state.round.seekers.trip.destination_id == "c" else BEN
    assert disputes_won(dispute, winner) == (0, 1)
    assert disputes_won(dispute, ANN + BEN - winner) == (0, 0)


def test_a_rival_who_falls_silent_was_not_persuaded(dispute):
    dispute.until(dispute.state.round.discussion.lapses_at)
    assert dispute.state.round.disputes == 1
    assert disputes_won(dispute, ANN) == disputes_won(dispute, BEN) == (0, 0)
