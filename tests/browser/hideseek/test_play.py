"""Whole matches of Hide & Seek, played through the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.hideseek_screen import (
    NO_DISRUPTIONS,
    SMALL_PHONE,
    agree_until,
    assert_accessible,
    double_tap,
    fast_forward,
    find_station,
    next_step,
    open_match,
    round_result,
    seed_where,
    storage_state_for,
)
from tests.support.server import eventually
from tests.support.shell import button


def third_seat_is_stubborn(state):
    first, _, third = (player.dominance for player in state.players)
    return third >= 7 and third > first


def hide_from_bots(page):
    expect(next_step(page)).to_contain_text("Pick a green station")
    expect(find_station(page, "Rome Termini")).to_contain_text("Too far")
    button(find_station(page, "Lille Europe"), "Travel there").click()
    expect(page.get_by_role("region", name="Trip")).to_contain_text("Lille Europe")
    button(page, "Skip to the arrival").click()
    button(page, "Hide here").click()

    button(page, "Answer now").click()
    page.get_by_role("switch", name="Answer at once").click()
    expect(page.get_by_role("group", name="Drawn cards")).to_be_visible()
    fast_forward(page)
    expect(round_result(page)).to_contain_text(
        "The seekers caught you at Lille Europe", timeout=180_000
    )
    expect(round_result(page)).to_contain_text("Paris → Lille Europe")


def argue_to_a_deadlock(page):
    expect(next_step(page)).to_contain_text("Ask a question")
    button(find_station(page, "Rome Termini"), "Propose this trip").click()
    for number in (1, 2, 3):
        expect(next_step(page)).to_contain_text(f"You disagree: round {number} of 3")
        expect(page.get_by_role("list", name="Proposals").get_by_role("listitem")).to_have_count(2)
        button(page, "Insist").click()
    expect(page.get_by_text("Deadlock")).to_be_visible()
    expect(page.get_by_role("region", name="Trip").filter(has_text="Rome")).to_have_count(0)


@pytest.mark.timeout(900)
def test_a_person_hides_from_bots_seeks_with_a_bot_and_watches_the_replay(server, open_page):
    settings = NO_DISRUPTIONS | {"hiding_minutes": 180}
    seed, _ = seed_where(settings, third_seat_is_stubborn)
    _, person = server.match("hideseek", ("open", "bot", "bot"), settings=settings, seed=seed)
    page = open_match(open_page, person)

    hide_from_bots(page)
    assert_accessible(page)
    button(page, "Next round: Bot 2 hides").click()

    argue_to_a_deadlock(page)
    page.get_by_role("button", name="Ask: ").first.click()
    agree_until(page, button(page, "Dismiss the answer"))
    fast_forward(page)
    agree_until(page, page.get_by_role("region", name="Trip"))
    agree_until(page, round_result(page))
    expect(round_result(page).get_by_role("heading")).to_have_text("Found!")
    expect(page.get_by_role("list", name="Question log")).to_contain_text(re.compile(r"\d+ of \d+"))
    button(page, "Next round: Bot 3 hides").click()

    expect(page.get_by_role("heading", name="Find Bot 3")).to_be_visible()
    fast_forward(page)
    agree_until(page, round_result(page))
    button(page, "See who won").click()
    standings = page.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(standings).to_have_count(3)
    expect(standings.filter(has_text="(you)")).to_contain_text("Found · Lille Europe")
    assert_accessible(page)

    page.get_by_role("link", name="Watch the replay").click()
    button(page, "Talk and events").click()
    expect(page.get_by_role("img", name="Stations left over the match")).to_be_visible()
    page.get_by_label("Place in the replay").press("End")
    expect(page.get_by_role("heading", name="Match over")).to_be_visible()


def test_a_double_tap_does_not_press_the_button_that_replaces_the_first(server, open_page):
    _, hider, *seekers = server.match("hideseek", ["open"] * 3, settings=NO_DISRUPTIONS, seed=1)
    hider.call("travel", destination_id="Lille Europe")
    hider.call("set_time_speed", multiplier=4)
    hider.call("fast_forward", on=True)
    page, sent = open_page("about:blank", SMALL_PHONE, storage_state=storage_state_for(hider)), []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(f"{server.url}/r/{hider.room.code}")
    skip = button(next_step(page), "Skip ahead")

    double_tap(page, button(page, "Hide here"), skip)
    seekers[0].call("propose_action", action={"type": "ask_question", "question_id": "photo_water"})
    seekers[1].call("agree")
    hider.call("release_answer")
    double_tap(page, button(page, "Keep"), skip)
    skip.click()
    expect(button(page, "Stop skipping")).to_be_visible()
    tools = re.findall(r'"tool":"(settle_here|keep_cards|fast_forward)"', "".join(sent))
    assert tools == ["settle_here", "keep_cards", "fast_forward"]


def test_two_people_seek_together_and_one_reloads_in_the_middle_of_an_argument(server, open_page):
    settings = NO_DISRUPTIONS | {"rounds": 1, "hiding_minutes": 120, "economy": "budget"}
    _, hider, first, second = server.match("hideseek", ["open"] * 3, settings=settings, seed=1)
    desktop, phone = (
        open_match(open_page, first),
        open_match(open_page, second, SMALL_PHONE, color_scheme="dark"),
    )
    expect(next_step(phone)).to_contain_text("Player 1 is hiding")
    expect(next_step(phone)).to_contain_text("as soon as they are hidden, within 4 real minutes")
    expect(next_step(phone).get_by_role("timer")).not_to_have_text("0:00")
    hider.call("release_answer", always=True)
    hider.call("travel", destination_id="Lille Europe")
    hider.call("fast_forward", on=True)
    eventually(lambda: hider.view()["hiding"]["trip"] is None)
    hider.call("settle_here")

    button(desktop, "Radar").click()
    distance = desktop.get_by_label("Distance in km")
    distance.fill("0")
    distance.press("Enter")
    assert distance.evaluate("field => field.validity.rangeUnderflow")
    button(desktop, "Ask: Are you within 100 km of us?").click()
    button(phone, "Counter").click()
    button(phone, "Photos").click()
    button(phone, "Ask: A photo of the terrain, please.").click()
    desktop.get_by_label("Talk to your partner").fill("<b>Radar</b> first")
    desktop.keyboard.press("Enter")

    phone.reload()
    proposals = phone.get_by_role("list", name="Proposals").get_by_role("listitem")
    expect(proposals).to_contain_text(["within 100 km", "photo of the terrain"])
    expect(next_step(phone)).to_contain_text("<b>Radar</b> first")
    button(desktop, "Agree").click()
    for page in (desktop, phone):
        expect(page.get_by_role("img", name="Photo, terrain: plain")).to_be_visible()
    expect(desktop.get_by_role("region", name="Team")).to_contain_text("7 tokens")

    button(find_station(phone, "Lille Europe"), "Propose this trip").click()
    expect(next_step(desktop)).to_contain_text("Travel to Lille Europe")
    assert_accessible(desktop)
    button(desktop, "Agree").click()
    expect(phone.get_by_role("region", name="Trip")).to_contain_text("Lille Europe")
    assert_accessible(phone)
    hider.call("fast_forward", on=True, keep=True)
    for page in (desktop, phone):
        fast_forward(page)
    for page in (desktop, phone):
        expect(round_result(page)).to_contain_text("The seekers caught Player 1 at Lille Europe")
