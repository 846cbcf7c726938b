"""The screen of a match on an imported map: its credit, its play area, and the antimeridian."""

import pytest
from playwright.sync_api import expect

from fogline.rail.library import store_map
from fogline.rail.scaling import scaled
from tests.support.hideseek_rooms import lockstep
from tests.support.hideseek_screen import SMALL_PHONE, assert_accessible, next_step, open_match
from tests.support.server import Server
from tests.support.timetables import drawn_map

CREDIT = "Timetables: " + "; ".join(f"<b>Island Railway</b> number {n}" for n in range(9))
ISLANDS = """
    RE 1 every 20 until 22:00: alder 6:00, cedar 6:05, fir 6:10, gorse 6:15, ivy 6:20
    RE 2 every 20 until 22:00: gorse 6:00, fir 6:05, cedar 6:10, alder 6:15
    at alder -16.8 179.87
    at cedar -16.8 179.95
    at fir -16.8 -179.93
    at gorse -16.8 -179.89
    at ivy -16.83 -179.87
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Its own, so that no other test is offered the map."""
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path))
    store_map(scaled(drawn_map(ISLANDS, name="islands", imported=True, credit=CREDIT)))
    with Server(tmp_path) as running:
        yield running


def test_a_map_across_the_antimeridian_shows_its_credit_and_play_area(server, open_page):
    area = [(-16.7, 179.8), (-16.7, -179.8), (-16.9, -179.8), (-16.9, 179.8)]
    settings = {"map": "islands", "start_station": "cedar", "hiding_minutes": 60, "play_area": area}
    page = open_match(open_page, lockstep(server, settings)[0], SMALL_PHONE)
    drawing = page.locator('[data-play-area-shapes="3"][aria-busy="false"]')
    expect(drawing).to_be_visible()

    credit = page.get_by_role("button", name=CREDIT)
    folded, prompt = credit.bounding_box(), next_step(page).bounding_box()
    assert prompt["y"] + prompt["height"] <= folded["y"]
    assert_accessible(page)
    credit.click()
    expect(credit).to_have_attribute("aria-expanded", "true")
    assert credit.bounding_box()["height"] > 3 * folded["height"]
