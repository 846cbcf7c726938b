"""The one-click matches on Hide & Seek's home page card, and the set-up page's defaults."""

import pytest
from playwright.sync_api import expect

from tests.support.hideseek_screen import SMALL_PHONE, next_step
from tests.support.shell import button, room_of


@pytest.mark.parametrize(
    ("label", "players"), [("Hide", ["open", "bot", "bot"]), ("Seek", ["bot", "open", "bot"])]
)
def test_one_click_plays_a_round_of_the_full_game_in_that_role(server, open_page, label, players):
    page = open_page(server.url, SMALL_PHONE)
    button(page.get_by_role("article", name="Hide & Seek"), label).click()
    room = room_of(server, page).describe()
    assert room["status"] == "playing"
    assert (room["settings"]["ruleset"], room["settings"]["rounds"]) == ("full", 1)
    assert [seat["player"] for seat in room["seats"]] == players
    assert room["seats"][players.index("open")]["name"] == "Player"
    # The seed is random, and now and then a bot hider's train crashes in the head start.
    crash = page.get_by_role("heading", name="The hider's train crashed")
    expect(next_step(page).or_(crash)).to_be_visible()


def test_a_hosted_room_defaults_to_the_full_rules_and_allows_six_seats(server, open_page):
    page = open_page(f"{server.url}/new/hideseek", SMALL_PHONE)
    for seats in (4, 5, 6):
        button(page, "Add a seat").click()
        expect(button(page, f"Remove seat {seats}")).to_be_visible()
    expect(button(page, "Add a seat")).to_be_hidden()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Create room").click()
    room = room_of(server, page).describe()
    assert (room["settings"]["ruleset"], room["settings"]["rounds"]) == ("full", None)
    assert len(room["seats"]) == 6
