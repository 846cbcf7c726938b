"""Two weeks of a class's lessons and home practice, on a server whose date the test sets."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.support.browser import PHONE, TABLET, axe_faults
from tests.support.calendars import DatedServer
from tests.support.classes import Card, Teacher, answer, race_to_the_end
from tests.support.race_pages import card, key, missing_number
from tests.support.server import eventually
from tests.support.shell import button, close_dialog, press, tab

# The pages keep polling while the server is down, a token has expired or joining is closed.
EXPECTED = ["401", "403", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket"]


def tap_answer(page, right=True):
    missing = missing_number(page)
    asked = card(page).get_attribute("data-question")
    key(page, str(missing if right else missing % 10 + 1)).tap()
    expect(page.locator(f"[data-question='{asked}'][data-verdict=open]")).to_have_count(0)


def plotted(page):
    """The right answers and the tries of each week's bar."""
    bars = page.get_by_role("img", name="Week of").evaluate_all(
        "all => all.map(it => it.ariaLabel)"
    )
    return [tuple(map(int, re.search(r"(\d+) right of (\d+)", bar).groups())) for bar in bars]


def create_class(page, server):
    press(page, "Open a class")
    tab(page, "Children")
    press(page, "Add names")
    page.get_by_role("textbox", name="Names").fill("First name,Last name\nAda,Byron\nBen,Okri")
    press(page, "Check the names")
    press(page, "Add 2 children")
    (saved,) = page.evaluate("JSON.parse(localStorage['fogline.v1.race.classes'])")
    teacher = Teacher(server, saved["code"], saved["token"])
    # Heats get the slowest pace, so that no question times out on a slow machine. Home practice
    # gets the fastest, which shows a wrong answer only briefly.
    heats = {"mode": "times", "race_goal": 2, "competitive": False, "enable_ai": False}
    teacher.do(
        "configure",
        settings=heats | {"timeout_setting": "preschool"},
        practice={"race_goal": 3, "timeout_setting": "expert"},
    )
    return teacher


def printed_links(page):
    tab(page, "Cards")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Print the cards").click()
    with opened.value as sheet:
        cards = {name: sheet.get_by_role("listitem", name=name) for name in ("Ada", "Ben")}
        links = {name: each.get_by_text("/card#").inner_text() for name, each in cards.items()}
        expect(cards["Ada"].get_by_role("img", name=links["Ada"])).to_be_visible()
        assert sheet.pdf().count(b"/Type /Page\n") == 1
    return links


def lesson(page, teacher, tablet):
    """Ada, on the tablet, and Ben each answer two questions correctly."""
    teacher.do("configure", door_open=True)
    tablet.goto(f"{teacher.server.url}/c/{teacher.code}")
    press(tablet, "Ada")
    press(tablet, "Yes")
    expect(tablet.get_by_role("heading", name="Ada")).to_be_visible()
    ben = teacher.admit(child=2)
    tab(page, "Races")
    expect(page.get_by_role("status").filter(has_text="2 ready")).to_be_visible()
    press(page, "Start 1 heat")
    with ben.socket() as socket:
        for _ in range(2):
            tap_answer(tablet)
            assert answer(socket)
    expect(page.get_by_role("listitem", name="Heat 1")).to_contain_text("Finished")
    tablet.goto("about:blank")


def test_the_plot_agrees_with_two_weeks_of_heats_and_home_practice(tmp_path, open_page):
    with DatedServer(tmp_path, "2027-01-04 09:00") as server:
        page = open_page(f"{server.url}/classes", expected=EXPECTED, timezone_id="Europe/Berlin")
        tablet = open_page(server.url, TABLET, EXPECTED, reduced_motion="reduce")
        teacher = create_class(page, server)
        links = printed_links(page)
        lesson(page, teacher, tablet)

        server.set_time("2027-01-06 17:00")
        assert not teacher.describe()["door_open"]
        home = open_page(links["Ada"], PHONE, EXPECTED, reduced_motion="reduce")
        press(home, "Practise")
        for right in (True, False, True, True):
            tap_answer(home, right)
        assert "Ben" not in home.content()
        button(home, "Done").tap()
        expect(home.get_by_role("img", name="1 practice")).to_be_visible()

        # In Berlin it is already Monday, so this belongs to the second week.
        server.set_time("2027-01-10 23:30")
        press(home, "Practise")
        tap_answer(home, right=False)
        server.kill()
        server.start()
        home.reload()
        press(home, "Carry on")
        for _ in range(3):
            tap_answer(home)
        button(home, "Done").tap()
        home.close()

        server.set_time("2027-01-13 09:00")
        lesson(page, teacher, tablet)
        assert race_to_the_end(Card(server, links["Ben"].partition("#")[2]).socket()) == 3

        tab(page, "Progress")
        eventually(
            lambda: plotted(page) == [(2 + 2 + 3, 2 + 2 + 4), (3 + 2 + 2 + 3, 4 + 2 + 2 + 3)]
        )
        assert axe_faults(page) == []
        page.get_by_role("button", name="Ada").click()
        eventually(lambda: plotted(page) == [(2 + 3, 2 + 4), (3 + 2, 4 + 2)])
        fluent = Counter(bool(c and c["mastery"] >= 0.8) for c in teacher.rows()[1]["cells"])[True]
        line = page.get_by_role("img", name="Fluent facts")
        expect(line).to_have_accessible_name(re.compile(rf": \d+; {fluent}$"))

        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Worksheet").click()
        with opened.value as sheet:
            answers = sheet.get_by_role("region", name="Ada").get_by_role("list").last
            expect(answers).to_contain_text(re.compile(r"\d+ [+−] \d+ = \d+"))

        tab(page, "Races")
        press(page, "Earlier heats and replays")
        earlier = page.get_by_role("dialog").get_by_role("listitem", name="Jan 4")
        expect(earlier.get_by_role("link", name="Replay")).to_be_visible()
        press(earlier, "Strike out")
        expect(button(earlier, "Count again")).to_be_visible()
        close_dialog(page)
        tab(page, "Progress")
        eventually(lambda: plotted(page) == [(3, 4), (10, 11)])
        page.close()
