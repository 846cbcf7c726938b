"""One short visit to all three games, in WebKit and Firefox. The `long` tests play them whole."""

from selenium.webdriver import Keys

from tests.support.classes import SHORT
from tests.support.race_pages import click_answers_to_the_end
from tests.support.selenium_browser import PHONE_SIZE


def test_a_friend_wins_a_race_and_acts_in_both_other_games(server, visit):
    race = server.room("race", seats=["open"], settings=SHORT | {"max_players": 1})
    friend = visit(server.url, PHONE_SIZE)
    friend.fill("Join with a code", race.code)
    friend.click("Join", "form")
    take_seat(friend, race)
    friend.find("[aria-label='Number pad']")
    click_answers_to_the_end(friend)
    friend.see("Best streak")

    settings = {"map": "classic", "start_station": "paris", "disruptions": False}
    chase = server.room(
        "hideseek", seats=["open", "bot", "bot"], clock="lockstep", settings=settings
    )
    friend.open(f"{server.url}/r/{chase.code}")
    take_seat(friend, chase)
    friend.click("Close the guide")
    friend.find("canvas[data-trains]")
    friend.fill("Find a station", "Lyon" + Keys.ENTER)
    friend.click("Travel there")
    friend.see("To Lyon Part-Dieu")

    war = server.room("statecraft", seats=["open", "bot"], clock="lockstep", seed=1)
    friend.open(f"{server.url}/r/{war.code}")
    take_seat(friend, war)
    friend.click("Close the guide")
    friend.click("Choose research")
    friend.click("Agriculture")
    friend.see("Known")


def take_seat(friend, room):
    friend.fill("Your name", "Ada")
    friend.click("Take a seat")
    friend.click("I am ready")
    friend.until(lambda: room.describe()["seats"][0]["ready"], "the seat to be ready")
    room.host("start")
