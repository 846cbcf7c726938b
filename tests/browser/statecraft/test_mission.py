"""Statecraft's first mission and its guide, as a newcomer meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, axe_faults
from tests.support.shell import button, room_of
from tests.support.statecraft_pages import enter, paused_match, selection, the_map

CAUGHT_ONCE = 3
"""A seed on which the first saboteur is identified, and the second is believed."""


def mission_bar(page):
    return page.get_by_role("region", name="Mission")


def story(page):
    return page.get_by_role("dialog", name="First mission")


def guide(page):
    return page.get_by_role("complementary", name="How to play")


def test_one_click_starts_the_mission_and_its_marks_show_the_way(server, open_page):
    page = open_page(server.url)
    button(page.get_by_role("article", name="Statecraft"), "First mission · 5 minutes").click()
    expect(story(page)).to_contain_text("You lead Aldoria")
    room = room_of(server, page).describe()
    assert [seat["player"] for seat in room["seats"]] == ["open", "bot:easy", "bot:easy"]
    assert axe_faults(page) == []
    button(story(page), "I'll find my way").click()
    expect(guide(page)).to_be_hidden()
    expect(page.get_by_text("This spy", exact=True)).to_be_in_viewport()

    label = page.get_by_text("This spy", exact=True).bounding_box()
    page.mouse.click(label["x"] + label["width"] / 2, label["y"] + label["height"] + 36)
    expect(selection(page)).to_contain_text("Spy")
    page.locator("[data-mission-target]").click(force=True)
    page.get_by_role("button", name="Move here").click()
    expect(mission_bar(page)).to_contain_text("Your spy is on the way")
    assert axe_faults(page) == []


def test_on_a_small_phone_show_me_leads_past_a_setback_to_a_full_match(server, open_page):
    seats, settings = ["open", "bot:easy", "bot:easy"], {"start": "mission"}
    room = server.room(
        "statecraft", seats=seats, seed=CAUGHT_ONCE, settings=settings, clock="lockstep"
    )
    ada = room.join("Ada", ready=True, as_host=True)
    room.host("start")
    page = enter(open_page, room, ada.token, PHONE | {"viewport": {"width": 320, "height": 568}})

    def pass_time(once_told):
        """Until there is something to do, or the match is over."""
        expect(mission_bar(page)).to_contain_text(once_told)
        view = ada.view()
        while not (view["mission"]["call"] or view["result"]):
            view = ada.call("wait", until=view["now"] + 2)["view"]

    def send_a_spy(operation):
        button(story(page), "Show me").click()
        if ada.view()["mission"]["call"]["tool"] == "move":
            page.get_by_role("button", name="Move here").click()
            pass_time("Your spy is on the way")
            button(mission_bar(page), "Show me").click()
        control = selection(page).get_by_role("button", name=operation)
        expect(control).to_be_in_viewport(ratio=0.9)
        control.click()

    send_a_spy("Spy on city")
    button(page.get_by_role("dialog", name="Your spies report"), "Close").click()
    expect(story(page)).to_contain_text("You can't win by force")
    send_a_spy("Sabotage")
    pass_time(re.compile("Wait|Move a spy"))
    expect(story(page)).to_contain_text("Calmora accuses you")
    send_a_spy("Sabotage")
    pass_time("Wait")
    expect(story(page)).to_contain_text("Brevik denies it. Their alliance is over")

    button(story(page), "Show me").click()
    button(page, "Send offer").click()
    pass_time(re.compile("Wait|counters"))
    button(page.get_by_role("dialog"), "Accept").click()
    pass_time("The mission is over")
    results = page.get_by_role("dialog", name="Results")
    expect(results).to_contain_text("Mission accomplished")
    expect(results).to_contain_text("gave you an alliance")
    expect(results.get_by_role("region", name="Declassified")).to_contain_text("took the blame")
    assert axe_faults(page) == []
    button(results, "Play a full match").click()
    expect(page.get_by_role("button", name="settler waits")).to_be_visible()
    assert room_of(server, page).describe()["settings"]["start"] == "standard"


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
def test_the_guide_suits_the_device_and_the_developed_start(server, open_page, device):
    room, ada = paused_match(server, ("open", "bot"))
    page = enter(open_page, room, ada.token, device)
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), "How to play").click()
    advice, pages = page.get_by_role("navigation", name="To do"), []
    expect(advice).to_contain_text("Launch a satellite")
    expect(advice).not_to_contain_text("Send a scout")
    for number in range(1, 7):
        expect(guide(page)).to_contain_text(f"{number} of 6")
        pages.append(guide(page).inner_text())
        if device is not DESKTOP:
            board = the_map(page).bounding_box()
            assert guide(page).bounding_box()["y"] >= board["y"] + board["height"]
            assert board["height"] > device["viewport"]["height"] / 2
        button(guide(page), "Got it" if number == 6 else "Next").click()
    text = " ".join(pages)
    assert ("right click" in text, "Keys:" in text) == (device is DESKTOP, device is DESKTOP)
    assert "You have three cities" in text
    assert "Found city" not in text
