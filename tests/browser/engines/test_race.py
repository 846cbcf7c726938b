"""Each style of the race in WebKit and Firefox, from the home page, by real clicks."""

import pytest

from tests.support.race_pages import click_answer, click_answers_to_the_end
from tests.support.selenium_browser import DESKTOP_SIZE, PHONE_SIZE

pytestmark = pytest.mark.long

LANDSCAPE_SIZE = (568, 320)
TILE = "article:has(a[href='/classes'])"


def host(visit, server, style, *choices, **fields):
    """Returns the host's browser once the first question is near."""
    child = visit(server.url)
    child.click("Host", TILE)
    child.fill("Your name", "Ada")
    for choice in (style, *choices):
        child.click(choice, "fieldset")
    for label, value in fields.items():
        child.fill(label, value)
    child.screenshot(f"race-{style}-1-setup")
    child.click("Create room")
    child.see("Change the seats")
    child.screenshot(f"race-{style}-2-lobby")
    child.click("Start")
    child.find("[aria-label='Number pad']")
    return child


def play_a_few(child, style):
    """Misses once and then answers correctly, at desktop and at phone width."""
    for name, size in (("desktop", DESKTOP_SIZE), ("phone", PHONE_SIZE)):
        child.resize(*size)
        assert click_answer(child, right=False)
        child.screenshot(f"race-{style}-3-miss-{name}")
        for _ in range(3):
            assert click_answer(child)
        child.screenshot(f"race-{style}-4-playing-{name}")
    child.resize(*LANDSCAPE_SIZE)
    child.screenshot(f"race-{style}-4-playing-landscape")
    child.resize(*PHONE_SIZE)


def own_progress(child):
    row = child.find("[aria-label=Leaderboard] [aria-current=true]")
    return float(row.get_attribute("data-progress"))


def test_a_practice_race_starts_in_one_click(visit, server):
    child = visit(server.url)
    child.click("Play against bots", TILE)
    child.find("[aria-label='Number pad']")
    child.screenshot("race-Practice-2-countdown")
    play_a_few(child, "Practice")
    click_answers_to_the_end(child)
    child.see("Best streak")
    child.screenshot("race-Practice-5-results")
    assert own_progress(child) > 0


def test_a_sprint_delivers_passengers(visit, server):
    choices = "Make 20", "Preschool", "One robot"
    child = host(visit, server, "Sprint", *choices, **{"Seconds for a route": "30"})
    play_a_few(child, "Sprint")
    click_answers_to_the_end(child)
    child.see("Best streak")
    child.screenshot("race-Sprint-5-results")
    assert own_progress(child) > 0


def test_a_survival_race_counts_laps(visit, server):
    """It stops after a lap, since the race takes five minutes. test_class.py sees its results."""
    child = host(visit, server, "Survival", "Times tables", "Relaxed")
    play_a_few(child, "Survival")
    while own_progress(child) < 1:
        assert click_answer(child)
    child.resize(*LANDSCAPE_SIZE)
    assert click_answer(child)
    child.see("Lap 2")
    child.screenshot("race-Survival-5-second-lap")


def test_calm_practice_grows_a_garden(visit, server):
    child = host(visit, server, "Calm", "Abacus", **{"Right answers to finish": "8"})
    play_a_few(child, "Calm")
    child.resize(*LANDSCAPE_SIZE)
    child.until(lambda: 20 < child.find(".race-abacus").rect["width"] < 120, "the abacus")
    click_answers_to_the_end(child)
    child.see("8 flowers grew.")
    child.screenshot("race-Calm-5-results")
