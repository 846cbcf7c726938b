"""Statecraft's standing orders in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, axe_faults
from tests.support.statecraft_pages import (
    capital_of,
    enter,
    lockstep_match,
    open_from_dock,
    wait_for,
    whole_view,
)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_standing_orders_are_given_shown_and_carried_out(server, open_page, device):
    room, ada, bo = lockstep_match(server, start="standard")
    page = enter(open_page, room, ada.token, device)
    open_from_dock(page, "Nation")
    page.get_by_role("tab", name="Orders").click()

    page.get_by_role("switch", name="Governor").click()
    expect(page.get_by_role("switch", name="Governor")).to_be_checked()
    page.get_by_label("Reserve").select_option("500")
    page.get_by_label("Add to the queue").select_option("banking")
    expect(page.get_by_text("The goal now is Banking.")).to_be_visible()
    for name in ("Radio", "Medicine", "Ballistics"):
        page.get_by_label("Add to the queue").select_option(label=name)
        expect(page.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    page.get_by_role("button", name="Remove Radio").click()
    page.get_by_label("How many").fill("3")
    page.get_by_role("button", name="Give the order").click()
    expect(page.get_by_text("Infantry × 3")).to_be_visible()
    assert whole_view(ada)["standing_orders"] == {
        "research_queue": ["medicine", "ballistics"],
        "governor": True,
        "reserve": 500,
        "keep_units": [{"unit": "infantry", "count": 3, "city_id": capital_of(ada)["id"]}],
    }
    assert axe_faults(page) == []
    for tab in page.get_by_role("tablist", name="Nation").get_by_role("tab").all():
        expect(tab).to_be_in_viewport(ratio=1)

    wait_for([ada, bo], lambda: capital_of(ada)["buildings"])
    page.get_by_role("button", name="End the order for Infantry").click()
    expect(page.get_by_text("Infantry × 3")).to_have_count(0)
