"""Whatever befalls the trains, they move like trains, and nobody is told ahead of time."""

import gc
import json
import random
import weakref
from dataclasses import replace
from itertools import pairwise

import msgspec
import numpy as np
import pytest

from fogline.core.patches import diff
from fogline.games.hideseek.disruptions import Conditions, Day, day, timeline
from fogline.games.hideseek.disruptions.strikes import draw_strike
from fogline.games.hideseek.disruptions.weather import Weather
from fogline.rail.library import load_map
from fogline.rail.network import Scale
from fogline.rail.running import Deviation, Hold
from fogline.rail.units import NEVER, second_until
from tests.support.timetables import drawn_map

CLASSIC = load_map("classic")
# Time is so compressed here that nearly every train meets trouble, often several kinds at once.
ILL_FATED = drawn_map(
    """
    ICE 1 every 6 until 9:00: a 5:30, b 5:50-5:52, c 6:10, d 6:10, e 6:40
    RE 2 every 9 until 9:00: e 6:00, c 6:20:30, a 7:00
    """,
    scale=Scale(time=0.03),
)


def changes(today, until):
    now = 359
    while (now := today.next_change(now)) is not None and now <= until:
        yield now


def known(today, now):
    """All that a player can be told by `now`."""
    return today.view(now), today.running(now).deviations, today.news(0, now)


@pytest.mark.parametrize("seed", range(6))
def test_no_train_ever_jumps_runs_backward_or_arrives_early(seed):
    today, table = Day(ILL_FATED, Conditions(seed, 360)), ILL_FATED.timetable
    kinds = {(news.kind, news.fatal) for news in today.news(0, 1440)}
    assert {("delay", False), ("accident", False)} <= kinds
    for run in range(len(table.numbers)):
        moments = [359]
        while (change := today.next_change(moments[-1], [run])) is not None:
            moments.append(change)
        final = today.running(1440)
        for earlier, now in pairwise(moments):
            before, after = today.running(earlier), today.running(now)
            was, stands = before.position(run, now), after.position(run, now)
            assert (was.point, was.stop, was.share) == (stands.point, stands.stop, stands.share)
            assert stands.point == final.position(run, now).point
        clocks = [final.deviation(run).own_clock(second) for second in range(18000, 50000, 40)]
        assert all(0 <= later - sooner <= 40 for sooner, later in pairwise(clocks))
    assert (today.running(1440).times[0] >= table.arrive).all()


@pytest.mark.parametrize(("railmap", "seed"), [(ILL_FATED, 0), (ILL_FATED, 1), (CLASSIC, 2)])
def test_news_only_ever_puts_off_what_was_still_to_come(railmap, seed):
    today = Day(railmap, Conditions(seed, 360))
    before = np.concatenate(today.running(0).times)
    for now in changes(today, 900):
        after = np.concatenate(today.running(now).times)
        moved = after != before
        assert (before[moved] > second_until(now)).all()
        assert (after >= before).all()
        before = after
    assert (before != np.concatenate(today.running(0).times)).sum() > 100


@pytest.mark.parametrize("seed", range(3))
def test_a_day_is_the_same_however_it_is_stepped_through(seed):
    conditions = Conditions(seed, 360)
    stepped, minutes = Day(CLASSIC, conditions), (360, 431.7, 600, 640)
    expected = {}
    for now in sorted({*changes(Day(CLASSIC, conditions), 640), *minutes}):
        stepped.view(now)
        stepped.running(now)
        if now in minutes:
            expected[now] = json.dumps(stepped.view(now)), known(stepped, now)
    jumping = Day(CLASSIC, msgspec.json.decode(msgspec.json.encode(conditions), type=Conditions))
    jumping.next_change(0, range(0, 1000, 3))
    for now in random.Random(seed).sample(minutes, 4):
        assert (json.dumps(jumping.view(now)), known(jumping, now)) == expected[now]


@pytest.mark.parametrize("now", [360, 455.5, 590])
def test_what_is_known_now_does_not_depend_on_what_happens_later(now, monkeypatch):
    conditions, second = Conditions(struck_seed(), 360), second_until(now)
    real = Day(CLASSIC, conditions)
    expected, later = known(real, now), known(real, now + 120)
    draw_weather, incidents_of = timeline.draw_weather, timeline.incidents_of

    def other_weather(*arguments):
        spells = [spell for spell in draw_weather(*arguments).spells if spell.since <= second]
        return Weather([s._replace(until=s.until + 9999 * (s.until > second)) for s in spells])

    def no_more_incidents(*arguments):
        return [incident for incident in incidents_of(*arguments) if incident.second <= second]

    def no_new_strike(*arguments):
        strike = draw_strike(*arguments)
        return strike if strike.announced <= second else None

    monkeypatch.setattr(timeline, "draw_weather", other_weather)
    monkeypatch.setattr(timeline, "incidents_of", no_more_incidents)
    monkeypatch.setattr(timeline, "draw_strike", no_new_strike)
    other = Day(CLASSIC, conditions)
    assert known(other, now + 120) != later
    assert known(other, now) == expected


