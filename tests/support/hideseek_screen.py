"""Locators and actions for playing Hide & Seek in a browser."""

import contextlib
import json
import time

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from fogline.core.contract.game import Player
from fogline.core.play.match import Match
from fogline.games.hideseek import GAME
from fogline.rail import format_time
from tests.support.browser import axe_faults, touch
from tests.support.server import eventually
from tests.support.shell import button

# Small windows cost less CPU time. With reduced motion, trains are drawn only twice a second.
SMALL_DESKTOP = {"viewport": {"width": 900, "height": 640}, "reduced_motion": "reduce"}
SMALL_PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}
NO_DISRUPTIONS = {
    "map": "classic",
    "start_station": "paris",
    "disruptions": False,
    "question_gap": 0,
}
FULL_ROUND = NO_DISRUPTIONS | {"ruleset": "full", "rounds": 1}


def storage_state_for(player):
    """The `storage_state` of a browser that has the player's seat and has dismissed the guide."""
    ticket = {"code": player.room.code, "game": "hideseek", "visited": 0, "seatToken": player.token}
    stored = {"rooms": [ticket], "guided.hideseek": True}
    entries = [{"name": f"fogline.v1.{key}", "value": json.dumps(v)} for key, v in stored.items()]
    return {"cookies": [], "origins": [{"origin": player.room.server.url, "localStorage": entries}]}


def open_match(open_page, player, device=SMALL_DESKTOP, **options):
    """Open the match as a `Player` who joined over HTTP."""
    url = f"{player.room.server.url}/r/{player.room.code}"
    return open_page(url, device, storage_state=storage_state_for(player), **options)


def seed_where(settings, condition):
    """The first seed whose initial state meets `condition`, and what `condition` returned."""
    for seed in range(2000):
        if found := condition(Match(GAME, [Player("Somebody")] * 3, seed, settings).state):
            return seed, found
    raise AssertionError("none of the first 2,000 seeds meets the condition")


def next_step(page):
    """The panel that tells the player what to do next."""
    return page.get_by_role("region", name="Next step")


def round_result(page):
    return page.get_by_role("region", name="End of the round")


def find_station(page, name):
    page.get_by_role("combobox", name="Find a station").fill(name)
    page.keyboard.press("Enter")
    return page.get_by_role("region", name=f"Station {name}")


def open_card(page, card):
    """Click a card in the hand, and return its dialog. On a phone, open the hand first."""
    hand, bar = page.get_by_role("group", name="Hand"), page.get_by_role("navigation")
    hand.or_(bar).first.wait_for()
    if not hand.is_visible():
        bar.get_by_role("button", name="Cards").click()
    hand.get_by_role("button", name=card).first.click()
    return page.get_by_role("dialog")


def double_tap(page, control, replacement):
    """Double-tap a control, so that the second tap lands on the control that replaces it.

    The touches have fixed timestamps, so a slow machine makes no difference.
    """
    control.hover()
    began = time.time()
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] - 20, "y": box["y"] + box["height"] / 2}
    touch(page, point, began)
    replacement.hover()
    under_finger = "(control, { x, y }) => control.contains(document.elementFromPoint(x, y))"
    assert replacement.evaluate(under_finger, point)
    touch(page, point, began + 0.2)


def fast_forward(page):
    button(page, "Fast-forward").click()
    expect(button(page, "Fast-forward")).to_have_attribute("aria-pressed", "true")


def agree_until(page, goal):
    """Agree to each of the partner's proposals until the `goal` element is visible."""

    def step():
        agree = button(page, "Agree")
        agree.or_(goal).first.wait_for(timeout=180_000)
        if goal.is_visible():
            return True
        # The proposal may be decided before the click arrives.
        with contextlib.suppress(Timeout):
            agree.click(timeout=2000)
        return False

    eventually(step, seconds=600)


def assert_board_is(page, trains):
    """Assert that the departure board shows the `trains` that `get_schedule` returned."""
    page.get_by_role("tab", name="Trains").click()
    rows = page.get_by_role("region", name="Departures").get_by_role("row")
    words = {"scheduled": "Scheduled", "on_time": "On time", "cancelled": "Cancelled"}
    expected = [
        f"{format_time(train['scheduled'])}"
        f"{train['destination']}{train['train_id']}{train['operator']}"
        f"{train['platform']}"
        f"{words.get(train['status']) or 'Exp. ' + format_time(train['expected'])}"
        for train in trains
    ]
    expect(rows.filter(has=page.get_by_role("cell"))).to_have_text(expected)


def assert_accessible(page):
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
