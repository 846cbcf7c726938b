"""Playing the race as a child does: from what the page shows."""

import re

from playwright.sync_api import expect

from tests.support.server import eventually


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
    words = page.locator("[aria-label=Question][data-verdict=open] [aria-live]").text_content()
    number, target = map(int, re.findall(r"\d+", words))
    if "take away" in words:
        return number - target
    if "times" in words:
        return target // number
    return number // target if "divided" in words else target - number


def answer(page):
    page.keyboard.type(str(missing_number(page)))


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
