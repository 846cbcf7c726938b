"""Statecraft's base game in a browser: the map, orders, dealings, the end and the replay."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from fogline.games.statecraft.world.hexes import distance, grid
from tests.support.browser import PHONE, axe_faults
from tests.support.server import eventually
from tests.support.shell import button, close_dialog
from tests.support.statecraft_pages import (
    capital_of,
    enter,
    lockstep_match,
    look_at,
    open_from_dock,
    paused_match,
    place_of,
    selection,
    the_map,
    time_passing,
    units_of,
    wait_for,
    whole_view,
)

# With emulated WebGL the map uses a 2D canvas. This script disguises the emulator as a GPU.
CLAIM_A_GPU = """{
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false })
    }
    const { getExtension } = WebGL2RenderingContext.prototype
    WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name)
    }
}"""
NO_WEBGL = """{
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null
    }
    delete window.WebGLRenderingContext
    delete window.WebGL2RenderingContext
}"""
COLOURS_ACROSS_CANVAS = """(canvas) => {
    const row = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1)
    return new Set(new Uint32Array(row.data.buffer)).size
}"""
COLOUR_IN_PICTURE = """async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const context = new OffscreenCanvas(1, 1).getContext("2d")
    context.drawImage(picture, 0, 0)
    return [...context.getImageData(0, 0, 1, 1).data]
}"""


def test_one_click_from_home_starts_a_guided_match_against_bots(server, open_page):
    page = open_page(server.url)
    card = page.get_by_role("article", name="Statecraft")
    card.get_by_role("button", name="Play against bots").click()
    expect(page.get_by_role("complementary", name="How to play")).to_be_visible()
    expect(the_map(page).locator("canvas")).to_be_visible()
    page.get_by_role("button", name="Pause", exact=True).click()
    expect(page.get_by_text("Paused by the host")).to_be_visible()
    assert axe_faults(page) == []

    page.get_by_role("button", name="Choose research").click()
    for tab in ("Research", "Economy", "Resources", "Politics"):
        page.get_by_role("tab", name=tab).click()
        assert axe_faults(page) == []


def test_without_webgl_the_map_is_drawn_and_a_finger_founds_a_city_and_pinches(server, open_page):
    room, ada, _ = paused_match(server, ("open", "open"), start="standard")
    page = enter(open_page, room, ada.token, PHONE, NO_WEBGL)
    eventually(lambda: the_map(page).locator("canvas").evaluate(COLOURS_ACROSS_CANVAS) > 20)
    page.get_by_role("button", name="1 settler waits").tap()
    (settler,) = units_of(ada, "settler")
    orders = ada.call("list_orders", unit_ids=[settler["id"]])["orders"]
    site = next(order for order in orders if order["order"] == "found_city")["targets"][0]

    def span():
        return place_of(page, 1)[0] - place_of(page, 0)[0]

    before, fingers = span(), page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 120), ("touchMove", 90), ("touchMove", 60), ("touchEnd", 0)]:
        points = [{"x": 195 + side * gap, "y": 330} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    eventually(lambda: abs(span() - before / 2) < 1)

    def aiming():
        """Chromium may take the first tap after a pinch for the end of a fling."""
        prompt = page.get_by_text("Choose where to settle")
        order = selection(page).get_by_role("button", name="Found city")
        with suppress(PlaywrightTimeout):
            if not prompt.is_visible():
                order.tap(timeout=2000)
        return prompt.is_visible()

    eventually(aiming)
    page.touchscreen.tap(*place_of(page, site))
    expect(selection(page)).to_contain_text("Off to found a city")
    banner = page.get_by_role("status").filter(has_text="Paused").bounding_box()
    minimap = page.get_by_role("img", name="Minimap").bounding_box()
    assert banner["x"] + banner["width"] <= minimap["x"]
    with time_passing(room):
        expect(selection(page).get_by_role("tab", name="Train")).to_be_visible()
    assert str(site) in whole_view(ada)["desk_scene"]["cities"]
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_keyboard_alone_marches_soldiers_and_a_still_map_is_not_drawn(server, open_page):
    room, ada, _ = paused_match(server, ("open", "open"), start="standard")
    page = enter(open_page, room, ada.token)
    start = units_of(ada, "infantry")[0]["tile"]
    page.keyboard.press("n")
    expect(selection(page).get_by_role("heading", name="Infantry × 2")).to_be_visible()
    selection(page).get_by_role("button", name="Move").press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(selection(page)).to_contain_text("On the move")
    assert [unit["target"] for unit in units_of(ada, "infantry")] == [start + 1] * 2

    asked_for_no_frame = """async () => {
        const ask = window.requestAnimationFrame
        let asked = 0
        window.requestAnimationFrame = (draw) => (asked++, ask(draw))
        await new Promise((done) => setTimeout(done, 700))
        window.requestAnimationFrame = ask
        return asked === 0
    }"""
    eventually(lambda: page.evaluate(asked_for_no_frame))


def test_webgl_draws_the_map_and_artillery_picks_its_target_on_it(server, open_page):
    room, ada, bo = lockstep_match(server)
    home, enemy = capital_of(ada), capital_of(bo)
    ada.call("train", city_id=home["id"], unit="artillery")
    (gun,) = wait_for([ada, bo], lambda: units_of(ada, "artillery"))
    ada.call("declare_war", nation=1)
    way = ada.call("plan_route", unit_ids=[gun["id"]], tile=enemy["id"])["route"]["tiles"]
    post = next(tile for tile in way if distance(tile, enemy["id"]) == 2)
    ada.call("move", unit_ids=[gun["id"]], tile=post)
    wait_for([ada, bo], lambda: units_of(ada, "artillery")[0]["tile"] == post)

    page = enter(open_page, room, ada.token, script=CLAIM_A_GPU)
    assert the_map(page).locator("canvas").evaluate("(map) => map.getContext('2d') === null")
    look_at(page, post, whole_view(ada)["map"])
    page.mouse.click(*place_of(page, post))
    selection(page).get_by_role("button", name="Bombard").click()
    target = page.get_by_role("button", name=f"Target {enemy['name']}")
    expect(target).to_be_focused()

    def sights_are_red():
        (x, y), next_x = place_of(page, enemy["id"]), place_of(page, enemy["id"] + 1)[0]
        spot = {"x": x + (next_x - x) / 4, "y": y, "width": 1, "height": 1}
        red, green, blue, _ = page.evaluate(COLOUR_IN_PICTURE, list(page.screenshot(clip=spot)))
        return red > 240 and max(green, blue) < 100

    eventually(sights_are_red)
    target.click()
    expect(selection(page)).to_contain_text("Bombarding")
    assert units_of(ada, "artillery")[0]["target"] == enemy["id"]


def test_an_offer_is_accepted_from_the_news_and_private_talk_stays_private(server, open_page):
    room, ada, bo, _ = paused_match(server)
    page, spectator = enter(open_page, room, ada.token), enter_as_spectator(open_page, room)
    bo.call("offer_treaty", nation=0, treaty="alliance")
    page.get_by_role("region", name="News").get_by_role("button", name="Accept alliance").click()
    expect(spectator.get_by_role("listitem", name="Aldoria")).to_contain_text("Allied with Brevik")

    open_from_dock(page, "Diplomacy")
    page.get_by_role("listitem", name="Calmora").get_by_role("button", name="Declare war").click()
    question = page.get_by_role("dialog", name="Declare war on Calmora?")
    question.get_by_role("button", name="Declare war").click()
    expect(spectator.get_by_role("listitem", name="Aldoria")).to_contain_text("At war with Calmora")

    page.get_by_role("listitem", name="Brevik").get_by_role("button", name="Write").click()
    for to, said in [
        ("Brevik, in private", "Calmora is next"),
        ("Everyone", "<i>Peace</i> to all"),
    ]:
        page.get_by_label("To", exact=True).select_option(label=to)
        page.get_by_label("Message").fill(said)
        page.keyboard.press("Enter")
        expect(page.get_by_role("log")).to_contain_text(said)
        expect(page.get_by_label("Message")).to_have_value("")
    expect(page.get_by_role("log").get_by_text("Private, to Brevik")).to_have_count(1)
    open_from_dock(spectator, "Chat")
    expect(spectator.get_by_role("log")).to_contain_text("<i>Peace</i> to all")
    expect(spectator.get_by_role("log")).not_to_contain_text("Calmora is next")
    assert axe_faults(page) == axe_faults(spectator) == []


def test_an_alliance_is_left_and_a_campaign_stopped(server, open_page):
    room, ada, bo, _ = paused_match(server)
    bo.call("offer_treaty", nation=0, treaty="alliance")
    ada.call("answer_offer", nation=1, accept=True)
    page = enter(open_page, room, ada.token)
    open_from_dock(page, "Diplomacy")
    button(page, "Leave alliance").click()
    button(page.get_by_role("dialog", name="Leave the alliance"), "Leave alliance").click()
    expect(button(page.get_by_role("listitem", name="Brevik"), "Declare war")).to_be_visible()
    close_dialog(page)

    open_from_dock(page, "Intelligence")
    page.get_by_role("tab", name="Propaganda").click()
    button(page, "Start campaign").click()
    button(page, "Stop").click()
    expect(button(page, "Stop")).to_have_count(0)
    assert not any(campaign["budget"] for campaign in ada.view()["campaigns"])


def enter_as_spectator(open_page, room):
    page = open_page(f"{room.server.url}/r/{room.code}")
    page.get_by_role("button", name="watch").click()
    expect(page.get_by_role("heading", name="The nations")).to_be_visible()
    return page


def test_the_end_declassifies_secrets_and_the_replay_shows_each_viewpoint(server, open_page):
    room, ada, bo = lockstep_match(server, days=20, research_pace=10)
    players, enemy, size = [ada, bo], capital_of(bo), whole_view(ada)["map"]
    bo.call("research", technology="counter_intelligence")
    ada.call("research", technology="intelligence_agencies")
    wait_for(players, lambda: ada.view()["research"]["current"] is None)
    for _ in range(3):
        ada.call("train", city_id=capital_of(ada)["id"], unit="spy")
    wait_for(players, lambda: len(units_of(ada, "spy")) == 3)
    spies = [spy["id"] for spy in units_of(ada, "spy")]
    next(
        tile
        for tile in grid(**size).around[enemy["id"]]
        if ada.attempt("move", unit_ids=spies, tile=tile).is_success
    )
    wait_for(players, lambda: all(spy["doing"] == "idle" for spy in units_of(ada, "spy")))
    wait_for(players, lambda: bo.view()["research"]["current"] is None)
    for spy in spies:
        ada.call("spy_city", unit_ids=[spy], city_id=enemy["id"])
    wait_for(players, lambda: room.describe()["replay"])
    lie = next(line for line in whole_view(ada)["declassified_scene"] if line["truth"])

    page = enter(open_page, room, ada.token, color_scheme="dark")
    results = page.get_by_role("dialog", name="Results")
    expect(results).to_contain_text("The highest score on the last day")
    results.get_by_label("Lies").check()
    for title, report in [("What Aldoria read", lie["report"]), ("The truth", lie["truth"])]:
        card = results.get_by_role("article").filter(has_text=title).first
        thousands = report["population"]
        said = f"{thousands}K" if thousands < 1000 else f"{(thousands + 5) // 10 / 100:g}M"
        expect(card).to_contain_text(said)
    assert axe_faults(page) == []

    results.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("list", name="Scores")).to_be_visible()
    cities = the_map(page).get_by_role("button", name=re.compile("(city|capital) of"))
    expect(cities).to_have_count(
        sum(len(whole_view(each)["desk_scene"]["cities"]) for each in (ada, bo))
    )
    page.get_by_label("Place in the replay").press("End")
    open_from_dock(page, "Secrets")
    expect(page.get_by_role("region", name="Secrets")).to_contain_text(lie["text"])
    assert axe_faults(page) == []

    page.get_by_label("Viewpoint").select_option(label="As Player 2")
    the_map(page).get_by_role("button", name="capital of Brevik").click()
    expect(selection(page)).to_contain_text("Space launch centre, level 1")
    expect(selection(page).get_by_role("tab", name="Train")).to_have_count(0)
