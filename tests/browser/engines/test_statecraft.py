"""Statecraft in WebKit and Firefox: the first mission, its replay, and the start of a match."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support.selenium_browser import DESKTOP_SIZE, PHONE_SIZE
from tests.support.server import Player, Room, eventually

pytestmark = pytest.mark.long

MISSION_BAR = "[aria-label=Mission]"
OPEN_DIALOG = "dialog[open]"
SELECTION = "[aria-label=Selection]"
DOCK = "[aria-label=Government]"
# For each call that the mission suggests, the controls that make it after "Show me".
CLICKS = {
    "move": ["Move here"],
    "spy_city": ["Spy on city", "Close"],
    "sabotage": ["Sabotage"],
    "train": ["Spy"],
    "propose_deal": ["Send offer", "Close"],
    "answer_deal": ["Accept"],
}


def seat_of(visitor, server):
    """The visitor's seat over HTTP, with which the test pauses the match during its clicks."""
    code = visitor.driver.current_url[-6:]
    tickets = json.loads(visitor.driver.execute_script("return localStorage['fogline.v1.rooms']"))
    token = next(ticket["seatToken"] for ticket in tickets if ticket["code"] == code)
    return Player(Room(server, code, token), 0, token)


def next_step(seat):
    """Runs the match until the mission asks for a call. Returns None once the match is over."""
    if not seat.view()["mission"]["call"]:
        seat.room.host("pause", paused=False)
        eventually(lambda: (view := seat.view())["result"] or view["mission"]["call"])
        if not seat.view()["result"]:
            seat.room.host("pause")
    view = seat.view()
    return None if view["result"] else view["mission"]


def follow(player, mission, screenshot):
    def show_me():
        within = OPEN_DIALOG if player.find_all(OPEN_DIALOG) else MISSION_BAR
        if button := player.control("Show me", within):
            button.click()
        return button

    player.see(mission["instruction"])
    player.until(show_me, "Show me")
    for name in CLICKS[mission["call"]["tool"]]:
        player.until(lambda name=name: player.control(name), name)
        screenshot(name)
        player.click(name)


@pytest.mark.parametrize("size", [DESKTOP_SIZE, PHONE_SIZE], ids=["desktop", "phone"])
def test_the_first_mission_leads_to_its_results_and_to_a_full_match(server, visit, size):
    player = visit(server.url, size)

    def screenshot(name):
        player.screenshot(f"statecraft-{size[0]}-{name.lower().replace(' ', '-')}")

    player.click("First mission")
    player.see("You lead Aldoria")
    seat = seat_of(player, server)
    seat.room.host("pause")
    seat.room.host("speed", speed=4)
    screenshot("story")

    while mission := next_step(seat):
        follow(player, mission, screenshot)
        eventually(lambda old=mission["call"]: seat.view()["mission"]["call"] != old)
    player.see("Soldiers hidden in")
    player.see("Aldoria spied on")
    screenshot("results")

    player.click("Watch the replay")
    player.find("[aria-label='Place in the replay']").send_keys(Keys.END)
    player.click("Secrets", DOCK)
    player.see("sabotaged")
    screenshot("replay")

    player.driver.back()
    player.click("Play a full match")
    player.see("settler waits")
    seat_of(player, server).room.host("pause")
    screenshot("guide")
    player.click("Close the guide")
    player.click("Choose research")
    player.click("Agriculture")
    player.see("Known")
    screenshot("research")
    player.click("Close", OPEN_DIALOG)

    player.click("1 idle city")
    player.click("Infantry", SELECTION)
    player.see("1 queued")
    screenshot("city")
    player.click("Clear the selection")

    board = player.find("[data-pinboard]")
    before = board.get_attribute("style")
    drag = ActionChains(player.driver).click_and_hold(player.find("[role=application]"))
    drag.move_by_offset(30, 10).move_by_offset(30, 10).release().perform()
    player.until(lambda: board.get_attribute("style") != before, "the map to pan")

    player.click("Diplomacy", DOCK)
    screenshot("nations")
    player.click("Make a deal")
    player.click("Swap maps")
    player.click("Send offer")
    player.click("Carry on", OPEN_DIALOG)
    player.find("[aria-label='Last answer'], [aria-label='Open deal'] blockquote")
    screenshot("answer")
