"""A server at its limits, and the page on which its operator makes room."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.server import Server
from tests.support.shell import button, open_seat


def test_a_full_server_says_so_and_the_operator_stops_a_room(tmp_path, open_page):
    with Server(tmp_path, "--max-matches", "1") as server:
        waiting_room, ada = server.match(seats=("open", "bot"), settings={"goal": 99})
        with ada.socket() as socket:
            socket.next("view")
        busy_room, ben = server.match(seats=("open", "bot"), settings={"goal": 99})
        player = open_seat(open_page, ben)
        expect(player.get_by_role("form", name="Say")).to_be_visible()
        waiter = open_seat(open_page, ada)
        expect(waiter.get_by_text("until the server has room for this match")).to_be_visible()

        page = open_page(f"{server.url}/operator", PHONE, expected=["403", "503"])
        expect(page.get_by_role("heading", name="This page is for the operator")).to_be_visible()
        page.get_by_role("link", name="All games").click()
        vault = page.get_by_role("article", name="Vault")
        button(vault, "Play against bots").click()
        expect(vault.get_by_role("alert")).to_contain_text("full")
        expect(page.get_by_role("link", name="Operator")).to_have_count(0)

        page.goto("about:blank")
        page.goto(server.operator_link)
        page.get_by_role("link", name="Operator").click()
        rows = page.get_by_role("list", name="Rooms").get_by_role("listitem")
        expect(rows.first).to_contain_text(busy_room.code)
        for _ in range(60):
            server.room().describe()  # A room enters memory when it is first used.
        button(page, "Show more (13 left)").click()
        expect(rows).to_have_count(63)
        page.get_by_label("Find rooms").fill(busy_room.code.lower())
        expect(rows).to_have_count(1)
        assert axe_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        button(page, f"Stop {busy_room.code}").click()
        button(page, "Stop it for good").click()
        expect(rows).to_contain_text("Stopped")

        stopped = {"role": "heading", "name": "The operator stopped this room"}
        expect(player.get_by_role(**stopped)).to_be_visible()
        page.get_by_role("link", name=busy_room.code).click()
        expect(page.get_by_role(**stopped)).to_be_visible()
        expect(waiter.get_by_text("Paused")).to_be_hidden()
        assert waiting_room.describe()["paused"] is None
        waiter.close()


def test_a_page_past_the_socket_limit_says_why_and_gets_in_when_another_closes(tmp_path, open_page):
    with Server(tmp_path, "--sockets-per-address", "1") as server:
        room, ada = server.match(seats=("open", "bot"), settings={"goal": 99})
        with ada.socket() as socket:
            socket.next("view")
            watcher = open_page(f"{server.url}/r/{room.code}")
            button(watcher, "Watch").click()
            expect(watcher.get_by_text("Too many pages are connected")).to_be_visible()
        expect(watcher.get_by_text("Paused until a player returns")).to_be_visible()
        watcher.close()
