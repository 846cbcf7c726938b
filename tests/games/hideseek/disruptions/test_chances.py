"""Measured rates against the rules' figures, which are written out here on purpose."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from fogline.games.hideseek.disruptions import Conditions, Day
from fogline.games.hideseek.disruptions.hazards import Hazards, operator_factor
from fogline.games.hideseek.disruptions.incidents import incidents_of
from fogline.games.hideseek.disruptions.strikes import draw_strike
from fogline.games.hideseek.disruptions.weather import SKIES, Weather, WeatherPeriod, draw_weather
from fogline.rail.geometry import distance_km
from fogline.rail.library import load_map
from fogline.rail.live import LiveTimetable
from fogline.rail.network import Scale
from tests.support.timetables import drawn_map

DAY = 86400


def hour_long_runs(kind="RE", **extras):
    """A map with a thousand runs of one hour each."""
    return drawn_map(f"{kind} 1 every 1 until 22:40: a 6:01, b 7:01", **extras)


def by_run(railmap, sky, days, accidents="fatal"):
    """The incidents of each run that has any, under one sky that covers everything."""
    weather = Weather([WeatherPeriod(0, SKIES.index(sky), 0, 9 * DAY, 48, 2, 900, 0, 0, 0)])
    for seed in range(days):
        conditions = Conditions(seed, 0, accidents)
        hazards = Hazards(railmap, conditions, weather)
        troubled = hazards.cancelled | hazards.starts_late | (hazards.first_hit < 9 * DAY)
        for run in troubled.nonzero()[0].tolist():
            yield incidents_of(railmap, conditions, weather, hazards, run)


def kinds(*arguments):
    return Counter(incident.kind for incidents in by_run(*arguments) for incident in incidents)


def about(count):
    """Within four standard deviations."""
    return pytest.approx(count, abs=4 * count**0.5)


@pytest.mark.parametrize(
    ("sky", "days", "delay_percent", "accident_percent", "fatal_percent"),
    [
        ("clear", 200, 0.05, 0.005, 5),
        ("cloudy", 120, 0.1, 0.01, 5),
        ("rain", 50, 0.3, 0.03, 10),
        ("storm", 20, 0.8, 0.1, 10),
    ],
)
def test_each_kind_of_weather_has_its_rates_of_delays_and_accidents(
    sky, days, delay_percent, accident_percent, fatal_percent
):
    seen = kinds(hour_long_runs(), sky, days)
    minutes = (days * 1000 - seen["cancelled"]) * 60
    accidents = seen["accident"] + seen["fatal"]
    assert seen["delay"] == about(minutes * delay_percent / 100)
    assert accidents == about(minutes * accident_percent / 100)
    assert seen["fatal"] == about(accidents * fatal_percent / 100)


@pytest.mark.parametrize(("kind", "factor"), [("ICE", 2.5), ("IC", 0.6)], ids=["DB", "SBB"])
def test_an_operators_factor_multiplies_its_delays_but_not_its_accidents(kind, factor):
    seen = kinds(hour_long_runs(kind), "rain", 12)
    assert seen["delay"] == about(12_000 * 60 * 0.003 * factor)
    assert seen["accident"] + seen["fatal"] == about(12_000 * 60 * 0.0003)
    assert seen["late_start"] == about(12_000 * 0.02 * factor)
    assert seen["cancelled"] == about(12_000 * 0.004 * factor)


def test_an_operator_is_known_by_the_start_of_its_name():
    names = ("DB Regio Bayern", "DB Fernverkehr", "SNCF VOYAGEURS", "MAV", "NSB", "MTA")
    assert list(map(operator_factor, names)) == [2.2, 2.5, 1.4, 1.7, 1, 1]


def test_on_a_small_network_trouble_comes_sooner_and_is_shorter():
    city = hour_long_runs(scale=Scale(time=0.2))
    delays = [i.seconds for s in by_run(city, "clear", 10) for i in s if i.kind == "delay"]
    assert len(delays) == about(10_000 * 60 * 0.0005 * 5)
    assert (min(delays), max(delays)) == (60, 180)


def test_a_delay_starts_small_and_may_double_at_each_of_three_reviews():
    railmap = drawn_map("RE 1 every 1 until 22:40: a 6:01, b 16:01")
    doublings = Counter()
    for first, *rest in filter(None, by_run(railmap, "clear", 10, "off")):
        early = first.second < railmap.timetable.depart[2 * first.run] + 8 * 3600
        if first.kind == "delay" and early and all(each.kind == "delay_grows" for each in rest):
            assert 5 * 60 <= first.seconds <= 15 * 60
            assert [each.seconds for each in rest] == [first.seconds << n for n in range(len(rest))]
            gaps = [b.second - a.second for a, b in pairwise([first, *rest])]
            assert all(gap >= 15 * 60 for gap in gaps)
            assert sum(gaps) <= 90 * 60
            doublings[len(rest)] += 1
    assert max(doublings) == 3
    assert doublings[3] == about(doublings.total() * 0.6**3)
    assert doublings[0] == about(doublings.total() * (0.1 + 0.3 * 0.1 + 0.3**2 * 0.4))


def test_an_accident_halts_a_train_for_two_to_six_hours():
    found = by_run(hour_long_runs(), "storm", 4)
    halts = [
        each.seconds / 60 for incidents in found for each in incidents if each.kind == "accident"
    ]
    assert 120 <= min(halts) < 130
    assert 350 < max(halts) <= 360


def test_accidents_can_be_made_harmless_or_switched_off():
    harmless, off = (kinds(hour_long_runs(), "storm", 2, mode) for mode in ("harmless", "off"))
    assert (harmless["accident"] > 50, harmless["fatal"]) == (True, 0)
    assert (off["delay"] > 500, off["accident"], off["fatal"]) == (True, 0, 0)


def test_without_disruptions_nothing_happens():
    railmap = load_map("classic")
    day = Day(railmap, Conditions(1, 360, enabled=False))
    assert day.live_timetable(1400) is LiveTimetable.on_time(railmap)
    assert (day.next_change(0), day.next_change(0, [0]), day.news(0, 1400)) == (None, None, [])
    assert day.view(600)["weather"] == {}


def test_about_one_round_in_five_has_a_strike_with_notice():
    railmap = load_map("classic")
    strikes = [s for seed in range(1000) if (s := draw_strike(railmap, Conditions(seed, 360)))]
    assert len(strikes) == about(200)
    for strike in strikes:
        assert strike.begins - strike.announced >= 3600
        assert strike.runs
        assert {railmap.line_of(run).operator for run in strike.runs} == {strike.operator}


def test_a_strike_at_a_citys_only_operator_stops_some_of_its_lines():
    city = drawn_map("\n".join(f"U {n} every 10 until 23:00: a 6:00, s{n} 6:20" for n in range(6)))
    strike = next(s for seed in range(99) if (s := draw_strike(city, Conditions(seed, 360))))
    assert {city.line_of(run).name for run in strike.runs} == set(strike.lines)
    assert len(strike.lines) == 2


@pytest.mark.parametrize("scale", [Scale(), Scale(distance=0.02, time=0.25)])
def test_zones_come_drift_worsen_and_go_within_their_limits(scale):
    railmap, minute, km = replace(load_map("classic"), scale=scale), 60 * scale.time, scale.distance
    for seed in range(25):
        weather = draw_weather(railmap, Conditions(seed, 360), DAY)
        assert len(weather.periods_at(360 * 60)) in (2, 3)
        zones = {}
        for period in weather.periods:
            zones.setdefault(period.zone, []).append(period)
            speed = distance_km((period.lat, period.lon), period.centre(period.since + 60 * minute))
            assert 4.9 <= speed / km <= 30.1
            assert -20 <= period.radius_rate * 60 * minute / km <= 30
            assert period.radius > 0
        births = sorted({periods[0].since for periods in zones.values()})
        assert all(120 <= (b - a) / minute <= 240 for a, b in pairwise(births))
        for first, *rest in zones.values():
            assert 50 <= first.radius / km <= 200
            assert ([first, *rest][-1].until - first.since) / minute <= 360
            for before, after in pairwise([first, *rest]):
                assert (after.lat, after.lon) == before.centre(after.since)
                assert after.severity - before.severity in (0, 1)


def test_where_zones_overlap_the_worst_counts():
    rain, storm = (
        WeatherPeriod(0, 2, 0, 99, 0, 0, 200, 0, 0, 0),
        WeatherPeriod(1, 3, 0, 50, 0, 1, 50, 0, 0, 0),
    )
    weather = Weather([storm, rain])
    assert [weather.severity((0, lon), 10) for lon in (0, 1, 2)] == [2, 3, 0]
    assert weather.severity((0, 1), 50) == 2
