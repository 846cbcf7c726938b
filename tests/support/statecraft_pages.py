"""Functions that drive Statecraft's screen in Playwright."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.server import eventually

TILE_WIDTH, ROW_HEIGHT = 72, 51


def enter(open_page, room, token, device=DESKTOP, script=None, **options):
    """Opens the room's page with this seat's token, and with the guide already dismissed."""
    ticket = {"code": room.code, "game": "statecraft", "visited": 0, "seatToken": token}
    stored = {"rooms": [ticket], "guided.statecraft": True}
    items = [{"name": f"fogline.v1.{key}", "value": json.dumps(v)} for key, v in stored.items()]
    state = {"cookies": [], "origins": [{"origin": room.server.url, "localStorage": items}]}
    page = open_page("about:blank", device, storage_state=state, **options)
    if script:
        page.add_init_script(script)
    page.goto(f"{room.server.url}/r/{room.code}")
    expect(the_map(page).locator("canvas")).to_be_visible()
    return page


def paused_match(server, seats=("open", "open", "open"), seed=1, **settings):
    """A paused match with a developed start, at top speed. The first player is the host."""
    settings = {"start": "developed", **settings}
    room = server.room("statecraft", seats=list(seats), seed=seed, settings=settings)
    names = ["Ada", "Bo", "Cy"][: seats.count("open")]
    players = [room.join(name, ready=True, as_host=name == "Ada") for name in names]
    room.host("start")
    room.host("pause")
    room.host("speed", speed=8)
    return room, *players


@contextmanager
def time_passing(room):
    """Unpauses the match for the block only, so that it can't run to its end on a slow machine."""
    room.host("pause", paused=False)
    yield
    room.host("pause")


def lockstep_match(server, **settings):
    """A lockstep match of two developed nations. Time passes only inside `wait_for`."""
    settings = {"start": "developed", **settings}
    return server.match("statecraft", clock="lockstep", seed=1, settings=settings)


def settled(page):
    """Waits until the server has answered every earlier call from the page. It sends a chat
    message, since calls are answered in order."""
    box = page.get_by_label("Message", exact=True)
    open_from_dock(page, "Chat")
    box.fill("That is all.")
    box.press("Enter")
    expect(box).to_have_value("")


def wait_for(players, condition):
    def wait_once():
        if found := condition():
            return found
        for player in players:
            player.attempt("wait", timeout_s=0)
        return None

    return eventually(wait_once)


def units_of(player, kind):
    return [unit for unit in whole_view(player)["scene"]["units"].values() if unit["kind"] == kind]


def capital_of(player):
    cities = whole_view(player)["desk_scene"]["cities"].values()
    return next(city for city in cities if city["capital"])


def whole_view(player):
    with player.socket() as socket:
        return socket.next("view")["view"]


def the_map(page):
    return page.get_by_role("application", name="Map")


def selection(page):
    return page.get_by_role("region", name="Selection")


def open_from_dock(page, name):
    page.get_by_role("navigation", name="Government").get_by_role("button", name=name).click()


def place_of(page, tile):
    """Where the middle of a tile is on the page."""
    left, top, zoom = page.locator("[data-pinboard]").evaluate(
        """(board) => {
            const { left, top } = board.getBoundingClientRect()
            return [left, top, Number(board.style.getPropertyValue("--zoom"))]
        }"""
    )
    row, column = divmod(tile, 100)
    return left + (column + row % 2 / 2) * TILE_WIDTH * zoom, top + row * ROW_HEIGHT * zoom


def look_at(page, tile, size):
    """Centres the map on the tile by clicking the minimap. `size` is the map's size in tiles."""
    minimap = page.get_by_role("img", name="Minimap")
    box, (row, column) = minimap.bounding_box(), divmod(tile, 100)
    x, y = (column + 0.5) / size["width"], (row + 0.5) / size["height"]
    minimap.click(position={"x": x * box["width"], "y": y * box["height"]})
