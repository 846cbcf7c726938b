"""A person's or an outside agent's tool call, by whichever way it came."""

import asyncio
from functools import partial

from fogline.core import Json, Refusal, Seat
from fogline.core.builtin_tools import BUILTIN_TOOLS
from fogline.core.table import Table
from fogline.server.live.runner import stopped_by_fault
from fogline.server.live.waits import Reply, Wait
from fogline.server.rooms.room import Room, lobby_view


def call_tool(
    room: Room, seat: Seat, tool: str, arguments: Json, key: str | None, reply: Reply
) -> Wait | None:
    """`reply` gets the result or the refusal, once all that led to it is saved. If the call is a
    `wait` that blocks, that is returned, to be cancelled should the caller go."""
    try:
        room.check_open()
        if room.record.status == "faulted":
            raise stopped_by_fault()
        if tool == "wait":
            return _begin_wait(room, seat, arguments, partial(room.outbox.after_save, reply))
        if room.play is None:
            result = _look_at_lobby(seat, tool, arguments)
        else:
            if room.record.paused:
                _check_pause(room.play.table, seat, tool, key)
            result = room.play.act(seat, tool, arguments, key)
    except Refusal as refusal:
        result = refusal
    room.outbox.after_save(reply, result)
    return None


async def called(room: Room, seat: Seat, tool: str, arguments: Json, key: str | None) -> Json:
    """`call_tool` as a coroutine, which raises the refusal."""
    outcome: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
    wait = call_tool(room, seat, tool, arguments, key, partial(_resolve, outcome))
    try:
        result = await outcome
    finally:
        if wait:
            room.waits.cancel(wait)
    if isinstance(result, Refusal):
        raise result
    return result


def _resolve(future: asyncio.Future[Json], result: Json) -> None:
    if not future.done():
        future.set_result(result)


def heard_from(room: Room, seat: Seat, cost: float = 1) -> None:
    """Count a request against the seat's rate. Its player is back, if a bot was standing in."""
    record = room.record.seats[seat]
    room.presence.called(record.token_hash, cost)
    if record.stand_in:
        record.stand_in = None
        if room.play:
            # The bot's wait is not theirs: lockstep must give them time to think.
            room.play.table.wakeups.wake(seat)
        room.save()
    elif not room.attentive:
        room.review()


def _look_at_lobby(seat: Seat, tool: str, arguments: Json) -> Json:
    if tool != "get_visible_state":
        raise Refusal(
            "wrong_phase", "The match has not started.", "Call wait, which marks you ready."
        )
    BUILTIN_TOOLS[tool].parse(arguments)
    return lobby_view(seat)


def _check_pause(table: Table, seat: Seat, tool: str, key: str | None) -> None:
    game = table.match.game
    known = None if game.clock.orders_while_paused else game.tools_by_name.get(tool)
    if known and not known.reads and not table.has_reply(seat, tool, key):
        raise Refusal("paused", "The host has paused the match. Wait until it goes on.")


def _begin_wait(room: Room, seat: Seat, arguments: Json, reply: Reply) -> Wait:
    play = room.play
    if play is None:
        wait = Wait(seat, BUILTIN_TOOLS["wait"].parse(arguments), reply)
        # An agent has no other way to say so.
        if not room.record.seats[seat].ready:
            room.record.seats[seat].ready = True
            room.save()
    else:
        wait = Wait(seat, play.run(play.table.begin_wait, seat, arguments), reply)
    room.waits.add(wait)
    if play is not None:
        play.run(room.waits.release, play.table)
    return wait
