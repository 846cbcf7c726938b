import json

import msgspec
import pytest

from fogline.core import Refusal
from fogline.core.play.builtin_tools import shown
from fogline.core.play.playout import bot_match, steps
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.games.statecraft import GAME
from fogline.games.statecraft.views.view_types import SeatView, SecretView, SharedView
from fogline.games.statecraft.world.hexes import MOST_COLUMNS, MOST_ROWS, grid
from fogline.games.statecraft.world.names import city_name
from fogline.games.statecraft.world.sight import explore
from tests.support.statecraft import FARM_B, A, Stage


def plain(width, height):
    rows = [["."] * width for _ in range(height)]
    rows[3][3], rows[3][12] = "A", "B"
    return "\n".join(" ".join(row) for row in rows)


def test_an_updates_size_follows_what_changed_and_not_the_map():
    def updates(width, height):
        stage = Stage(plain(width, height))
        explore(stage.world, stage.world.nations[A], stage.world.grid.tiles)
        stage.call(A, "move", unit_ids=stage.put(A, "infantry", 305), tile=309)
        tracker, sizes = ViewTracker(Table(stage.match)), []
        for _ in range(30):
            stage.wait(1)
            changes = tracker.refresh()
            sizes.append(len(msgspec.json.encode(changes.shared + changes.seats[A])))
        return sizes

    small = updates(18, 9)
    assert small == updates(48, 32)
    assert min(small) < 150
    assert max(small) < 2000


def test_an_idle_hour_reuses_both_cached_scenes():
    stage = Stage()
    before = stage.view(A)
    stage.wait(1)
    after = stage.view(A)
    assert all(
        after["scene"][part] is before["scene"][part] for part in ("tiles", "sight", "units")
    )
    assert after["desk_scene"]["cities"] is before["desk_scene"]["cities"]


def test_through_a_whole_war_cached_views_are_correct_well_typed_and_fit_a_prompt():
    settings = {"start": "developed", "spy_detection": True}
    table = Table(bot_match(GAME, ["bot", "bot:rush", "bot:random"], 3, settings))
    match, tracker = table.match, ViewTracker(table)
    for step, _ in enumerate(steps(table)):
        tracker.refresh()
        if step % 23 == 0 or match.outcome:
            fresh = match.copy()
            assert tracker.secret == GAME.secret_view(fresh.state)
            for seat in match.seats:
                assert tracker.seats[seat] == fresh.seat_view(seat)
                prompt = msgspec.json.encode(shown(match.view(seat), scene=False))
                assert len(prompt) < 7000
    assert sum(tally["capture"] for tally in match.outcome.tallies) > 0
    msgspec.convert(tracker.shared, SharedView)
    msgspec.convert(tracker.secret, SecretView)
    msgspec.convert(tracker.seats[0], SeatView)


def test_a_spys_whereabouts_are_in_words():
    stage = Stage()
    stage.put(A, "spy", FARM_B)
    stage.put(A, "spy", 306)
    assert [spy["where"] for spy in stage.view(A)["desk_scene"]["spies"]] == [
        f"Next to {city_name(312)}, in Brevik",
        f"3 tiles east of {city_name(303)}, in unclaimed land",
    ]


def test_no_two_tiles_give_a_city_the_same_name():
    tiles = grid(MOST_COLUMNS, MOST_ROWS).tiles
    assert len({city_name(tile) for tile in tiles}) == len(tiles)


def test_the_tables_are_served_and_nothing_else():
    assert json.loads(GAME.assets("tables.json"))["units"]["spy"]["cost"] == 250
    assert GAME.assets("../state.py") is None


def test_a_seat_is_not_woken_by_the_passing_hours():
    stage = Stage()
    table = Table(stage.match)
    table.wakeups.take_events(A)
    table.wakeups.sleep(A, None)
    table.advance(95)
    assert table.wakeups.woken(A) is None
    table.advance(96)
    assert table.wakeups.woken(A) == "event"


def test_to_do_is_empty_once_nothing_is_idle():
    stage = Stage()
    assert stage.view(A)["to_do"]
    stage.call(A, "research", technology="radio")
    for city in stage.world.cities_of(A):
        stage.call(A, "build", city_id=city.id, building="factory")
    assert not stage.view(A)["to_do"]


@pytest.mark.parametrize(
    "tool", [tool for tool in GAME.tools if tool.examples], ids=lambda t: t.name
)
def test_a_tools_examples_are_accepted_as_a_match_begins(tool):
    match = bot_match(GAME, ["bot", "bot"], 1)
    for example in tool.examples:
        try:
            match.call(0, tool.name, example)
        except Refusal as refusal:
            pytest.fail(f"{example}: {refusal}")
