"""The examples and sizes in docs/maps.md are true."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fogline.cli.maps import app
from fogline.rail import builtin
from fogline.rail.builtin.lines import parse_lines
from fogline.rail.library import load_map

PAGE = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_route_example_prints_what_the_page_shows():
    command, _, output = example("console").partition("\n")
    assert CliRunner().invoke(app, shlex.split(command)[4:]).stdout == output


def test_the_lines_example_is_a_valid_source():
    sheet = parse_lines(example("lines"), "maps.md")
    assert [(s.frequency, s.daily) for s in sheet.services] == [(30, False), (4, True)]
    assert {town for s in sheet.services for town in s.towns} <= builtin.atlas().stations.keys()


@pytest.mark.parametrize("name", builtin.TITLES)
def test_the_table_gives_the_size_of_each_map(name):
    railmap = load_map(name)
    countries = {station.country for station in railmap.stations}
    assert f"| {len(railmap.stations)} | {len(countries)} | {len(railmap.lines)} |" in PAGE
