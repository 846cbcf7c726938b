from playwright.sync_api import expect

from tests.support.browser import PHONE, TABLET, axe_faults
from tests.support.classes import open_class
from tests.support.shell import button, press

TURKISH = "Soyadı;Adı\nYıldız;Ayşe\nDoğan;Çağla\nŞahin;Işıl\n".encode("cp1254")
LIST = "First name,Last name\nAyşe,Yıldız\nÇağla,Doğan\nAyşe,Koç"


def names(teacher):
    return {child["id"]: child["name"] for child in teacher.describe()["children"]}


def answer(page, question, choice):
    page.get_by_role("radiogroup", name=question).get_by_role("radio", name=choice).click()


def paste(page, text):
    press(page, "Add names")
    page.get_by_role("textbox", name="Names").fill(text)
    press(page, "Check the names")


def test_a_teacher_imports_an_unclear_roster_and_a_child_is_offered_her_existing_name(
    server, open_page
):
    teacher = open_class(server)
    page = open_page(f"{server.url}/teach/{teacher.code}#{teacher.token}", PHONE)
    page.get_by_role("tab", name="Children").click()
    press(page, "Add names")
    page.locator("input[type=file]").set_input_files(
        {"name": "2b.csv", "mimeType": "", "buffer": TURKISH}
    )
    answer(page, "spelled right", "Doðan")
    expect(page.get_by_label("Name for Yýldýz")).to_be_visible()
    answer(page, "spelled right", "Doğan")
    answer(page, "a heading?", "Yes")
    answer(page, "first names", "Ayşe")
    page.get_by_label("Include Işıl").uncheck()
    assert axe_faults(page) == []
    press(page, "Add 2 children")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert names(teacher) == {1: "Ayşe", 2: "Çağla"}
    page.set_viewport_size({"width": 320, "height": 568})
    row, pace = page.get_by_role("list", name="Children"), page.get_by_label("Pace of Ayşe")
    assert pace.bounding_box()["x"] >= row.bounding_box()["x"]

    paste(page, LIST)
    expect(button(page, "Done")).to_be_disabled()
    answer(page, "Which child is Ayşe Yıldız?", "in the class")
    assert axe_faults(page) == []
    press(page, "Add 1 child")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert names(teacher) == {1: "Ayşe Y.", 2: "Çağla", 3: "Ayşe K."}

    paste(page, LIST)
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)

    child = open_page(f"{server.url}/c/{teacher.code}", TABLET)

    def say_i_am_new():
        press(child, "I am new")
        child.get_by_label("First name", exact=True).fill("ayse")
        press(child, "Join")

    say_i_am_new()
    offered = child.get_by_role("dialog", name="Are you here already?")
    expect(offered.locator("bdi")).to_have_text(["Ayşe K.", "Ayşe Y."])
    press(offered, "Ayşe Y.")
    expect(child.get_by_role("dialog", name="Is this you?")).to_contain_text("Ayşe Y.")
    press(child, "No")
    say_i_am_new()
    press(child, "No, I am new")
    expect(child.get_by_role("heading", name="ayse")).to_be_visible()
    assert list(names(teacher).values()) == ["Ayşe Y.", "Çağla", "Ayşe K.", "ayse"]
