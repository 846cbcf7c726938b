"""Creating, joining and returning to rooms, with a test game that uses the generated screen."""

import re
import socket

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.server import Server, eventually
from tests.support.shell import (
    button,
    close_dialog,
    from_menu,
    full_width,
    in_view,
    open_seat,
    room_of,
    take_seat,
    use_tool,
    win,
)

# Removes the APIs that browsers offer only over HTTPS or on localhost.
AS_ON_PLAIN_HTTP = """
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    document.addEventListener("copy", () => { window.copied = document.activeElement.value });
"""


def test_two_people_go_from_the_home_page_through_a_match_and_back_to_the_lobby(server, open_page):
    ada = open_page(server.url)
    ada.get_by_role("article", name="Vault").get_by_role("link", name="Host").click()
    ada.get_by_label("Player of seat 2").select_option("open")
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_label("Seed").fill("7")
    button(ada, "Create room").click()
    room = room_of(server, ada)
    expect(ada.get_by_text("python3 run.py --host 0.0.0.0")).to_be_visible()

    ben = open_page(server.url, PHONE)
    ben.get_by_label("Join with a code").fill(
        f" {room.code[:3]}-{full_width(room.code[3:])}".lower()
    )
    button(ben, "Join").click()
    expect(ben.get_by_text("could foresee this match")).to_be_visible()
    take_seat(ben, "<b>Ben</b>")
    expect(ada.get_by_text("Waiting for <b>Ben</b> to be ready.")).to_be_visible()

    ada.get_by_label("Goal").fill("0")
    expect(ada.get_by_text("Enter 1 or more.")).to_be_visible()
    ada.get_by_label("Goal").fill("1")
    expect(ben.get_by_label("Goal")).to_have_value("1")
    expect(ben.get_by_label("Goal")).to_be_disabled()
    ben.get_by_label("Lucky number").fill("4")
    eventually(lambda: room.describe()["seats"][1]["options"] == {"lucky": 4})

    button(ben, "I am ready").click()
    expect(button(ada, "Start")).to_be_enabled()
    button(ben, "Not ready yet").click()
    expect(button(ada, "Start")).to_be_disabled()
    button(ben, "I am ready").click()
    button(ada, "Start").click()

    expect(use_tool(ada, "Guess", Seat=0, Number=1)).to_contain_text("Name another seat")
    expect(ben.get_by_role("form", name="Guess")).to_be_visible()
    expect(ben.get_by_role("form", name="Choose")).to_have_count(0)
    button(ada, "Pause").click()
    expect(ben.get_by_text("Paused by the host")).to_be_visible()
    button(ada, "Carry on").click()
    expect(ben.get_by_text("Paused by the host")).to_be_hidden()

    for next_step in ("Play again", "Back to lobby"):
        expect(in_view(ben, "Guesses")).to_have_text("0")
        expect(ada.get_by_label("Game speed")).to_have_value("1")
        ada.get_by_label("Game speed").select_option("2")
        expect(ada.get_by_label("Game speed")).to_have_value("2")
        use_tool(ada, "Guess", Seat=1, Number=in_view(ben, "Number").inner_text())
        expect(ben.get_by_role("dialog", name="Results")).to_contain_text("Ada wins")
        button(ada, next_step).click()
    expect(button(ben, "I am ready")).to_be_visible()


def test_a_one_click_match_survives_a_reload_and_opens_in_a_second_tab(server, open_page):
    page = open_page(server.url)
    button(page.get_by_role("article", name="Vault"), "Play against bots").click()
    room = room_of(server, page)
    use_tool(page, "Dare")
    expect(page.get_by_text(re.compile(r"Dare: \d+ s"))).to_be_visible()

    page.reload()
    expect(page.get_by_text(re.compile(r"Dare: \d+ s"))).to_be_visible()
    tab = page.context.new_page()
    tab.goto(server.url)
    tab.get_by_role("link", name=room.code).click()
    use_tool(tab, "Say", Text="From the other tab")
    expect(page.get_by_text("From the other tab")).to_be_visible()

    from_menu(page, "Leave")
    button(page, "Give up my seat").click()
    expect(page.get_by_role("article", name="Vault")).to_be_visible()
    eventually(lambda: room.describe()["seats"][0]["player"] == "bot")
    expect(tab.get_by_text("Every seat is taken")).to_be_visible()


def test_leaving_unlists_the_room_at_once_and_lists_it_again_if_the_request_fails(
    server, open_page
):
    page, held = open_page(server.url, expected=["ERR_FAILED"]), []
    button(page.get_by_role("article", name="Vault"), "Play against bots").click()
    listed = page.get_by_role("link", name=room_of(server, page).code)
    page.route("**/leave", lambda route: held.append(route))
    from_menu(page, "Leave")
    button(page, "Give up my seat").click()
    while not held:
        page.wait_for_timeout(20)
    expect(page.get_by_role("article", name="Vault")).to_be_visible()
    assert listed.count() == 0

    held[0].abort()
    listed.click()
    use_tool(page, "Dare")
    expect(page.get_by_text(re.compile(r"Dare: \d+ s"))).to_be_visible()


