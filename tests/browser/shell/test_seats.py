"""People who leave, come late or take over a seat, and what everybody else is told."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, axe_faults
from tests.support.server import eventually, ok
from tests.support.shell import (
    button,
    close_dialog,
    from_menu,
    full_width,
    in_view,
    open_seat,
    take_seat,
    use_tool,
    win,
)


def hosted_match(server, *names):
    """The first player is the host, and one point wins."""
    room = server.room(seats=["open"] * len(names), settings={"goal": 1}, seed=1)
    players = [room.join(name, ready=True, as_host=name == names[0]) for name in names]
    room.host("start")
    return room, *players


def shown_link(host):
    dialog = host.get_by_role("dialog", name="The link to seat")
    expect(dialog).to_contain_text("Everybody will be told")
    host.mouse.click(5, 5)
    for _ in range(3):
        host.keyboard.press("Escape")
    expect(dialog).to_be_visible()
    return dialog.get_by_text(re.compile("#invite=")).inner_text()


def test_a_reopened_seat_goes_to_the_friend_with_the_link_and_everybody_is_told(server, open_page):
    room, ada, ben, dee = hosted_match(server, "Ada", "Ben", "Dee")
    ben.call("say", text="I must go")
    host = open_seat(open_page, ada)
    rival = open_seat(open_page, dee, expected=["409"])
    friend = open_page(f"{server.url}/r/{room.code}", PHONE, expected=["Failed to load"])
    expect(rival.get_by_role("form", name="Say")).to_be_visible()

    from_menu(host, "Seats")
    button(host, "Remove Ben").click()
    button(host, "Open the seat").click()
    old_link = shown_link(host)
    assert axe_faults(host) == []
    expect(rival.get_by_role("list", name="Talk and events")).to_contain_text("opened Ben's seat")
    expect(friend.get_by_text("kept for somebody with the host's link")).to_be_visible()
    button(friend, "Watch").click()
    button(host, "Done").click()
    button(host, "New link").click()
    link = shown_link(host)

    room.host("pause")  # The bot that takes Dee's seat could otherwise win at once.
    # Giving up her own seat does not let a player look into another.
    from_menu(rival, "Leave")
    button(rival, "Give up my seat").click()
    eventually(lambda: room.describe()["seats"][2]["player"] == "bot")
    rival.goto(link)
    with rival.expect_response("**/join") as refused:
        take_seat(rival, "Dee again")
    assert refused.value.json()["error"]["code"] == "already_seated"

    friend.goto(old_link)
    take_seat(friend, "Cy")
    expect(friend.get_by_role("alert")).to_be_visible()
    friend.goto(link)
    take_seat(friend, "<i>Cy</i>")
    expect(in_view(friend, "Number")).to_be_visible()
    assert "invite" not in friend.url
    expect(host.get_by_text("<i>Cy</i> has taken the seat.")).to_be_visible()
    expect(rival.get_by_text("This link to a seat has been used")).to_be_visible()
    button(host, "Done").click()
    close_dialog(host)
    button(host, "Communications log").click()
    expect(host.get_by_role("region", name="Entries")).to_contain_text("<i>Cy</i> took seat 2.")

    room.host("seat", seat=2, player="open", invite=True)
    room.host("pause", paused=False)
    use_tool(friend, "Guess", Seat=0, Number=ada.view()["number"])
    changes = host.get_by_role("list", name="Changes of player")
    expect(changes).to_contain_text("Bot 3 took over seat 3 from Dee.")
    host.get_by_role("link", name="Watch the replay").click()
    button(host.get_by_role("region", name="Replay controls"), "Results").click()
    expect(changes).to_contain_text("<i>Cy</i> took seat 2.")
    close_dialog(host)
    story = host.get_by_role("complementary", name="Talk and events").get_by_role("listitem")
    expect(story.filter(has_text="took over seat 3")).to_be_visible()
    expect(story.filter(has_text="I must go")).to_contain_text("Ben")


def test_a_host_who_leaves_is_replaced_until_they_return_and_misses_the_rematch(server, open_page):
    room, ada, ben = hosted_match(server, "Ada", "Ben")
    host, guest = open_seat(open_page, ada), open_seat(open_page, ben, PHONE)
    expect(guest.get_by_role("form", name="Say")).to_be_visible()
    from_menu(host, "Leave")
    button(host, "Keep my seat").click()
    expect(guest.get_by_text("Ada has left. You are the host now.")).to_be_visible()
    host.go_back()
    expect(guest.get_by_text("Ada is back, and is the host again.")).to_be_visible()

    win(ben, ada)
    host.get_by_role("link", name="All games").click()
    expect(guest.get_by_text("Ada has left, and will not be in the next match")).to_be_visible()
    button(guest, "Play again").click()
    eventually(lambda: room.describe()["seats"][0]["player"] == "bot")
    host.get_by_role("link", name=room.code).click()
    expect(host.get_by_text("You no longer have your place")).to_be_visible()


def test_a_latecomers_door_follows_the_room_and_a_lost_reply_costs_no_seat(server, open_page):
    room, ada, ben = hosted_match(server, "Ada", "Ben")
    win(ada, ben)
    page = open_page(f"{server.url}/r/{full_width(room.code)}", PHONE, expected=["Failed to load"])
    expect(page.get_by_text("This match is over.")).to_be_visible()
    room.host("again", lobby=True)
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    ok(room.post("leave", ben.token))
    take_seat(page, "\u200b")
    expect(page.get_by_role("alert")).to_contain_text("seen")

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/join", lose_reply, times=1)
    take_seat(page, "Ada")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_text("With Ada and Ada (2)")).to_be_visible()
    button(page, "Take a seat").click()
    expect(page.get_by_text("Ada (2) (you)")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("race", {"race_goal": 2, "enable_ai": False}),
        ("hideseek", {"rounds": 1}),
        ("statecraft", {"days": 5}),
    ],
)
def test_each_games_results_name_the_bot_that_took_over(server, open_page, game, settings):
    seats = ["open", "bot"] if game != "hideseek" else ["open", "bot", "bot"]
    room, leaver = server.match(game, seats, settings=settings, seed=1, clock="lockstep")
    ok(room.post("leave", leaver.token))
    eventually(lambda: room.describe()["outcome"])
    page = open_page(f"{server.url}/r/{room.code}")
    button(page, "Watch").click()
    results = page.get_by_role("dialog", name="Results")
    expect(results).to_contain_text("Bot 1 took over seat 1 from Player 1.")
    text = results.inner_text()
    assert text.count("Player 1") == 1
    assert text.count("Bot 1") > 1
