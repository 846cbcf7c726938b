import asyncio
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support.mcp import call, connected
from tests.support.server import ROOT, Server, environment, fogline, ok, refusal


async def tool_names(client):
    return {tool.name for tool in (await client.list_tools()).tools}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_seat_gets_the_briefing_and_its_roles_tools_and_refusals(server, mode):
    _, _, thief = server.match()

    async def look():
        async with connected(thief, mode=mode) as client:
            assert "Guess the other seats' numbers" in client.instructions
            assert await tool_names(client) == {
                "get_rules",
                "get_visible_state",
                "wait",
                "guess",
                "say",
                "dare",
                "peek",
            }
            wrong = await client.call_tool("guess", {"seat": "one"})
            assert (wrong.is_error, wrong.structured_content["error"]["code"]) == (
                True,
                "invalid_arguments",
            )
        async with connected(thief, "/mcp?tools=all", mode=mode) as client:
            assert "choose" in await tool_names(client)
            error = (await call(client, "choose", number=1))["error"]
            assert error["code"] == "wrong_role"
            assert error["hint"].startswith("choose is not for your role")

    asyncio.run(look())


@pytest.mark.parametrize("game", ["hideseek", "statecraft", "race"])
def test_the_instructions_fit_claude_codes_limit_and_the_rules_are_a_tool(server, game):
    agent = server.room(game, seats=["open", "bot", "bot"]).join("Agent")

    async def read():
        async with connected(agent) as client:
            return client.instructions, (await call(client, "get_rules"))["rules"]

    instructions, rules = asyncio.run(read())
    assert len(instructions) <= 2048
    assert instructions.startswith("You hold one seat in a game. First call `get_rules`")
    assert "call `wait` again" in instructions
    assert rules.startswith(instructions)
    assert rules.endswith(ok(server.get(f"/api/games/{game}"))["briefing"])


def test_a_request_without_a_seats_token_gets_a_401(server):
    for token in (None, "nonsense", server.room().host_token):
        assert refusal(server.post("/mcp", token, jsonrpc="2.0", id=1, method="ping")) == (
            401,
            "invalid_token",
        )


def test_the_official_client_plays_a_whole_match_of_hide_and_seek(server):
    settings = {"map": "classic", "seeking_minutes": 90}
    room = server.room(
        "hideseek", seats=["open", "bot", "bot"], clock="lockstep", seed=3, settings=settings
    )
    agent = room.join("Agent")

    async def play():
        roles = []
        async with connected(agent) as client:
            assert (await call(client, "wait", timeout_s=0))["view"]["phase"] == "lobby"
            room.host("start")
            while (news := await call(client, "wait"))["woken"] != "finished":
                view = news["view"]
                if view["phase"] == "round_end":
                    roles.append((view["round"], "travel" in await tool_names(client)))
                    await call(client, "next_round")
                elif view["role"] == "seeker" and view["phase"] == "seeking":
                    await call(client, "agree")
                elif view["phase"] == "seeking":
                    await call(client, "release_answer")
        return dict(roles)

    roles = asyncio.run(play())
    assert (roles[1], roles[2]) == (True, False)
    assert len(room.describe()["outcome"]["details"]["rounds"]) == 3


def test_a_seat_outlives_the_connection_and_the_server_also_through_the_bridge(tmp_path):
    with Server(tmp_path) as server:
        _, keeper, _ = server.match()
        arguments = ["-m", "fogline", "mcp", f"{server.url}/mcp", "--token", keeper.token]
        program = StdioServerParameters(
            command=sys.executable, args=arguments, env=environment(tmp_path)
        )

        async def play():
            async with connected(keeper) as direct, Client(program) as bridged:
                assert bridged.instructions == direct.instructions
                assert await tool_names(bridged) == await tool_names(direct)
                assert await call(bridged, "get_rules") == await call(direct, "get_rules")
                await call(bridged, "choose", number=5)
                server.kill()
                server.start()
                assert await call(direct, "peek") == await call(bridged, "peek") == {"number": 5}
                assert (await call(bridged, "fly"))["error"]["code"] == "unknown_tool"

        asyncio.run(play())
        assert "holds no seat" in fogline("mcp", server.url, "--token", "x", data=tmp_path).stderr
    assert "No Fogline server" in fogline("mcp", server.url, "--token", "x", data=tmp_path).stderr


def test_the_example_agent_in_the_docs_wins_its_race(server):
    example = ROOT / "examples/agent.py"
    assert len(example.read_text().splitlines()) < 60
    assert example.read_text() in (ROOT / "docs/mcp.md").read_text(encoding="utf-8")
    ran = subprocess.run([sys.executable, example, server.url], capture_output=True, text=True)
    assert ran.stdout == "Finished in place 1\n", ran.stderr


def test_only_the_operator_on_the_servers_machine_is_told_where_fogline_is(tmp_path):
    with Server(tmp_path, "--trusted-proxies", "127.0.0.1") as server:
        operator = {"X-Operator-Key": server.operator_key}
        afar = operator | {"X-Forwarded-For": "192.0.2.7"}
        told = [ok(server.http.get("/api/server", headers=each)) for each in (operator, afar, {})]
    assert [each["mcp_command"] for each in told] == [
        [sys.executable, "-m", "fogline", "mcp"],
        None,
        None,
    ]
