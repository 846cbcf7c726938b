"""The arena's report, and the way from it to a replay."""

import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from fogline.agents.arena.report.watch_page import WATCH_PORT
from tests.support.browser import DESKTOP, PHONE, axe_faults
from tests.support.server import environment, fogline

pytestmark = pytest.mark.browser

SCROLLING = """[...document.querySelectorAll("html, body *")].filter(each =>
  each.scrollWidth > innerWidth || /auto|scroll/.test(getComputedStyle(each).overflow)).length"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    data = tmp_path_factory.mktemp("arena")
    (data / "players.toml").write_text(f'[players.{"a-long-name" * 3}]\nbot = "bot"')
    options = "--config", data / "players.toml", "--seeds", 6, "--out", data / "my results"
    ran = fogline("arena", "vault", "--set", "seconds=150", *options, data=data)
    assert ran.returncode == 0, ran.stderr
    return data / "my results"


@pytest.fixture(scope="module")
def viewer(folder):
    launch = [sys.executable, "-m", "fogline", "watch", folder, "--port", "0", "--no-browser"]
    env = environment(folder.parent)
    with subprocess.Popen(launch, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.mark.parametrize("device", [DESKTOP, PHONE])
def test_the_report_shows_every_match_with_nothing_to_scroll_but_the_page(
    open_page, folder, viewer, device
):
    page = open_page(viewer, device)
    expect(page.get_by_role("link", name=re.compile(r"Watch match \d"))).to_have_count(36)
    assert page.evaluate(SCROLLING) == 0
    assert axe_faults(page) == []


def test_a_served_reports_link_plays_the_match(open_page, viewer):
    page = open_page(viewer)
    page.get_by_role("link", name="Watch match 2", exact=True).click()
    expect(page.get_by_role("slider").first).to_be_visible()
    assert page.url == f"{viewer}/replay/2"


def test_from_disk_the_link_names_the_command_and_goes_on_once_it_runs(open_page, folder, viewer):
    # The usual port may be anybody's on a machine that runs tests.
    link = folder / "watch.html"
    link.write_text(link.read_text().replace(f"http://127.0.0.1:{WATCH_PORT}", viewer))
    page = open_page("about:blank", expected=("file://",))
    another = {"body": "another report", "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route("**/report-id", lambda route: route.fulfill(**another))
    page.goto((folder / "report.html").as_uri())
    page.get_by_role("link", name="Watch match 3", exact=True).click()
    expect(page.locator("#command")).to_have_text(f'python3 run.py watch "{folder.as_posix()}/"')
    page.unroute("**/report-id")
    expect(page.get_by_role("slider").first).to_be_visible()
    assert page.url == f"{viewer}/replay/3"


def test_the_viewer_serves_only_the_report_and_only_under_its_own_name(viewer, tmp_path):
    with httpx.Client(base_url=viewer, trust_env=False) as client:
        assert "no match 99" in client.get("/api/replays/99").json()["error"]["message"]
        assert "run python3 run.py" in client.post("/api/rooms").json()["error"]["message"]
        assert '"plan"' not in client.get("/arena.json").text
        assert client.get("/report.json", headers={"Host": "example.org"}).status_code == 400
    assert "has no report.json" in fogline("watch", tmp_path, data=tmp_path).stderr
