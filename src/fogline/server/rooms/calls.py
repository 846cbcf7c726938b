"""The entry point for a seat's tool call from any transport: check the room, then run the call."""

import asyncio
from functools import partial

from fogline.core import Json, Refusal, Seat
from fogline.core.play.builtin_tools import BUILTIN_TOOLS
from fogline.core.play.table import Table
from fogline.server.live.runner import stopped_by_fault
from fogline.server.live.waits import Reply, Wait
from fogline.server.rooms.description import lobby_view
from fogline.server.rooms.room import Room

_PAUSED = {
    "host": "The host has paused the match.",
    "key": "The match is held until the host sends a model's key or lets a bot play.",
    "full": "The match is paused until the server has room for it.",
}


def call_tool(
    room: Room, seat: Seat, tool: str, arguments: Json, key: str | None, reply: Reply
) -> Wait | None:
    """`reply` is called with the result or the refusal, once all earlier writes are on disk. A
    `wait` call returns its `Wait`, which the caller must cancel if the client disconnects."""
    try:
        room.check_open()
        if room.record.status == "faulted":
            room.check_not_stopped()
            raise stopped_by_fault()
        if tool == "wait":
            return _begin_wait(room, seat, arguments, partial(room.outbox.after_commit, reply))
        if room.runner is None:
            result = _call_in_lobby(seat, tool, arguments)
        else:
            if room.paused in _PAUSED:
                _check_allowed_in_pause(room.runner.table, seat, tool, key, _PAUSED[room.paused])
            result = room.runner.call(seat, tool, arguments, key)
    except Refusal as refusal:
        result = refusal.copy()
    room.outbox.after_commit(reply, result)
    return None


async def await_tool(
    room: Room, seat: Seat, tool: str, arguments: Json, key: str | None = None
) -> Json:
    """`call_tool` as a coroutine, which raises the refusal."""
    outcome: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
    wait = call_tool(room, seat, tool, arguments, key, partial(_resolve, outcome))
    try:
        result = await outcome
    finally:
        if wait:
            room.waits.cancel(wait)
    if isinstance(result, Refusal):
        raise result.copy()
    return result


def _resolve(future: asyncio.Future[Json], result: Json) -> None:
    if not future.done():
        future.set_result(result)


def _call_in_lobby(seat: Seat, tool: str, arguments: Json) -> Json:
    if tool != "get_visible_state":
        raise Refusal(
            "wrong_phase", "The match has not started.", "Call wait, which marks you ready."
        )
    BUILTIN_TOOLS[tool].parse(arguments)
    return lobby_view(seat)


def _check_allowed_in_pause(table: Table, seat: Seat, tool: str, key: str | None, why: str) -> None:
    game = table.match.game
    known = None if game.clock.orders_while_paused else game.tools_by_name.get(tool)
    if known and not known.reads and not table.is_retry(seat, tool, key):
        raise Refusal("paused", f"{why} Wait until it goes on.")


def _begin_wait(room: Room, seat: Seat, arguments: Json, reply: Reply) -> Wait:
    runner = room.runner
    if runner is None:
        wait = Wait(seat, BUILTIN_TOOLS["wait"].parse(arguments), reply)
        # An agent has no other way to say that it is ready.
        if not room.record.seats[seat].ready:
            room.record.seats[seat].ready = True
            room.save()
    else:
        wait = Wait(seat, runner.run(runner.table.begin_wait, seat, arguments), reply)
    room.waits.add(wait, partial(_time_out, room))
    if runner is not None:
        runner.run(room.waits.release, runner.table)
    return wait


def _time_out(room: Room, wait: Wait) -> None:
    if room.runner is None:
        wait.reply({"woken": "timeout", "events": [], "view": lobby_view(wait.seat)})
        return
    try:
        wait.reply(room.runner.run(room.runner.table.end_wait, wait.seat, wait.parsed))
    except Refusal as refusal:
        wait.reply(refusal.copy())
