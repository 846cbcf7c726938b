"""A whole lesson in WebKit and Firefox: a teacher at a laptop, and a child with a phone."""

import pytest
from selenium.webdriver import Keys

from tests.support.race_pages import click_answer, click_answers_to_the_end
from tests.support.selenium_browser import DESKTOP_SIZE, PHONE_SIZE

pytestmark = pytest.mark.long

ROSTER = ["First name,Last name", "Zoë,Adams", "Emma,Smith", "Emma,Tan", "Maximiliano,Ruiz"]


def show(teacher, name):
    for width, size in (("phone", PHONE_SIZE), ("desktop", DESKTOP_SIZE)):
        teacher.resize(*size)
        teacher.screenshot(f"class-{name}-{width}")


def open_class(teacher):
    """Returns the class's code."""
    teacher.click("For teachers")
    teacher.fill("Name of the class", "Otters")
    teacher.click("Open a class")
    teacher.click("Children")
    teacher.click("Add names")
    teacher.fill("Names", Keys.ENTER.join(ROSTER))
    teacher.click("Check the names")
    teacher.see("Are these right?")
    show(teacher, "roster")
    teacher.click("Add 4 children")
    teacher.see("4 of 40 children")
    show(teacher, "children")
    teacher.click("Settings")
    teacher.fill("Steps to win", "4")
    teacher.click("Preschool", "fieldset")
    show(teacher, "settings")
    teacher.click("Races")
    teacher.see("Pace: Preschool")
    return teacher.driver.current_url.rpartition("/")[2]


def join(child, code):
    child.fill("Join with a code", code + Keys.ENTER)
    child.see("Who are you?")
    child.screenshot("class-child-names")
    child.click("Zoë")
    child.see("Is this you?")
    child.screenshot("class-child-confirm")
    child.click("Yes")
    child.see("Get ready.")
    child.screenshot("class-child-waiting")


def test_a_lesson_from_the_roster_to_a_printed_card(visit, server):
    teacher = visit(server.url)
    code = open_class(teacher)
    child = visit(server.url, PHONE_SIZE)
    join(child, code)

    teacher.click("Start 1 heat")
    child.find("[aria-label='Number pad']")
    assert click_answer(child, right=False)
    show(teacher, "racing")
    click_answers_to_the_end(child)
    child.screenshot("class-child-results")
    child.click("Done")
    child.find("[aria-label='1 race']")

    teacher.click("Settings")
    teacher.click("Survival", "fieldset")
    teacher.click("Races")
    teacher.see("Survival")
    teacher.click("Start 1 heat")
    child.find("[aria-label='Number pad']")
    assert click_answer(child)
    teacher.click("Stop all")
    child.see("The race was stopped")
    child.screenshot("class-child-stopped")

    for tab, text in (("Heat map", "Whole class"), ("Progress", "Answers each week")):
        teacher.click(tab)
        teacher.see(text)
        show(teacher, tab.replace(" ", "-"))
    for view, text in (
        ("projector", "together"),
        ("worksheets", "Answers for Zoë"),
        ("cards", "Scan to practise"),
    ):
        teacher.open(f"{server.url}/teach/{code}/{view}")
        teacher.see(text)
        show(teacher, view)

    card = teacher.find("li[aria-label='Zoë'] > p").text
    child.open(f"{server.url}/card#{card.partition('#')[2]}")
    child.click("Practise")
    child.find("[aria-label='Number pad']")
    assert click_answer(child)
    child.find("[aria-label='A garden with 1 flower']")
    child.screenshot("class-child-card")
