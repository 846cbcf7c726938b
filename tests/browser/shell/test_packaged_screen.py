"""Screens for games in a separate package: the package's own module, and the generated screen."""

import json
import re

from playwright.sync_api import expect

from tests.support import dice_games
from tests.support.browser import axe_faults, tap_twice
from tests.support.server import ROOT, ok, refusal
from tests.support.shell import button, in_view, open_seat, press, use_tool

dice_server = dice_games.dice_server

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
VERSION = "export const interfaceVersion = 1;"
RECORDER = """
    export const interfaceVersion = 1;
    export function mount(element, host) {
        element.innerHTML = "<style>h1 { display: none }</style><button>Break</button>";
        element.lastChild.onclick = () => { throw new Error("in a handler") };
        window.seen = { states: [], events: [], host };
        return {
            update(state) { seen.states.push(structuredClone(state)); state.view.players.pop() },
            onEvent(event) { seen.events.push(event.kind) },
            unmount() { seen.unmounted = true },
        };
    }
"""
FAULTS = {
    "It failed to load: SyntaxError": "export const = ;",
    "It failed to load: Error: at the top": 'throw new Error("at the top")',
    "It does not export interfaceVersion": "export function mount() {}",
    "It needs interface version 2, and this Fogline has version 1": VERSION.replace("1", "2"),
    "It does not export a mount function": VERSION,
    "did not return an object with an update function": VERSION + "export function mount() {}",
    "Its mount function threw Error: early": (
        VERSION + 'export function mount() { throw new Error("early") }'
    ),
    "Its update function threw Error: late": (
        VERSION + 'export const mount = () => ({ update() { throw new Error("late") } })'
    ),
    "It threw Error: later": (
        VERSION + 'export const mount = () => ({ async update() { throw new Error("later") } })'
    ),
}


def place(page, name):
    return page.get_by_role("group", name=name, exact=True)


def dice_of(page, name):
    return place(page, name).locator(".hand .die")


def test_liars_dice_is_played_watched_and_replayed_at_its_table(dice_server, open_page, tmp_path):
    room = dice_server.room("liars_dice", seats=["open", "open"], settings={"dice": 4})
    ada, rival = room.join("Ada", ready=True), room.join("<b>Bo</b>", ready=True)
    room.host("start")
    page = open_seat(open_page, ada, SMALL_PHONE)
    table = page.get_by_role("region", name="The table")
    expect(table).to_contain_text("Your turn")
    expect(place(page, "<b>Bo</b>")).to_contain_text("<b>Bo</b>")
    expect(dice_of(page, "Ada")).to_have_count(4)
    expect(dice_of(page, "<b>Bo</b>")).to_have_count(0)
    expect(button(page, "Liar!")).to_be_in_viewport(ratio=1)
    assert axe_faults(page) == []

    page.get_by_role("radio", name="fives").check()
    button(page, "More dice").click()
    press(page, "Bid 2 fives")
    expect(table).to_contain_text("<b>Bo</b> is thinking")
    rival.call("bid", count=7, face=6)
    page.reload()
    expect(place(page, "Ada").get_by_role("img", name="2 fives")).to_be_visible()
    page.get_by_role("radio", name="sixes").check()
    press(page, "Bid 8 sixes")
    expect(table).to_contain_text("is thinking")
    rival.call("challenge")
    expect(dice_of(page, "<b>Bo</b>")).to_have_count(4)
    expect(table).to_contain_text("The bid of 8 sixes was a lie")

    # The Bid button appears where Next round was, and must not get the second tap.
    tap_twice(page, button(page, "Next round"))
    expect(dice_of(page, "Ada")).to_have_count(3)
    ada.call("bid", count=1, face=1)
    rival.call("bid", count=7, face=6)
    page.set_viewport_size({"width": 568, "height": 320})
    expect(button(page, "No higher bid")).to_be_disabled()
    expect(button(page, "Liar!")).to_be_in_viewport(ratio=1)
    press(page, "Liar!")
    expect(table).to_contain_text("The bid of 7 sixes was")

    page.evaluate("localStorage.clear()")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(f"{dice_server.url}/r/{room.code}")
    press(page, "Watch")
    expect(page.locator(".game")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("region", name="Your move")).to_be_hidden()
    while room.describe()["status"] == "playing":
        bidder, caller = (ada, rival) if ada.view()["to_play"] == 0 else (rival, ada)
        bidder.call("bid", count=1, face=1)
        caller.call("challenge")
    expect(table).to_contain_text("The bid of 1 one was")

    replay = dice_server.get(f"/api/replays/{room.describe()['replay']}")
    (tmp_path / "replay.json").write_text(json.dumps(ok(replay)))
    page.goto(f"{dice_server.url}/replay")
    page.get_by_label("Replay file").set_input_files(tmp_path / "replay.json")
    expect(table).to_contain_text("No bid yet")
    expect(table.locator(".hand .die")).to_have_count(8)
    page.get_by_role("slider").press("End")
    expect(table).to_contain_text("The bid of 1 one was")


