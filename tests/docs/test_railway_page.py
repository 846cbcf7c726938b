import doctest
from pathlib import Path

from fogline.games.hideseek.disruptions import Conditions, day
from fogline.rail import library, planner, running


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs" / "railway.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


def test_the_example_of_release_0_1_0_still_runs():
    classic = library.load_map("classic")
    journey = planner.plan(running.on_time(classic), "london", "munich-hbf", depart=8 * 60)
    assert (journey.legs[0].from_station, journey.legs[-1].to_station) == ("london", "munich-hbf")
    known_at_eight = day(classic, Conditions(seed=1, start=6 * 60)).running(8 * 60)
    assert planner.plan(known_at_eight, "london", "munich-hbf", depart=8 * 60).arrive > 8 * 60
