"""A slip of the hand saves nothing wrong, and presses nothing that was not meant."""

from playwright.sync_api import expect

from tests.support.browser import TABLET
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
