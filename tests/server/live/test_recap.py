"""The `recap` message, which gives a socket the events from before it connected."""

from fogline.core.records.log import PAGE_BYTES
from fogline.server.live.recap import RECAP_BYTES, RECAP_EVENTS, _latest_that_fit
from tests.support.shell import win


def recap(socket):
    socket.send({"type": "recap"})
    return socket.next("recap")["events"]


def said(events):
    return [event["data"]["said"] for event in events]


def test_a_recap_has_exactly_the_events_that_the_viewer_was_sent(server):
    room, ada, bo = server.match(clock="lockstep")
    kinds = []
    with ada.socket() as first, bo.socket() as second, room.socket() as spectator:
        sockets = {first: ada.token, second: bo.token, spectator: None}
        for socket in sockets:
            socket.next("view")
        win(ada, bo)
        ada.call("say", text="Got you")
        for socket, token in sockets.items():
            socket.until(lambda socket=socket: any(e["kind"] == "message" for e in socket.events))
            with room.socket(token) as reloaded:
                assert recap(reloaded) == socket.events
            kinds.append([event["kind"] for event in socket.events])
    assert kinds == [["message"], ["cracked", "message"], ["message"]]


def test_a_recap_has_the_latest_events_however_much_else_the_log_holds(server):
    _, ada, bo = server.match(clock="lockstep")
    lines = [f"{number} {'x' * 400}" for number in range(RECAP_EVENTS + 5)]
    with ada.socket() as talker:
        for line in lines:
            talker.call("say", text=line)
        for _ in range(2 * PAGE_BYTES // 3000):
            talker.call("peek", junk="x" * 3000)
    with bo.socket() as listener:
        assert said(recap(listener)) == lines[-RECAP_EVENTS:]


def test_a_recap_and_the_patches_around_it_repeat_and_miss_nothing(server):
    _, ada, _ = server.match(settings={"bell": 600})
    lines = [str(number) for number in range(30)]
    with ada.socket() as socket:
        socket.next("view")
        # In real time the patches are batched, so most recaps are read while events are unsent.
        for line in lines:
            socket.send({"type": "call", "tool": "say", "arguments": {"text": line}})
            assert recap(socket) == socket.events
        socket.until(lambda: said(socket.events) == lines)


def test_a_recap_in_the_lobby_is_empty(server):
    with server.room().socket() as socket:
        assert recap(socket) == []


def test_a_recap_of_large_events_keeps_only_the_latest_that_fit():
    events = [letter * (RECAP_BYTES // 3) for letter in "abcd"]
    assert _latest_that_fit(events) == events[2:]
