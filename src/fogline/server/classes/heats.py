"""Deals a class into heats, follows them, and collects their profiles.

A heat is written into the class before its room learns a name, and every later step may be
repeated. So whoever looks at a heat next finishes what a killed server left half done.
"""

import asyncio
import logging
import math
import time
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from fogline.core import Json, Refusal
from fogline.core.registry import find_game
from fogline.server.classes import heat_operations, store
from fogline.server.classes.record import Child, ClassRecord, Heat, collect, rules_of
from fogline.server.persistence.room_record import OPEN
from fogline.server.rooms.hub import Hub, Request
from fogline.server.rooms.operations.permissions import Handler
from fogline.server.tokens import token_hash

logger = logging.getLogger(__name__)

T = TypeVar("T")

_ABANDONED_AFTER_S = 3600
_ERASED_AT_ONCE = 8


def deal(in_order: Sequence[T], most: int) -> list[Sequence[T]]:
    """Neighbours go together, in the fewest heats, whose sizes differ by one at most."""
    count = math.ceil(len(in_order) / most)
    edges = [0, *(len(in_order) * n // count for n in range(1, count + 1))]
    return [in_order[start:end] for start, end in pairwise(edges)]


async def start(hub: Hub, record: ClassRecord, address: str) -> ClassRecord:
    """With every child who is here and not racing."""
    record = await follow(hub, record, record.racing)
    game, level = find_game(record.game), rules_of(record.game).level
    here, busy = await store.who_is_here(hub.store, record), _racers(record)
    waiting = [child for child in record.children if child.id in here and child.id not in busy]
    if not waiting:
        message = "Everybody here is racing." if here else "No child is here yet. Share the code."
        raise Refusal("nobody_waiting", message)
    hub.running.check(address)
    waiting.sort(key=lambda child: level(child.profile))
    places = list(game.seating.default(game.parse_settings(record.settings))).count(OPEN)
    heats: list[Heat] = []

    def enter(record: ClassRecord) -> None:
        free = {child.id for child in record.children} - _racers(record)
        if not free.issuperset(child.id for child in waiting):
            raise Refusal("class_changed", "The class changed just now. Look, and start again.")
        record.heats = [*(record.heats if record.racing else ()), *heats]
        record.heats = [heat for heat in record.heats if _is_anybodys_latest(record, heat)]

    try:
        for group in deal(waiting, places):
            heats.append(await _empty_room(hub, record, group, address))
        record, _ = await store.change(hub.store, record.code, enter)
    except Refusal:
        for heat in heats:
            await _erase(hub, record.code, heat.room, heat.key)
        raise
    return await follow(hub, record, heats)


async def follow(
    hub: Hub, record: ClassRecord, heats: Iterable[Heat], *, stop: bool = False
) -> ClassRecord:
    """The class with these heats up to date: collected if they have ended, else with a glance."""
    racing = {heat.room: _standing(hub, record, heat, stop) for heat in heats}
    standings = dict(zip(racing, await asyncio.gather(*racing.values()), strict=True))
    ended = {room: each for room, each in standings.items() if each["status"] != "racing"}

    def take_in(record: ClassRecord) -> None:
        for room, standing in ended.items():
            collect(record, room, standing, time.time())

    if ended:
        record, _ = await store.change(hub.store, record.code, take_in)
    for heat in record.racing:
        heat.glance = standings.get(heat.room, {}).get("glance")
    return record


async def hand_seat(hub: Hub, heat: Heat, child: Child, token: str | None) -> bool:
    seat, person = heat.children.index(child.id), token and token_hash(token)
    return bool(
        await _ask(
            hub, heat_operations.hand_seat, heat.room, key=heat.key, seat=seat, person=person
        )
    )


async def erase_all(hub: Hub, code: str) -> None:
    rooms = list((await store.rooms_used(hub.store, code)).items())
    for at in range(0, len(rooms), _ERASED_AT_ONCE):
        await asyncio.gather(*(_erase(hub, code, *r) for r in rooms[at : at + _ERASED_AT_ONCE]))


def _racers(record: ClassRecord) -> set[int]:
    return {child for heat in record.racing for child in heat.children}


def _is_anybodys_latest(record: ClassRecord, heat: Heat) -> bool:
    return heat.status == "racing" or any(record.heat_of(each) is heat for each in record.children)


async def _empty_room(hub: Hub, record: ClassRecord, group: Sequence[Child], address: str) -> Heat:
    game = find_game(record.game)
    least, _ = game.seating.limits_for(game.parse_settings(record.settings))
    seats = [OPEN] * len(group) + ["bot"] * (least - len(group))
    made = await hub.create(game, record.settings, seats, "realtime", None, address)
    key = token_hash(made["host_token"])
    await store.note_room(hub.store, record.code, made["code"], key)
    return Heat(made["code"], key, [child.id for child in group], time.time())


async def _standing(hub: Hub, record: ClassRecord, heat: Heat, stop: bool) -> Json:
    stop = stop or time.time() - heat.started_at > _ABANDONED_AFTER_S
    try:
        standing = await _ask(hub, heat_operations.read_heat, heat.room, key=heat.key, stop=stop)
        if standing["status"] == "unseated":
            await _ask(
                hub,
                heat_operations.begin_heat,
                heat.room,
                key=heat.key,
                entrants=_entrants(record, heat),
            )
            standing = await _ask(
                hub, heat_operations.read_heat, heat.room, key=heat.key, stop=stop
            )
    except Refusal as refusal:
        if refusal.code not in ("unknown_room", "room_unreadable", "room_faulted"):
            raise
        logger.error("class %s: heat %s is given up: %s", record.code, heat.room, refusal)
        return {"status": "stopped"}
    return standing


def _entrants(record: ClassRecord, heat: Heat) -> list[Json]:
    children = {child.id: child for child in record.children}
    seated = [children.get(child_id, Child(child_id, "Away")) for child_id in heat.children]
    return [{"name": c.name, "options": c.options, "profile": c.profile} for c in seated]


async def _erase(hub: Hub, code: str, room: str, key: str) -> None:
    try:
        await _ask(hub, heat_operations.erase_heat, room, key=key)
    except Refusal as refusal:
        if refusal.code == "room_unreadable":
            await asyncio.to_thread(hub.store.erase_room, room)
        elif refusal.code != "unknown_room":
            raise
    await store.forget_room(hub.store, code, room)


async def _ask(hub: Hub, operation: Handler, room: str, **body: Json) -> Json:
    # An address of its own, so that no child's mistyped codes can keep a class from its rooms.
    return await hub.ask(Request(operation.__name__, room, None, body, f"heat {room}"))
