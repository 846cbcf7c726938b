"""Liar's Dice at its own table in WebKit and Firefox, from the lobby to the results."""

import pytest

from tests.support import dice_games
from tests.support.selenium_browser import DESKTOP_SIZE

dice_server = dice_games.dice_server

# A selector does not reach into a shadow root, so this looks inside the screen's own.
_IN_TABLE = """
    const screen = document.querySelector("main > div > div")?.shadowRoot
    return [...(screen?.querySelectorAll(arguments[0]) ?? [])]
        .filter((each) => each.getClientRects().length)
        .find((each) => getComputedStyle(each).visibility !== "hidden")
"""
_ENABLED = '[aria-disabled="false"]'


@pytest.mark.long
def test_a_match_against_bots_is_played_to_its_results(dice_server, visit):
    room = dice_server.room("liars_dice", seats=["open", "bot", "bot"], settings={"dice": 2})
    person = visit(f"{dice_server.url}/r/{room.code}")
    person.fill("Your name", "Ada")
    person.click("Take a seat")
    person.until(lambda: room.describe()["seats"][0]["name"])
    person.click("I am ready")
    person.until(lambda: room.describe()["seats"][0]["ready"])
    room.host("start")

    def in_table(selector):
        return person.driver.execute_script(_IN_TABLE, selector)

    def photograph(stage):
        for size in ((320, 568), (568, 320), DESKTOP_SIZE):
            person.resize(*size)
            person.screenshot(f"dice-{stage}-{size[0]}")

    person.until(lambda: in_table(".turn.yours"))
    photograph("turn")
    in_table(".faces label:last-child input").click()
    in_table(f".primary{_ENABLED}").click()
    person.until(lambda: in_table(f".next, .liar{_ENABLED}")).click()
    person.until(lambda: in_table(".next, .turn.yours"))
    photograph("later")

    def play_a_move():
        if (
            control := in_table(".next")
            or in_table(f".liar{_ENABLED}")
            or in_table(f".primary{_ENABLED}")
        ):
            control.send_keys(" ")
        return room.describe()["status"] == "finished"

    person.until(play_a_move, "the end of the match")
    person.see("Watch the replay")
    person.screenshot("dice-results")