def test_nothing_changes_between_one_change_and_the_next():
    today = Day(CLASSIC, Conditions(3, 360))
    moments = list(changes(today, 600))
    assert len(moments) > 100
    for now, then in pairwise(moments):
        assert today.view(now) is today.view(then - 0.001)
        assert today.running(now) is today.running(then - 0.001)
        assert today.news(now, then - 0.001) == []


def test_the_view_shows_the_running_and_changes_in_small_ways():
    today, table = Day(CLASSIC, Conditions(3, 360)), CLASSIC.timetable
    views = [today.view(now) for now in changes(today, 720)]
    sizes = [len(json.dumps(diff(before, after))) for before, after in pairwise(views)]
    assert sum(sizes) / len(sizes) < 250
    shown = today.view(720)["scene"]["runs"]
    for run, deviation in today.running(720).deviations.items():
        if (entry := shown.get(str(run))) is None:
            assert today.running(720).position(run, 720).state == "finished" or (
                deviation.ends_at != NEVER and table.arrive[table.calls_of(run)][-1] <= 720 * 60
            )
        else:
            holds = tuple(Hold(*hold) for hold in entry.get("holds", ()))
            assert Deviation(holds, entry.get("ends_at", NEVER)) == deviation


def test_a_zone_in_the_view_is_where_the_weather_is():
    today = Day(CLASSIC, Conditions(4, 360))
    for now in range(360, 480, 20):
        zones = today.view(now)["weather"].values()
        for zone in zones:
            age = now - zone["since"]
            edge = (zone["radius_km"] + zone["radius_per_minute"] * age) / 111.2
            lat, lon = (zone[axis] + zone[f"{axis}_per_minute"] * age for axis in ("lat", "lon"))
            assert today.weather_at((lat + 0.99 * edge, lon), now) != "clear"
        assert today.weather_at((0, 0), now) == "clear"


def test_a_fatal_accident_ends_the_run_and_is_known_from_that_second():
    today = Day(CLASSIC, Conditions(4, 360))
    news = next(news for news in today.news(0, 1440, runs=[]) if news.fatal)
    assert today.fatal_accident(news.run, news.minute - 0.01) is None
    assert today.fatal_accident(news.run, news.minute) == news.minute
    assert today.running(news.minute).calls(news.run)[-1].arrive is None
    wreck = today.running(1440).position(news.run, 1440)
    (smoke,) = (a for a in today.view(news.minute)["accidents"].values() if a["run"] == news.run)
    assert (smoke["lat"], smoke["lon"]) == pytest.approx(wreck.point, abs=1e-4)


def struck_seed():
    strikes = ((seed, draw_strike(CLASSIC, Conditions(seed, 360))) for seed in range(999))
    return next(seed for seed, strike in strikes if strike and 460 < strike.announced / 60 < 580)


def test_a_strike_cancels_its_runs_from_when_it_is_announced():
    conditions = Conditions(struck_seed(), 360)
    today, strike = Day(CLASSIC, conditions), draw_strike(CLASSIC, conditions)
    announced = strike.announced / 60
    assert today.view(announced - 0.01)["strike"] is today.view(strike.ends / 60)["strike"] is None
    assert today.view(announced)["strike"]["operator"] == strike.operator
    assert [news.kind for news in today.news(announced - 0.01, announced)] == ["strike"]
    for run in strike.runs:
        assert today.running(announced - 0.01).departure(run, 0) is not None
        assert today.running(announced).departure(run, 0) is None
    assert "because of the strike" in today.news(announced - 0.01, announced, [run])[0].text


def test_a_day_is_kept_while_a_match_holds_its_conditions_and_no_longer():
    conditions = Conditions(7, 360)
    kept = weakref.ref(day(ILL_FATED, conditions))
    for seed in range(100, 110):
        day(ILL_FATED, Conditions(seed, 360))
    assert day(ILL_FATED, conditions) is kept()
    assert day(replace(ILL_FATED, name="other"), conditions) is not kept()
    del conditions
    for seed in range(100, 110):
        day(ILL_FATED, Conditions(seed, 360))
    gc.collect()
    assert kept() is None
