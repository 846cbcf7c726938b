"""What a person does in each game: enough to keep a match moving, and no more."""

import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from fogline.core import Json
from scripts.players.api import Refused
from scripts.players.connection import Connection

Move: TypeAlias = Callable[[Connection], Awaitable[object]]

EUROPE: Json = {
    "game": "hideseek",
    "settings": {"map": "europe", "ruleset": "full"},
    "seats": ["open", "bot", "bot"],
}


async def play(connection: Connection, move: Move, every_s: float) -> None:
    """Keep making moves until the match ends."""
    while connection.room["status"] == "playing":
        # The view may be a moment old, so that a move comes too late.
        with suppress(Refused):
            await move(connection)
        await connection.follow(every_s)


async def answer(connection: Connection) -> Json:
    """Answer the open race question, and return the result, or None if there is no question."""
    if not (question := connection.view.get("question")):
        return None
    value = question["target"] - question["number"]
    return await connection.call("answer", question_id=question["id"], value=value)


async def hurry_the_chase(connection: Connection) -> None:
    """Hide & Seek with fast-forward kept on: hides far away, or agrees with the other seeker."""
    view = connection.view
    if view["phase"] == "round_end":
        await connection.call("next_round")
    elif not view.get("keeps_fast_forward"):
        await connection.call("fast_forward", on=True, keep=True)
    elif view["role"] == "hider":
        await _hide(connection, view["hiding"])
    elif view["discussion"] and view["seat"] in view["discussion"]["awaiting"]:
        await connection.call("agree")


async def _hide(connection: Connection, hiding: Json) -> None:
    if not hiding["releases_at_once"]:
        await connection.call("release_answer", always=True)
    elif hiding["draw"]:
        await connection.call("keep_cards", card_ids=[])
    elif hiding["settled"] or hiding["trip"]:
        return
    elif hiding["station_id"] != connection.view["start_station"]:
        await connection.call("settle_here")
    else:
        reachable = (await connection.call("get_reachable"))["candidates"]
        furthest = max(reachable, key=lambda station: station["km"])
        await connection.call("travel", destination_id=furthest["station_id"])


async def govern(connection: Connection) -> None:
    """Statecraft: calls `read_desk`, and sometimes chats."""
    if random.random() < 0.2:
        await connection.call("say", text="We want no war.")
    else:
        await connection.call("read_desk", topic=random.choice(["cities", "units", "news"]))
