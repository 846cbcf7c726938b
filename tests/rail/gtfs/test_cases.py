"""Small invented feeds, each with one fault that real ones have.

`cases/base` is healthy. Every other folder holds the files that differ from it.
"""

from pathlib import Path

import pytest

from tests.support.feeds import arrival

CASES = Path(__file__).with_name("cases")


@pytest.fixture
def case(read):
    def case(name):
        paths = [*(CASES / "base").iterdir(), *(CASES / name).iterdir()]
        return read({path.name: path.read_bytes() for path in paths}, None)

    return case


def test_stops_whose_parents_are_missing_still_form_stations(case):
    railmap, _ = case("missing-parents")
    birch, fir = (railmap.resolve_station(text).id for text in ("Birch", "fir:2"))
    assert len(railmap.stations) == 13
    assert arrival(railmap, birch, fir, "8:00") == "8:20"


@pytest.mark.parametrize("name", ["null-island", "route-type-undefined", "unknown-stop-on-bus"])
def test_a_bad_row_leaves_the_map_as_the_healthy_one(case, name):
    (railmap, summary), (healthy, _) = case(name), case("base")
    assert railmap.scale == healthy.scale
    assert railmap.lons == pytest.approx(healthy.lons)
    assert any(".txt, line " in line for line in summary.dropped + summary.mended)


def test_a_network_across_the_antimeridian_has_a_towns_scale(case):
    railmap, summary = case("antimeridian")
    assert railmap.scale.distance < 2 * case("base")[0].scale.distance
    assert not summary.mended


def test_a_bus_city_with_one_tram_is_whole_and_starts_when_it_runs(case):
    railmap, _ = case("bus-city-one-tram")
    assert len(railmap.stations) == 16
    assert 6 * 60 <= railmap.scale.start_minute <= 14 * 60


def test_times_from_a_second_time_zone_are_converted(case):
    railmap, summary = case("two-timezones")
    assert arrival(railmap, "gorse", "rowan", "7:59") == "8:30"
    assert "Europe/London were moved to Europe/Berlin" in summary.warnings[0]


def test_riders_stay_aboard_between_the_trips_of_a_block(case):
    assert arrival(case("block-through")[0], "gorse", "rowan", "7:59") == "8:16"


def test_a_forbidden_change_between_platforms(case):
    railmap, _ = case("type3-platforms")
    assert arrival(railmap, "alder", "nettle", "8:00") is None
    assert arrival(railmap, "cross", "nettle", "8:00") == "8:30"


def test_quotes_that_are_not_doubled(case):
    assert case("bad-quotes")[0].station("elm").name == 'Elm, "Old Mill"'
