"""The shell in other languages: the choice of one, and that nothing is left in English."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.languages import untranslated
from tests.support.shell import button, close_dialog, in_view, room_of

HOME_PAGE_BYTES = 200_000
TRANSFERS = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].map((each) => [each.name, each.transferSize])"""


def test_the_browser_chooses_the_language_until_the_switch_does(server, open_page):
    page = open_page(server.url, locale="fr-CA", expected=["404"])
    expect(page.get_by_role("article", name="Cache-cache")).to_be_visible()
    page.evaluate("document.fonts.ready")
    transfers = page.evaluate(TRANSFERS)
    assert sum(size for _, size in transfers) < HOME_PAGE_BYTES
    assert not [name for name, _ in transfers if "/assets/en-" in name]
    assert "Cache-cache" in untranslated(page)

    button(page, "Langue").click()
    expect(page.get_by_role("dialog")).to_contain_text("modèle de langage")
    button(page, "Deutsch").click()
    page.get_by_label("Mit einem Code beitreten").fill("ZZZZZZ")
    button(page, "Beitreten").click()
    expect(page.get_by_role("alert")).to_contain_text("Es gibt keinen Raum mit diesem Code.")
    page.goto(server.url + "/nowhere")
    expect(page.get_by_role("heading")).to_have_text("Im Nebel verirrt")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_whole_visit_in_arabic_meets_no_english(server, open_page):
    page = open_page(server.url, PHONE, locale="ar-EG")
    tricky = "<0>{name}</0>"
    titles = [game["title"] for game in server.get("/api/games").json()]
    cardless = set(titles) - {"Hide & Seek", "Speed Complement Race", "Statecraft"}

    def check(landmark):
        expect(landmark).to_be_visible()
        assert untranslated(page, "Ada", tricky, "random", *cardless) == []
        assert not set("٠١٢٣٤٥٦٧٨٩") & set(page.locator("body").inner_text())
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    vault = page.get_by_role("article", name="Vault")
    check(vault)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    vault.get_by_role("link").click()
    page.get_by_label("لاعب المقعد 2").select_option("open")
    page.get_by_label("اسمك").fill("Ada")
    page.get_by_label("Goal").fill("1")
    check(button(page, "أنشئ الغرفة"))
    button(page, "أنشئ الغرفة").click()

    room = room_of(server, page)
    rival = room.join(tricky, ready=True)
    check(page.get_by_text("الجميع مستعدون."))
    flaps = [flap.bounding_box()["x"] for flap in page.locator(".flap").all()]
    assert flaps == sorted(flaps)
    button(page, "ابدأ").click()
    expect(page.get_by_role("form", name="Guess")).to_have_css("direction", "ltr")
    button(page, "القائمة").click()
    check(button(page, "اللغة"))
    close_dialog(page)

    number = in_view(page, "Number").inner_text()
    rival.call("guess", seat=0, number=int(number))
    check(page.get_by_text(f"الفائز: {tricky}"))
    page.get_by_role("link", name="شاهد الإعادة").click()
    check(page.get_by_role("region", name="أزرار الإعادة"))
