"""How seekers come to one action under the full rules, played through the screen."""

from playwright.sync_api import expect

from tests.support.hideseek_rooms import hide_at, lockstep
from tests.support.hideseek_screen import (
    FULL_ROUND,
    SMALL_PHONE,
    assert_accessible,
    find_station,
    next_step,
    open_match,
    storage_state_for,
)
from tests.support.shell import button


def propose_trip(seeker, station):
    seeker.call("propose_action", action={"type": "travel", "destination_id": station})


def test_agree_accepts_only_the_proposal_that_was_shown(server, open_page):
    _, person, partner = players = lockstep(server, FULL_ROUND)
    hide_at(players, "Lille Europe")
    propose_trip(partner, "Lyon")
    changes_of_mind = ["Brussels Midi"]

    def overtake_the_first_agree(socket):
        upstream = socket.connect_to_server()

        def forward(message):
            if '"tool":"agree"' in message and changes_of_mind:
                propose_trip(partner, changes_of_mind.pop())
            upstream.send(message)

        socket.on_message(forward)

    page = open_page("about:blank", SMALL_PHONE, storage_state=storage_state_for(person))
    page.route_web_socket("**/ws", overtake_the_first_agree)
    page.goto(f"{server.url}/r/{person.room.code}")
    expect(next_step(page)).to_contain_text("Travel to Lyon")
    button(page, "Agree").click()
    expect(page.get_by_text("That proposal is no longer open")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("proposal_id")
    assert person.view()["seekers"]["trip"] is None

    expect(next_step(page)).to_contain_text("Travel to Brussels Midi")
    button(page, "Agree").click()
    expect(page.get_by_role("region", name="Trip")).to_contain_text("Brussels Midi")


def test_declining_keeps_the_trip_and_three_seekers_choose_between_two_proposals(server, open_page):
    _, *players = server.match("hideseek", ["open"] * 4, settings=FULL_ROUND, clock="lockstep")
    _, person, second, third = players
    hide_at(players, "Lille Europe")
    propose_trip(person, "Lyon")
    second.call("agree")
    third.call("agree")
    page = open_match(open_page, person, SMALL_PHONE)
    trip = page.get_by_role("region", name="Trip")

    propose_trip(second, "Brussels Midi")
    button(page, "Decline").click()
    expect(next_step(page)).to_contain_text("Waiting for Player 4")
    assert third.call("decline")["status"] == "declined"
    proposals = page.get_by_role("list", name="Proposals").get_by_role("listitem")
    expect(proposals).to_have_count(0)
    expect(trip).to_contain_text("Lyon")

    propose_trip(second, "Geneva")
    propose_trip(third, "Lille Europe")
    expect(proposals).to_contain_text(["Geneva", "Lille Europe"])
    assert_accessible(page)
    page.get_by_role("button", name="Agree: Travel to Lille Europe").click()
    expect(proposals.filter(has_text="Lille Europe")).to_contain_text("Player 4 and You")
    expect(next_step(page)).to_contain_text("a vote decides")
    second.call("agree")
    expect(trip).to_contain_text("Lille Europe")


def test_a_bot_replies_to_a_request_of_one_tap(server, open_page):
    seats = ("open", "open", "bot")
    _, *players = server.match("hideseek", seats, settings=FULL_ROUND, seed=1, clock="lockstep")
    hide_at(players, "Lille Europe")
    page = open_match(open_page, players[1])
    talk = page.get_by_role("log", name="Talk")

    # Whether it heeds the request or not, it names the place.
    button(find_station(page, "Geneva"), "Say “Try Geneva”").click()
    expect(talk).to_contain_text("Let's try Geneva.")
    expect(talk.get_by_text("Bot 3").locator("..").filter(has_text="Geneva").first).to_be_visible()

    button(page.get_by_role("group", name="Requests"), "Too costly").click()
    expect(talk.get_by_text("Player 2").locator("..")).to_have_count(2)
