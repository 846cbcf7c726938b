"""The rail map's route planner, station cards and boards."""

from playwright.sync_api import expect

from fogline.games.hideseek.travel.boards import board
from fogline.games.hideseek.travel.railway import live_timetable_at
from fogline.rail import format_time
from tests.support.hideseek_rooms import agreed, hide_at, lockstep, pass_time
from tests.support.hideseek_screen import (
    NO_DISRUPTIONS,
    SMALL_DESKTOP,
    assert_accessible,
    assert_board_is,
    find_station,
    open_match,
    seed_where,
)
from tests.support.server import eventually
from tests.support.shell import button

STORMY = {"map": "classic", "start_station": "paris", "accidents": "off", "rounds": 1}


def plan(page, destination):
    page.get_by_role("tab", name="Trains").click()
    page.get_by_role("tab", name="Route planner").click()
    page.get_by_role("combobox", name="Where to?").fill(destination)
    page.keyboard.press("Enter")


def test_the_planner_proposes_the_journey_that_it_shows_or_none(server, open_page):
    players = lockstep(server, NO_DISRUPTIONS)
    hide_at(players, "Lille Europe")
    page = open_match(open_page, players[1])
    propose = button(page, "Propose this trip")

    plan(page, "Paris")
    expect(page.get_by_text("The journey starts at Paris")).to_be_visible()
    expect(propose).to_have_count(0)

    plan(page, "Lyon")
    expect(propose).to_be_visible()
    page.get_by_label("or after").fill("07:00")
    expect(page.get_by_text("This leaves before you can board")).to_be_visible()
    expect(propose).to_have_count(0)

    page.get_by_label("or after").fill("13:00")
    route = players[1].call("plan_route", to_station="Lyon", depart_after=780)["routes"][0]
    train = route["legs"][0]["train_id"]
    expect(page.get_by_role("button", name=train)).to_have_attribute("aria-pressed", "true")
    propose.click()
    [proposal] = eventually(lambda: players[2].view()["discussion"])["proposals"]
    assert f"by {train} at {format_time(route['depart'])}" in proposal["text"]


def test_a_lone_seeker_plans_in_the_head_start_and_then_goes(server, open_page):
    settings = NO_DISRUPTIONS | {"ruleset": "full"}
    _, *players = server.match("hideseek", ["open"] * 2, settings=settings, clock="lockstep")
    page = open_match(open_page, players[1])
    card = find_station(page, "Lyon")
    route = players[1].call("plan_route", to_station="Lyon", depart_after=600)["routes"][0]
    expect(card).to_contain_text(format_time(route["depart"]))
    expect(card).to_contain_text("Trips can be chosen from 10:00")
    go = card.get_by_role("button", name="Go", exact=True)
    expect(go).to_have_count(0)
    expect(card.get_by_role("region", name="Photos")).to_contain_text("river")
    expect(card.get_by_role("region", name="Precision")).to_be_visible()

    hide_at(players, "Lille Europe")
    expect(card).to_have_count(0)
    find_station(page, "Lyon")
    go.click()
    assert eventually(lambda: players[1].view()["seekers"]["trip"])["legs"] == route["legs"]


def has_every_status(state):
    """Whether the board at Paris has late, cancelled and punctual trains as the seeking begins."""
    rows = board(live_timetable_at(state, 600), "paris", 600, 1440, now=600, limit=30)
    return {"delayed", "cancelled", "on_time"} <= {row.status for row in rows}


def test_a_spectator_and_a_replay_have_the_board_that_the_seekers_have(server, open_page):
    players = lockstep(server, STORMY, seed_where(STORMY, has_every_status)[0])
    hider, seeker, _ = players
    page = open_page(f"{server.url}/r/{hider.room.code}", SMALL_DESKTOP)
    page.get_by_role("button", name="Watch").click()
    at_dawn = seeker.call("get_schedule", limit=30)["trains"]
    assert_board_is(page, at_dawn)
    assert_accessible(page)

    # The hider's clock runs on, and nothing of that may show.
    hider.call("travel", destination_id="Lille Europe")
    pass_time(players, lambda view: view["hiding"]["trip"] is None)
    hiders_board = hider.call("get_schedule", station_id="paris", limit=30)["trains"]
    assert hiders_board != at_dawn
    page.reload()
    assert_board_is(page, at_dawn)

    hider.call("settle_here")
    pass_time(players, lambda view: view["phase"] == "seeking")
    expect(page.get_by_role("region", name="Departures")).to_have_count(0)
    assert_board_is(page, seeker.call("get_schedule", limit=30)["trains"])

    agreed(players, type="travel", destination_id="Lille Europe")
    pass_time(players, lambda view: view["phase"] == "round_end")
    for player in players:
        player.call("next_round")
    page.goto(f"{server.url}/replay/{eventually(lambda: hider.room.describe()['replay'])}")
    assert_board_is(page, at_dawn)
