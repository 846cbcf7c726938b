"""Whole races in a browser. They run in lockstep, so a slow machine causes no timeouts."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, axe_faults
from tests.support.race_pages import (
    answer,
    card,
    expect_progress,
    key,
    missing_number,
    own_row,
    pass_time,
)
from tests.support.server import eventually
from tests.support.shell import button, close_dialog, open_seat

QUICK = {"timeout_setting": "preschool", "enable_ai": False}


def start_race(open_page, server, count, **settings):
    """The first player is on a desktop, and the others are on phones."""
    room, *players = server.match(
        "race", ["open"] * count, clock="lockstep", seed=1, settings=QUICK | settings
    )
    pages = [
        open_seat(open_page, player, PHONE if player.seat else DESKTOP, reduced_motion="reduce")
        for player in players
    ]
    expect(pages[0].get_by_role("region", name="Example")).to_be_visible()
    pass_time(players)
    return room, players, pages


def finish_and_check_results(players, pages, winner):
    pass_time(players, lambda view: view["phase"] == "finished")
    for seat, page in enumerate(pages):
        results = page.get_by_role("dialog")
        expect(results).to_contain_text(
            "You win!" if seat == winner else f"Player {winner + 1} wins!"
        )
        expect(results.locator("tbody tr")).to_have_count(len(pages))
        expect(results.locator("tr[aria-current=true]")).to_contain_text(f"Player {seat + 1} (you)")


@pytest.mark.parametrize("count", [2, 4])
def test_a_practice_race(open_page, server, count):
    _, players, pages = start_race(open_page, server, count, race_goal=2)
    expect(pages[0].locator("[data-racer]")).to_have_count(count)
    answer(pages[-1])
    expect_progress(pages[-1], 1)
    expect(pages[0].locator("[data-thinking=false]")).to_have_count(1)
    for page in pages[:-1]:
        expect(card(page)).to_have_attribute("data-verdict", "open")
        page.keyboard.type("0")
        expect(card(page)).to_have_attribute("data-verdict", "missed")
    eventually(lambda: not any(players[0].view()["thinking"]))
    if count == 2:
        assert axe_faults(pages[0]) == []

    pass_time(players)
    answer(pages[-1])
    expect_progress(pages[-1], 2)
    finish_and_check_results(players, pages, winner=count - 1)
    expect(pages[0].get_by_role("dialog")).to_contain_text("Pairs to practise")
    if count == 2:
        assert axe_faults(pages[1]) == []


@pytest.mark.parametrize("count", [2, 4])
def test_a_survival_race(open_page, server, count):
    _, players, pages = start_race(open_page, server, count, style="survival")
    for page in pages:
        answer(page)
        expect_progress(page, 0.267)
    for progress in (0.533, 0.8, 1.067):
        pass_time(players)
        answer(pages[0])
        expect_progress(pages[0], progress)
    expect(pages[1].locator("[data-racer='0']")).to_contain_text("Lap 2")
    feed = pages[1].get_by_role("list", name="What just happened")
    expect(feed).to_contain_text("Player 1 finished lap 1")
    if count == 2:
        assert axe_faults(pages[1]) == []
    finish_and_check_results(players, pages, winner=0)


@pytest.mark.parametrize("count", [2, 4])
def test_a_sprint(open_page, server, count):
    _, players, pages = start_race(open_page, server, count, style="sprint", route_duration=20)
    for seat in range(count):
        stock = pages[0].locator(f"[data-train='{seat}'] [data-stock]")
        expect(stock).to_have_attribute("opacity", "0.35" if seat else "1")
    waiting = pages[1].locator("[data-waiting]")
    expect(waiting).to_have_count(len(players[0].view()["carriers"]))

    answer(pages[0])
    eventually(lambda: players[0].view()["streak"])
    pass_time(players, lambda view: view["now"] >= 4, not_beyond=4)
    answer(pages[1])
    expect(pages[0].locator("[data-call-out]")).to_contain_text("Race for")
    pass_time(players, lambda view: view["now"] >= 5, not_beyond=5)
    view = players[0].view()
    assert view["carriers"][0] == 0
    aboard = list(zip(view["carriers"], view["delivered"], strict=True)).count((0, False))
    expect(waiting).to_have_count(view["carriers"].count(None))
    expect(pages[1].locator("[data-label='0']")).to_contain_text(f"{aboard}/3")
    if count == 2:
        assert axe_faults(pages[0]) == []

    pass_time(players, lambda view: view["phase"] == "finished")
    view = players[0].view()
    expect(own_row(pages[0])).to_contain_text(f"{view['progress'][0]:.0f} deliveries")
    finish_and_check_results(players, pages, winner=view["ranks"].index(1))


def test_a_team_plays_again_and_its_replay_has_no_number_pad(open_page, server):
    room = server.room(
        "race", clock="lockstep", settings=QUICK | {"competitive": False, "race_goal": 1}
    )
    players = [room.join("Ada", as_host=True), room.join("<b>Bo</b>", ready=True)]
    room.host("start")
    page = open_seat(open_page, players[0], reduced_motion="reduce", color_scheme="dark")
    pass_time(players)
    answer(page)
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "1")
    assert axe_faults(page) == []
    asked = players[1].view()["question"]
    players[1].call("answer", question_id=asked["id"], value=asked["target"] - asked["number"])
    pass_time(players, lambda view: view["phase"] == "finished")
    expect(page.get_by_role("dialog")).to_contain_text("The team did it!")
    expect(page.get_by_role("dialog")).to_contain_text("<b>Bo</b>")
    replay = room.describe()["replay"]

    button(page, "Play again").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "0")

    page.goto(f"{server.url}/replay/{replay}")
    expect(page.locator("[data-racer]")).to_have_count(2)
    expect(page.get_by_role("group", name="Number pad")).to_have_count(0)


def test_calm_practice_of_a_table_grows_a_garden_with_no_clock_and_no_rank(open_page, server):
    settings = {
        "style": "calm",
        "mode": "times",
        "tables": [12],
        "tables_up_to": 12,
        "race_goal": 2,
    }
    _, player = server.match("race", ["open"], clock="lockstep", seed=1, settings=settings)
    page = open_seat(open_page, player, PHONE, reduced_motion="reduce")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    pass_time([player])
    expect(page.get_by_role("group", name="Number pad").get_by_role("button")).to_have_count(12)
    expect(page.get_by_role("timer").or_(own_row(page))).to_have_count(0)

    key(page, str(missing_number(page) % 12 + 1)).tap()
    expect(card(page)).to_have_attribute("data-verdict", "missed")
    assert axe_faults(page) == []
    eventually(lambda: player.view()["correction"])
    pass_time([player])
    key(page, str(missing_number(page))).tap()
    expect(page.get_by_role("img", name="A garden with 1 flower")).to_be_visible()

    button(page, "Menu").tap()
    pass_time([player])
    covered_until = player.view()["now"]
    expect(card(page)).to_have_attribute("data-question", "3")
    close_dialog(page)
    answer(page)
    results = page.get_by_role("dialog")
    expect(results).to_contain_text("2 flowers grew.")
    expect(results.get_by_role("table")).to_have_count(0)

    calls = [json.loads(frame) for frame in sent if "watching_since" in frame]
    first, second, third = (call["arguments"]["watching_since"] for call in calls)
    assert first <= second < third == pytest.approx(covered_until, abs=0.01)
