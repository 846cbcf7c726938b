"""Heats and practices that have ended: collecting their answers, listing them, striking them out.

The class document holds each child's latest heat. Older heats move to an attachment. Each child's
practices have a separate attachment, so that one busy child cannot evict the class's heats.
"""

import msgspec

from fogline.core import Format, Json, Refusal
from fogline.server.classes import profiles
from fogline.server.classes.record import ABANDONED_AFTER_S, Child, ClassRecord, Heat
from fogline.server.classes.store import Attachments

PAST = Format("list of past heats", version=1)
HEATS_KEPT, PRACTICES_KEPT = 3000, 300
_PAGE = 60
_HEATS = "heats"


class _Past(msgspec.Struct, kw_only=True):
    version: int = PAST.version
    heats: list[Heat] = []


def collect(
    record: ClassRecord, attached: Attachments, room: str, standing: Json, now: float
) -> None:
    """Adds an ended heat's answers to its children's records. Does nothing if it was already
    collected."""
    for heat in record.unfinished:
        if heat.room != room:
            continue
        heat.status = standing["status"]
        heat.ended_at = min(now, heat.started_at + ABANDONED_AFTER_S)
        heat.glance, heat.replay = standing.get("glance"), standing.get("replay")
        in_sessions = heat.day is not None and "sessions" in standing
        by_seat = standing.get("sessions" if in_sessions else "profiles", ())
        results = dict(zip(heat.children, by_seat, strict=False))
        for child in record.children:
            if (result := results.get(child.id)) is None:
                continue
            if in_sessions:
                profiles.add_session(record, attached, child, heat, result)
            else:
                profiles.replace_base(record, attached, child, result)
            child.count(heat, 1)
            if heat.practice:
                _append(attached, _practices(child), [heat])
        if heat.practice:
            record.practices.remove(heat)


def add_heats(record: ClassRecord, attached: Attachments, new: list[Heat]) -> None:
    """Adds new heats to the class, and archives the ended heats that they supersede."""
    before = record.heats
    record.heats = [*(before if record.racing else ()), *new]
    latest = [record.heat_of(child) for child in record.children]
    record.heats = [heat for heat in record.heats if heat.status == "racing" or heat in latest]
    if gone := [heat for heat in before if heat not in record.heats]:
        _append(attached, _HEATS, gone)


def page(record: ClassRecord, attached: Attachments, child_id: int | None, skip: int) -> Json:
    """One page of the class's ended heats, or of one child's heats and practices, newest first."""
    heats = [*_read(attached, _HEATS), *(h for h in record.heats if h.status != "racing")]
    if child_id is not None:
        child = record.child(child_id)
        heats = [h for h in heats if child.id in h.children] + _read(attached, _practices(child))
    heats.sort(key=lambda heat: -heat.started_at)
    return {
        "heats": [heat.to_json() for heat in heats[skip : skip + _PAGE]],
        "more": len(heats) > skip + _PAGE,
    }


def strike(
    record: ClassRecord, attached: Attachments, room: str, child: int | None, struck: bool
) -> None:
    """Strikes a heat out, or restores it, for all its children or for one. A practice can only be
    found if `child` is given."""
    named = None if child is None else record.child(child)
    lists = {
        key: _read(attached, key) for key in ([_HEATS, _practices(named)] if named else [_HEATS])
    }
    known = [heat for heats in (*lists.values(), record.heats) for heat in heats]
    heat = next((heat for heat in reversed(known) if heat.room == room), None)
    if heat is None or (named and named.id not in heat.children):
        raise Refusal("unknown_heat", "The class has no such heat.")
    if heat.status == "racing":
        raise Refusal("still_racing", "That heat is still running. Stop it, or let it finish.")
    for each in [named] if named else [c for c in record.children if c.id in heat.children]:
        sessions = profiles.strike(record, attached, each, heat, struck)
        each.count(heat, -sessions if struck else sessions)
        heat.struck = [other for other in heat.struck if other != each.id] + [each.id] * struck
    for key, heats in lists.items():
        if heat in heats:
            _write(attached, key, heats)


def reassign(record: ClassRecord, attached: Attachments, kept: Child, dropped: Child) -> None:
    """Moves the heats and practices of `dropped` to `kept`, when two records are merged."""
    heats = _read(attached, _HEATS)
    practices = _read(attached, _practices(kept)) + _read(attached, _practices(dropped))
    for heat in (*heats, *practices, *record.heats):
        # Where both records were in one heat, it shows as struck out only if both were.
        seats = [each for each in heat.children if each in (kept.id, dropped.id)]
        struck = bool(seats) and all(each in heat.struck for each in seats)
        heat.struck = [each for each in heat.struck if each not in seats] + [kept.id] * struck
        heat.children = [kept.id if each in seats else each for each in heat.children]
    _write(attached, _HEATS, heats)
    _write(attached, _practices(kept), sorted(practices, key=lambda heat: heat.started_at))
    erase(attached, dropped)


def erase(attached: Attachments, child: Child) -> None:
    attached.remove(_practices(child))


def _practices(child: Child) -> str:
    return f"practices {child.id}"


def _read(attached: Attachments, key: str) -> list[Heat]:
    return PAST.decode(data, _Past).heats if (data := attached.get(key)) else []


def _write(attached: Attachments, key: str, heats: list[Heat]) -> None:
    attached.put(key, _Past(heats=heats[-(HEATS_KEPT if key == _HEATS else PRACTICES_KEPT) :]))


def _append(attached: Attachments, key: str, heats: list[Heat]) -> None:
    _write(attached, key, _read(attached, key) + heats)
