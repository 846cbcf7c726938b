"""Deals, promises, forgeries and charges in a browser, without any typing."""

import re

import pytest
from playwright.sync_api import expect

from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.world.names import city_name
from fogline.games.statecraft.world.sight import explore
from tests.support.browser import PHONE, SIDEWAYS, axe_faults, tap_twice
from tests.support.shell import button, close_dialog
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, CAPITAL_C, FARM_B, ORE_B, A, B, C, Stage
from tests.support.statecraft_pages import (
    enter,
    look_at,
    open_from_dock,
    paused_match,
    place_of,
    selection,
    settled,
    whole_view,
)
from tests.support.statecraft_rooms import serving

FIELD, BREVIK_BORDER = 405, 309


def embassies(**settings):
    """Aldoria has a true report on Calmora and a forged one. It is newly allied with Calmora, and
    has promised Brevik, where it has a spy, to keep out and not to spy."""
    stage = Stage(**settings)
    for nation in stage.world.nations:
        stage.teach(nation.seat, "intelligence_agencies")
        explore(stage.world, nation, list(stage.world.plots))
        nation.money = 2000.0
    stage.call(A, "spy_city", unit_ids=stage.put(A, "spy", CAPITAL_C - 1), city_id=CAPITAL_C)
    stage.call(A, "forge_report", city_id=CAPITAL_C, defences={"infantry": 9})
    stage.ally(A, C)
    stage.deal(A, B, give={"keep_out": True, "no_spying": True}, ask={"money": 150})
    stage.put(A, "spy", FARM_B)
    stage.put(A, "infantry", FIELD, 3)
    return stage


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    with serving(embassies(), tmp_path_factory.mktemp("rooms"), copies=6) as copies:
        yield copies


def card_of(page, nation):
    return page.get_by_role("listitem", name=nation, exact=True)


def talks_with(page, nation):
    open_from_dock(page, "Diplomacy")
    button(card_of(page, nation), "Make a deal").click()
    return page.get_by_role("dialog", name=nation)


def follow_news(page, name):
    open_from_dock(page, "News")
    button(page.get_by_role("region", name="News"), name).click()


def add(side, *terms):
    for term in terms:
        side.get_by_role("button", name=term, exact=True).click()


def reports_of(player):
    return whole_view(player)["desk_scene"]["reports"]


def relations_of(player):
    return whole_view(player)["desk_scene"]["relations"]