def test_the_settings_limit_how_many_seats_a_host_may_add(server, open_page):
    page = open_page(f"{server.url}/new/vault", expected=["422"])
    crowd, add = page.get_by_role("switch", name="Crowd"), button(page, "Add a seat")
    add.click()
    add.click()
    expect(button(page, "Remove seat 4")).to_be_visible()
    expect(add).to_be_hidden()
    crowd.click()
    add.click()
    crowd.click()
    expect(page.get_by_text("These settings take 2 to 4 seats. Remove 1")).to_be_visible()
    crowd.click()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Create room").click()
    room = room_of(server, page)

    expect(button(page, "Start with bots")).to_be_visible()
    crowd.click()
    expect(page.get_by_text("takes 2 to 4 seats, not 5. Remove 1")).to_be_visible()
    expect(crowd).to_be_checked()
    add.click()
    expect(button(page, "Remove seat 6")).to_be_visible()
    expect(add).to_be_hidden()
    assert len(room.describe()["seats"]) == 6


def test_a_wrong_code_shows_an_error_whether_typed_or_in_a_link(server, open_page):
    page = open_page(server.url, expected=["404"])
    page.get_by_label("Join with a code").fill("zzzzzz")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("There is no room")
    page.goto(f"{server.url}/r/ZZZZZZ")
    expect(page.get_by_role("heading", name="No such room")).to_be_visible()


def test_whoever_finds_the_room_full_watches_without_secrets_until_a_seat_is_free(
    server, open_page
):
    room = server.room(seats=["open", "bot"])
    page = open_page(f"{server.url}/r/{room.code}")
    page.get_by_label("Your name").fill("Late")
    room.join("Quick", ready=True)
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    button(page, "Watch").click()
    room.host("start")
    expect(in_view(page, "Names")).to_contain_text("Quick")
    expect(in_view(page, "Number")).to_have_count(0)
    expect(page.get_by_role("form")).to_have_count(0)

    room.host("seat", seat=1, player="open")
    button(page, "A seat is free: join in").click()
    take_seat(page, "Late")
    expect(in_view(page, "Number")).to_be_visible()


def test_a_removed_player_is_told_and_can_sit_down_again(server, open_page):
    room = server.room(seats=["open", "open"])
    host = open_seat(open_page, room.join("Ada", as_host=True))
    guest = open_seat(open_page, room.join("Ben"))
    button(host, "Remove Ben").click()
    button(host, "Open the seat").click()
    expect(guest.get_by_text("You no longer have your place")).to_be_visible()
    button(guest, "Watch").click()
    button(guest, "Sit here").click()
    take_seat(guest, "Benedict")
    expect(host.get_by_role("list", name="Seats")).to_contain_text("Benedict")


def test_the_seat_a_pending_call_and_the_results_survive_a_server_restart(tmp_path, open_page):
    with Server(tmp_path) as server:
        _, ada, ben = server.match(settings={"goal": 2})
        page = open_seat(open_page, ada, expected=["WebSocket"])
        page.get_by_role("form", name="Say").get_by_label("Text").fill("Half a thought")
        server.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        form = use_tool(page, "Guess", Seat=1, Number=3)
        server.start()

        expect(form).to_contain_text("Right")
        expect(page.get_by_text("Reconnecting")).to_be_hidden()
        expect(page.get_by_label("Text")).to_have_value("Half a thought")
        assert ben.view()["guesses"] == 1

        win(ben, ada)
        win(ben, ada)
        server.kill()
        server.start()
        page.reload()
        expect(page.get_by_role("dialog", name="Results")).to_contain_text("Player 2 wins")


def test_in_lockstep_time_moves_when_the_person_waits(server, open_page):
    _, ada = server.match(seats=("open", "bot"), clock="lockstep", settings={"goal": 99})
    page = open_seat(open_page, ada)
    expect(page.get_by_role("timer")).to_have_text("0:00")
    page.get_by_label("How long to wait").select_option("10")
    button(page, "Wait").click()
    expect(page.get_by_role("timer")).to_have_text("0:10")
    expect(button(page, "Wait")).to_be_enabled()
    page.get_by_label("How long to wait").select_option("0")
    button(page, "Wait").click()
    expect(in_view(page, "Bells")).to_have_text("1")
    expect(page.get_by_role("timer")).to_have_text("1:40")


def test_a_fault_in_the_rules_is_explained_and_the_host_can_go_on(server, open_page):
    room = server.room(settings={"fragile": True})
    ada = room.join("Ada", as_host=True)
    room.host("start")
    page = open_seat(open_page, ada)
    use_tool(page, "Say", Text="break")
    expect(page.get_by_role("dialog", name="This match had to stop")).to_be_visible()
    button(page, "Play again").click()
    expect(page.get_by_role("form", name="Say")).to_be_visible()


def test_the_invitation_has_the_public_url_and_can_be_copied_over_plain_http(tmp_path, open_page):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    address = f"http://games.example:{port}"
    with Server(tmp_path, "--port", port, "--public-url", address) as server:
        room, ada, ben = server.match(settings={"goal": 1})
        page = open_seat(open_page, ada)
        page.add_init_script(AS_ON_PLAIN_HTTP)
        page.reload()
        from_menu(page, "Invite")
        link = f"{address}/r/{room.code}"
        expect(page.get_by_role("img", name=f"QR code for {link}")).to_be_visible()
        button(page, "Copy link").click()
        expect(button(page, "Copied")).to_be_visible()
        assert page.evaluate("window.copied") == link
        close_dialog(page)

        expect(use_tool(page, "Peek")).to_contain_text("Number")
        win(ben, ada)
        expect(page.get_by_text("The host can start another match.")).to_be_visible()
        page.close()


def test_the_operator_key_is_removed_from_the_url_and_sent_with_later_requests(server, open_page):
    page = open_page(server.operator_link)
    page.wait_for_url(lambda url: "operator" not in url)
    with page.expect_request("**/api/games") as asked:
        page.reload()
    assert asked.value.headers["x-operator-key"] == server.operator_key
