"""Splits a class into heats, tracks them, and collects their results.

A heat is saved in the class before its room gets any child's name, and every later step is
idempotent. So if the server dies midway, the next request that reads the heat completes the work.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from fogline.core import Json, Refusal
from fogline.core.registry import find_game
from fogline.server.classes import heat_operations, past, profiles, store
from fogline.server.classes.record import (
    ABANDONED_AFTER_S,
    Child,
    ClassRecord,
    Heat,
    practice_settings,
    rules_of,
    solo_of,
)
from fogline.server.classes.store import Attachments
from fogline.server.persistence.room_record import OPEN
from fogline.server.rooms.hub import Hub, Request
from fogline.server.rooms.operations.permissions import Handler
from fogline.server.tokens import derived_token, token_hash

logger = logging.getLogger(__name__)

T = TypeVar("T")

_ERASED_AT_ONCE = 8


class _Group(NamedTuple):
    children: Sequence[Child]
    settings: dict[str, Json]


def deal(in_order: Sequence[T], most: int) -> list[Sequence[T]]:
    """Splits a list into as few consecutive groups of at most `most` as possible. Their sizes
    differ by at most one."""
    count = math.ceil(len(in_order) / most)
    edges = [0, *(len(in_order) * n // count for n in range(1, count + 1))]
    return [in_order[start:end] for start, end in pairwise(edges)]


async def start(hub: Hub, record: ClassRecord, address: str) -> ClassRecord:
    """Starts heats for all children who are present and not already racing."""
    record = await refresh(hub, record, record.racing)
    here, busy = await store.present_children(hub.store, record), _racers(record)
    waiting = [child for child in record.children if child.id in here and child.id not in busy]
    if not waiting:
        message = "Everybody here is racing." if here else "No child is here yet. Share the code."
        raise Refusal("nobody_waiting", message)

    def enter(record: ClassRecord, attached: Attachments, heats: list[Heat]) -> None:
        free = {child.id for child in record.children} - _racers(record)
        if not free.issuperset(child.id for child in waiting):
            raise _class_changed()
        past.add_heats(record, attached, heats)

    groups = await store.read_attached(hub.store, record, partial(_groups, waiting))
    return await _begin(hub, record, groups, enter, address)


async def start_practice(hub: Hub, record: ClassRecord, child: Child, address: str) -> ClassRecord:
    def enter(record: ClassRecord, _: Attachments, heats: list[Heat]) -> None:
        if record.practice_of(record.child(child.id)):
            raise _class_changed()
        heats[0].practice = True
        record.practices += heats

    group = _Group([child], practice_settings(record, child.practice))
    return await _begin(hub, record, [group], enter, address)


async def refresh(
    hub: Hub, record: ClassRecord, heats: Iterable[Heat], *, stop: bool = False
) -> ClassRecord:
    """Returns the class with these heats brought up to date. An ended heat has its results
    collected, and a running one gets its current standings in `glance`."""
    racing = {heat.room: _heat_status(hub, record, heat, stop) for heat in heats}
    standings = dict(zip(racing, await asyncio.gather(*racing.values()), strict=True))
    ended = {room: each for room, each in standings.items() if each["status"] != "racing"}

    def collect_all(record: ClassRecord, attached: Attachments) -> None:
        for room, standing in ended.items():
            past.collect(record, attached, room, standing, time.time())

    if ended:
        record, _ = await store.change_attached(hub.store, record.code, collect_all)
    for heat in record.racing:
        heat.glance = standings.get(heat.room, {}).get("glance")
    return record


async def seat_for(hub: Hub, heat: Heat, child: Child, token: str) -> Json:
    """Returns the child's room and seat token. That token is derived from the child's own, so any
    node can compute it and none has to store it."""
    seat = derived_token(heat.room, token, heat.room)
    return {"room": heat.room, "token": seat} if await hand_seat(hub, heat, child, seat) else None


async def hand_seat(hub: Hub, heat: Heat, child: Child, token: str | None) -> bool:
    seat, person = heat.children.index(child.id), token and token_hash(token)
    return bool(
        await _run_operation(
            hub, heat_operations.hand_seat, heat.room, key=heat.key, seat=seat, person=person
        )
    )


async def erase_all(hub: Hub, code: str) -> None:
    rooms = list((await store.rooms_used(hub.store, code)).items())
    for at in range(0, len(rooms), _ERASED_AT_ONCE):
        await asyncio.gather(*(_erase(hub, code, *r) for r in rooms[at : at + _ERASED_AT_ONCE]))


def _racers(record: ClassRecord) -> set[int]:
    return {child for heat in record.racing for child in heat.children}


def _class_changed() -> Refusal:
    return Refusal("class_changed", "The class changed just now. Look, and start again.")


def _groups(waiting: Sequence[Child], record: ClassRecord, attached: Attachments) -> list[_Group]:
    game, rules = find_game(record.game), rules_of(record.game)
    settings = game.parse_settings(record.settings)

    def level(child: Child) -> float:
        profile = profiles.profile_of(attached, child)
        return rules.level_for(profile, settings) if rules.level_for else rules.level(profile)

    together = [child for child in sorted(waiting, key=level) if not child.alone]
    places = list(game.seating.default(settings)).count(OPEN)
    groups = [_Group(children, record.settings) for children in deal(together, places)]
    for child in waiting:
        if child.alone:
            groups.append(_Group([child], {**record.settings, **solo_of(record.game).settings}))
    return groups


async def _begin(
    hub: Hub,
    record: ClassRecord,
    groups: Sequence[_Group],
    enter: Callable[[ClassRecord, Attachments, list[Heat]], None],
    address: str,
) -> ClassRecord:
    """Creates a room for each group, and calls `enter` to add the heats to the class. If `enter`
    refuses, the rooms are erased."""
    hub.running.check(address)
    heats: list[Heat] = []
    try:
        for group in groups:
            heats.append(await _empty_room(hub, record, group, address))
        record, _ = await store.change_attached(
            hub.store, record.code, lambda it, attached: enter(it, attached, heats)
        )
    except Refusal:
        for heat in heats:
            await _erase(hub, record.code, heat.room, heat.key)
        raise
    return await refresh(hub, record, heats)


async def _empty_room(hub: Hub, record: ClassRecord, group: _Group, address: str) -> Heat:
    game, ids = find_game(record.game), [child.id for child in group.children]
    least, _ = game.seating.limits_for(game.parse_settings(group.settings))
    seats = [OPEN] * len(ids) + ["bot"] * (least - len(ids))
    made = await hub.create(game, group.settings, seats, "realtime", None, address)
    key, now = token_hash(made["host_token"]), time.time()
    await store.register_room(hub.store, record.code, made["code"], key)
    return Heat(made["code"], key, ids, now, day=record.day_at(now))


async def _heat_status(hub: Hub, record: ClassRecord, heat: Heat, stop: bool) -> Json:
    stop = stop or time.time() - heat.started_at > ABANDONED_AFTER_S
    try:
        standing = await _run_operation(
            hub, heat_operations.read_heat, heat.room, key=heat.key, stop=stop
        )
        if standing["status"] == "unseated":
            entrants = await store.read_attached(hub.store, record, partial(_entrants, heat))
            await _run_operation(
                hub, heat_operations.begin_heat, heat.room, key=heat.key, entrants=entrants
            )
            standing = await _run_operation(
                hub, heat_operations.read_heat, heat.room, key=heat.key, stop=stop
            )
    except Refusal as refusal:
        if refusal.code not in ("unknown_room", "room_unreadable", "room_faulted"):
            raise
        logger.error("class %s: heat %s is given up: %s", record.code, heat.room, refusal)
        return {"status": "stopped"}
    return standing


def _entrants(heat: Heat, record: ClassRecord, attached: Attachments) -> list[Json]:
    children = {child.id: child for child in record.children}
    history = rules_of(record.game).history
    entrants = []
    for child_id in heat.children:
        child = children.get(child_id, Child(child_id, "Away"))
        profile = profiles.profile_of(attached, child)
        if history and heat.day:
            profile = history.on_day(profile, heat.day)
        entrants.append({"name": child.name, "options": child.options, "profile": profile})
    return entrants


async def _erase(hub: Hub, code: str, room: str, key: str) -> None:
    try:
        await _run_operation(hub, heat_operations.erase_heat, room, key=key)
    except Refusal as refusal:
        if refusal.code == "room_unreadable":
            await asyncio.to_thread(hub.store.erase_room, room)
        elif refusal.code != "unknown_room":
            raise
    await store.unregister_room(hub.store, code, room)


async def _run_operation(hub: Hub, operation: Handler, room: str, **body: Json) -> Json:
    # Use a made-up client address, so that the rate limit on a child's mistyped codes never locks
    # the class out of its rooms.
    return await hub.dispatch(Request(operation.__name__, room, None, body, f"heat {room}"))
