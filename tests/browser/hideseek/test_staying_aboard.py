"""A journey on a train that goes on as another."""

from playwright.sync_api import expect

from fogline.rail.library import store_map
from tests.support.hideseek_rooms import lockstep, pass_time
from tests.support.hideseek_screen import SMALL_DESKTOP, find_station, open_match
from tests.support.server import Server
from tests.support.timetables import drawn_map

THROUGH = """
    RE 1: alder 6:05, birch 6:20, cedar 6:30
    RE 2: cedar 6:33, elm 6:45, fir 7:00
    RE 3 every 60 until 20:00: alder 9:00, cedar 9:30, fir 10:00
    stay RE_1 RE_2
"""


def test_the_journey_list_and_the_banner_say_to_stay_aboard(tmp_path, monkeypatch, open_page):
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path))
    store_map(drawn_map(THROUGH, name="through", imported=True))
    with Server(tmp_path) as server:
        players = lockstep(server, {"map": "through", "disruptions": False})
        page = open_match(open_page, players[0], SMALL_DESKTOP)
        journey = find_station(page, "Fir").get_by_role("button", name="stay aboard")
        expect(journey).to_contain_text("direct")

        page.get_by_role("button", name="Travel there").click()
        expect(journey).to_be_hidden()
        banner = page.get_by_role("region", name="Trip")
        pass_time(players, lambda view: view["now"] >= 370, until_minute=370)
        expect(banner).to_contain_text("06:30 stay aboard at Cedar")
        pass_time(players, lambda view: view["now"] >= 391, until_minute=391)
        expect(banner).to_contain_text("Stay aboard: leaves in")
        page.close()
