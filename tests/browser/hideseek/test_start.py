"""Starting a match of Hide & Seek: from the home page, and on an uploaded timetable."""

import contextlib

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from fogline.games.hideseek.travel.railway import map_named, station_named
from tests.support.feeds import feed, zipped
from tests.support.hideseek_rooms import lockstep, pass_time
from tests.support.hideseek_screen import (
    NO_DISRUPTIONS,
    SMALL_DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    find_station,
    next_step,
    open_match,
)
from tests.support.server import Server, eventually
from tests.support.shell import button, press


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/zip", "buffer": content}
    press(page, "Add a map")
    page.get_by_label("GTFS files").set_input_files(file)
    press(page, "Import")
    press(page, "Done")


def shuttle():
    """Twelve stops, five minutes apart, with a train each way every five minutes."""
    return [
        ", ".join(
            f"{stop} {(start + 5 * n) // 60}:{(start + 5 * n) % 60:02}"
            for n, stop in enumerate(stops)
        )
        for start in range(6 * 60, 12 * 60, 5)
        for stops in ("ABCDEFGHIJKL", "LKJIHGFEDCBA")
    ]


def travel_to_any_station(page):
    """Retries, because the last train to the picked station may leave before the click."""
    trip = page.get_by_role("region", name="Trip")
    close_card = button(page.get_by_role("region", name="Station "), "Close")

    def step():
        with contextlib.suppress(Timeout):
            if close_card.is_visible():  # On a phone, the card replaces the next step.
                close_card.click(timeout=5000)
            button(next_step(page), "Pick one for me").click(timeout=5000)
            button(page, "Travel there").click(timeout=10_000)
            trip.wait_for(timeout=10_000)
        return trip.is_visible()

    eventually(step, seconds=120)


def test_one_click_from_home_starts_a_match_that_says_what_to_do(server, open_page):
    page = open_page(server.url, SMALL_PHONE)
    button(page.get_by_role("article", name="Hide & Seek"), "Hide").click()
    guide = page.get_by_role("complementary", name="How to play")
    button(guide, "Pause to read").click()
    expect(button(page, "Resume")).to_be_visible()
    for lesson in ("Two to six", "a limit each round", "decline", "have a price"):
        expect(guide).to_contain_text(lesson)
        button(guide, "Next").click()
    expect(guide).to_contain_text("The end game")
    button(guide, "Got it").click()
    expect(button(page, "Pause")).to_be_visible()
    travel_to_any_station(page)
    expect(next_step(page)).to_contain_text("On your way")
    page.get_by_role("button", name="Speed of the clock: 1").click()
    expect(page.get_by_role("button", name="Speed of the clock: 2")).to_be_visible()
    expect(page.locator("canvas[data-trains]")).not_to_have_attribute("data-trains", "0")


def test_only_the_operator_uploads_a_timetable_and_then_plays_on_it(tmp_path, open_page):
    with Server(tmp_path) as server:
        page = open_page(f"{server.url}/new/hideseek", SMALL_DESKTOP)
        expect(page.get_by_role("radio", name="47 stations")).to_be_visible()
        expect(page.get_by_text("The first seat hides first")).to_be_visible()
        expect(page.get_by_text("GTFS timetable")).to_have_count(0)

        page.goto(server.operator_link)
        page.get_by_role("article", name="Hide & Seek").get_by_role("link", name="Host").click()
        page.get_by_text("GTFS timetable").click()
        upload(page, "Vallée Verte.zip", zipped(feed(*shuttle())))
        expect(page.get_by_role("radio", name="12 stations")).to_be_checked()
        page.get_by_text("More rules").click()
        page.get_by_label("Head start").fill("60")
        page.get_by_role("switch", name="Disruptions").click()
        page.get_by_label("Seed").fill("1")
        assert_accessible(page)

        for seat in (2, 3):
            page.get_by_label(f"Player of seat {seat}").select_option("bot")
        page.get_by_label("Your name").fill("Ada")
        page.keyboard.press("Enter")
        button(page, "Start").click()
        button(page, "Close the guide").click()
        here = page.get_by_role("combobox", name="Board of the station").input_value()
        next_stop = {"A": "B"}.get(here[-1], chr(ord(here[-1]) - 1))
        button(find_station(page, f"Stop {next_stop}"), "Travel there").click()
        button(page, "Skip to the arrival").click()
        button(page, "Hide here").click()
        expect(page.get_by_role("heading", name="Stay hidden")).to_be_visible()
        expect(next_step(page)).to_contain_text(f"Pick your spot in Stop {next_stop}")
        button(page, "Rail map").click()
        button(page, "Map key").click()
        expect(page.get_by_role("dialog")).not_to_contain_text("High-speed line")
        page.goto("about:blank")


def test_a_delayed_hider_is_warned_and_offered_another_station(server, open_page):
    settings = NO_DISRUPTIONS | {"disruptions": True}
    _, *players = server.match(
        "hideseek", ["open"] * 3, settings=settings, clock="lockstep", seed=1
    )
    hider = players[0]
    hider.call("travel", destination_id="Marseille Saint-Charles")

    def late():
        for player in reversed(players):
            player.call("wait", timeout_s=0)
        hiding = hider.view()["hiding"]
        return hiding["trip"]["arrive"] > hiding["settle_by"]

    eventually(late)
    page = open_match(open_page, hider, SMALL_PHONE)
    expect(next_step(page)).to_contain_text("You won't be there by 10:00")
    button(next_step(page), "Pick one for me").click()
    button(page, "Travel there").click()
    expect(next_step(page)).to_contain_text("On your way")


def test_a_hider_on_a_train_can_end_the_trip_at_the_next_change(server, open_page):
    hider, *_ = players = lockstep(server, NO_DISRUPTIONS | {"hiding_minutes": 720})
    first, _, *_ = hider.call("travel", destination_id="Berlin")["trip"]["legs"]
    pass_time(players, lambda view: view["hiding"]["aboard"], first["depart"] + 1)
    change = station_named(map_named(NO_DISRUPTIONS["map"]), first["to_station"]).name
    # The other tests leave the map blank. This one runs MapLibre's drawing too.
    page = open_match(open_page, hider, SMALL_PHONE, full_graphics=True)
    button(find_station(page, change), "End the trip here").click()
    expect(page.get_by_role("region", name="Trip")).to_contain_text(f"To {change}")
