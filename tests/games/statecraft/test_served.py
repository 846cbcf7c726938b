from fogline.games.statecraft.world.hexes import distance
from tests.support.server import Server, eventually


def test_sabotage_reports_and_satellites_survive_a_killed_server(tmp_path):
    with Server(tmp_path) as server:
        settings = {"start": "developed"}
        _, me, victim = server.match("statecraft", settings=settings, clock="lockstep", seed=1)

        def seen(player):
            return player.call("get_visible_state", scene=True)

        def pass_time_until(hour):
            def reached():
                views = [p.call("wait", until=hour, timeout_s=0)["view"] for p in (me, victim)]
                return views[0]["now"] >= hour

            eventually(reached)

        [home], [target] = (seen(p)["desk_scene"]["launch_sites"] for p in (me, victim))
        me.call("launch_satellite", city_id=home["city_id"])
        me.call("research", technology="intelligence_agencies")
        queued = [me.call("train", city_id=home["city_id"], unit="spy") for _ in range(2)]
        pass_time_until(queued[-1]["done"])
        view = seen(me)
        first, second = (spy["id"] for spy in view["desk_scene"]["spies"])
        post = next(
            t for t in map(int, view["scene"]["tiles"]) if distance(t, target["city_id"]) == 1
        )
        me.call("move", unit_ids=[first, second], tile=post)
        while (spy := seen(me)["scene"]["units"][str(first)])["route"]:
            pass_time_until(spy["route"]["times"][-1])
        me.call("sabotage", unit_ids=[first])
        report = me.call("spy_city", unit_ids=[second], city_id=target["city_id"])
        before = seen(me), seen(victim)

        server.kill()
        server.start()

        assert (seen(me), seen(victim)) == before
        assert before[0]["desk_scene"]["reports"] == [report]
        assert before[0]["satellites"][0]["last_spot"] is not None
        assert victim.call("inspect_tile", tile=post)["output"]["money"] == 0
