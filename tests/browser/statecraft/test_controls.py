"""Statecraft's controls do what they show: taps, forms, badges and small screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, axe_faults, tap_twice
from tests.support.shell import button, close_dialog
from tests.support.statecraft import CAPITAL_A, CAPITAL_C, FARM_B, PORT_A, A, B, C, Stage
from tests.support.statecraft_pages import (
    capital_of,
    enter,
    open_from_dock,
    place_of,
    selection,
    settled,
    the_map,
    time_passing,
    units_of,
    whole_view,
)
from tests.support.statecraft_rooms import serving

FIELD, SIEGE_CAMP, HARBOUR, OPEN_SEA = 405, 320, 904, 906
NO_COLOUR = "rgba(0, 0, 0, 0)"


def eve_of_battle():
    """Aldoria has three spies in Brevik, a loaded launch, and tanks at Calmora's gate.
    Brevik has no money, and its offer of an alliance has four hours left."""
    stage = Stage()
    stage.call(B, "offer_treaty", nation=A, treaty="alliance")
    stage.wait(hours=stage.view(A)["offers"][0]["expires"] - 4)
    stage.teach(A, "intelligence_agencies")
    stage.teach(C, "intelligence_agencies")
    stage.call(A, "declare_war", nation=C)
    stage.put(A, "spy", FARM_B, 3)
    stage.put(A, "infantry", FIELD)
    stage.put(A, "armour", SIEGE_CAMP, 10)
    stage.put(C, "infantry", CAPITAL_C, 2)
    (launch,) = stage.put(A, "launch", HARBOUR)
    stage.call(A, "board", unit_ids=stage.put(A, "infantry", PORT_A + 1), launch_id=launch)
    stage.world.nations[B].money = 0.0
    return stage


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    with serving(eve_of_battle(), tmp_path_factory.mktemp("rooms"), copies=12) as copies:
        yield copies


def open_capital(page):
    the_map(page).get_by_role("button", name="capital of Aldoria").click()
    expect(selection(page).get_by_role("button", name=re.compile("^Infantry"))).to_be_visible()


def queue_of(player):
    return [job["item"] for job in capital_of(player)["queue"]]


def storm_calmora(ada):
    ada.call("move", unit_ids=[tank["id"] for tank in units_of(ada, "armour")], tile=CAPITAL_C)


def test_chat_in_a_pause_keeps_its_order_and_counts_every_unread_line(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    bo.call("say", text="line 1", to=A)
    page = enter(open_page, room, ada.token, PHONE)
    for text, to in [("line 2", None), ("line 1", A), ("line 4", A), ("line 5", None)]:
        bo.call("say", text=text, to=to)
    expect(button(page, "Chat 4 new")).to_be_visible()
    open_from_dock(page, "Chat")
    lines = page.get_by_role("log").get_by_text(re.compile("^line"))
    expect(lines).to_have_text(["line 1", "line 2", "line 1", "line 4", "line 5"])
    open_from_dock(page, "Chat")
    bo.call("say", text="line 5")
    expect(button(page, "Chat 1 new")).to_be_visible()


def test_a_double_tap_cancels_pays_and_removes_once(rooms, open_page):
    room, ada, *_ = next(rooms)
    for _ in range(4):
        ada.call("train", city_id=CAPITAL_A, unit="infantry")
    for unit in ("infantry", "settler"):
        ada.call("keep_units", unit=unit, count=1, city_id=CAPITAL_A)
    page = enter(open_page, room, ada.token, PHONE)
    open_capital(page)
    crosses = button(page, "Cancel Infantry")
    tap_twice(page, crosses.nth(1), lambda: expect(crosses).to_have_count(3))
    tap_twice(page, selection(page).get_by_role("button", name=re.compile("^Settler")))
    open_from_dock(page, "Nation")
    page.get_by_role("tab", name="Orders").click()
    ends = page.get_by_role("button", name="End the order")
    tap_twice(page, ends.first, lambda: expect(ends).to_have_count(1))
    close_dialog(page)
    settled(page)
    assert queue_of(ada) == ["infantry"] * 3 + ["settler"]
    assert len(whole_view(ada)["standing_orders"]["keep_units"]) == 1


def test_a_double_click_pays_once_and_a_later_click_pays_again(rooms, open_page):
    room, ada, *_ = next(rooms)
    page = enter(open_page, room, ada.token)
    open_capital(page)
    card = selection(page).get_by_role("button", name=re.compile("^Infantry"))
    card.dblclick()
    expect(card).to_contain_text("1 queued")
    card.click()
    expect(card).to_contain_text("2 queued")
    settled(page)
    assert queue_of(ada) == ["infantry"] * 2


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_an_order_from_low_in_a_list_shows_its_result(rooms, open_page, device):
    room, ada, *_ = next(rooms)
    page = enter(open_page, room, ada.token, device)
    open_capital(page)
    page.get_by_role("tab", name="Build").tap()
    card = selection(page).get_by_role("button", name=re.compile("^Barracks"))
    card.evaluate("(card) => card.scrollIntoView({ block: 'center' })")
    card.tap()
    expect(card.get_by_text("1 queued")).to_be_in_viewport(ratio=1)
    expect(button(page, "Cancel Barracks")).to_be_in_viewport(ratio=1)

    button(page, "Clear the selection").tap()
    open_from_dock(page, "Intelligence")
    page.get_by_role("tab", name="Propaganda").tap()
    button(page, "Start campaign").tap()
    expect(page.get_by_text("The campaign has begun")).to_be_in_viewport(ratio=1)


def test_the_campaign_form_states_its_range_and_never_sends_a_fallen_nation(rooms, open_page):
    room, ada, _, cy = next(rooms)
    page = enter(open_page, room, ada.token)
    open_from_dock(page, "Intelligence")
    page.get_by_role("tab", name="Propaganda").click()
    budget, subject = page.get_by_label("Millions a day"), page.get_by_label("Subject")
    expect(budget).to_have_accessible_description("From 10 to 2,000.")
    subject.select_option(label="Calmora")
    storm_calmora(ada)
    with time_passing(room):
        expect(subject.locator(":checked")).to_have_text("Calmora (fallen)")
    expect(button(page, "Start campaign")).to_be_disabled()
    subject.select_option(label="Brevik")
    button(page, "Start campaign").click()
    expect(page.get_by_role("article")).to_contain_text("Praising Brevik")

    fallen = enter(open_page, room, cy.token)
    expect(fallen.get_by_text("Your nation has fallen")).to_be_visible()
    open_from_dock(fallen, "Intelligence")
    window = fallen.get_by_role("dialog")
    expect(window).to_contain_text("You have no spies")
    for tab in ("Intelligence", "Research", "Resources", "Politics"):
        window.get_by_role("tab", name=tab).click()
        expect(window).not_to_contain_text(re.compile("Train one|Go to a city|[Cc]hoose|is calm"))


def test_a_campaign_that_cannot_be_paid_in_full_says_so(rooms, open_page):
    room, _, bo, _ = next(rooms)
    page = enter(open_page, room, bo.token)
    open_from_dock(page, "Intelligence")
    page.get_by_role("tab", name="Propaganda").click()
    page.get_by_label("Millions a day").fill("2000")
    expect(page.get_by_text("That is more than")).to_be_visible()
    button(page, "Start campaign").click()
    card = page.get_by_role("article")
    expect(card).to_be_visible()
    (campaign,) = bo.view()["campaigns"]
    assert campaign["funded"] < 50
    expect(card).to_contain_text(f"only {campaign['funded']}% of this budget")
    expect(card).to_contain_text(f"Heading for+{campaign['heading_for']}")


def test_a_team_of_spies_is_spent_only_after_a_question(rooms, open_page):
    room, ada, *_ = next(rooms)
    page = enter(open_page, room, ada.token)
    panel = selection(page)
    button(page, "3 spies wait").click()
    expect(panel.get_by_role("heading", name="Spy", exact=True)).to_be_visible()
    for _ in range(2):
        panel.get_by_role("button", name=re.compile(r"^Spy \d"), pressed=False).first.click()
    sabotage = panel.get_by_role("button", name=re.compile("^Sabotage"))
    sabotage.click()
    question = page.get_by_role("dialog", name="Use all 3 spies?")
    expect(question).to_be_visible()
    assert axe_faults(page) == []
    button(question, "Use one").click()
    expect(panel.get_by_role("heading", name="Spy × 2")).to_be_visible()
    expect(sabotage).to_be_disabled()
    expect(sabotage).to_contain_text(re.compile("already|until"))
    expect(page.get_by_role("region", name="News")).to_contain_text(re.compile("[Ss]abotage"))

    panel.get_by_role("button", name=re.compile("^Spy on city")).click()
    button(page.get_by_role("dialog", name="Use both spies?"), "Use both").click()
    expect(page.get_by_role("dialog", name="Your spies report")).to_be_visible()
    assert units_of(ada, "spy") == []


def test_units_are_sent_to_their_own_city_and_a_loaded_launch_to_sea(rooms, open_page):
    room, ada, *_ = next(rooms)
    page = enter(open_page, room, ada.token)
    page.mouse.click(*place_of(page, FIELD))
    expect(selection(page).get_by_role("heading", name="Infantry")).to_be_visible()
    page.mouse.click(*place_of(page, CAPITAL_A))
    page.get_by_role("button", name="Move here").click()
    expect(selection(page)).to_contain_text("On the move")
    assert units_of(ada, "infantry")[0]["target"] == CAPITAL_A
    the_map(page).get_by_role("button", name="capital of Aldoria").click()
    button(page, "Open the city").click()
    expect(page.get_by_role("tab", name="Train")).to_be_visible()

    launch = selection(page).get_by_role("heading", name="Launch")
    for _ in range(4):
        page.keyboard.press("n")
    expect(launch).to_be_visible()
    selection(page).get_by_role("button", name=re.compile(r"^Infantry \d")).click()
    page.mouse.click(*place_of(page, OPEN_SEA))
    expect(page.get_by_role("button", name="Move here")).to_be_visible()
    page.mouse.click(*place_of(page, PORT_A + 2))
    expect(page.get_by_role("button", name="Go ashore")).to_be_visible()


def test_offers_and_deals_are_highlighted_only_while_they_are_open(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    page = enter(open_page, room, ada.token)
    lines = page.get_by_role("region", name="News").get_by_role("listitem")
    offer = lines.filter(has_text="offers you an alliance")
    expect(offer).not_to_have_css("background-color", NO_COLOUR)
    with time_passing(room):
        expect(button(offer, "Accept alliance")).to_have_count(0)
    expect(offer).to_have_css("background-color", NO_COLOUR)
    expect(offer).to_contain_text("No longer open")

    bo.call("propose_deal", nation=A, ask={"money": 100})
    deal = lines.filter(has_text="100")
    expect(button(deal, "Answer the deal")).to_be_visible()
    expect(deal).not_to_have_css("background-color", NO_COLOUR)
    expect(button(page, "Diplomacy 1 new")).to_be_visible()
    bo.call("answer_deal", deal_id=bo.view()["deals"][0]["id"], accept=False)
    expect(deal).to_have_css("background-color", NO_COLOUR)
    expect(deal).to_contain_text("No longer open")
    expect(button(page, "Diplomacy")).to_be_visible()


def test_a_phone_held_sideways_has_room_for_every_panel_and_window(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    page = enter(open_page, room, ada.token, SIDEWAYS)
    dock = page.get_by_role("navigation", name="Government")
    paused = page.get_by_role("status").filter(has_text="Paused")

    def check_panel(panel):
        box = panel.bounding_box()
        assert box["height"] > 240
        assert box["x"] + box["width"] <= min(each.bounding_box()["x"] for each in (dock, paused))

    open_capital(page)
    check_panel(selection(page))
    assert axe_faults(page) == []
    button(page, "Clear the selection").tap()
    button(page, "3 spies wait").tap()
    expect(selection(page).get_by_role("button", name="Sabotage")).to_be_in_viewport(ratio=1)
    check_panel(selection(page))
    open_from_dock(page, "Chat")
    check_panel(page.get_by_role("region", name="Chat"))
    assert page.get_by_role("log").bounding_box()["height"] > 130
    for each in dock.get_by_role("button").all():
        expect(each).to_be_in_viewport(ratio=1)

    open_from_dock(page, "Nation")
    for tab in page.get_by_role("tablist", name="Nation").get_by_role("tab").all():
        tab.tap()
        assert page.get_by_role("tabpanel").last.bounding_box()["height"] > 200
        expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    close_dialog(page)

    page.set_viewport_size({"width": 568, "height": 320})
    bo.call("propose_deal", nation=A, give={"map": True, "keep_out": True}, ask={"steel": 10})
    open_from_dock(page, "Diplomacy")
    button(page.get_by_role("dialog"), "Answer the deal").click()
    expect(page.get_by_role("region", name="You give").get_by_text("10 steel")).to_be_in_viewport()
