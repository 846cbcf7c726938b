"""A double tap gives each of Statecraft's orders once, and never presses what appears under it."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, tap_twice
from tests.support.shell import button, close_dialog, tab
from tests.support.statecraft import CAPITAL_A, FARM_B, A, B, Stage
from tests.support.statecraft_pages import enter, open_from_dock, selection, settled, the_map
from tests.support.statecraft_rooms import serving

IGNORED_TOOLS = ("inspect_city", "inspect_tile", "list_orders", "plan_route", "say")


def rich_nation():
    """Aldoria can afford everything twice."""
    stage = Stage()
    stage.teach(A, "intelligence_agencies")
    stage.set_buildings(CAPITAL_A, space_centre=2)
    stage.world.nations[A].science = 5000.0
    stage.put(A, "spy", FARM_B, 3)
    stage.put(A, "settler", 407)
    stage.put(A, "infantry", 306)
    stage.call(B, "propose_deal", nation=A, ask={"money": 100})
    return stage


def test_a_double_tap_gives_each_order_once(tmp_path, open_page):
    sent = []

    def open_recorded_page(*arguments, **options):
        page = open_page(*arguments, **options)
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        return page

    with serving(rich_nation(), tmp_path, copies=1) as copies:
        room, ada, *_ = next(copies)
        page = enter(open_recorded_page, room, ada.token, PHONE)
        panel, dialog = selection(page), page.get_by_role("dialog")

        def control(start):
            return page.get_by_role("button", name=re.compile(f"^{start}"))

        def double_tap(tapped, appears):
            """The second tap comes once the first has had its effect on the screen."""
            tap_twice(page, tapped, lambda: expect(appears).to_be_visible())
            expect(appears).to_be_visible()

        # The city's panel opens under the finger.
        double_tap(the_map(page).get_by_role("button", name="capital of Aldoria"), control("Spy"))
        double_tap(control("Spy"), panel.get_by_text("1 queued"))
        tab(page, "Build")
        double_tap(control("Factory"), control("Cancel Factory"))
        button(page, "Clear the selection").click()

        control("1 settler waits").click()
        button(panel, "Found city").click()
        double_tap(control("Target").first, panel)
        button(page, "Clear the selection").click()
        control("Send a scout").click()
        button(panel, "Move").click()
        double_tap(the_map(page).locator("canvas"), panel)
        button(page, "Clear the selection").click()

        control("3 spies wait").click()
        double_tap(control("Sabotage"), page.get_by_text("Sabotaged. The tile"))
        for operation in ("Spy on city", "Intercept"):
            button(page, "Clear the selection").click()
            control(r"\d sp\w+ wait").click()
            double_tap(control(operation), dialog)
            close_dialog(page)

        open_from_dock(page, "Research")
        double_tap(control("Agriculture"), control("Agriculture").filter(has_text="Known"))
        tab(page, "Intelligence")
        double_tap(control("Launch from"), page.get_by_text("Satellite 1"))
        tab(page, "Propaganda")
        double_tap(control("Start campaign"), control("Change campaign"))
        close_dialog(page)

        open_from_dock(page, "Diplomacy")
        button(dialog, "Answer the deal").click()
        double_tap(button(dialog, "Accept"), page.get_by_text("It's a deal"))
        button(dialog, "Gift").click()
        double_tap(control("Send offer"), control("Withdraw"))
        close_dialog(page)
        settled(page)
        page.close()

    tools = [json.loads(frame).get("tool") for frame in sent]
    assert [tool for tool in tools if tool and tool not in IGNORED_TOOLS] == [
        *("train", "build", "found_city", "move", "sabotage", "spy_city", "spy_comms", "research"),
        *("launch_satellite", "start_campaign", "answer_deal", "propose_deal"),
    ]
