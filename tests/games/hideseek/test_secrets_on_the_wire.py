"""Non-interference over real sockets: all that a seeker is sent, by HTTP and by WebSocket."""

import json
import re

from tests.support.server import eventually, ok

SETTINGS = {"map": "classic", "start_station": "paris", "accidents": "harmless"}
WALL_STAMP = re.compile(r'"wall_time":[0-9.]+')


class Chase:
    def __init__(self, server):
        seats = ["open"] * 3
        _, self.hider, self.seeker, self.partner = server.match(
            "hideseek", seats, clock="lockstep", seed=5, settings=SETTINGS
        )
        self.socket = self.seeker.socket()
        self.socket.next("view")
        self.replies = []

    def seek(self, tool, **arguments):
        reply = self.seeker.attempt(tool, **arguments)
        self.replies.append((reply.status_code, reply.headers["content-length"], reply.text))
        return reply.json()

    def look_around(self):
        self.seek("get_visible_state", scene=True)
        self.seek("get_schedule", station_id="paris")
        self.seek("plan_route", from_station="paris", to_station="berlin-hbf")
        self.seek("get_candidates")
        self.seek("travel", destination_id="london")
        self.replies.append(self.seeker.room.server.get("/api/tools", self.seeker.token).text)

    def hide(self, station):
        self.hider.call("travel", destination_id=station)
        self.look_around()
        self.hider.call("wait", until=400)
        self.look_around()
        while self.hider.call("wait")["view"]["phase"] == "hiding":
            pass
        assert self.hider.view()["station_id"] == station
        self.look_around()

    def ask(self, question):
        self.seek("propose_action", action={"type": "ask_question", "question_id": question})
        self.partner.call("agree")
        self.hider.call("release_answer")
        return self.seek("get_visible_state")["answers"][-1]["answer"]

    def pass_time(self, until):
        def woken(player):
            return player.call("wait", until=until, timeout_s=0)["woken"] != "timeout"

        while self.hider.view()["now"] < until:
            for player in (self.seeker, self.partner, self.hider):
                player.view()
            self.seek("wait", until=until, timeout_s=0)
            eventually(lambda: any(woken(player) for player in (self.hider, self.partner)))

    def received(self):
        self.socket.call("get_visible_state")
        log = json.dumps(
            ok(self.seeker.room.server.get("/api/log", self.seeker.token)), separators=",:"
        )
        return list(self.replies), list(self.socket.received), WALL_STAMP.sub("", log)


def test_two_hiding_places_send_a_seeker_the_same_bytes_until_an_answer_differs(server):
    chases = {"brussels-midi": Chase(server), "lyon-part-dieu": Chase(server)}
    north, south = chases.values()
    with north.socket, south.socket:
        for station, chase in chases.items():
            chase.hide(station)
            assert chase.ask("radar_50km") == "no"
            chase.pass_time(640)
            chase.look_around()
        same = north.received()
        assert same == south.received()
        assert sum('"type":"patch"' in message for message in same[1]) >= 3

        assert [chase.ask("relative_north_south") for chase in (north, south)] == ["north", "south"]
        assert all(a != b for a, b in zip(north.received(), south.received(), strict=True))


def test_in_real_time_neither_a_proposal_nor_a_walk_reaches_the_other_side(server):
    """Each side's next message is the first public one, with the next number and the old speed."""
    settings = SETTINGS | {"ruleset": "full", "disruptions": False, "hider_hears_seekers": False}
    _, hider, seeker, partner = server.match("hideseek", ["open"] * 3, settings=settings)
    hider.call("travel", destination_id="lille-europe")
    hider.call("fast_forward", on=True)
    eventually(lambda: hider.view()["hiding"]["trip"] is None)
    hider.call("settle_here")
    hider.call("choose_spot", spot_id="park")
    eventually(lambda: seeker.view()["phase"] == "seeking")

    with hider.socket() as hiders:
        usual = hiders.next("view")["speed"]
        seeker.call("propose_action", action={"type": "wait", "minutes": 10})
        hider.call("send_message", text="Still here.")
        patch = hiders.next("patch")
        assert (patch["n"], patch.get("speed", usual)) == (1, usual)
        assert [event["kind"] for event in patch["events"]] == ["message"]
        assert hiders.view["discussion"] is None
    partner.call("decline")

    with seeker.socket() as seekers:
        seekers.next("view")
        hider.call("choose_spot", spot_id="church")
        hider.call("send_message", text="Not moving.")
        patch = seekers.next("patch")
        assert (patch["n"], patch.get("speed", usual)) == (1, usual)
        assert [event["kind"] for event in patch["events"]] == ["message"]
        assert "church" not in "".join(seekers.received)
