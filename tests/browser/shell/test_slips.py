"""A mistyped number is not saved, and a stray or double tap presses nothing by mistake."""

from playwright.sync_api import expect

from tests.support.browser import TABLET, tap_twice
from tests.support.classes import open_class, race_to_the_end
from tests.support.race_pages import card
from tests.support.server import eventually
from tests.support.shell import button, close_dialog, open_seat, win


def test_a_number_out_of_range_is_not_saved_and_a_racer_is_offered_no_log(server, open_page):
    room = server.room("race", settings={"race_goal": 30})
    page = open_seat(open_page, room.join("Ada", as_host=True))
    steps = page.get_by_label("Steps to win")
    steps.select_text()
    steps.press_sequentially("500")
    eventually(lambda: room.describe()["settings"]["race_goal"] == 500)
    steps.press("0")
    expect(page.get_by_role("alert")).to_have_text("Enter 1000 or less. This is not saved.")
    eventually(lambda: room.describe()["settings"]["race_goal"] == 30)
    button(page, "Start").click()
    expect(steps).to_be_focused()
    expect(steps).to_have_value("5000")

    steps.fill("40")
    eventually(lambda: room.describe()["settings"]["race_goal"] == 40)
    button(page, "Start").click()
    expect(card(page)).to_be_visible()
    button(page, "Menu").click()
    expect(button(page, "Language")).to_be_visible()
    expect(button(page, "Communications log")).to_have_count(0)


def test_the_results_ignore_a_child_who_goes_on_tapping_and_typing(server, open_page):
    room = server.room(seats=["open", "open"], settings={"goal": 1})
    ada, ben = room.join("Ada", as_host=True), room.join("Ben", ready=True)
    room.host("start")
    page = open_seat(open_page, ada, TABLET)
    page.clock.install(time=0)
    page.reload()
    expect(page.get_by_role("form", name="Guess")).to_be_visible()
    page.clock.pause_at(3600)
    win(ben, ada)
    expect(page.get_by_text("The match is over")).to_be_visible()
    page.clock.run_for(1000)
    results = page.get_by_role("dialog", name="Results")
    expect(results).to_be_visible()

    boxes = [button(results, name).bounding_box() for name in ("Play again", "Close")]
    for box in boxes * 2:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.keyboard.press("Enter")
        page.clock.run_for(1000)
    expect(results.locator("[inert]")).to_have_count(2)
    page.clock.run_for(1000)
    expect(results.locator("[inert]")).to_have_count(0)
    page.touchscreen.tap(5, 400)
    page.keyboard.press("Enter")
    expect(results).to_be_visible()
    assert room.describe()["status"] == "finished"

    close_dialog(page)
    button(page, "Results").tap()
    button(results, "Play again").tap()
    eventually(lambda: room.describe()["status"] == "playing")


def test_a_class_offers_no_log_even_after_the_race(server, open_page):
    teacher = open_class(server)
    zoe = teacher.admit("Zoë")
    page = open_page(server.url + "/favicon.svg", TABLET)
    remember = "([key, token]) => localStorage.setItem(key, JSON.stringify(token))"
    page.evaluate(remember, [f"fogline.v1.race.child.{teacher.code}", zoe.token])
    page.goto(f"{server.url}/c/{teacher.code}")
    expect(page.get_by_role("heading", name="Zoë")).to_be_visible()
    teacher.do("start")
    expect(button(page, "Menu")).to_be_visible()
    race_to_the_end(zoe.socket())
    expect(page.get_by_role("dialog", name="Results")).to_be_visible()
    close_dialog(page)
    button(page, "Menu").tap()
    expect(button(page, "Language")).to_be_visible()
    expect(button(page, "Communications log")).to_have_count(0)


# Chromium counts taps in `detail`, while WebKit on iOS gives every tap a 1.
CLICKS_AS_ON_IOS = "Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 })"
# Puts `html` in a shadow root, as a packaged screen is. A tap on #first replaces it with `after`.
SHOW_CONTROL = """([html, after, top]) => {
    const host = document.body.appendChild(document.createElement("div"))
    host.style = `position: fixed; z-index: 99; left: 0; top: ${top}px`
    const root = host.attachShadow({ mode: "open" })
    const style = "<style>:host > * { display: block; width: 200px; height: 50px }</style>"
    root.innerHTML = style + html
    window.clicks = []
    root.addEventListener("click", ({ target }) => {
        clicks.push(target.id || target.localName)
        if (after && target.id === "first") root.innerHTML = style + after
    })
    return root.querySelector("#first")
}"""
CHECKBOX = "<label>Agree <input type=checkbox></label>"
DOUBLE_TAPS = [
    ("<button id=first>Next</button>", "<button>Pay</button>", ["first"]),
    ("<button id=first>Close</button>", "<button>Close</button>", ["first"]),
    ("<div id=first role=option>Paris</div>", "<div role=button>Pay</div>", ["first"]),
    ("<canvas id=first></canvas>", "<a href=/nowhere>Leave</a>", ["first"]),
    ("<button id=first>Next</button>", CHECKBOX, ["first"]),
    ("<button id=first data-repeats>+</button>", "<button>Pay</button>", ["first"]),
    # Where nothing is replaced, both taps count.
    ("<canvas id=first></canvas>", None, ["first", "first"]),
    ("<button id=first>7</button>", None, ["first", "first"]),
    (CHECKBOX.replace("<label", "<label id=first"), None, ["first", "input"] * 2),
]


def test_a_double_tap_neither_repeats_an_action_nor_lands_on_a_replacement(server, open_page):
    page = open_page(f"{server.url}/new/race", TABLET)
    page.evaluate(CLICKS_AS_ON_IOS + ";0")
    seats = page.get_by_label("Player of seat")
    expect(seats).to_have_count(4)
    tap_twice(page, button(page, "Remove seat 2"), lambda: expect(seats).to_have_count(3))
    tap_twice(page, button(page, "Language"))
    expect(page.get_by_role("dialog", name="Language")).to_be_visible()
    expect(seats).to_have_count(3)
    close_dialog(page)

    for row, (html, after, clicks) in enumerate(DOUBLE_TAPS):
        tap_twice(page, page.evaluate_handle(SHOW_CONTROL, [html, after, 70 * row]))
        assert page.evaluate("clicks") == clicks, html
