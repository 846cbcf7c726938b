"""The parts of the Hide & Seek screen that a short match may never show."""

import re

import pytest
from playwright.sync_api import expect

from fogline.games.hideseek.travel.railway import day_of, map_of
from tests.support.hideseek_rooms import agreed, collect, hide_at, lockstep, pass_time
from tests.support.hideseek_screen import (
    NO_DISRUPTIONS,
    SMALL_DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    find_station,
    next_step,
    open_card,
    open_match,
    round_result,
    seed_where,
)
from tests.support.shell import button


def test_the_hider_vetoes_draws_and_curses_and_a_seeker_is_left_in_the_fog(server, open_page):
    players = lockstep(server, NO_DISRUPTIONS | {"seeking_minutes": 1440})
    hide_at(players, "Lille Europe")
    collect(players, {"veto", "duplicate", "fog_of_war"})
    page = open_match(open_page, players[0], color_scheme="dark")

    dialog = open_card(page, "Duplicate")
    dialog.get_by_role("button", name="Veto").click()
    assert_accessible(page)
    button(dialog, "Play").click()
    vetoes = page.get_by_role("group", name="Hand").get_by_role("button", name="Veto")
    expect(vetoes).to_have_count(2)
    agreed(players, type="ask_question", question_id="precision_country")
    button(page, "Play Veto").click()
    expect(vetoes).to_have_count(1)

    agreed(players, type="ask_question", question_id="radar_50km")
    button(page, "Answer now").click()
    page.get_by_role("group", name="Drawn cards").get_by_role("button").first.click()
    assert_accessible(page)
    button(page, "Keep").click()
    expect(page.get_by_text("3 of 6 cards")).to_be_visible()
    button(open_card(page, "Fog of War").first, "Play").click()
    page.close()

    page = open_match(open_page, players[1], SMALL_PHONE)
    expect(page.get_by_role("region", name="Curse")).to_contain_text("Fog of War")
    card = find_station(page, "Lille Europe")
    expect(card).to_contain_text("lost in the Fog of War")
    expect(card).not_to_contain_text("could be here")
    expect(button(card, "Propose this trip")).to_be_enabled()
    button(page, "Answers").click()
    expect(page.get_by_role("list", name="Question log")).to_contain_text("Vetoed")
    assert_accessible(page)


def test_the_boards_four_tabs_lead_to_a_proposal_that_a_spectator_sees(server, open_page):
    players = lockstep(server, NO_DISRUPTIONS)
    hide_at(players, "Lille Europe")
    page = open_match(open_page, players[1])
    page.get_by_role("tab", name="Trains").click()
    first_train = page.get_by_role("row").nth(1)
    expect(first_train).to_contain_text(re.compile("^10:"))
    assert_accessible(page)
    page.get_by_role("tab", name="Past").click()
    expect(first_train).to_contain_text(re.compile("^06:"))
    page.get_by_role("tab", name="Connections").click()
    expect(page.get_by_role("button", name="Lille Europe")).to_contain_text("trains a day")

    page.get_by_role("tab", name="Route planner").click()
    page.get_by_role("combobox", name="Where to?").fill("munich")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The fare is more than your 3,000 coins")).to_be_visible()
    button(page, "Propose this trip").click()
    expect(next_step(page)).to_contain_text("Waiting for Player 3")
    page.close()

    watcher = open_page(f"{server.url}/r/{players[0].room.code}", SMALL_DESKTOP)
    watcher.get_by_role("button", name="Watch").click()
    expect(next_step(watcher)).to_contain_text("Travel to Munich")
    expect(button(watcher, "Agree")).to_have_count(0)
    expect(watcher.locator("body")).not_to_contain_text("Lille")


def test_a_click_on_the_map_picks_the_station_under_it(server, open_page):
    players = lockstep(server, NO_DISRUPTIONS)
    page = open_match(open_page, players[1])
    expect(page.locator("canvas[data-trains]")).to_be_attached()
    box = page.get_by_role("region", name="Map of").bounding_box()
    # With nothing else to show, the camera holds the start station in the middle of the clearing.
    x, top, bottom = (
        box["x"] + box["width"] / 2,
        box["y"] + 116,
        next_step(page).bounding_box()["y"] - 36,
    )
    page.mouse.click(x, (top + bottom) / 2)
    expect(page.get_by_role("region", name="Station Paris")).to_contain_text("You are here")


def doomed_train(earliest, latest):
    """Looks for a fatal accident between two times, and gives the hop on which it happens."""

    def look(state):
        day, railmap = day_of(state), map_of(state)
        for news in day.news(earliest, latest, runs=[]):
            if news.fatal and (
                at := day.live_timetable(news.minute).position(news.run, news.minute)
            ):
                leaves = day.live_timetable(news.minute).departure(news.run, at.stop)
                if at.state == "between" and leaves > earliest:
                    return at.station_id, at.next_station_id, railmap.timetable.numbers[news.run]
        return None

    return look


@pytest.mark.parametrize("outcome", ["time_up", "hider_accident", "seekers_accident"])
def test_each_ending_has_its_own_screen(server, open_page, outcome):
    settings = {"map": "classic", "start_station": "paris", "rounds": 1, "hiding_minutes": 720}
    if outcome == "time_up":
        players = lockstep(server, NO_DISRUPTIONS | {"seeking_minutes": 30})
        hide_at(players, "Lille Europe")
        words = "Time ran out with Player 1 still hidden at Lille Europe"
    elif outcome == "hider_accident":
        seed, (start, stop, train) = seed_where(settings, doomed_train(370, 700))
        players = lockstep(server, settings | {"start_station": start}, seed)
        players[0].call("travel", destination_id=stop, train_id=train)
        words = "The hider's train crashed"
    else:
        settings |= {"hiding_minutes": 240}
        seed, (start, stop, train) = seed_where(settings, doomed_train(620, 1200))
        players = lockstep(server, settings | {"start_station": start}, seed)
        pass_time(players, lambda view: view["phase"] == "seeking")
        agreed(players, type="travel", destination_id=stop, train_id=train)
        words = "The seekers' train crashed"
    pass_time(players, lambda view: view["phase"] == "round_end")

    page = open_match(open_page, players[1], SMALL_PHONE)
    expect(round_result(page)).to_contain_text(words)
    assert_accessible(page)
