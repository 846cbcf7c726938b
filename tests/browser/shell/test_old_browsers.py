"""A browser that is too old, or has no WebGL, is told so before it takes a seat."""

from playwright.sync_api import expect

from tests.support.shell import button

TOO_OLD_FOR_GAME = "This browser is too old for this game."
WITHOUT_HAS = """{ const supports = CSS.supports
    CSS.supports = (...query) => !query[0].includes(":has") && supports(...query) }"""
# These array methods arrived in Safari 16.
WITHOUT_NEW_ARRAY_METHODS = """for (const name of ["toSorted", "toReversed", "toSpliced", "with"])
    delete Array.prototype[name]"""
WITHOUT_WEBGL = """{ const getContext = HTMLCanvasElement.prototype.getContext
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, options) } }"""


def open_with(open_page, server, script, **options):
    page = open_page(server.url + "/favicon.svg", **options)
    page.add_init_script(script)
    return page


def test_a_browser_that_cannot_parse_the_app_is_told_what_to_do(server, open_page):
    page = open_with(open_page, server, WITHOUT_HAS, locale="de-AT", expected=["Unexpected"])
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("Dieser Browser ist zu alt für Fogline")

    page.route(
        "**/assets/*.js", lambda route: route.fulfill(body=")", content_type="text/javascript")
    )
    page.goto(f"{server.url}/r/ABCDEF")
    expect(page.get_by_role("main")).to_contain_text("Safari 15.4, Chrome 108, Firefox 121")


def test_a_game_that_needs_a_newer_browser_offers_no_seat(server, open_page):
    page = open_with(open_page, server, WITHOUT_NEW_ARRAY_METHODS)
    page.goto(server.url)
    statecraft = page.get_by_role("article", name="Statecraft")
    expect(statecraft).to_contain_text(TOO_OLD_FOR_GAME)
    expect(statecraft.get_by_role("button")).to_have_count(0)
    race = page.get_by_role("article", name="Speed Complement Race")
    expect(race.get_by_role("link", name="Host")).to_be_visible()

    for path in ("/new/statecraft", f"/r/{server.room('statecraft').code}"):
        page.goto(server.url + path)
        expect(page.get_by_role("alert")).to_contain_text(TOO_OLD_FOR_GAME)
        expect(page.get_by_label("Your name")).to_have_count(0)


def test_a_browser_without_webgl_is_warned_where_the_map_needs_it(server, open_page):
    page = open_with(open_page, server, WITHOUT_WEBGL)
    for game, warnings in (("hideseek", 1), ("statecraft", 0)):
        page.goto(f"{server.url}/r/{server.room(game).code}")
        expect(button(page, "Take a seat")).to_be_visible()
        expect(page.get_by_text("This browser has no WebGL")).to_have_count(warnings)
