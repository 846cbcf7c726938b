"""What a child's tablet does: look a class up, join it, and ask for its heat."""

import time

from fogline.core import Json, Refusal, quoted
from fogline.server.classes import heats, store
from fogline.server.classes.record import (
    MOST_CHILDREN,
    SIGNED_IN_S,
    Child,
    ClassRecord,
    add_children,
    check_name_is_free,
)
from fogline.server.rooms.hub import Hub
from fogline.server.tokens import clean_code, code_of, new_token, token_hash

_RESULTS_SHOWN_S = 20


async def look_up(hub: Hub, code: str, address: str) -> Json:
    record = await _by_code(hub, code, address)
    here = await store.present_children(hub.store, record)
    return {
        "game": record.game,
        "title": record.title,
        "full": len(record.children) >= MOST_CHILDREN,
        "children": [{"id": c.id, "name": c.name, "here": c.id in here} for c in record.children],
    }


async def join(hub: Hub, code: str, address: str, who: str | int) -> Json:
    """Signs a device in. A name creates a new child. An id picks an existing child, and signs their
    previous device out."""
    code = (await _by_code(hub, code, address)).code
    token = new_token(code)

    def sign_in(record: ClassRecord) -> Child:
        _check_door(record)
        if isinstance(who, str):
            check_name_is_free(record, who)
            (child,) = add_children(record, [who])
        else:
            child = record.child(who)
        child.token_hash, child.signed_in_at = token_hash(token), time.time()
        return child

    _, child = await store.change(hub.store, code, sign_in)
    await store.record_presence(hub.store, code, child)
    return {"child": child.id, "token": token}


async def describe_child(hub: Hub, token: str) -> Json:
    """Answers a tablet's poll. Polling also marks the child as present, and claims their seat in
    their heat."""
    record = await store.read(hub.store, code_of(token))
    if record is None:
        raise store.bad_class_token()
    child = _child_with_token(record, token)
    await store.record_presence(hub.store, record.code, child)
    record = await heats.refresh(hub, record, [h for h in record.racing if child.id in h.children])
    child = _child_with_token(record, token)
    return {
        "game": record.game,
        "title": record.title,
        "child": child.id,
        "name": child.name,
        "heats": child.heats,
        "heat": await _seat(hub, record, child, token),
    }


async def sign_out(hub: Hub, token: str) -> None:
    def forget_device(record: ClassRecord) -> None:
        _child_with_token(record, token).token_hash = None

    await store.change(hub.store, code_of(token), forget_device)


async def _by_code(hub: Hub, code: str, address: str) -> ClassRecord:
    hub.wrong_codes.check(address)
    record = await store.read(hub.store, clean_code(code))
    if record is None or record.deleted:
        hub.wrong_codes.take(address)
        raise Refusal("unknown_class", f"There is no class {quoted(code)}. Check the code.")
    _check_door(record)
    return record


def _check_door(record: ClassRecord) -> None:
    if time.time() >= record.door_shuts_at:
        raise Refusal("door_shut", "The door is shut. Ask your teacher to open it.")


def _child_with_token(record: ClassRecord, token: str) -> Child:
    person, since = token_hash(token), time.time() - SIGNED_IN_S
    for child in record.children:
        if child.token_hash == person and child.signed_in_at > since:
            return child
    raise store.bad_class_token()


async def _seat(hub: Hub, record: ClassRecord, child: Child, token: str) -> Json:
    heat = record.heat_of(child)
    if heat is None:
        return None
    has_results = heat.replay is not None and time.time() <= heat.ended_at + _RESULTS_SHOWN_S
    if heat.status != "racing" and not has_results:
        return None
    return await heats.seat_for(hub, heat, child, token)
