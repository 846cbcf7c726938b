"""A round of Hide & Seek in WebKit and Firefox, as the hider and as a seeker."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from tests.support.selenium_browser import DESKTOP_SIZE, PHONE_SIZE

pytestmark = [pytest.mark.long, pytest.mark.timeout(1200)]


def screenshots(person, name):
    """One at each size. Play then goes on at the size of a desktop."""
    person.screenshot(f"hideseek-{name}")
    person.resize(*PHONE_SIZE)
    person.screenshot(f"hideseek-{name}-phone")
    person.resize(*DESKTOP_SIZE)


def set_up(person, seats, head_start, time_limit):
    person.click("Host", within="article:has(a[href='/new/hideseek'])")
    person.click("Classic")
    # The map's preview moves the controls below it when it arrives.
    person.see("7–14")
    for name in ("One, against par", "More rules", "Harmless"):
        person.click(name)
    for picker, player in zip(person.find_all("select"), seats, strict=False):
        Select(picker).select_by_value(player)
    person.fill("Head start", str(head_start))
    person.fill("Time limit", str(time_limit))
    person.fill("Gap between questions", "120")
    person.fill("Seed", "1")
    person.fill("Your name", "Ada")


def start(person):
    person.click("Create room")
    person.click("Start")
    person.click("Close the guide")
    person.find("canvas[data-trains]")


def play_until(person, goal, *names):
    """Press the first of these controls that is on offer, again and again, until `goal` is true."""

    def step():
        if goal():
            return "done"
        for name in names:
            if control := person.control(name):
                control.click()
                return "pressed"
        return None

    while person.until(step, f"one of {names}") != "done":
        pass


def finish(person, name):
    screenshots(person, f"{name}-round-end")
    person.click("See who won")
    person.find("[aria-label=Standings]")
    screenshots(person, f"{name}-results")


def test_a_host_draws_an_area_and_hides_from_two_bots(server, visit):
    person = visit(server.url)
    set_up(person, ["open", "bot", "bot"], head_start=240, time_limit=120)
    person.click("Area, lines and start")
    person.click("Corners")
    drawing = person.find("dialog .maplibregl-canvas")
    for x, y in [(-300, -150), (150, -150), (150, 180), (-300, 180)]:
        ActionChains(person.driver).move_to_element_with_offset(drawing, x, y).click().perform()
    person.click("Finish")
    person.click("Start", within="dialog")
    person.fill("Find a station", "Paris" + Keys.ENTER)
    person.until(lambda: person.control("Play here"))
    screenshots(person, "editor")
    person.click("Play here")
    person.see("Drawn by the host")
    screenshots(person, "set-up")
    start(person)

    person.fill("Find a station", "Lyon" + Keys.ENTER)
    person.until(lambda: person.control("Travel there"))
    screenshots(person, "hider-station")
    person.click("Travel there")
    person.click("Skip to the arrival")
    person.click("Hide here")
    person.click("Park,")
    screenshots(person, "hider-town")
    person.click("Hide at this spot")
    person.click("Answer now")
    person.find("[aria-label='Drawn cards']")
    screenshots(person, "hider-draw")
    person.click("Fast-forward")
    play_until(person, lambda: person.control("See who won"), "Answer now")
    person.see("Paris → Lyon")
    finish(person, "hider")


def test_a_seeker_and_a_bot_find_the_hider_and_watch_the_replay(server, visit):
    person = visit(server.url)
    set_up(person, ["bot", "open", "bot"], head_start=120, time_limit=1440)
    start(person)

    person.click("Radar")
    person.click("Are you within 200 km")
    screenshots(person, "seeker-question")
    person.click("Ask: Are you within 200 km")
    play_until(person, lambda: person.control("Dismiss the answer"), "Agree")
    person.click("Trains")
    person.see("Route planner")
    screenshots(person, "seeker-board")

    person.click("Fast-forward")
    travel = ("Agree", "Propose this trip", "Nearest:", "Go to")
    play_until(person, lambda: person.find_all(".hs-town"), *travel)
    screenshots(person, "seeker-town")
    play_until(person, lambda: person.control("See who won"), "Agree", "Search,", "Nearest:")
    person.see("The seekers caught")
    finish(person, "seeker")

    person.click("Watch the replay")
    person.find("[aria-label='Place in the replay']").send_keys(Keys.END)
    person.see("Match over")
    screenshots(person, "replay")
