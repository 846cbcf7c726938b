"""The operator adds, replaces and removes maps on the set-up screen."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.feeds import feed, zipped
from tests.support.server import Server
from tests.support.shell import button, press

NORTH = feed("A 8:00, B 8:10, C 8:20", "C 9:00, B 9:10, A 9:20")
SOUTH = feed(
    "C 8:30, D 8:40",
    "D 8:45, C 8:55",
    agency="agency_id,agency_name\na,<b>Southern</b>",
    stops="stop_id,stop_name,stop_lat,stop_lon\nC,Stop C,48.0,2.2\nD,Stop D,47.9,2.2",
)


def choose(page, **feeds):
    page.get_by_label("GTFS files").set_input_files(
        [
            {"name": f"{name}.zip", "mimeType": "application/zip", "buffer": zipped(files)}
            for name, files in feeds.items()
        ]
    )


def test_two_feeds_become_one_map_which_is_replaced_and_removed(tmp_path, open_page):
    with Server(tmp_path) as server:
        page = open_page(server.operator_link.replace("/#", "/new/hideseek#"), PHONE)
        dialog = page.get_by_role("dialog")
        row = page.get_by_role("list", name="Maps on this server").get_by_role("listitem").last
        page.get_by_text("Manage maps").click()
        expect(row).to_contain_text("Built in")

        press(page, "Add a map")
        choose(page, Classic=NORTH, notes={"notes.txt": "No feed"})
        expect(dialog).to_contain_text("already a map called classic")
        expect(button(page, "Import")).to_be_disabled()
        page.get_by_label("Name of the map").fill("valley")
        choose(page, south=SOUTH)
        press(page, "Leave out notes.zip")
        assert axe_faults(page) == []
        press(page, "Import")
        expect(dialog).to_contain_text("Kept 4 stations")
        press(page, "Done")
        expect(page.get_by_role("radio", name=re.compile("valley.*4 stations"))).to_be_checked()
        expect(row).to_contain_text("4 stations, 2 lines, 4 trips")
        expect(row).to_contain_text("Test Rail")
        expect(row).to_contain_text("<b>Southern</b>")
        area = page.get_by_role("region", name="Play area")
        expect(area).to_contain_text("Southern")

        press(page, "Replace valley")
        choose(page, notes={"notes.txt": "No feed"})
        press(page, "Import and replace")
        expect(dialog.get_by_role("alert")).to_contain_text("notes.zip")
        press(page, "Leave out notes.zip")
        choose(page, north=NORTH)
        press(page, "Import and replace")
        press(page, "Done")
        expect(page.get_by_role("radio", name=re.compile("valley.*3 stations"))).to_be_checked()
        expect(row).to_contain_text("3 stations")
        expect(area).to_contain_text(re.compile("^(?!.*Southern).*Test Rail"))

        press(page, "Remove valley")
        expect(dialog).to_contain_text("Matches under way and replays keep their map")
        press(page, "Remove the map")
        expect(page.get_by_role("radio", name="838 stations")).to_be_checked()
        expect(page.get_by_text("valley")).to_have_count(0)
        page.goto("about:blank")
