"""Handing a seat in the lobby to an outside agent."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.mcp import call, connected
from tests.support.server import Player, Room
from tests.support.shell import button, close_dialog


async def seat_seen_by(player, path):
    async with connected(player, path) as client:
        return (await call(client, "get_visible_state"))["seat"]


def test_the_settings_shown_for_an_agent_hold_its_seat_over_mcp(server, open_page):
    page = open_page(f"{server.url}/new/vault", PHONE)
    page.get_by_label("Player of seat 2").select_option("open")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Create room").click()
    button(page, "Connect an agent").click()
    dialog = page.get_by_role("dialog", name="Connect an agent")
    dialog.get_by_label("The agent's name").fill("Robin")
    assert axe_faults(page) == []
    button(dialog, "Take the seat for it").click()
    dialog.get_by_text("Cursor", exact=True).click()
    expect(dialog).to_contain_text("mcpServers")
    assert axe_faults(page) == []
    assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    settings = json.loads(dialog.locator("pre").inner_text())["mcpServers"]["fogline"]
    close_dialog(page)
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
