"""The end game of Hide & Seek, played on the town map of a phone."""

import re

from playwright.sync_api import expect

from tests.support.hideseek_rooms import hide_at, pass_time
from tests.support.hideseek_screen import (
    NO_DISRUPTIONS,
    SMALL_PHONE,
    assert_accessible,
    next_step,
    open_match,
    round_result,
)
from tests.support.shell import button

FULL = NO_DISRUPTIONS | {"ruleset": "full", "rounds": 1, "hiding_minutes": 120}


def town(page):
    return page.get_by_role("group", name="Town map")


def spots(page, words=""):
    return town(page).get_by_role("button", name=re.compile(words))


def card(page):
    return page.get_by_role("region", name="Spot ")


def assert_every_spot_can_be_tapped(page):
    covered = spots(page).evaluate_all(
        """(pins) => pins.filter((pin) => {
            const { x, y, width, height } = pin.getBoundingClientRect();
            return !pin.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((pin) => pin.ariaLabel)"""
    )
    assert covered == []


def test_a_hider_picks_a_spot_walks_to_another_and_is_frozen_there(server, open_page):
    _, hider, seeker = server.match("hideseek", settings=FULL, seed=1, clock="lockstep")
    hide_at([hider, seeker], "lille")
    page = open_match(open_page, hider, SMALL_PHONE)

    expect(next_step(page)).to_contain_text("Pick your spot in Lille")
    expect(spots(page)).to_have_count(16)
    expect(spots(page, "busy")).to_have_count(4)
    assert_every_spot_can_be_tapped(page)
    spots(page, "^Station,").click()
    expect(card(page)).to_contain_text("one more card for each answer")
    assert_accessible(page)
    button(card(page), "Hide at this spot").click()
    expect(next_step(page)).to_contain_text("Hidden at Lille")
    assert hider.view()["hiding"]["spot"]["spot_id"] == "station"

    button(page, "Town").click()
    expect(town(page).get_by_role("img")).to_have_accessible_name("You, at Station")
    park = spots(page, "^Park,")
    park.press("Enter")
    page.keyboard.press("Escape")
    expect(park).to_be_focused()
    park.press("Enter")
    card(page).get_by_role("button", name=re.compile(r"Walk there, \d+")).click()
    expect(next_step(page)).to_contain_text("Walking to Park")

    seeker.call("propose_action", action={"type": "travel", "destination_id": "lille"})
    pass_time([hider, seeker], lambda view: view["phase"] == "endgame")
    expect(next_step(page)).to_contain_text("End game: keep still at Park")
    expect(town(page).get_by_role("img", name="You, at Park")).to_be_visible()
    expect(town(page).get_by_role("img", name="The seekers, at Station")).to_be_visible()
    spots(page, "^Church,").click()
    expect(card(page).get_by_role("button")).to_have_accessible_name("Close")


def reach_the_town(seeker):
    """Visit the stations that are left, nearest first, until one is the hider's."""

    def has_a_choice(view):
        return view["phase"] == "endgame" or (
            view["phase"] == "seeking" and not view["seekers"]["trip"]
        )

    pass_time([seeker], has_a_choice)
    while seeker.view()["phase"] == "seeking":
        nearest = seeker.call("get_candidates", limit=1)["candidates"][0]["station_id"]
        seeker.call("propose_action", action={"type": "travel", "destination_id": nearest})
        pass_time([seeker], has_a_choice)


def test_a_seeker_asks_and_searches_until_a_bot_is_found(server, open_page):
    # With a budget in place of cards, no curse can stop the search.
    settings = FULL | {"economy": "budget", "seeking_minutes": 1440}
    _, seeker = server.match(
        "hideseek", ("bot", "open"), settings=settings, seed=1, clock="lockstep"
    )
    reach_the_town(seeker)
    page = open_match(open_page, seeker, SMALL_PHONE, color_scheme="dark")

    expect(next_step(page)).to_contain_text("End game: find Bot 1's spot")
    green = spots(page, "the hider could be here")
    expect(green).to_have_count(16)
    assert_every_spot_can_be_tapped(page)
    assert_accessible(page)

    button(next_step(page), "Ask").click()
    page.get_by_role("button", name="Relative").click()
    button(page, "Ask: Are you north or south of us?").click()
    pass_time([seeker], lambda view: len(view["endgame"]["spots_left"]) < 16)
    left = seeker.view()["endgame"]["spots_left"]
    expect(green).to_have_count(len(left))
    expect(spots(page, "ruled out")).to_have_count(16 - len(left))

    for searched in range(len(left)):
        expect(spots(page, "searched")).to_have_count(searched)
        next_step(page).get_by_role("button", name="Nearest: ").click()
        name = card(page).get_by_role("heading").inner_text()
        card(page).get_by_role("button", name=re.compile(r"^Search, \d+")).click()
        expect(next_step(page)).to_contain_text(re.compile(f"(Going to search|Searching) {name}"))
        pass_time([seeker], lambda view: view["endgame"]["goal"] is None)
        if seeker.view()["phase"] != "endgame":
            break

    expect(round_result(page)).to_contain_text(f"The seekers caught Bot 1 at {name}")
    expect(spots(page, "the hiding place")).to_have_text(re.compile(f"^({name})?$"))
    expect(town(page).get_by_role("img", name=f"The hider, at {name}")).to_be_visible()
    button(page, "Rail map").click()
    expect(town(page)).to_be_hidden()
