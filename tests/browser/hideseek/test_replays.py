"""A saved replay on a server that does not have its map."""

import json

from playwright.sync_api import expect

from tests.support.hideseek_rooms import hide_at, lockstep, replay_after_the_end
from tests.support.hideseek_screen import SMALL_DESKTOP, assert_board_is
from tests.support.map_files import TOWN, put_town
from tests.support.server import Server


def as_released(replay):
    """Release 0.1.0 saved no assets, and its views had no digest."""
    text = json.dumps(replay | {"version": 1, "assets": {}})
    return json.loads(text.replace('"map_digest"', '"unused"'))


def test_a_replay_carries_its_map_and_a_released_one_says_that_it_does_not(
    server, tmp_path, open_page
):
    def watch(on, replay):
        page.goto(f"{on.url}/replay")
        saved = json.dumps(replay).encode()
        file = {"name": "match.json", "mimeType": "application/json", "buffer": saved}
        page.get_by_label("Replay file").set_input_files(file)

    page = open_page(f"{server.url}/replay", SMALL_DESKTOP, expected=["404"])
    put_town(tmp_path, "west")
    with Server(tmp_path) as own:
        players = lockstep(own, TOWN | {"start_station": "paris"})
        at_dawn = players[1].call("get_schedule", limit=30)["trains"]
        hide_at(players, "lyon-part-dieu")
        replay = replay_after_the_end(players)

        watch(server, replay)
        assert_board_is(page, at_dawn)
        watch(server, as_released(replay))
        expect(page.get_by_role("alert")).to_contain_text("“town”, and this server does not have")
        watch(server, replay | {"assets": {"map": {"stations": 5}}})
        expect(page.get_by_role("alert")).to_contain_text("damaged")

        watch(own, as_released(replay))
        expect(page.get_by_role("combobox", name="Find a station")).to_be_attached()
        put_town(tmp_path, "east")
        watch(own, as_released(replay))
        expect(page.get_by_role("alert")).to_contain_text("has another map of that name")
