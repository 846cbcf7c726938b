"""Intelligence from end to end, in the browsers of a spy's owner and of the victim."""

import re

from playwright.sync_api import expect

from fogline.games.statecraft.world.hexes import distance
from tests.support.browser import PHONE, axe_faults
from tests.support.statecraft_pages import (
    capital_of,
    enter,
    look_at,
    open_from_dock,
    paused_match,
    place_of,
    selection,
    the_map,
    time_passing,
    whole_view,
)

# On this seed Aldoria's first sabotage is not traced to it, and the false flag is believed.
SEED = 1


def locate_a_spy(page):
    open_from_dock(page, "Intelligence")
    expect(page.get_by_role("tab", name="Spies")).to_have_attribute("aria-selected", "true")
    page.get_by_role("button", name="Locate spy").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(selection(page).get_by_role("heading", name="Spy", exact=True)).to_be_visible()


def test_spies_are_researched_trained_and_sent_to_sabotage_report_and_intercept(server, open_page):
    room, ada, bo, _ = paused_match(server, seed=SEED)
    home, abroad = capital_of(ada), capital_of(bo)
    bo.call("say", text="We strike Aldoria at <b>dawn</b>", to=2)
    page = enter(open_page, room, ada.token)
    panel = selection(page)

    page.get_by_role("button", name=f"{home['name']}, capital").click()
    card = panel.get_by_role("button", name=re.compile("^Spy"))
    expect(card).to_be_disabled()
    expect(card).to_contain_text("Needs Intelligence agencies")

    open_from_dock(page, "Research")
    agencies = page.get_by_role("button", name=re.compile("^Intelligence agencies"))
    agencies.click()
    with time_passing(room):
        expect(agencies).to_contain_text("Known")
    page.get_by_role("button", name="Close", exact=True).click()

    for queued in (1, 2, 3):
        card.click()
        expect(panel.get_by_role("button", name="Cancel Spy")).to_have_count(queued)
    with time_passing(room):
        expect(page.get_by_role("button", name="3 spies wait")).to_be_visible()

    look_at(page, abroad["id"], whole_view(ada)["map"])
    locate_a_spy(page)
    box = the_map(page).bounding_box()
    x, y = place_of(page, home["id"])
    assert abs(x - box["x"] - box["width"] / 2) < 2
    assert abs(y - box["y"] - box["height"] / 2) < 2

    sabotage = panel.get_by_role("button", name=re.compile("^Sabotage"))
    expect(sabotage).to_be_disabled()
    expect(sabotage).to_contain_text("must stand on another nation's land")
    for _ in range(2):
        panel.get_by_role("button", name=re.compile(r"^Spy \d"), pressed=False).first.click()
    expect(panel.get_by_role("heading", name="Spy × 3")).to_be_visible()
    look_at(page, abroad["id"], whole_view(ada)["map"])
    page.get_by_role("button", name=f"{abroad['name']}, capital of Brevik").click()
    page.get_by_role("button", name="Move next to it").click()
    expect(panel).to_contain_text("On the move")
    with time_passing(room):
        expect(panel).to_contain_text("Awaiting orders")
    spies = whole_view(ada)["desk_scene"]["spies"]
    assert [distance(spy["tile"], abroad["id"]) for spy in spies] == [1, 1, 1]

    victim = enter(open_page, room, bo.token, PHONE, color_scheme="dark")
    locate_a_spy(page)
    panel.get_by_label("Blame sabotage on").select_option(label="Calmora")
    sabotage.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("won't come back")
    assert axe_faults(page) == []
    sabotage.click()
    expect(victim.get_by_role("alert")).to_contain_text("The evidence points to Calmora")
    expect(victim.get_by_role("alert")).to_contain_text(
        f"{abroad['name']} has a quarter less cover"
    )
    page.get_by_role("button", name=f"{abroad['name']}, capital of Brevik").click()
    expect(panel).to_contain_text("Its supplies are cut until day")
    open_from_dock(victim, "News")
    news = victim.get_by_role("region", name="News")
    expect(news).not_to_contain_text("Aldoria")
    news.get_by_role("button", name="The evidence points to Calmora").click()
    expect(selection(victim)).to_contain_text("Sabotaged until")
    expect(
        selection(victim).get_by_role("definition").filter(has_text=re.compile("^× 0$"))
    ).to_be_visible()
    assert axe_faults(victim) == []

    report = page.get_by_role("dialog", name="Your spies report")
    for operation, finding in [
        ("Spy on city", "Space launch centre 1"),
        ("Intercept", "We strike Aldoria at <b>dawn</b>"),
    ]:
        locate_a_spy(page)
        panel.get_by_role("button", name=re.compile(f"^{operation}")).click()
        expect(report).to_contain_text(finding)
        report.get_by_role("button", name="Close").click()

    open_from_dock(page, "Intelligence")
    window = page.get_by_role("dialog", name="Aldoria")
    expect(window).to_contain_text("You have no spies")
    expect(window.get_by_role("article")).to_have_count(2)
    expect(window.get_by_text("Weak points")).to_contain_text(f"{abroad['name']} are 50% stronger")
    launch = window.get_by_role("button", name=f"Launch from {home['name']}")
    launch.click()
    expect(window).to_contain_text("Next sweep: Day")
    expect(launch).to_be_disabled()
    assert axe_faults(page) == []
    open_from_dock(victim, "News")
    expect(news.get_by_role("button", name=re.compile("Aldoria.*satellite"))).to_be_visible()
    expect(news).not_to_contain_text("report")


def test_updates_leave_an_open_tab_and_a_half_filled_form_alone(server, open_page):
    room, ada, _, _ = paused_match(server)
    page = enter(open_page, room, ada.token)
    open_from_dock(page, "Intelligence")
    page.get_by_role("tab", name="Propaganda").click()
    page.get_by_label("Audience").select_option(label="Breviks")
    page.get_by_label("Subject").select_option(label="Calmora")
    page.get_by_label("Smear").check()
    budget = page.get_by_label("Millions a day")
    budget.fill("7")
    with time_passing(room):
        expect(page.get_by_text("Day 1 of")).to_have_count(0)

    expect(budget).to_be_focused()
    page.keyboard.type("5\n")
    expect(page.get_by_role("article")).to_contain_text("Smearing Calmora to the Breviks")
    (campaign,) = ada.view()["campaigns"]
    assert (campaign["audience"], campaign["subject"], campaign["budget"]) == (1, 2, 75)
    assert axe_faults(page) == []
