"""With any disruptions, trains still move like trains, and nobody learns of one ahead of time."""

import gc
import json
import random
import weakref
from dataclasses import replace
from itertools import pairwise

import msgspec
import numpy as np
import pytest

from fogline.core.records.patches import diff
from fogline.games.hideseek.disruptions import Conditions, Day, day, timeline
from fogline.games.hideseek.disruptions.strikes import draw_strike
from fogline.games.hideseek.disruptions.weather import Weather
from fogline.rail.library import load_map
from fogline.rail.live import Deviation, Hold
from fogline.rail.network import Scale
from fogline.rail.units import NEVER, floor_seconds
from tests.support.timetables import drawn_map

CLASSIC = load_map("classic")
# Time is so compressed here that nearly every train meets trouble, often several kinds at once.
ACCIDENT_PRONE = drawn_map(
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
    """All that a player may know by `now`."""
    return today.view(now), today.live_timetable(now).deviations, today.news(0, now)


@pytest.mark.parametrize("seed", range(6))
def test_no_train_ever_jumps_runs_backward_or_arrives_early(seed):
    today, table = Day(ACCIDENT_PRONE, Conditions(seed, 360)), ACCIDENT_PRONE.timetable
    kinds = {(news.kind, news.fatal) for news in today.news(0, 1440)}
    assert {("delay", False), ("accident", False)} <= kinds
    for run in range(len(table.numbers)):
        moments = [359]
        while (change := today.next_change(moments[-1], [run])) is not None:
            moments.append(change)
        final = today.live_timetable(1440)
        for earlier, now in pairwise(moments):
            before, after = today.live_timetable(earlier), today.live_timetable(now)
            was, stands = before.position(run, now), after.position(run, now)
            assert (was.point, was.stop, was.share) == (stands.point, stands.stop, stands.share)
            assert stands.point == final.position(run, now).point
        clocks = [final.deviation(run).scheduled_time(second) for second in range(18000, 50000, 40)]
        assert all(0 <= later - sooner <= 40 for sooner, later in pairwise(clocks))
    assert (today.live_timetable(1440).times[0] >= table.arrive).all()


@pytest.mark.parametrize(
    ("railmap", "seed"), [(ACCIDENT_PRONE, 0), (ACCIDENT_PRONE, 1), (CLASSIC, 2)]
)
def test_an_incident_only_postpones_times_that_were_still_in_the_future(railmap, seed):
    today = Day(railmap, Conditions(seed, 360))
    before = np.concatenate(today.live_timetable(0).times)
    for now in changes(today, 900):
        after = np.concatenate(today.live_timetable(now).times)
        moved = after != before
        assert (before[moved] > floor_seconds(now)).all()
        assert (after >= before).all()
        before = after
    assert (before != np.concatenate(today.live_timetable(0).times)).sum() > 100


@pytest.mark.parametrize("seed", range(3))
def test_a_day_is_the_same_however_it_is_stepped_through(seed):
    conditions = Conditions(seed, 360)
    stepped, minutes = Day(CLASSIC, conditions), (360, 431.7, 600, 640)
    expected = {}
    for now in sorted({*changes(Day(CLASSIC, conditions), 640), *minutes}):
        stepped.view(now)
        stepped.live_timetable(now)
        if now in minutes:
            expected[now] = json.dumps(stepped.view(now)), known(stepped, now)
    jumping = Day(CLASSIC, msgspec.json.decode(msgspec.json.encode(conditions), type=Conditions))
    jumping.next_change(0, range(0, 1000, 3))
    for now in random.Random(seed).sample(minutes, 4):
        assert (json.dumps(jumping.view(now)), known(jumping, now)) == expected[now]


@pytest.mark.parametrize("now", [360, 455.5, 590])
def test_what_is_known_now_does_not_depend_on_what_happens_later(now, monkeypatch):
    conditions, second = Conditions(seed_with_strike(), 360), floor_seconds(now)
    real = Day(CLASSIC, conditions)
    expected, later = known(real, now), known(real, now + 120)
    draw_weather, incidents_of = timeline.draw_weather, timeline.incidents_of

    def other_weather(*arguments):
        periods = [period for period in draw_weather(*arguments).periods if period.since <= second]
        return Weather([s._replace(until=s.until + 9999 * (s.until > second)) for s in periods])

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
        assert today.live_timetable(now) is today.live_timetable(then - 0.001)
        assert today.news(now, then - 0.001) == []


def test_the_view_matches_the_live_timetable_and_its_patches_are_small():
    today, table = Day(CLASSIC, Conditions(3, 360)), CLASSIC.timetable
    views = [today.view(now) for now in changes(today, 720)]
    sizes = [len(json.dumps(diff(before, after))) for before, after in pairwise(views)]
    assert sum(sizes) / len(sizes) < 250
    shown = today.view(720)["scene"]["runs"]
    for run, deviation in today.live_timetable(720).deviations.items():
        if (entry := shown.get(str(run))) is None:
            assert today.live_timetable(720).position(run, 720).state == "finished" or (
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
    assert today.live_timetable(news.minute).calls(news.run)[-1].arrive is None
    wreck = today.live_timetable(1440).position(news.run, 1440)
    (smoke,) = (a for a in today.view(news.minute)["accidents"].values() if a["run"] == news.run)
    assert (smoke["lat"], smoke["lon"]) == pytest.approx(wreck.point, abs=1e-4)


def seed_with_strike():
    strikes = ((seed, draw_strike(CLASSIC, Conditions(seed, 360))) for seed in range(999))
    return next(seed for seed, strike in strikes if strike and 460 < strike.announced / 60 < 580)


def test_a_strike_cancels_its_runs_from_when_it_is_announced():
    conditions = Conditions(seed_with_strike(), 360)
    today, strike = Day(CLASSIC, conditions), draw_strike(CLASSIC, conditions)
    announced = strike.announced / 60
    assert today.view(announced - 0.01)["strike"] is today.view(strike.ends / 60)["strike"] is None
    assert today.view(announced)["strike"]["operator"] == strike.operator
    assert [news.kind for news in today.news(announced - 0.01, announced)] == ["strike"]
    for run in strike.runs:
        assert today.live_timetable(announced - 0.01).departure(run, 0) is not None
        assert today.live_timetable(announced).departure(run, 0) is None
    assert "because of the strike" in today.news(announced - 0.01, announced, [run])[0].text


def test_a_day_is_cached_while_a_match_holds_its_conditions_and_no_longer():
    conditions = Conditions(7, 360)
    kept = weakref.ref(day(ACCIDENT_PRONE, conditions))
    for seed in range(100, 110):
        day(ACCIDENT_PRONE, Conditions(seed, 360))
    assert day(ACCIDENT_PRONE, conditions) is kept()
    assert day(replace(ACCIDENT_PRONE, name="other"), conditions) is not kept()
    del conditions
    for seed in range(100, 110):
        day(ACCIDENT_PRONE, Conditions(seed, 360))
    gc.collect()
    assert kept() is None
