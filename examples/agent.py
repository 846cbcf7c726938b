"""An agent that plays a practice race over MCP. Its argument is the server's URL."""

import asyncio
import sys
from typing import Any

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def take_seat(http: httpx2.AsyncClient) -> None:
    """Make a room, sit down in it as its host, and start."""
    wanted = {"game": "race", "settings": {"race_goal": 5}, "clock": "lockstep"}
    room = (await http.post("/api/rooms", json=wanted)).raise_for_status().json()
    path = f"/api/rooms/{room['code']}"
    http.headers["Authorization"] = f"Bearer {room['host_token']}"
    seat = (await http.post(f"{path}/join", json={"name": "Agent"})).raise_for_status().json()
    http.headers["Authorization"] = f"Bearer {seat['token']}"
    (await http.post(f"{path}/start")).raise_for_status()


async def play(seat: Client) -> Any:
    while True:
        news = (await seat.call_tool("wait")).structured_content
        if news["woken"] == "finished":
            return news["view"]
        if question := news["view"]["question"]:
            value = question["target"] - question["number"]
            await seat.call_tool("answer", {"question_id": question["id"], "value": value})


async def main(url: str) -> None:
    async with httpx2.AsyncClient(base_url=url, timeout=60) as http:
        await take_seat(http)
        async with Client(streamable_http_client(f"{url}/mcp", http_client=http)) as seat:
            view = await play(seat)
    print("Finished in place", view["ranks"][view["seat"]])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
