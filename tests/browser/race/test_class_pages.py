"""The teacher's pages for a full class, and every class page in another language."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.classes import answer, open_class, race
from tests.support.languages import untranslated
from tests.support.shell import button, tab

# The server names them, and a name is not translated.
ROBOTS = ("Tock", "Zip")


def test_a_teacher_of_forty_merges_two_records_and_opens_the_projector(server, open_page):
    teacher = open_class(server, style="calm", race_goal=1)
    race(teacher, teacher.admit("Emma"), teacher.admit("Emma S."))
    teacher.do("add", names=[f"Child {n}" for n in range(38)])
    page = open_page(f"{server.url}/teach/{teacher.code}#{teacher.token}")
    tab(page, "Heat map")
    page.get_by_role("rowheader", name="Emma S.").scroll_into_view_if_needed()
    expect(page.get_by_role("columnheader", name="7+3")).to_be_in_viewport(ratio=1)

    tab(page, "Children")
    button(page, "Merge Emma with another record").click()
    page.get_by_label("Emma is the same child as").select_option("2")
    button(page, "Merge").press("Enter")
    emmas = page.get_by_role("listitem").filter(has_text="Emma")
    expect(emmas).to_have_count(1)
    expect(emmas).to_contain_text("Emma S.2 races")

    page.goto(f"{server.url}/teach/{teacher.code}/projector")
    expect(page.get_by_role("heading")).to_have_text("2 right answers together")
    assert [c for c in page.get_by_role("list", name="Heats").inner_text() if c.isdigit()] == []
    assert axe_faults(page) == []
    race(teacher, teacher.admit(child=2))
    expect(page.get_by_role("heading")).to_have_text("3 right answers together")


def test_a_class_in_arabic_meets_no_english_and_its_sums_read_left_to_right(server, open_page):
    teacher = open_class(server, "صف", mode="times", tables=[7], enable_ai=True, race_goal=50)
    layla = teacher.admit("ليلى")
    teacher.do("add", names=["عمر"])
    teacher.do("start")
    with layla.socket() as socket:
        answer(socket, right=False)
    cards = teacher.cards()

    page = open_page(f"{server.url}/c/{teacher.code}", PHONE, locale="ar")
    expect(button(page, "عمر")).to_be_visible()
    english = untranslated(page, *ROBOTS)
    page.evaluate(
        "([key, token]) => localStorage.setItem(key, JSON.stringify(token))",
        [f"fogline.v1.race.child.{teacher.code}", layla.token],
    )
    page.reload()
    one, two = (page.get_by_role("button", name=name, exact=True) for name in "12")
    assert one.bounding_box()["x"] < two.bounding_box()["x"]
    english += untranslated(page, *ROBOTS)
    teacher.do("stop")
    expect(page.get_by_role("dialog")).to_be_visible()
    english += untranslated(page, *ROBOTS)

    page.goto(f"{server.url}/card#{cards[1].token}")
    page.get_by_role("main").get_by_role("button").tap()
    expect(one).to_be_visible()
    english += untranslated(page, *ROBOTS)

    page.goto(f"{server.url}/teach/{teacher.code}#{teacher.token}")
    for nth in range(6):
        page.get_by_role("tab").nth(nth).click()
        expect(page.get_by_role("tabpanel").get_by_role("heading").first).to_be_visible()
        english += untranslated(page, *ROBOTS)
    for view in ("projector", "cards", "worksheets"):
        page.goto(f"{server.url}/teach/{teacher.code}/{view}")
        expect(page.get_by_text("ليلى").first).to_be_visible()
        english += untranslated(page, *ROBOTS)
    assert english == []
    written = page.get_by_role("listitem").first
    assert written.evaluate("item => getComputedStyle(item).direction") == "ltr"
