"""What wakes a waiting nation, and when."""

from collections import Counter

import pytest

from fogline.core.play.playout import bot_match, make_bot, steps
from fogline.core.play.table import Table
from fogline.games.statecraft import GAME
from tests.support.statecraft import CAPITAL_A, PORT_A, A, B, Stage


def next_wake(stage):
    """The hour at which A is next woken, and what it is told then besides the date."""
    table = Table(stage.match)
    table.wakeups.take_events(A)
    while not table.wakeups.woken(A):
        table.advance(table.match.now + 1)
    events = table.wakeups.take_events(A)
    return table.match.now, [event.text for event in events if event.kind != "day"]


def at_war():
    stage = Stage()
    stage.call(B, "declare_war", nation=A)
    return stage


@pytest.mark.parametrize(("make", "hour"), [(Stage, 48), (at_war, 24)])
def test_finished_work_is_batched_into_one_wake_up(make, hour):
    stage = make()
    stage.set_buildings(PORT_A, barracks=2)
    stage.call(A, "train", city_id=PORT_A, unit="infantry")
    stage.call(A, "train", city_id=CAPITAL_A, unit="infantry")
    woken_at, told = next_wake(stage)
    assert (woken_at, len(told)) == (hour, 2)
    assert next_wake(stage) == (hour + 96, [])


def test_every_fourth_day_is_announced_without_waking_anybody():
    table = Table(Stage().match)
    table.advance(9 * 24)
    days = [event for event in table.events if event.kind == "day"]
    assert [(event.at, event.wakes(A)) for event in days] == [(96, False), (192, False)]


def test_the_governors_work_causes_no_earlier_wake_up():
    stage = Stage()
    stage.call(A, "set_governor", on=True)
    woken_at, told = next_wake(stage)
    assert woken_at == 96
    assert "finished its factory" in "".join(told)


def test_a_new_settler_wakes_at_once():
    stage = at_war()
    stage.wait(50)
    done = stage.call(A, "train", city_id=CAPITAL_A, unit="settler")["done"]
    assert [next_wake(stage)[0] for _ in range(2)] == [96, done]


def test_an_enemy_is_reported_as_it_nears_a_city_and_again_as_it_attacks():
    stage = at_war()
    stage.call(B, "move", unit_ids=stage.put(B, "infantry", CAPITAL_A + 5), tile=CAPITAL_A)
    assert next_wake(stage) == (
        8,
        [f"Soldiers of Brevik are near {stage.city(CAPITAL_A)['name']}."],
    )
    assert "Brevik is attacking you" in next_wake(stage)[1][0]


def test_a_second_city_under_attack_raises_its_own_alarm():
    stage = at_war()
    armies = {city: stage.put(B, "infantry", city + 1) for city in (CAPITAL_A, PORT_A)}
    stage.wait(1)
    for city, army in armies.items():
        stage.call(B, "move", unit_ids=army, tile=city)
        began = stage.match.now
        woken_at, told = next_wake(stage)
        assert woken_at == began + 1
        assert stage.city(city)["name"] in told[0]


def test_an_unanswered_offer_and_idle_research_are_named_before_a_wait():
    stage, warning = Stage(), GAME.briefing.wait_warning
    assert "research" in warning(stage.view(A))
    stage.call(A, "research", technology="radio")
    assert warning(stage.view(A)) == ""
    stage.call(B, "offer_treaty", nation=A, treaty="alliance")
    assert "Brevik's offer of alliance with answer_offer: it lapses at hour 192" in warning(
        stage.view(A)
    )
    assert warning(stage.view(B)).count("offer") == 0


def test_over_a_whole_match_a_nation_hears_every_alert_offer_and_message_in_its_own_hour():
    match = bot_match(GAME, ["bot:delegate", "bot", "bot"], 4, {"start": "developed"})
    table, bots = Table(match), {s: make_bot(match, s, match.players[s].kind) for s in match.seats}
    delegate, asked_at = bots[A], []

    def when_asked(view, call):
        asked_at.append(view["now"])
        return delegate(view, call)

    for _ in steps(table, {**bots, A: when_asked}):
        pass
    urgent = [
        event
        for event in table.events
        if event.reaches(A)
        and (event.data.get("alert") or event.data.get("sender") not in (None, A))
    ]
    assert Counter(event.kind for event in urgent).keys() >= {"message", "battle", "sabotage"}
    assert {event.at for event in urgent if event.at < match.now} <= set(asked_at)
    assert len(asked_at) < 1.5 * match.now / 24
