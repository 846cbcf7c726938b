"""Seating a model from the browser, and the arena's report."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.providers import HOST_KEY, StandIn, idle, in_order, vault_player
from tests.support.server import Server, eventually, fogline
from tests.support.shell import button, from_menu

RESTART = ("WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "503")


@pytest.fixture
def stand_in():
    with StandIn() as running:
        yield running
    assert running.rejected == []


def test_a_host_brings_a_key_tests_it_and_keeps_the_model_through_a_restart(
    open_page, stand_in, tmp_path
):
    name = stand_in.add(lambda prompt: (vault_player if "ready" in prompt.tools else idle)(prompt))
    with Server(tmp_path, env=stand_in.environment()) as server:
        page = open_page(server.url + "/new/vault", expected=RESTART)
        page.evaluate("localStorage.setItem('fogline.v1.guided.vault', 'true')")
        page.get_by_label("Player of seat 2").select_option(label="Language model…")
        dialog = page.get_by_role("dialog")
        expect(dialog.get_by_role("radio")).to_have_count(3)
        dialog.get_by_label("OpenAI").check()
        dialog.get_by_label("Model", exact=True).fill(name)
        dialog.get_by_label("Your API key").fill("sk-mistyped")
        button(dialog, "Test").click()
        expect(dialog.get_by_role("alert")).to_contain_text("OpenAI did not accept the key")
        dialog.get_by_label("Your API key").fill(HOST_KEY)
        button(dialog, "Test").click()
        expect(dialog).to_contain_text(f"{name} answered in")
        assert axe_faults(page) == []
        dialog.get_by_label("Your API key").press("Enter")
        expect(page.get_by_label("Player of seat 2")).to_have_value(f"openai:{name}")
        page.get_by_label("Your name").fill("Ann")
        button(page, "Create room").click()
        page.get_by_role("button", name="Start").click()

        from_menu(page, "Seats")
        expect(page.locator("dt:text-is('Latency') + dd")).to_contain_text(" s")
        server.kill()
        stand_in.add(in_order(401, then=idle), name)
        server.start()
        seats = page.get_by_role("list", name="Seats")
        expect(seats).to_contain_text("did not accept the key")
        assert axe_faults(page) == []
        button(page, "Send the model back in").click()
        expect(seats).not_to_contain_text("A bot has stepped in")
        eventually(lambda: len(stand_in.prompts[name]) > 1)
        assert stand_in.keys[name] == {HOST_KEY}
        page.close()


def test_the_arenas_report_fits_a_phone_and_its_replays_open(open_page, server, tmp_path):
    out = tmp_path / "arena"
    ran = fogline("arena", "vault", "--players", "bot", "--matches", 4, "--out", out, data=tmp_path)
    assert ran.returncode == 0, ran.stderr
    page = open_page("about:blank", PHONE)
    page.set_content((out / "report.html").read_text(encoding="utf-8"))
    replays = page.get_by_role("link", name="replays/")
    expect(replays).to_have_count(4)
    named, way_in = replays.first.inner_text(), page.locator("#watch b").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert axe_faults(page) == []
    page.goto(server.url)
    page.get_by_role("link", name=way_in).click()
    page.locator("input[type=file]").set_input_files(out / named)
    expect(page.get_by_role("slider").first).to_be_visible()
