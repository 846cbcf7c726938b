"""The bundled games use only what a third party may, and what is public stays public."""

import ast
import dataclasses
import doctest
import re

import pytest

import fogline.core
import fogline.rail
from tests.support.server import ROOT

PUBLIC = {
    f"{package.__name__}.{name}"
    for package in (fogline.core, fogline.rail)
    for name in package.__all__
}
GAMES = [
    *(path.parent for path in sorted(ROOT.glob("src/fogline/games/*/__init__.py"))),
    ROOT / "examples/liars_dice",
]
RAIL_PAGE = ROOT / "docs/rail-library.md"

# Each of these names is a promise. Add to the lists, and never remove from them.
CORE_NAMES = """
    Analyst Arguments Attention Bot BotSeat Briefing Call CallTool ChatLine Classes Clock Format
    Game History Json Limit Match Measure Outcome Player Refusal Resource Resources Scorecard Seat
    Seating Settings Setup Solo Suite Time Tool Turn Unreadable View quoted tool
"""
RAIL_NAMES = """
    Aboard Alighted Deviation Hold Journey KM_PER_DEGREE Km LatLon Leg Line LineId LiveTimetable
    MapError MapResource Minute Mode NEVER NotFound Origin Place RailMap RunIndex Scale Second
    Selection Station StationId StopTime Timetable TrainClass TrainId TrainPosition UnknownMap
    cache_per_map ceil_seconds count_changes distance_km distances_km earliest_arrivals
    earliest_boarding floor_seconds format_time geography_json has_transfer_rules interpolate_point
    journey_options load_map load_replaced_map map_assets map_names normalize_name plan_journey
    ride_fare unwrap_longitude warm_up_planner
"""


def private_uses(source, own_package):
    """List what the source takes from Fogline that is neither public nor the game's own."""
    nodes = list(ast.walk(ast.parse(source)))
    imported, aliases, private = [], {}, []
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            imported += [f"{'.' * node.level}{node.module}.{each.name}" for each in node.names]
        elif isinstance(node, ast.Import):
            for each in node.names:
                if each.name in ("fogline.core", "fogline.rail"):
                    aliases[each.asname or each.name] = each.name
                else:
                    imported.append(each.name)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            if owner in aliases:
                imported.append(f"{aliases[owner]}.{node.attr}")
            elif owner not in ("self", "cls") and re.fullmatch(
                r"_(?!_|(replace|fields|asdict)$)\w+", node.attr
            ):
                private.append(ast.unparse(node))
    return private + [
        name
        for name in imported
        if name.startswith(("fogline", ".."))
        and name not in PUBLIC
        and not name.startswith(f"{own_package}.")
    ]


def sources(game):
    return [path.read_text("utf-8") for path in game.rglob("*.py")]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_uses_only_public_names(game):
    own = f"fogline.games.{game.name}"
    assert sources(game)
    assert [use for source in sources(game) for use in private_uses(source, own)] == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("from fogline.core import Game\nfrom fogline.games.mine.rules import x", []),
        ("from fogline.rail.units import Minute", ["fogline.rail.units.Minute"]),
        ("def f():\n    from fogline.rail import planner", ["fogline.rail.planner"]),
        ("import fogline.rail.gtfs", ["fogline.rail.gtfs"]),
        ("import fogline.core as fog\nfog.Game, fog.secret", ["fogline.core.secret"]),
        ("from fogline.games.other import GAME", ["fogline.games.other.GAME"]),
        ("from ...rail import planner", ["...rail.planner"]),
        ("turn._seed, self._mine, row._replace", ["turn._seed"]),
    ],
)
def test_each_kind_of_private_use_is_detected(source, found):
    assert private_uses(source, "fogline.games.mine") == found


def test_the_public_names_are_the_promised_ones():
    assert set(fogline.core.__all__) == set(CORE_NAMES.split())
    assert set(fogline.rail.__all__) == set(RAIL_NAMES.split())


def documented_members():
    """Map each class in the page's tables to the members that its row lists."""
    tables = re.findall(r"\| Class \| Members \|\n(.*?)(?:\n\n|\Z)", RAIL_PAGE.read_text(), re.S)
    rows = (re.findall(r"`(\w+)`", row) for table in tables for row in table.splitlines()[1:])
    return {getattr(fogline.rail, name): set(members) for name, *members in rows}


def actual_members():
    railmap = fogline.rail.load_map("classic")
    # These classes set their attributes in `__init__`.
    instances = fogline.rail.LiveTimetable(railmap, {}), fogline.rail.MapResource.of(railmap)
    members = {
        cls: set(dir(cls)) - set(dir(tuple)) | set(vars(cls)) for cls in documented_members()
    }
    for cls in filter(dataclasses.is_dataclass, members):
        members[cls] |= {field.name for field in dataclasses.fields(cls)}
    for instance in instances:
        members[type(instance)] |= set(vars(instance))
    return members


def test_the_rail_page_lists_every_name_and_only_members_that_exist():
    on_page = set(re.findall(r"`(\w+)`", RAIL_PAGE.read_text()))
    assert set(fogline.rail.__all__) - on_page == set()
    actual = actual_members()
    assert [m for cls, listed in documented_members().items() for m in listed - actual[cls]] == []


def test_hide_and_seek_uses_no_member_that_the_rail_page_omits():
    unlisted = set().union(*actual_members().values()) - set().union(*documented_members().values())
    assert {"transfers", "run_class"} <= unlisted
    used = {
        node.attr
        for source in sources(ROOT / "src/fogline/games/hideseek")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and not node.attr.startswith("_")
    }
    assert used & unlisted == set()


def test_the_example_on_the_rail_page_runs():
    failed, attempted = doctest.testfile(str(RAIL_PAGE), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
