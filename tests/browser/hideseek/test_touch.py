"""Hide & Seek on the smallest phones: a double tap acts once, and rotating loses nothing."""

import json

from playwright.sync_api import expect

from fogline.games.hideseek import GAME
from tests.support.browser import tap_twice
from tests.support.hideseek_rooms import agreed, collect, hide_at, lockstep, pass_time
from tests.support.hideseek_screen import (
    FULL_ROUND,
    NO_DISRUPTIONS,
    SMALL_PHONE,
    assert_accessible,
    find_station,
    next_step,
    open_card,
    round_result,
    storage_state_for,
)
from tests.support.shell import button, press

UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
ACTIONS = {tool.name for tool in GAME.tools if not tool.reads}
NO_WEBGL = (
    "delete window.WebGL2RenderingContext; HTMLCanvasElement.prototype.getContext = () => null"
)


class Phone:
    """A player's page, and the names of the actions that it has sent."""

    def __init__(self, open_page, player, size, script=""):
        device = SMALL_PHONE | {"viewport": size}
        self.page = open_page("about:blank", device, storage_state=storage_state_for(player))
        self.actions = []
        self.page.add_init_script(script)
        self.page.on("websocket", lambda socket: socket.on("framesent", self._record))
        self.page.goto(f"{player.room.server.url}/r/{player.room.code}")

    def _record(self, frame):
        if (tool := json.loads(frame).get("tool")) in ACTIONS:
            self.actions.append(tool)

    def double_tap(self, control, outcome, sends):
        """The second tap lands once `outcome` is visible, on whatever is under the finger then."""
        expect(control).to_be_enabled()
        # Sooner than this, the first tap would count as the second half of the last double tap.
        self.page.wait_for_timeout(500)
        self.actions.clear()
        tap_twice(self.page, control, lambda: expect(outcome).to_be_visible())
        expect(outcome).to_be_visible()
        assert self.actions == sends


def test_a_seeker_without_webgl_buys_votes_and_searches_once_per_double_tap(server, open_page):
    hider, person, partner = players = lockstep(server, FULL_ROUND)
    hide_at(players, "Lille Europe")
    hider.call("choose_spot", spot_id="park")
    phone = Phone(open_page, person, SIDEWAYS, NO_WEBGL)
    page = phone.page
    expect(page.get_by_text("The map needs WebGL")).to_be_visible()
    assert_accessible(page)

    press(page, "Choose a question")
    page.get_by_role("button", name="Radar").press("Enter")
    ask = page.get_by_role("button", name="Ask: ").first
    phone.double_tap(ask, button(page, "Take it back"), ["propose_action"])
    partner.call("counter_propose", action={"type": "wait", "minutes": 5})
    phone.double_tap(button(page, "Insist"), page.get_by_text("Waiting for Player 3"), ["insist"])
    partner.call("agree")
    hider.call("release_answer")

    press(page, "Dismiss the answer")
    trip = button(find_station(page, "Lyon"), "Propose this trip")
    phone.double_tap(trip, button(page, "Take it back"), ["propose_action"])
    partner.call("counter_propose", action={"type": "travel", "destination_id": "lille"})
    phone.double_tap(button(page, "Agree"), page.get_by_role("region", name="Trip"), ["agree"])

    pass_time(players, lambda view: view["phase"] == "endgame")
    page.set_viewport_size(UPRIGHT)
    page.get_by_role("button", name="Park,").press("Enter")
    search = page.get_by_role("button", name="Search,")
    phone.double_tap(search, button(page, "Take it back"), ["propose_action"])
    partner.call("agree")
    pass_time(players, lambda view: view["phase"] == "round_end")
    expect(round_result(page)).to_contain_text("Found!")


def test_a_hider_turns_the_phone_and_plays_keeps_and_discards_once_per_double_tap(
    server, open_page
):
    hider, *_ = players = lockstep(server, NO_DISRUPTIONS | {"seeking_minutes": 1440})
    hide_at(players, "Lille Europe")
    collect(players, {"veto", "no_travel", "bonus_15", "bonus_30", "bonus_60", "duplicate"})
    phone = Phone(open_page, hider, UPRIGHT)
    page = phone.page
    hidden = page.get_by_text("Hidden at Lille")
    drawn = page.get_by_role("group", name="Drawn cards").get_by_role("button")

    agreed(players, type="ask_question", question_id="radar_50km")
    phone.double_tap(button(page, "Answer now"), drawn.first, ["release_answer"])
    expect(next_step(page).get_by_role("button", pressed=True)).to_have_count(0)
    drawn.first.press("Enter")
    page.set_viewport_size(SIDEWAYS)
    press(page, "Next: make room in your hand")
    page.get_by_role("group", name="Cards to discard").get_by_role("button").first.press("Enter")
    assert_accessible(page)
    page.set_viewport_size(UPRIGHT)
    phone.double_tap(button(page, "Discard this card"), hidden, ["keep_cards"])

    agreed(players, type="ask_question", question_id="photo_water")
    phone.double_tap(button(page, "Play Veto"), hidden, ["play_card"])
    curse = page.get_by_role("region", name="Curse")
    phone.double_tap(button(open_card(page, "No Travel"), "Play"), curse, ["play_card"])
