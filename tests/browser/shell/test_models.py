"""Seating a model from the browser, and what the screens then say of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_faults
from tests.support.model_matches import finished, operators_room
from tests.support.providers import HOST_KEY, Say, idle, in_order, vault_player
from tests.support.server import Server, eventually
from tests.support.shell import button, close_dialog, from_menu

RESTART = ("WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "503")


@pytest.fixture(scope="module")
def model_server(mock_provider, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("models"), env=mock_provider.environment()) as server:
        yield server


def test_a_host_brings_a_key_tests_it_and_keeps_the_model_through_a_restart(
    open_page, mock_provider, tmp_path
):
    name = mock_provider.add(
        lambda prompt: (vault_player if "ready" in prompt.tools else idle)(prompt)
    )
    with Server(tmp_path, env=mock_provider.environment()) as server:
        page = open_page(server.url + "/new/vault", expected=RESTART)
        page.evaluate("localStorage.setItem('fogline.v1.guided.vault', 'true')")
        page.get_by_label("Player of seat 2").select_option(label="Language model…")
        dialog = page.get_by_role("dialog")
        expect(dialog.get_by_role("group", name="Provider").get_by_role("radio")).to_have_count(3)
        dialog.get_by_label("OpenAI").check()
        dialog.get_by_label("Model", exact=True).fill(name)
        dialog.get_by_label("Your API key").fill("sk-mistyped")
        button(dialog, "Test").click()
        expect(dialog.get_by_role("alert")).to_contain_text("OpenAI did not accept the key")
        dialog.get_by_label("Your API key").fill(HOST_KEY)
        button(dialog, "Test").click()
        expect(dialog).to_contain_text("can call tools. Tried with your key.")
        assert axe_faults(page) == []
        dialog.get_by_label("Your API key").press("Enter")
        expect(page.get_by_label("Player of seat 2")).to_have_value(f"openai:{name}")
        page.get_by_label("Your name").fill("Ann")
        button(page, "Create room").click()
        page.get_by_role("button", name="Start").click()

        from_menu(page, "Seats")
        expect(page.locator("dt:text-is('Latency') + dd")).to_contain_text(" s")
        server.kill()
        mock_provider.add(in_order(401, then=idle), name)
        server.start()
        seats = page.get_by_role("list", name="Seats")
        expect(seats).to_contain_text("did not accept the key")
        assert axe_faults(page) == []
        button(page, "Send the model back in").click()
        expect(seats).not_to_contain_text("A bot has stepped in")
        eventually(lambda: len(mock_provider.prompts[name]) > 1)
        assert mock_provider.keys[name] == {HOST_KEY}
        page.close()


def open_dialog(page, seat):
    page.get_by_label(f"Player of seat {seat}").select_option(label="Language model…")
    return page.get_by_role("dialog", name=f"A language model for seat {seat}")


def test_a_forgotten_key_holds_the_match_until_the_host_chooses(
    open_page, mock_provider, model_server
):
    name = mock_provider.add(
        lambda prompt: Say([("wait", {})], reasoning="First this.\nThen that.")
    )
    page = open_page(model_server.url + "/new/vault")
    page.evaluate("localStorage.setItem('fogline.v1.guided.vault', 'true')")
    dialog = open_dialog(page, 2)
    dialog.get_by_label("Anthropic").check()
    dialog.get_by_label("Model", exact=True).fill(name)
    dialog.get_by_label("Your API key").fill(HOST_KEY)
    dialog.get_by_label("Persona").fill("A pirate.")
    page.mouse.click(5, 5)
    button(dialog, "Seat this model").click()
    page.get_by_label("Lockstep").check()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Create room").click()
    expect(page.get_by_role("list", name="Seats")).to_contain_text("“A pirate.”")
    page.get_by_role("button", name="Start").click()
    eventually(lambda: mock_provider.prompts[name])
    assert "A pirate." in mock_provider.prompts[name][0].system

    def forget_the_key():
        from_menu(page, "Seats")
        button(open_dialog(page, 2), "Forget").click()
        expect(page.get_by_text("The key is gone")).to_be_visible()
        page.keyboard.press("Escape")
        close_dialog(page)
        expect(page.get_by_text("Paused for a model's key")).to_be_visible()

    def enter_the_key():
        button(page, "Enter the key").click()
        expect(page.get_by_label("Persona")).to_have_value("A pirate.")
        page.get_by_label("Your API key").fill(HOST_KEY)
        button(page, "Seat this model").click()
        expect(
            page.get_by_text(re.compile("The server (no longer has|has no working)"))
        ).to_have_count(0, timeout=5000)

    forget_the_key()
    assert axe_faults(page) == []
    enter_the_key()
    forget_the_key()
    button(page, "Let a bot play").click()
    expect(page.get_by_text(f"A bot is playing for {name}")).to_be_visible()
    from_menu(page, "Seats")
    enter_the_key()
    expect(page.get_by_text("A bot is playing for")).to_have_count(0)


def test_the_results_the_log_and_the_replay_credit_the_bot(open_page, mock_provider, model_server):
    thought = Say([("wait", {})], reasoning='First "this".\nThen that.')
    name = mock_provider.add(in_order(thought, then=lambda prompt: 401))
    seats = [f"anthropic:{name}", f"local:{mock_provider.add(idle)}"]
    settings = {"goal": 1, "seconds": 5000}
    room = operators_room(model_server, seats, clock="lockstep", seed=1, settings=settings)
    room.host("start")
    assert finished(room)["outcome"]["ranks"] == [1, 2]
    page = open_page(f"{model_server.url}/r/{room.code}")
    button(page, "Watch").click()
    results = page.get_by_role("dialog", name="Results")

    def check_results():
        expect(results).to_contain_text(f"Bot for {name} wins")
        expect(results).to_contain_text(re.compile(rf"A bot made (\d+) of \1 moves for {name}"))
        expect(results).to_contain_text("did not accept the key")

    check_results()
    assert axe_faults(page) == []
    close_dialog(page)
    from_menu(page, "Communications log")
    page.get_by_label("Filter by seat").select_option(label=name)
    rows = page.get_by_role("region", name="Entries").get_by_role("button")
    page.get_by_label("Filter by type").select_option(label="Tool call")
    expect(rows.filter(has_text="guess").last.locator("bdi")).to_have_text(f"Bot for {name}")
    for kind, words in [("request", 'Your view:\n{"now"'), ("response", thought.reasoning)]:
        page.get_by_label("Filter by type").select_option(label=f"Model {kind}")
        expect(rows.first).to_contain_text(f"Model {kind}")
        expect(rows.first.locator("bdi")).to_have_text(name)
        rows.first.click()
        assert words in page.get_by_role("dialog").inner_text()
        assert axe_faults(page) == []
        close_dialog(page)

    page.goto(f"{model_server.url}/replay/{room.describe()['replay']}")
    page.get_by_label("Place in the replay").fill("900")
    expect(page.get_by_text(f"A bot is playing for {name}")).to_be_visible()
    button(page, "Results").click()
    check_results()
