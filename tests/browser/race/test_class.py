import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import TABLET, axe_faults, tap_twice
from tests.support.race_pages import key, missing_number
from tests.support.shell import button, tab

ROSTER = "Klasse 1a;\r\nName;Vorname\r\nAdams;Zoë\r\n;\r\nSmith;Emma\r\nTan;Emma\r\nX;=1+1\r\n"


def test_a_teacher_runs_a_class_and_a_child_on_a_tablet_only_taps(server, open_page):
    teacher = open_page(server.url, expected=["401", "422"])
    teacher.get_by_role("link", name="For teachers").click()
    teacher.get_by_label("Name of the class").fill("Otters")
    button(teacher, "Open a class").click()
    expect(button(teacher, "Start")).to_be_disabled()
    code = teacher.url.rpartition("/")[2]
    door = teacher.get_by_role("switch", name="Door open")
    tap_twice(teacher, door, between=lambda: expect(door).not_to_be_checked())

    tab(teacher, "Children")
    button(teacher, "Add names").click()
    upload = teacher.locator("input[type=file]")
    upload.set_input_files({"name": "a.xlsx", "mimeType": "", "buffer": b"PK\x03\x04"})
    expect(teacher.get_by_role("alert")).to_contain_text("Copy the names and paste them")
    upload.set_input_files({"name": "a.csv", "mimeType": "", "buffer": ROSTER.encode("cp1252")})
    teacher.get_by_label("Include Emma T.").uncheck()
    assert axe_faults(teacher) == []
    button(teacher, "Add 3 children").click()
    teacher.get_by_label("Pace of Zoë").select_option("preschool")
    assert axe_faults(teacher) == []
    tab(teacher, "Settings")
    teacher.get_by_role("radio", name="No robots").click()
    expect(teacher.get_by_role("radio", name="No robots")).to_be_checked()
    teacher.get_by_label("Steps to win").fill("2")
    tab(teacher, "Races")

    child = open_page(server.url, TABLET, expected=["403", "401"], color_scheme="dark")
    child.get_by_label("Join with a code").fill(code.lower())
    button(child, "Join").tap()
    expect(child.get_by_role("heading", name="The door is shut")).to_be_visible()
    door.click()
    expect(button(child, "Emma S.")).to_be_visible()
    assert axe_faults(child) == []
    button(child, "Zoë").tap()
    button(child, "Yes").tap()
    expect(child.get_by_role("heading", name="Zoë")).to_be_visible()
    assert axe_faults(child) == []

    button(teacher, "Start 1 heat").click()
    key(child, str(missing_number(child))).tap()
    heat = teacher.get_by_role("listitem", name="Heat 1")
    expect(heat.get_by_role("img", name="1 step")).to_be_visible()
    child.reload()
    key(child, str(missing_number(child))).tap()
    expect(heat).to_contain_text("Finished")
    button(child, "Done").tap()
    expect(child.get_by_role("img", name="1 race")).to_be_visible()
    assert axe_faults(teacher) == []

    button(teacher, "Start 1 heat").click()
    missing_number(child)
    button(teacher, "Stop all").click()
    button(child, "Done").tap()
    expect(child.get_by_role("heading", name="Zoë")).to_be_visible()

    button(child, "This is not me").tap()
    button(child, "No").tap()
    button(child, "I am new").tap()
    child.keyboard.type("Bo\n")
    expect(teacher.get_by_role("list", name="Ready")).to_have_text("Bo")

    tab(teacher, "Heat map")
    expect(teacher.get_by_title(re.compile("^Zoë.*: 1 right")).first).to_be_visible()
    assert axe_faults(teacher) == []
    with teacher.expect_download() as download:
        button(teacher, "Export CSV").click()
    assert '"\'=1+1",0,' in Path(download.value.path()).read_text("utf-8-sig")

    (kept,) = teacher.evaluate("JSON.parse(localStorage['fogline.v1.race.classes'])")
    teacher.evaluate("localStorage.clear()")
    teacher.reload()
    expect(teacher.get_by_role("heading", name="This page is the teacher's")).to_be_visible()
    teacher.goto(f"{server.url}/teach/{code}#{kept['token']}")
    expect(teacher).to_have_url(f"{server.url}/teach/{code}")
    child.close()
    tab(teacher, "Settings")
    button(teacher, "Delete the class").click()
    button(teacher, "Delete everything").click()
    expect(teacher.get_by_role("heading", name="Race with your class")).to_be_visible()
    assert server.get(f"/api/classes/{code}").status_code == 404
