from tests.support.server import Server, eventually, refusal


def test_lockstep_moves_only_while_all_wait_and_then_jumps(server):
    _, ada, bo = server.match(clock="lockstep")
    ada.view(), bo.view()
    assert ada.call("wait", timeout_s=0)["woken"] == "timeout"
    ada.call("peek")
    assert ada.view()["now"] == 0
    woken = bo.call("wait")
    assert (woken["woken"], woken["view"]["now"], woken["events"][0]["kind"]) == (
        "event",
        100,
        "bell",
    )
    assert ada.call("wait")["view"]["now"] == 100


def test_acting_ends_a_wait_and_until_wakes_at_that_time(server):
    _, ada, bo = server.match(clock="lockstep")
    ada.view(), bo.view()
    ada.call("wait", timeout_s=0)
    ada.call("choose", number=2)
    assert bo.call("wait", until=30, timeout_s=0.1)["view"]["now"] == 0
    ada.call("wait", timeout_s=0)
    woken = bo.call("wait", until=30)
    assert (woken["woken"], woken["view"]["now"]) == ("time", 30)


def test_a_jump_that_changes_no_view_is_sent_only_to_the_seat_that_it_wakes(server):
    _, ada, bo = server.match(clock="lockstep")
    ada.view(), bo.view()
    with ada.socket() as asleep, bo.socket() as woken:
        ada.call("wait", timeout_s=0)
        bo.call("wait", until=30)
        assert woken.next("patch") == {"type": "patch", "n": 1, "now": 30, "ops": []}
        bo.call("wait")
        assert asleep.next("patch")["now"] == 100


def test_bots_alone_play_a_lockstep_match_the_same_way_twice(server):
    rooms = [server.match(seats=["bot"] * 3, clock="lockstep", seed=5)[0] for _ in range(2)]
    outcomes = [eventually(lambda room=room: room.describe()["outcome"]) for room in rooms]
    assert outcomes[0] == outcomes[1]


def test_real_time_runs_at_the_hosts_speed_and_stops_in_a_pause(server):
    room, ada, _ = server.match(settings={"seconds": 10**6})
    assert refusal(room.post("speed", room.host_token, speed=3)) == (422, "invalid_speed")
    room.host("speed", speed=100)
    with ada.socket() as socket:
        socket.until(lambda: socket.events)
        assert socket.events[0]["at"] % 100 == 0
        assert room.host("pause")["paused"] == "host"
        while socket.next("patch").get("speed") != 0:
            pass
    now = ada.view()["now"]
    assert refusal(ada.attempt("say", text="Hello")) == (409, "paused")
    assert ada.call("wait", timeout_s=0.2)["view"]["now"] == now
    room.host("pause", paused=False)
    eventually(lambda: ada.view()["now"] > now)


def test_a_real_time_limit_is_shown_and_runs_out_but_not_in_lockstep(server):
    _, patient, _ = server.match(clock="lockstep", settings={"patience_s": 0.01})
    patient.call("dare")
    _, ada, _ = server.match(settings={"patience_s": 1})
    with ada.socket() as socket:
        socket.call("dare")
        socket.until(lambda: socket.view["dares"] == 1)
    assert patient.view()["dares"] == 0
    _, cy, _ = server.match()
    cy.call("dare")
    with cy.socket() as socket:
        assert socket.next("view")["wall_limits"]["dare"]["seconds"] == 600


def test_a_room_that_everybody_left_pauses_and_resumes_when_a_player_returns(tmp_path):
    with Server(tmp_path, "--quiet-seconds", "0.5", "--idle-seconds", "0.5") as server:
        room, ada, _ = server.match(settings={"seconds": 10**6})
        ada.call("choose", number=5)
        with room.socket() as watching:
            watching.until(lambda: watching.room and watching.room["paused"] == "quiet")
            with room.socket() as first, room.socket() as second:
                assert first.next("view")["now"] == second.next("view")["now"]
        with ada.socket() as socket:
            assert socket.next("view")["view"]["number"] == 5
            assert socket.room["paused"] is None


def test_in_lockstep_a_bot_plays_a_silent_seat_until_it_calls_again(tmp_path):
    with Server(tmp_path, "--silent-seconds", "1") as server:
        room, ada, bo = server.match(clock="lockstep", settings={"goal": 99})
        eventually(lambda: ada.call("wait", timeout_s=0.1)["view"]["bells"] > 0)
        assert "bot" in room.describe()["seats"][bo.seat]["note"]
        now = bo.view()["now"]
        assert room.describe()["seats"][bo.seat]["note"] is None
        ada.view()
        assert ada.call("wait", timeout_s=0)["view"]["now"] == now


def test_a_seat_that_fell_silent_while_waiting_does_not_stall_lockstep(tmp_path):
    settings = {"map": "classic", "rounds": 1, "hiding_minutes": 60, "seeking_minutes": 60}
    with Server(tmp_path, "--silent-seconds", "1") as server:
        seats = ["bot", "open", "open"]
        room, ada, bo = server.match("hideseek", seats, clock="lockstep", settings=settings)

        def all_wait_at_the_rounds_end():
            woken = [player.call("wait", timeout_s=0) for player in (ada, bo)]
            return all(w["woken"] == "timeout" and w["view"]["phase"] == "round_end" for w in woken)

        eventually(all_wait_at_the_rounds_end)
        ada.call("next_round")
        eventually(lambda: ada.call("wait", timeout_s=0.1)["woken"] == "finished")
        assert "bot" in room.describe()["seats"][bo.seat]["note"]


def test_bots_finish_a_match_whose_last_person_was_replaced(server):
    room, ada = server.match(seats=["open", "bot"], clock="lockstep")
    assert room.host("seat", seat=ada.seat, player="bot")["paused"] is None
    eventually(lambda: room.describe()["outcome"])


def test_a_lockstep_time_that_was_reported_survives_a_crash(tmp_path):
    with Server(tmp_path) as server:
        _, ada = server.match(seats=["open", "bot"], clock="lockstep")
        eventually(lambda: ada.call("wait", until=30)["view"]["now"] == 30)
        server.kill()
        server.start()
        assert ada.view()["now"] == 30


def test_a_host_who_watched_and_left_is_replaced_but_a_script_is_not(tmp_path):
    with Server(tmp_path, "--quiet-seconds", "0.2") as server:
        scripted, watched = server.room(), server.room()
        scripted.join("Ada")
        bo = watched.join("Bo")
        with watched.socket(watched.host_token) as socket:
            socket.next("room")
        eventually(lambda: watched.describe()["host_seat"] == bo.seat)
        assert scripted.describe()["host_seat"] is None
