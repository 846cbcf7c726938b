"""Actions in the web app's shell that many browser tests share."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.server import Room


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """Press a button by keyboard. A click might be ignored as the second half of a double tap."""
    expect(button(page, name)).to_be_enabled()
    button(page, name).press("Enter")


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def room_of(server, page):
    page.wait_for_url(re.compile(r"/r/\w{6}$"))
    return Room(server, page.url[-6:], "")


def full_width(code):
    """The code in full-width characters, as a Japanese keyboard types it."""
    return "".join(chr(ord(char) + 0xFEE0) for char in code)


def take_seat(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def open_seat(open_page, player, device=DESKTOP, **options):
    """Open the room's page as a `Player` who joined over HTTP."""
    room = player.room
    page = open_page(room.server.url + "/favicon.svg", device, **options)
    page.evaluate(
        "ticket => localStorage.setItem('fogline.v1.rooms', JSON.stringify([ticket]))",
        {"code": room.code, "game": "", "visited": 0, "seatToken": player.token},
    )
    page.goto(f"{room.server.url}/r/{room.code}")
    return page


def use_tool(page, tool, **fields):
    """Fill in and send a form of the generated screen."""
    form = page.get_by_role("form", name=tool)
    for label, value in fields.items():
        field = form.get_by_label(label)
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value=str(value))
        else:
            field.fill(str(value))
    form.get_by_role("button").click()
    return form


def in_view(page, label):
    """The value that the generated screen shows under a label."""
    return page.locator(f"dt:text-is('{label}') + dd")


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), name).click()


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def win(player, rival):
    """Score a point at Vault."""
    player.call("guess", seat=rival.seat, number=rival.view()["number"])
