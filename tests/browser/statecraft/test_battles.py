"""Statecraft's battles and bombs in a browser, as each side sees them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.statecraft import CAPITAL_B, A, B, Stage
from tests.support.statecraft_pages import (
    enter,
    open_from_dock,
    selection,
    the_map,
    time_passing,
    whole_view,
)
from tests.support.statecraft_rooms import serving


def doomed_siege():
    """Eight infantry attack a capital that they can't take, and half have fallen."""
    stage = Stage()
    stage.call(A, "declare_war", nation=B)
    stage.put(B, "infantry", CAPITAL_B, 5)
    stage.call(A, "move", unit_ids=stage.put(A, "infantry", CAPITAL_B - 1, 8), tile=CAPITAL_B)
    while len(stage.world.nations[A].units) > 4:
        stage.wait(hours=1)
    stage.world.nations[A].uranium = 100.0
    return stage


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    with serving(doomed_siege(), tmp_path_factory.mktemp("rooms"), copies=2) as copies:
        yield copies


def test_a_siege_shows_its_losses_walls_and_result_to_both_sides(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    attacker, defender = enter(open_page, room, ada.token), enter(open_page, room, bo.token, PHONE)
    news = attacker.get_by_role("region", name="News")
    siege = news.get_by_role("article", name="Siege of Whitburg")
    expect(siege).to_contain_text("Under way")
    expect(siege.get_by_role("definition")).to_have_text(
        ["Infantry × 4", "Hidden inside the city", "100%"]
    )
    expect(the_map(attacker).get_by_role("button", name="Siege")).to_have_text("Siege · 4 lost")

    the_map(defender).get_by_role("button", name="Siege").tap()
    defence = selection(defender).get_by_role("article", name="Defence of Whitburg")
    expect(defence).to_contain_text("Aldoria lostInfantry × 4")
    assert axe_faults(attacker) == axe_faults(defender) == []

    with time_passing(room):
        expect(attacker.get_by_role("alert")).to_contain_text("failed. You lost 8 infantry")
        expect(defender.get_by_role("alert")).to_contain_text("Whitburg held")
    expect(siege).to_have_count(0)
    expect(the_map(attacker).get_by_role("button", name="Siege")).to_have_count(0)
    news.get_by_role("button", name="Your attack on Whitburg failed").click()
    record = selection(attacker).get_by_role("article", name="Siege of Whitburg")
    expect(record).to_contain_text("LostYou lostInfantry × 8")


def test_a_bombed_city_reads_bombed(rooms, open_page):
    room, ada, bo, _ = next(rooms)
    ada.call("nuclear_strike", city_id=CAPITAL_B)
    assert whole_view(bo)["scene"]["tiles"][str(CAPITAL_B)]["bombed"]
    page = enter(open_page, room, bo.token, PHONE)
    open_from_dock(page, "News")
    page.get_by_role("button", name="dropped the bomb").tap()
    panel = selection(page)
    expect(panel.get_by_text("Bombed", exact=True)).to_be_visible()
    expect(panel.get_by_role("article", name="Defence of")).to_contain_text("Walls0%")
    panel.get_by_role("button", name="Tile").tap()
    expect(panel).to_contain_text("Bombed until day")
    expect(panel).not_to_contain_text("Pillaged")
