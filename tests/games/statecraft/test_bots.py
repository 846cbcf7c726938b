import random
from dataclasses import replace

import pytest

from fogline.core import BotSeat
from fogline.core.play.playout import bot_match, make_bot, play_out, steps
from fogline.core.play.table import Table
from fogline.games.statecraft import GAME
from scripts.statecraft_ablations import SeatResult, rotations, summary
from scripts.statecraft_balance import play, won
from tests.support.statecraft import CAPITAL_A, A, B, C, Stage

COVERT = ("sabotage", "spy_city", "spy_comms", "campaign", "satellite")


def test_the_bot_uses_all_of_intelligence_and_beats_the_blind_one_that_uses_none():
    outcome = play(["bot:blind", "bot"], seed=2)
    assert won(1, outcome)
    assert not any(outcome.tallies[0][deed] for deed in COVERT)
    assert all(outcome.tallies[1][deed] for deed in COVERT)


@pytest.mark.parametrize("rival", ["bot:random", "bot:growth"])
def test_the_bot_conquers_a_nation_that_does_not_defend_itself(rival):
    outcome = play(["bot", rival], seed=3)
    assert won(0, outcome)
    assert outcome.details["reason"] == "conquest"


@pytest.mark.parametrize("thing", ["reports", "sabotage", "satellites", "propaganda"])
def test_each_baseline_bot_lacks_exactly_one_feature(thing):
    [full], [baseline] = GAME.bots["bot"].args, GAME.bots[f"bot:no_{thing}"].args
    assert replace(baseline, **{f"uses_{thing}": True}) == full != baseline


def test_the_ablations_play_no_rotation_twice_and_count_a_map_as_one_sample():
    table = ["bot", "bot:no_reports"] * 2
    assert len(rotations(table)) == 2
    assert len(rotations(["bot", "bot", "bot", "bot:no_reports"])) == 4

    def map_results(lead):
        scores = {"bot": 1000 + lead, "bot:no_reports": 1000}
        seats = [player for players in rotations(table) for player in players]
        return [SeatResult(player, scores[player], False, {"war": 1}) for player in seats]

    lines = list(summary(table, [map_results(lead) for lead in (100, 300) * 5]))
    assert lines[0].endswith("20 matches on 10 maps")
    # Student's t for ten maps, and not for twenty matches or forty pairs of seats.
    assert lines[3].endswith("bot leads by +200 (95%: +121 to +279)")


def test_a_bot_that_is_restarted_every_few_days_keeps_playing():
    table = Table(bot_match(GAME, ["bot", "bot"], 1, {"start": "developed", "days": 30}))
    bots = {seat: make_bot(table.match, seat, "bot") for seat in (0, 1)}
    for step, _ in enumerate(steps(table, bots)):
        if step % 150 == 0:
            bots[0] = make_bot(table.match, 0, "bot")
    assert table.match.outcome.tallies[0]["sabotage"] > 0


def test_six_random_bots_finish_a_match():
    match = play_out(
        bot_match(GAME, ["bot:random"] * 6, 5, {"start": "developed", "days": 20})
    ).match
    assert len(match.outcome.ranks) == 6


def bot_turn(stage):
    bot = GAME.bots["bot"](BotSeat(A, stage.match.settings, random.Random(1)))
    bot(stage.view(A), lambda tool, **arguments: stage.call(A, tool, **arguments))


def test_a_bot_turns_on_the_nation_that_was_framed_and_tells_its_ally_so():
    stage = Stage(days=10)
    stage.call(A, "found_city", unit_ids=stage.put(A, "settler", 817))
    stage.put(A, "spy", 320)
    stage.ally(A, B)
    stage.wait(days=3, hours=1)
    # This seat's character is forgiving, and takes this much before it plans a war.
    while sum(stage.opinion(A, C).values()) > -45:
        stage.call(B, "sabotage", unit_ids=stage.put(B, "spy", CAPITAL_A + 1), frame=C)
    stage.world.nations[A].memories[B].clear()
    stage.world.clear_cache()
    bot_turn(stage)
    assert any("attack Calmora" in line["said"] for line in stage.view(B)["messages"])


def test_a_bot_answers_a_persons_private_line():
    stage = Stage()
    stage.call(B, "say", text="Friends?", to=A)
    bot_turn(stage)
    assert [line["sender"] for line in stage.view(B)["messages"]] == [B, A]


def test_the_easy_bot_lets_even_a_nation_that_does_nothing_see_the_last_day():
    table = Table(bot_match(GAME, ["bot:easy", "bot"], 1, {"start": "developed"}))
    for _ in steps(table, {0: make_bot(table.match, 0, "bot:easy"), 1: lambda view, call: None}):
        pass
    outcome = table.match.outcome
    assert outcome.details["reason"] == "score"
    assert outcome.tallies[0]["capture"] > 0
    assert 0 < outcome.tallies[0]["sabotage"] <= 4