def test_a_deal_of_every_kind_is_composed_declined_reworked_and_withdrawn(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    page = enter(open_page, room, ada.token)
    talks = talks_with(page, "Brevik")
    give, get = (talks.get_by_role("group", name=name) for name in ("You give", "You get"))
    expect(button(talks, "Send offer")).to_be_disabled()
    expect(button(give, "Keep out")).to_be_disabled()

    button(talks, "Buy an alliance").click()
    button(give, "Money: more").dblclick()
    add(give, "Steel", "Map", "Report")
    give.get_by_label("Which report").select_option(index=1)
    add(get, "Energy", "High-tech", "Report", "Keep out", "No spying", "Join a war")
    button(get, "By day: more").click()
    expect(get).to_contain_text("For 30 days: no sabotage")
    assert axe_faults(page) == []
    button(talks, "Send offer").click()
    expect(talks).to_contain_text("Waiting for Brevik's answer")
    (deal,) = bo.view()["deals"]
    cover = {"kind": "city", "name": city_name(CAPITAL_C), "at": 0}
    assert deal["treaty"] == "alliance"
    assert deal["give"] == {"money": 300, "steel": 10, "map": True, "report_on": C, "report": cover}
    assert deal["ask"] == {
        "energy": 10_000,
        "hightech": 10,
        "report_on": C,
        "keep_out": True,
        "no_spying": True,
        "join_war": {"nation": C, "by_day": 9},
    }

    bo.call("answer_deal", deal_id=deal["id"], accept=False, text="No <b>war</b> for us.")
    answer = talks.get_by_role("region", name="Last answer")
    expect(answer).to_contain_text("No <b>war</b> for us.")
    button(answer, "Rework it").click()
    button(get, "Remove Join a war").click()
    button(talks, "Send offer").click()
    expect(button(talks, "Withdraw")).to_be_visible()
    (second,) = bo.view()["deals"]
    del deal["ask"]["join_war"]
    assert (second["give"], second["ask"]) == (deal["give"], deal["ask"])

    button(talks, "Withdraw").click()
    past = talks.get_by_role("list", name="Past deals").get_by_role("listitem")
    expect(past).to_contain_text(["Withdrawn", "Declined", "Accepted"])
    assert bo.view()["deals"] == []

    bo.call("offer_treaty", nation=A, treaty="alliance")
    expect(talks).to_contain_text("Brevik offers an alliance, and asks nothing for it")
    button(talks, "Accept alliance").click()
    expect(talks).to_contain_text("Allied")


def test_on_a_phone_an_offer_is_noticed_countered_and_accepted_with_a_forgery(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    page = enter(open_page, room, ada.token, PHONE, color_scheme="dark")
    wanted = {"report_on": C}
    bo.call("propose_deal", nation=A, give={"money": 100}, ask=wanted, text="What is Calmora at?")
    expect(button(page, "Diplomacy 1 new")).to_be_visible()
    follow_news(page, "Answer the deal")
    talks = page.get_by_role("dialog", name="Brevik")
    expect(talks.get_by_role("region", name="Open deal")).to_contain_text("What is Calmora at?")

    button(talks, "Counter").tap()
    talks.get_by_label("Which report").select_option(index=0)
    button(talks, "Money: more").tap()
    tap_twice(page, button(talks, "Send counter-offer"))
    expect(talks).to_contain_text("Waiting for Brevik's answer")
    (counter,) = bo.view()["deals"]
    assert (counter["round"], counter["ask"], counter["give"]["report_on"]) == (
        1,
        {"money": 150},
        C,
    )

    bo.call("propose_deal", nation=A, give={"money": 120}, ask=wanted, text="Our last word.")
    expect(talks.get_by_role("region", name="You get")).to_contain_text("Was 150M")
    expect(talks.get_by_role("article")).to_contain_text("Your forgery")
    talks.get_by_label("The report that you give").select_option(index=0)
    expect(talks.get_by_role("article")).not_to_contain_text("Your forgery")
    talks.get_by_label("The report that you give").select_option(index=1)
    assert axe_faults(page) == []
    button(talks, "Accept").tap()
    expect(talks.get_by_role("region", name="Last answer")).to_contain_text("It's a deal")
    (bought,) = reports_of(bo)
    assert (bought["garrison"]["infantry"], bought["source"]) == (9, A)
    assert ada.view()["treasury"]["money"] == 2120


def test_forgeries_are_made_once_from_sentences_that_bots_read_then_given_and_sold(
    rooms, open_page
):
    room, ada, bo, cy = next(rooms)
    page = enter(open_page, room, ada.token, PHONE)
    open_from_dock(page, "Diplomacy")
    page.get_by_role("tab", name="Reports").tap()
    forge = page.get_by_role("dialog", name="Forge a report")

    button(page, "Forge a report").click()
    button(forge, "Armour: more").click()
    button(forge, "Fortress: more").click()
    tap_twice(page, button(forge, "Forge for 150M"))
    expect(page.get_by_role("article")).to_have_count(3)

    button(page, "Forge a report").click()
    forge.get_by_label("Intercept", exact=True).check()
    claims = ["A confession of sabotage", "A promise of war", "No plan for war"]
    for claim in claims:
        button(forge, "Add a message").click()
        forge.get_by_label("What they wrote").last.select_option(label=claim)
    assert axe_faults(page) == []
    button(forge, "Forge for 150M").click()
    expect(page.get_by_role("article")).to_have_count(4)
    *_, city, intercept = reports_of(ada)
    assert (city["garrison"]["armour"], city["buildings"]["fortress"]) == (1, 1)
    assert ada.view()["treasury"]["money"] == 1700
    plan, confession, pact, calm = (message["said"] for message in intercept["messages"])
    assert set_phrases.parse_war_plan(plan) == (C, city_name(CAPITAL_C))
    assert (set_phrases.parse_sabotage(confession), set_phrases.parse_war_pact(pact)) == (C, C)
    assert calm == f"{set_phrases.NO_WAR_PLAN} {set_phrases.army(10, 2)}"
    assert axe_faults(page) == []

    button(page.get_by_role("article").first, "Give").click()
    tap_twice(page, button(page, "Give it to Calmora"))
    expect(page.get_by_text("Calmora has your report")).to_be_visible()
    assert [report["messages"] for report in reports_of(cy)] == [intercept["messages"]]

    button(page.get_by_role("article").last, "Sell").click()
    button(page, "Name a price").click()
    button(page, "Send offer").click()
    expect(button(page, "Withdraw")).to_be_visible()
    (sale,) = bo.view()["deals"]
    assert (sale["give"]["report_on"], sale["ask"]) == (C, {"money": 200})


def test_a_charge_is_noticed_read_denied_and_returned(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    page = enter(open_page, room, ada.token, SIDEWAYS)
    lines = [{"to": A, "said": set_phrases.sabotage(B)}]
    proof = bo.call("forge_report", city_id=CAPITAL_A, messages=lines)
    bo.call("accuse", nation=A, charge="sabotage", report_id=proof["id"])
    expect(button(page, "Diplomacy 1 new")).to_be_visible()
    follow_news(page, "Answer the charge")
    charge = page.get_by_role("listitem", name="Brevik against Aldoria")
    expect(charge.get_by_role("article")).to_contain_text("Our agents sabotaged Brevik.")
    expect(charge).to_contain_text("you are innocent")
    assert axe_faults(page) == []

    button(charge, "Deny").click()
    button(page, "Deny it publicly").click()
    expect(charge).to_contain_text("denies it, with no evidence")
    expect(page.get_by_role("tab", name="Accusations", exact=True)).to_be_visible()
    button(charge, "Add evidence").click()
    button(page, "Deny it publicly").click()
    expect(charge.get_by_role("article")).to_have_count(2)

    button(page, "Accuse a nation").click()
    form = page.get_by_role("dialog", name="Accuse a nation")
    form.get_by_label("Forgery").check()
    form.get_by_role("group", name="Victim").get_by_label("Calmora").check()
    assert axe_faults(page) == []
    button(form, "Accuse Brevik").click()
    expect(page.get_by_role("listitem", name="Aldoria against Brevik")).to_be_visible()
    first, second = relations_of(bo)["accusations"]
    assert first["denial"]["evidence"]["city_id"] == CAPITAL_C
    assert (second["charge"], second["victim"], second["evidence"]) == ("forgery", C, None)
    button(page, "Accuse a nation").click()
    expect(form).to_contain_text("You can accuse Brevik again on day 16")


def test_whatever_breaks_a_treaty_or_a_promise_says_so_first(rooms, open_page):
    room, ada, *_ = next(rooms)
    page = enter(open_page, room, ada.token)
    open_from_dock(page, "Diplomacy")
    expect(card_of(page, "Brevik")).to_contain_text("You promised to keep out30 d left")
    assert axe_faults(page) == []
    for nation, order, warning, other in [
        ("Calmora", "Leave alliance", "breaks a treaty, which binds you until Day 16", "promise"),
        ("Brevik", "Declare war", "breaks your promise to keep out", "treaty"),
    ]:
        button(card_of(page, nation), order).click()
        question = page.get_by_role("dialog", name=nation)
        expect(question).to_contain_text(warning)
        expect(question).not_to_contain_text(other)
        button(question, "Cancel").click()
    close_dialog(page)

    look_at(page, FIELD + 2, whole_view(ada)["map"])
    page.mouse.click(*place_of(page, FIELD))
    page.mouse.click(*place_of(page, BREVIK_BORDER))
    expect(page.get_by_text("breaks your promise to Brevik")).to_be_visible()

    open_from_dock(page, "Intelligence")
    page.get_by_role("button", name="Locate spy").click()
    question = page.get_by_role("dialog", name="Break your promise to Brevik?")
    selection(page).get_by_role("button", name=re.compile("^Sabotage")).click()
    button(question, "Cancel").click()
    settled(page)
    assert not any(promise["broken"] for promise in relations_of(ada)["promises"])
    selection(page).get_by_role("button", name=re.compile("^Spy on city")).click()
    button(question, "Break it").click()
    close_dialog(page)
    open_from_dock(page, "Diplomacy")
    expect(card_of(page, "Brevik")).to_contain_text("You promised not to spyBroken")


def test_a_bot_answers_in_its_own_words_once_the_pause_is_over(server, open_page):
    room, ada = paused_match(server, seats=("open", "bot"))
    page = enter(open_page, room, ada.token)
    talks = talks_with(page, "Brevik")
    button(talks, "Gift").click()
    button(talks, "Send offer").click()
    expect(talks).to_contain_text("Brevik will answer once the pause is over")
    button(talks, "Carry on").click()
    past = talks.get_by_role("list", name="Past deals")
    expect(past).to_contain_text("Accepted")
    room.host("pause")
    gift = next(each for each in relations_of(ada)["past_deals"] if each["status"] == "accepted")
    expect(past).to_contain_text(f"Brevik: “{gift['said']}”")


def intrigues():
    """A match in its last hour. Its first smear and frame-up are as release 0.1.0 wrote them."""
    # On this seed both frame-ups fail.
    stage = embassies(days=20, seed=8)
    for seat, capital in ((B, CAPITAL_B), (C, CAPITAL_C)):
        stage.teach(seat, "radio")
        stage.set_buildings(capital, broadcast_tower=1)
    stage.call(B, "start_campaign", audience=C, subject=A, stance="smear", budget=20)
    stage.wait(days=2)
    stage.call(C, "sabotage", unit_ids=stage.put(C, "spy", FARM_B), frame=A)
    for line in stage.world.timeline:
        if line["kind"] in ("campaign", "sabotage"):
            del line["lie"]
            line.pop("subject", None)
    stage.call(C, "start_campaign", audience=B, subject=A, stance="smear", budget=20)
    stage.call(A, "pass_report", nation=B, report_id=2)
    stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", ORE_B), frame=C)
    stage.call(B, "accuse", nation=A, charge="sabotage")
    stage.call(A, "deny", accusation_id=1)
    stage.deal(B, C, give={"no_spying": True}, ask={"money": 70})
    stage.wait(hours=18 * 24 - 1)
    return stage


def test_the_results_show_promises_and_lies_and_all_that_concerns_you(tmp_path, open_page):
    stage = intrigues()
    with serving(stage, tmp_path, copies=1) as copies:
        room, ada, *_ = next(copies)
        page = enter(open_page, room, ada.token)
        room.host("pause", paused=False)
        results = page.get_by_role("dialog", name="Results")
        tallies = results.get_by_role("row", name="Aldoria").get_by_role("cell")
        expect(tallies).to_have_text(["1", "1", "3", "0"])
        lines = results.get_by_role("region", name="Declassified").get_by_role("list")
        for text in ("Brevik paid to smear Aldoria", "Calmora paid to smear Aldoria"):
            expect(lines).to_contain_text(text)
        expect(lines).not_to_contain_text("for 70 million")

        for name, shown, hidden in [
            ("Deals", ["for 70 million", "Promise kept", "Promise broken", "forged by"], "smear"),
            ("Charges", ["Brevik accused Aldoria", "Aldoria denied"], "forged"),
            ("Lies", ["frame Aldoria", "frame Calmora", "Infantry × 9", "denied"], "accused"),
        ]:
            results.get_by_role("radio", name=name).check()
            for text in shown:
                expect(lines).to_contain_text(text)
            expect(lines).not_to_contain_text(hidden)
        assert axe_faults(page) == []
        page.close()
