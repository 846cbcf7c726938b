"""Handing a seat in the lobby to an outside agent."""

import asyncio
import json
import shlex
from concurrent.futures import ThreadPoolExecutor

from mcp import Client, StdioServerParameters
from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.mcp import call, connected
from tests.support.server import Player, Room
from tests.support.shell import button, from_menu


async def seat_seen_by(player, path):
    async with connected(player, path) as client:
        return (await call(client, "get_visible_state"))["seat"]


def dialog_in_a_new_room(server, page):
    page.goto(f"{server.url}/new/vault")
    page.get_by_label("Player of seat 2").select_option("open")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Create room").click()
    button(page, "Connect an agent").click()
    return page.get_by_role("dialog", name="Connect an agent")


def settings_for(dialog, client):
    dialog.get_by_text(client, exact=True).click()
    return dialog.locator("pre").inner_text()


def test_the_settings_shown_for_an_agent_hold_its_seat_over_mcp(server, open_page):
    page = open_page(server.url, PHONE)
    dialog = dialog_in_a_new_room(server, page)
    dialog.get_by_label("The agent's name").fill("Robin")
    assert axe_faults(page) == []
    button(dialog, "Take the seat for it").click()
    dialog.get_by_text("Cursor", exact=True).click()
    expect(dialog).to_contain_text("mcpServers")
    assert axe_faults(page) == []
    assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    (settings,) = json.loads(dialog.locator("pre").inner_text())["mcpServers"].values()
    button(dialog, "Close").click()
    expect(page.get_by_role("list", name="Seats")).to_contain_text("Robin")

    room = Room(server, page.url.rpartition("/")[2], host_token="")
    agent = Player(room, 1, settings["headers"]["Authorization"].removeprefix("Bearer "))
    assert room.post("ready", agent.token).is_success
    button(page, "Start").click()
    expect(button(page, "Menu")).to_be_visible()
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        seat = pool.submit(
            asyncio.run, seat_seen_by(agent, settings["url"].removeprefix(server.url))
        )
    assert seat.result() == 1
    from_menu(page, "Seats")
    button(page, "Agent's settings").click()
    expect(dialog).to_contain_text("You play in this match")
    expect(dialog.locator("pre")).to_have_count(0)


def test_the_token_outlasts_a_stray_click_and_a_reload_but_not_the_seat(server, open_page):
    page = open_page(server.url)
    dialog = dialog_in_a_new_room(server, page)
    button(dialog, "Take the seat for it").click()
    command = settings_for(dialog, "Claude Code")
    page.mouse.click(2, 2)
    expect(dialog).to_be_visible()
    page.reload()
    button(page, "Agent's settings").click()
    assert settings_for(dialog, "Claude Code") == command

    button(dialog, "Close").click()
    button(page, "Remove Agent").click()
    button(page, "Open the seat").click()
    button(page, "Connect an agent").click()
    button(dialog, "Take the seat for it").click()
    again = settings_for(dialog, "Claude Code")
    button(dialog_in_a_new_room(server, page), "Take the seat for it").click()
    elsewhere = settings_for(dialog, "Claude Code")
    names = {shlex.split(each)[5] for each in (command, again, elsewhere)}
    assert len(names) == 3
    assert all(name.startswith("fogline-") for name in names)


def test_the_operators_stdio_settings_run_with_nothing_on_the_path(server, open_page):
    def program_shown(page):
        dialog = dialog_in_a_new_room(server, page)
        button(dialog, "Take the seat for it").click()
        (program,) = json.loads(settings_for(dialog, "Stdio"))["mcpServers"].values()
        return program

    async def phase(program):
        program["env"]["PATH"] = ""
        async with Client(StdioServerParameters(**program)) as client:
            return (await call(client, "wait", timeout_s=0))["view"]["phase"]

    page = open_page(server.url)
    assert program_shown(page)["command"] == "npx"
    page.goto(server.operator_link)
    page.wait_for_url(lambda url: "operator" not in url)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, phase(program_shown(page))).result() == "lobby"
