"""The race's input: touch, keys, a reload, and a slow network."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, TABLET, axe_faults, tap_twice
from tests.support.delay import DelayingProxy
from tests.support.race_pages import (
    answer,
    card,
    choice,
    expect_progress,
    key,
    missing_number,
    own_row,
    pass_time,
)
from tests.support.server import eventually
from tests.support.shell import button, open_seat, take_seat

SLOW_AND_ALONE = {"timeout_setting": "preschool", "enable_ai": False}

TAP = """const tap = (digit) => document
    .querySelector(`[aria-label="Number pad"] [aria-label="${digit}"]`)
    .dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }))"""


def alone(open_page, server, device, **settings):
    _, player = server.match("race", ["open"], clock="lockstep", settings=SLOW_AND_ALONE | settings)
    page = open_seat(open_page, player, device, reduced_motion="reduce")
    pass_time([player])
    return player, page


def test_one_tap_on_the_home_page_starts_a_race_that_is_played_by_touch(open_page, server):
    page = open_page(server.url, TABLET, reduced_motion="reduce")
    page.get_by_role("article", name="Speed Complement Race").get_by_role("button").first.tap()
    expect(page.get_by_role("list", name="Leaderboard").get_by_role("listitem")).to_have_count(3)

    def moved():
        key(page, str(missing_number(page))).tap()
        return own_row(page).get_attribute("data-progress") != "0"

    eventually(moved)
    size = key(page, "1").bounding_box()
    assert min(size["width"], size["height"]) >= 80


def test_a_doubled_tap_counts_once(open_page, server):
    player, page = alone(open_page, server, TABLET)
    page.evaluate(
        f"""async (digit) => {{ {TAP}
            const later = new Promise((go) => setTimeout(go, 250))
            tap(digit); tap(digit); await later; tap(digit)
        }}""",
        missing_number(page),
    )
    expect(card(page)).to_have_attribute("data-question", "2")
    assert (player.view()["question"]["id"], player.view()["streak"]) == (2, 1)


def test_a_reload_keeps_the_place_and_the_mute_and_long_answers_wait_for_enter(open_page, server):
    player, page = alone(open_page, server, PHONE, mode="friends100", complement_display="abacus")
    expect(card(page).get_by_role("img", name="on an abacus")).to_be_visible()
    button(page, "Mute").click()
    tap_twice(page, key(page, "1"))
    expect(card(page).get_by_text("11", exact=True)).to_be_visible()
    tap_twice(page, key(page, "Erase"))
    answer(page)
    assert player.view()["progress"] == [0]
    page.keyboard.press("Enter")
    expect_progress(page, 1)

    page.reload()
    expect_progress(page, 1)
    expect(card(page)).to_have_attribute("data-question", "2")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    page.set_viewport_size(SIDEWAYS["viewport"])
    expect(page.get_by_role("group", name="Number pad")).to_be_in_viewport(ratio=1)
    track = page.get_by_role("img", name="The race track")
    eventually(lambda: 150 < track.bounding_box()["height"] < 340)
    for name in [*str(missing_number(page)), "Enter"]:
        key(page, name).tap()
    expect_progress(page, 2)


def test_questions_are_read_aloud_and_sounds_stop_when_muted(open_page, server):
    player, page = alone(open_page, server, PHONE)
    # A headless browser has no voices and no audio output, so record the calls instead.
    page.evaluate("""() => {
        window.heard = { words: [], notes: 0 }
        window.SpeechSynthesisUtterance = function (text) { this.text = text }
        speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }]
        speechSynthesis.speak = ({ text }) => heard.words.push(text)
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.notes++
    }""")
    asked = player.view()["question"]
    button(page, "Read aloud").tap()
    words = eventually(lambda: page.evaluate("heard.words"))
    assert words == [f"{asked['number']} and what make {asked['target']}?"]

    answer(page)
    expect_progress(page, 1)
    notes = page.evaluate("heard.notes")
    assert notes > 0
    button(page, "Mute").tap()
    answer(page)
    expect_progress(page, 2)
    assert page.evaluate("heard.notes") == notes


SAFARI_SPEECH = """() => {
    localStorage.setItem("fogline.v1.race.readAloud", "true")
    window.heard = []
    let unlocked = false
    window.SpeechSynthesisUtterance = function (text) { this.text = text }
    speechSynthesis.getVoices = () => [
        { lang: "de-DE", localService: true, default: true },
        { lang: "en-US", localService: false },
        { lang: "en-GB", localService: true },
    ]
    // Safari drops every utterance until one is spoken while it handles a tap or a key.
    speechSynthesis.speak = (utterance) => {
        unlocked ||= ["touchend", "click", "keydown"].includes(window.event?.type)
        if (!unlocked || !utterance.text) return
        heard.push([utterance.voice.lang, utterance.text])
        utterance.onstart()
    }
}"""


def test_any_tap_before_the_race_lets_safari_read_the_first_question(open_page, server):
    settings = SLOW_AND_ALONE | {"mode": "times", "tables": [7]}
    room = server.room("race", clock="lockstep", settings=settings)
    player = room.join("Ada", as_host=True)
    page = open_seat(open_page, player, TABLET, reduced_motion="reduce")
    page.add_init_script(f"({SAFARI_SPEECH})()")
    page.reload()
    page.get_by_role("heading", name="Speed Complement Race").tap()
    room.host("start")
    pass_time([player])

    asked = player.view()["question"]
    sentence = {
        "×": "{number} times what makes {target}?",
        "÷": "{number} divided by what is {target}?",
    }
    heard = eventually(lambda: page.evaluate("heard"))
    assert heard == [["en-GB", sentence[asked["op"]].format(**asked)]]


def test_places_follow_the_seats_into_and_out_of_calm_practice(open_page, server):
    room = server.room("race", settings={"max_players": 1})
    page = open_seat(open_page, room.join("Ada", as_host=True), reduced_motion="reduce")
    seats = page.get_by_role("list", name="Seats").get_by_role("listitem")

    def expect_places(places, seat_count):
        expect(seats).to_have_count(seat_count)
        expect(choice(page, "Places for people", str(places))).to_be_checked()

    page.get_by_text("Change the seats").click()
    button(page, "Add a seat").click()
    expect_places(2, 2)
    choice(page, "Race", "Calm").click()
    expect(seats).to_have_count(1)
    expect(button(page, "Add a seat")).to_have_count(0)
    expect(page.get_by_role("group", name="pace")).to_have_count(0)
    choice(page, "Race", "Practice").click()
    choice(page, "Places for people", "3").click()
    expect_places(3, 3)
    room.host("seat", seat=1, player="bot:speedy")
    expect_places(2, 3)
    choice(page, "Places for people", "3").click()
    expect_places(3, 4)
    expect(seats.nth(1)).to_contain_text("Speedy")


def test_only_the_host_changes_the_settings_and_they_survive_a_reload(open_page, server):
    room = server.room("race")
    host = open_seat(open_page, room.join("Ada", as_host=True), reduced_motion="reduce")
    guest = open_page(
        f"{server.url}/r/{room.code}", PHONE, reduced_motion="reduce", color_scheme="dark"
    )
    take_seat(guest, "Bo")

    for group, name in (("Race", "Sprint"), ("Pairs", "Make 20"), ("Places for people", "3")):
        choice(host, group, name).click()
        expect(choice(guest, group, name)).to_be_checked()
        expect(choice(guest, group, name)).to_be_disabled()
    choice(guest, "My own pace", "Preschool").click()
    expect(host.get_by_role("list", name="Racers")).to_contain_text("Preschool")

    host.reload()
    expect(choice(host, "Race", "Sprint")).to_be_checked()
    expect(choice(host, "Pairs", "Make 20")).to_be_checked()
    expect(host.get_by_text("Empty place")).to_have_count(1)
    expect(button(host, "Start")).to_be_disabled()
    assert axe_faults(host) == axe_faults(guest) == []

    button(guest, "I am ready").click()
    button(host, "Start").click()
    expect(guest.locator("[data-train]")).to_have_count(4)


def test_with_300_ms_of_delay_feedback_is_instant_and_the_train_moves_smoothly(open_page, server):
    settings = {"style": "sprint", "route_duration": 600, "max_players": 1} | SLOW_AND_ALONE
    room = server.room("race", settings=settings)
    with DelayingProxy(server.port, 0.3) as proxy:
        page = open_page(f"{proxy.url}/r/{room.code}", PHONE, full_graphics=True)
        take_seat(page, "Ada")
        button(page, "I am ready").click()
        expect(button(page, "Not ready yet")).to_be_visible()
        room.host("start")
        seen = page.evaluate(
            f"""async (digit) => {{ {TAP}
                const card = document.querySelector("[aria-label=Question]")
                const car = document.querySelector("[data-stock]").firstElementChild
                const [asked, began] = [card.dataset.question, performance.now()]
                tap(digit)
                await null  // Nothing from the network can be handled before this returns.
                const seen = {{ verdict: card.dataset.verdict, frames: [] }}
                while (seen.frames.length < 60 || !seen.next_after) {{
                    const at = await new Promise(requestAnimationFrame)
                    seen.frames.push([at / 1000, car.transform.baseVal[0].matrix.e])
                    if (card.dataset.question === asked) continue
                    seen.next_after ??= performance.now() - began
                }}
                return seen
            }}""",
            missing_number(page),
        )
        page.close()
    assert seen["verdict"] == "right"
    assert seen["next_after"] >= 600, "the delay was not there"
    speeds = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(seen["frames"]) if b[0] > a[0]]
    fastest = 0.005 * 4600  # the drawing's units a second, at full momentum
    assert min(speeds) >= 0
    assert sum(0 < speed < fastest for speed in speeds) > 0.8 * len(speeds)
