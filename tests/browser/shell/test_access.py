"""Every screen of the shell by keyboard, in both themes, and on a phone that is 320 px wide."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, axe_faults
from tests.support.server import Room
from tests.support.shell import button, close_dialog, from_menu, use_tool

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
# The page does not scroll where its overflow is hidden, so a control there is simply cut off.
CUT_OFF = """() => [...document.querySelectorAll("a, button, input, select, dialog p")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 100))"""


def tab_to(page, target):
    expect(target).to_be_enabled()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def test_a_room_is_hosted_and_played_by_keyboard_alone(server, open_page):
    page = open_page(f"{server.url}/new/vault")
    tab_to(page, page.get_by_label("Your name"))
    page.keyboard.type("Ada\n")
    tab_to(page, button(page, "Start"))
    page.keyboard.press("Enter")

    tab_to(page, button(page, "Menu"))
    page.keyboard.press("Enter")
    tab_to(page, button(page, "Seats"))
    page.keyboard.press("Space")
    expect(page.get_by_role("dialog", name="Seats")).to_contain_text("Ada")
    close_dialog(page)
    expect(button(page, "Menu")).to_be_focused()

    tab_to(page, page.get_by_label("Text"))
    page.keyboard.type("No mouse here\n")
    expect(page.get_by_role("list", name="Talk and events")).to_contain_text("No mouse here")


def test_the_theme_follows_the_device_until_one_is_chosen(server, open_page):
    page = open_page(f"{server.url}/replay", color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Light theme").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(("theme", "device"), [("light", DESKTOP), ("dark", SMALL_PHONE)])
def test_no_screen_has_a_serious_fault_or_scrolls_sideways(server, open_page, theme, device):
    page = open_page(server.url + "/nowhere", device, color_scheme=theme, reduced_motion="reduce")

    def check(landmark):
        expect(landmark).to_be_visible()
        assert axe_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]
        assert page.evaluate(CUT_OFF) == []

    check(page.get_by_text("Lost in the fog"))
    page.goto(f"{server.url}/replay")
    check(page.get_by_text("Choose a file"))
    page.goto(f"{server.url}/new/vault")
    page.get_by_label("Player of seat 2").select_option("open")
    page.get_by_label("Your name").fill("W" * 40)
    page.get_by_label("Goal").fill("1")
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Lockstep").check()
    check(button(page, "Create room"))
    button(page, "Create room").click()
    page.wait_for_url("**/r/*")
    lobby = page.url
    room = Room(server, lobby[-6:], "")
    ben = room.join("Ben", ready=True)
    check(page.get_by_text("Only this computer can join."))

    page.goto(f"{server.url}/r/{server.room().code}")
    check(button(page, "Take a seat"))
    page.goto(server.url)
    check(page.get_by_text("Your rooms"))

    page.goto(lobby)
    button(page, "Start").click()
    use_tool(page, "Say", Text="Hello")
    button(page, "Pause").click()
    check(page.get_by_text("Paused by the host"))
    button(page, "Carry on").click()
    button(page, "Menu").click()
    check(page.get_by_role("dialog"))
    button(page, "Seats").click()
    check(page.get_by_role("dialog", name="Seats"))
    close_dialog(page)
    from_menu(page, "Communications log")
    check(page.get_by_role("button", name="“Hello”"))
    button(page, "Fold away").click()

    use_tool(page, "Guess", Seat=1, Number=ben.view()["number"])
    check(page.get_by_role("dialog", name="Results"))
    page.get_by_role("link", name="Watch the replay").click()
    page.get_by_role("slider").press("End")
    if device is SMALL_PHONE:
        from_menu(page, "Talk and events")
    check(page.get_by_role("complementary", name="Talk and events"))