def test_the_screen_file_is_revalidated_and_a_game_without_one_says_so(dice_server):
    file = dice_server.data / "custom.js"
    file.write_text(VERSION)
    url = ok(dice_server.get("/api/games/custom_dice"))["screen"]
    first = dice_server.get(url)
    assert (first.text, first.headers["cache-control"]) == (VERSION, "no-cache")
    assert first.headers["content-type"] == "text/javascript; charset=utf-8"
    cached = {"If-None-Match": first.headers["etag"]}
    assert dice_server.http.get(url, headers=cached).status_code == 304
    file.write_text(RECORDER)
    assert dice_server.http.get(url, headers=cached).text == RECORDER
    assert ok(dice_server.get("/api/games/plain_dice"))["screen"] is None
    assert refusal(dice_server.get("/api/games/plain_dice/screen.js")) == (404, "not_found")


def test_a_broken_screen_names_its_fault_and_the_match_goes_on(dice_server, open_page):
    file = dice_server.data / "custom.js"
    file.unlink(missing_ok=True)
    _, ada, bo = dice_server.match("custom_dice")
    page = open_seat(open_page, ada, expected=["404", "early", "late", "in a handler"])
    notice = page.get_by_role("main").get_by_role("alert")
    expect(notice).to_contain_text("The screen file custom.js cannot be read: No such file")
    use_tool(page, "Bid", Count=1, Face=2)
    expect(page.get_by_text("Waiting for Player 2")).to_be_visible()
    for message, source in FAULTS.items():
        file.write_text(source)
        press(page, "Try again")
        expect(notice).to_contain_text(message)

    file.write_text(RECORDER)
    press(page, "Try again")
    expect(button(page, "Break")).to_be_visible()
    expect(page.get_by_role("heading", name="Liar's Dice")).to_be_visible()
    bo.call("bid", count=1, face=3)
    assert page.evaluate("seen.host.call('bid', { count: 1, face: 1 })") is None
    expect(page.get_by_text("Bid more dice or a higher face")).to_be_visible()
    assert page.evaluate("seen.host.call('bid', { count: 1, face: 4 })") == {"ok": True}
    page.wait_for_function("() => seen.events.length === 2")
    state = page.evaluate("seen.states.at(-1)")
    assert [event["data"]["face"] for event in state.pop("events")] == [2, 3, 4]
    assert state == {
        "view": {key: value for key, value in ada.view().items() if key != "now"},
        "seat": 0,
        "players": [{"name": "Player 1"}, {"name": "Player 2"}],
        "canAct": True,
        "outcome": None,
        "theme": "light",
    }
    press(page, "Break")
    expect(notice).to_contain_text("It threw Error: in a handler")
    page.wait_for_function("() => seen.unmounted")

    manual = (ROOT / "docs/screens.md").read_text("utf-8")
    file.write_text(re.search(r"```js\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    bo.call("bid", count=1, face=5)
    press(page, "Try again")
    press(page, "Raise")
    expect(page.get_by_text("Bid: 2 × 5. Player 2 to play.")).to_be_visible()


def test_the_generated_screen_speaks_to_people_and_keeps_its_news(dice_server, open_page):
    _, ada, bo = dice_server.match("plain_dice")
    page = open_seat(open_page, ada, SMALL_PHONE)
    news = page.get_by_role("list", name="Talk and events").get_by_role("listitem")
    expect(page.get_by_text("Your turn")).to_be_visible()
    expect(in_view(page, "To play")).to_have_text("Seat 1: Player 1")
    expect(page.get_by_role("form", name="Bid").locator("p").first).to_have_text(
        "Claim that all the cups together hold at least “Count” dice that show “Face”."
    )

    toast = page.get_by_role("form", name="Toast")
    toast.get_by_role("switch", name="Seat 2: Player 2").click()
    toast.get_by_label("Host seat").select_option("Seat 1: Player 1")
    toast.get_by_label("Name").fill("Tea")
    tap_twice(page, button(toast, "Toast"), lambda: expect(toast).to_contain_text("Done"))
    use_tool(page, "Bid", Count=1, Face=2)
    lines = ["Player 1 bids 1 of face 2.", "Tea from 0 for [1]."]
    expect(news.locator("p")).to_have_text(lines)
    assert page.evaluate("document.querySelector('main > div').scrollWidth") == 320

    # The page misses an event while it is disconnected, and then all of them by reloading.
    sockets = []

    def connect(socket):
        sockets.append(socket)
        socket.connect_to_server()

    page.route_web_socket("**/ws", connect)
    page.reload()
    expect(news.locator("p")).to_have_text(lines)
    sockets[0].close()
    bo.call("bid", count=2, face=2)
    expect(news.locator("p")).to_have_text(["Player 2 bids 2 of face 2.", *lines])
