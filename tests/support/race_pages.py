"""Playing the race as a child does: from what the page shows."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.support.server import eventually

_OPEN_QUESTION = "[aria-label=Question][data-verdict=open] [aria-live]"
_READ_QUESTION = """
    const question = document.querySelector(arguments[0])
    if (question) return [question.parentElement.dataset.question, question.textContent]
    return document.querySelector("[aria-label='Number pad']") ? null : "over"
"""


def card(page):
    return page.get_by_role("region", name="Question")


def own_row(page):
    return page.get_by_role("list", name="Leaderboard").locator("[aria-current=true]")


def key(page, name):
    return page.get_by_role("group", name="Number pad").get_by_role("button", name=name, exact=True)


def choice(page, group, name):
    return page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=name)


def missing_number(page):
    """Waits for an open question, and returns its answer."""
    return _solve(page.locator(_OPEN_QUESTION).text_content())


def _solve(words):
    number, target = map(int, re.findall(r"\d+", words))
    if "take away" in words:
        return number - target
    if "times" in words:
        return target // number
    return number // target if "divided" in words else target - number


def answer(page):
    page.keyboard.type(str(missing_number(page)))


def click_answer(visitor, *, right=True):
    """Answers the next question on the pad, in WebKit or Firefox. Returns False if the race ends
    first."""

    def read():
        return visitor.driver.execute_script(_READ_QUESTION, _OPEN_QUESTION)

    if (question := visitor.until(read, "a question")) == "over":
        return False
    value = _solve(question[1])
    if not right:
        value = 2 if value == 1 else 1
    keys = [*str(value), "Enter"] if visitor.control("Erase") else [str(value)]
    for name in keys:
        visitor.until(partial(_click_key, visitor, name), f"the key {name}")
    visitor.until(lambda: read() != question, "the question to close")
    return True


def _click_key(visitor, name):
    # The pad is gone if a rival has won meanwhile.
    if control := visitor.control(name, "[aria-label='Number pad']"):
        control.click()
    return True


def click_answers_to_the_end(visitor):
    while click_answer(visitor):
        pass
    visitor.find("dialog[open]")


def expect_progress(page, progress):
    expect(own_row(page)).to_have_attribute("data-progress", str(progress))


def pass_time(players, until=lambda view: view["question"], not_beyond=None):
    """Advances a lockstep match, by having every player wait, until `until` holds for the first
    player's view."""

    def waited():
        if until(players[0].view()):
            return True
        for player in players:
            player.view()
            player.call("wait", timeout_s=0, until=not_beyond)
        return False

    eventually(waited)
