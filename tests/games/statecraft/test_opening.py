import json
from collections import Counter
from pathlib import Path

import pytest

from fogline.core.play.playout import bot_match
from fogline.games.statecraft import GAME
from fogline.games.statecraft.economy.income import national_output
from fogline.games.statecraft.military.pathfinding import find_path
from fogline.games.statecraft.tables import TERRAIN


@pytest.mark.parametrize("start", ["standard", "developed"])
@pytest.mark.parametrize("nations", [2, 3, 4, 5, 6])
def test_starts_are_alike_and_joined_by_land(start, nations):
    for seed in range(3):
        world = bot_match(GAME, ["bot"] * nations, seed, {"start": start}).state
        assert {plot.terrain for plot in world.plots.values()} == set(TERRAIN)
        capitals = [tile for tile in world.cities if world.plots[tile].capital]
        homes = [
            Counter((world.plots[t].terrain, world.plots[t].feature) for t in world.cities[c].tiles)
            for c in capitals
        ]
        assert homes == [homes[0]] * nations
        assert len(world.cities) == nations * (3 if start == "developed" else 1)
        outputs = [national_output(world, seat).money for seat in range(nations)]
        assert min(outputs) > 0.93 * max(outputs)
        land = {tile: 4 * (plot.terrain != "sea") for tile, plot in world.plots.items()}
        assert all(find_path(world.grid, land.get, capitals[0], other) for other in capitals)


def test_a_nation_starts_knowing_only_its_own_corner_and_never_the_seed():
    match = bot_match(GAME, ["bot", "bot"], 987654321)
    view = match.view(0)
    assert len(view["scene"]["tiles"]) < 100
    assert len(view["scene"]["towns"]) == 1
    assert "987654321" not in str(view)


def test_a_developed_nation_has_a_spy_and_a_satellite_within_a_day():
    match = bot_match(GAME, ["bot"] * 3, 1, {"start": "developed"})
    [site] = match.view(0)["desk_scene"]["launch_sites"]
    match.call(0, "research", {"technology": "intelligence_agencies"})
    match.call(0, "train", {"city_id": site["city_id"], "unit": "spy"})
    match.call(0, "launch_satellite", {"city_id": site["city_id"]})
    match.advance(24)
    view = match.view(0)
    assert (len(view["desk_scene"]["spies"]), view["last_day"]) == (1, 60)
    assert sum(town["capital"] for town in view["scene"]["towns"].values()) == 3


def test_one_multiplier_sets_the_pace_of_research():
    slow, fast = (
        bot_match(GAME, ["bot"] * 2, 1, {"research_pace": pace}).view(0)["research"]["per_day"]
        for pace in (1, 3)
    )
    assert fast == pytest.approx(3 * slow)


def test_the_opening_in_the_manual_is_accepted():
    page = (Path(__file__).parents[3] / "docs/statecraft.md").read_text(encoding="utf-8")
    match = bot_match(GAME, ["bot", "bot"], 4)
    for tool, arguments in json.loads(page.split("```json")[1].split("```")[0]):
        match.call(0, tool, arguments)
    assert match.view(0)["campaigns"][0]["budget"] == 20
