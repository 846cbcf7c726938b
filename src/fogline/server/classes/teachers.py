"""What a teacher does with a class."""

import asyncio
import time
from contextlib import suppress

from fogline.core import Json, Refusal, quoted
from fogline.core.registry import find_game
from fogline.server.classes import cards, heats, past, profiles, store
from fogline.server.classes.record import (
    CLASS_CODE_LENGTH,
    DOOR_OPEN_S,
    Child,
    ClassRecord,
    check_name_is_free,
    practice_settings,
    rules_of,
    solo_of,
)
from fogline.server.classes.store import Attachments
from fogline.server.rooms.hub import Hub
from fogline.server.tokens import code_of, new_code, new_token, token_hash


async def open_class(hub: Hub, game: str, title: str, settings: Json, address: str) -> Json:
    rules_of(game)
    chosen = find_game(game).parse_settings(settings).model_dump(mode="json")
    hub.new_rooms.take(address)
    while True:
        token = new_token(code := new_code(CLASS_CODE_LENGTH))
        record = ClassRecord(
            code=code,
            game=game,
            title=title,
            teacher_hash=token_hash(token),
            settings=chosen,
            door_shuts_at=time.time() + DOOR_OPEN_S,
        )
        if await store.add(hub.store, record):
            return {"code": code, "teacher_token": token}


async def authenticate(hub: Hub, token: str) -> ClassRecord:
    """Returns the class of a teacher's token. If the class's deletion was interrupted, this
    completes it and refuses."""
    record = await store.read(hub.store, code_of(token))
    if record is None or record.teacher_hash != token_hash(token):
        raise store.bad_class_token()
    if record.deleted:
        await _erase(hub, record.code)
        raise store.bad_class_token()
    return record


async def describe(hub: Hub, record: ClassRecord) -> Json:
    here = await store.present_children(hub.store, record)
    open_for = record.door_shuts_at - time.time()
    return {
        "code": record.code,
        "game": record.game,
        "title": record.title,
        "settings": find_game(record.game).parse_settings(record.settings).model_dump(mode="json"),
        "door_open": open_for > 0,
        "wall_door_shuts_at": record.door_shuts_at,
        "children": [
            {
                "id": c.id,
                "name": c.name,
                "options": c.options,
                "heats": c.heats,
                "here": c.id in here,
                "practices": c.practices,
                "practice": c.practice,
                "alone": c.alone,
            }
            for c in record.children
        ],
        "heats": [heat.to_json() for heat in record.heats],
        "practice": practice_settings(record, {}) if rules_of(record.game).solo else None,
        "utc_offset_minutes": record.utc_offset_minutes,
        "revision": record.revision,
    }


def configure(
    record: ClassRecord,
    title: str | None,
    settings: dict[str, Json],
    door_open: bool | None,
    practice: dict[str, Json],
    utc_offset_minutes: int | None,
) -> None:
    chosen = find_game(record.game).parse_settings(record.settings | settings)
    record.settings, record.title = chosen.model_dump(mode="json"), title or record.title
    if door_open is not None:
        record.door_shuts_at = time.time() + DOOR_OPEN_S if door_open else 0.0
    record.practice |= _checked_practice(record, practice)
    if utc_offset_minutes is not None:
        record.utc_offset_minutes = utc_offset_minutes


def edit_child(
    record: ClassRecord,
    child: int,
    name: str | None,
    options: dict[str, Json],
    alone: bool | None,
    practice: dict[str, Json] | None,
) -> None:
    edited = record.child(child)
    chosen = find_game(record.game).parse_options(edited.options | options)
    if name is not None:
        check_name_is_free(record, name, but=edited)
        edited.name = name
    edited.options = chosen.model_dump(mode="json", exclude_unset=True)
    if alone is not None:
        solo_of(record.game)
        edited.alone = alone
    if practice is not None:
        edited.practice = _checked_practice(record, practice)


def _checked_practice(record: ClassRecord, chosen: dict[str, Json]) -> dict[str, Json]:
    settings = practice_settings(record, chosen) if chosen else {}
    return {name: settings[name] for name in chosen}


async def remove_child(hub: Hub, code: str, child_id: int) -> ClassRecord:
    def remove(record: ClassRecord, attached: Attachments) -> Child:
        record.children.remove(child := record.child(child_id))
        profiles.erase(attached, child)
        past.erase(attached, child)
        return child

    record, child = await store.change_attached(hub.store, code, remove)
    if (heat := record.heat_of(child)) and heat.status == "racing":
        # Ignore a failure: the child is already removed, and their tablet leaves the heat at its
        # next poll.
        with suppress(Refusal):
            await heats.hand_seat(hub, heat, child, None)
    record = await cards.end_practice(hub, record, child)
    await asyncio.to_thread(hub.store.database.scrub)
    return record


async def merge_children(hub: Hub, record: ClassRecord, child: int, into: int) -> ClassRecord:
    """Merges the record of `child` into that of `into`, who keeps their name, picture, card and
    settings."""

    def merge(record: ClassRecord, attached: Attachments) -> None:
        kept, dropped = record.child(into), record.child(child)
        if any(child in heat.children for heat in record.unfinished):
            message = f"{quoted(dropped.name)} is in a race. Stop it, or let it finish."
            raise Refusal("still_racing", message)
        profiles.merge(record, attached, kept, dropped)
        past.reassign(record, attached, kept, dropped)
        kept.heats, kept.practices = kept.heats + dropped.heats, kept.practices + dropped.practices
        record.children.remove(dropped)

    record.child(into)
    await cards.end_practice(hub, record, record.child(child))
    record, _ = await store.change_attached(hub.store, record.code, merge)
    await asyncio.to_thread(hub.store.database.scrub)
    return record


async def delete(hub: Hub, code: str) -> None:
    def empty(record: ClassRecord) -> None:
        record.deleted, record.title, record.children, record.heats = True, "", [], []
        record.practices = []

    await store.change(hub.store, code, empty)
    await _erase(hub, code)


async def _erase(hub: Hub, code: str) -> None:
    await heats.erase_all(hub, code)
    await store.remove(hub.store, code)
