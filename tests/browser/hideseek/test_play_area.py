"""Choosing the area, the lines and the start, and playing on them."""

import math

from playwright.sync_api import expect

from tests.support.hideseek_screen import SMALL_PHONE, assert_accessible, open_match
from tests.support.server import eventually, ok
from tests.support.shell import button, press, room_of, tab

FRANCE = [[42, -2], [42, 7.5], [50, 7.5], [50, -2]]


def on_map(page, *places):
    """Each place is a share of the map's width and of its height."""
    box = page.get_by_role("region", name="Map of").bounding_box()
    return [
        {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]} for x, y in places
    ]


def swipe(page, *paths):
    """Move one finger along each path."""
    touchscreen = page.context.new_cdp_session(page)
    first, *rest = (
        [point | {"id": finger} for finger, point in enumerate(points)]
        for points in zip(*paths, strict=True)
    )
    moves = [("touchMove", fingers) for fingers in rest]
    for kind, fingers in [("touchStart", first), *moves, ("touchEnd", [])]:
        touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def assert_a_pinch_zooms_in(page):
    def edge_length():
        ends = [button(page, f"Corner {number}").bounding_box() for number in (1, 3)]
        return math.dist(*((end["x"], end["y"]) for end in ends))

    before, gaps = edge_length(), (0.05, 0.08, 0.11, 0.15)
    swipe(page, *(on_map(page, *((0.5, 0.5 + way * gap) for gap in gaps)) for way in (1, -1)))
    eventually(lambda: edge_length() > 1.5 * before)


def test_a_host_draws_an_area_and_the_match_is_played_on_it(server, open_page):
    page = open_page(f"{server.url}/new/hideseek", SMALL_PHONE, expected=["status of 4"])
    page.get_by_role("radio", name="47 stations").click()
    press(page, "Area, lines and start")
    dialog = page.get_by_role("dialog", name="Play area")
    press(page, "Corners")
    for point in on_map(page, (0.05, 0.3), (0.2, 0.3), (0.05, 0.45)):
        page.mouse.click(**point)
    press(page, "Finish")
    expect(dialog.get_by_role("alert")).to_contain_text("play area")
    expect(button(page, "Play here")).to_be_disabled()
    press(page, "Undo")
    press(page, "Show the play area")

    press(page, "Freehand")
    swipe(page, on_map(page, (0.03, 0.2), (0.5, 0.2), (0.5, 0.8), (0.03, 0.8)))
    press(page, "Add a corner after corner 1")
    button(page, "Corner 2").press("ArrowUp")
    assert_a_pinch_zooms_in(page)
    page.get_by_label("Find a line").fill("eurostar london")
    press(page, "All off")
    tab(page, "Start")
    page.get_by_label("Find a station").fill("paris")
    page.keyboard.press("Enter")
    expect(button(page, "Play here")).to_be_enabled()
    expect(dialog).to_contain_text("Trainline")
    assert_accessible(page)
    press(page, "Play here")

    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    settings = room_of(server, page).describe()["settings"]
    shown = ok(server.post("/api/games/hideseek/preview", settings=settings))
    assert (len(settings["play_area"]), settings["start_station"]) == (5, "paris")
    assert 10 < len(shown["stations"]) < 40
    assert "london" not in shown["in_reach"]
    press(page, "Start")
    expect(page.get_by_role("region", name="Next step")).to_be_visible()
    page.get_by_role("combobox", name="Find a station").fill("Berlin")
    expect(page.get_by_text("No station has that name.")).to_be_visible()


def test_the_lobby_shows_the_choice_to_all_until_the_host_takes_another_map(server, open_page):
    settings = {"map": "classic", "play_area": FRANCE, "lines_off": ["operator:DB"]}
    room = server.room("hideseek", seats=["open"] * 3, settings=settings)
    host = open_match(open_page, room.join("Ada", as_host=True), SMALL_PHONE)
    guest = open_match(open_page, room.join("Ben"), SMALL_PHONE).get_by_role(
        "region", name="Play area"
    )
    expect(guest).to_contain_text("DB switched off")
    expect(guest).to_contain_text("Stations10")
    expect(guest.get_by_role("button")).to_have_text("Look at the map")

    host.evaluate("() => { HTMLCanvasElement.prototype.getContext = () => null }")
    press(host, "Area, lines and start")
    expect(host.get_by_role("dialog")).to_contain_text("The map needs WebGL")
    expect(host.get_by_label("Find a line")).to_be_visible()
    press(host, "Close")

    host.get_by_role("radio", name="838 stations").click()
    expect(guest).to_contain_text("The whole map")
    assert room.describe()["settings"]["lines_off"] == []
