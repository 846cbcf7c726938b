"""Each child's profile, and the history of sessions from which the game builds it.

A profile always equals the history's `base` extended by every session that is not struck out. It is
cached in an attachment of its own, so only a write has to load the history.
"""

from datetime import date

import msgspec

from fogline.core import Format, History, Json, Refusal
from fogline.server.classes.record import NO_PROFILE, Child, ClassRecord, Heat, rules_of
from fogline.server.classes.store import Attachments

HISTORY = Format("child's history", version=1)
SESSIONS_KEPT = 500
_BYTES_KEPT = 1_000_000


class _Session(msgspec.Struct):
    heat: str
    """The `Heat.key` of the heat or practice."""
    started_at: float
    day: date
    played: msgspec.Raw
    struck: bool = False


class _History(msgspec.Struct, kw_only=True):
    version: int = HISTORY.version
    base: Json
    """The profile from before the oldest session that is kept."""
    sessions: list[_Session] = []


def profile_of(attached: Attachments, child: Child) -> Json:
    return msgspec.json.decode(attached.get(f"profile {child.id}") or child.stored_profile)


def all_profiles(record: ClassRecord, attached: Attachments) -> dict[int, Json]:
    return {child.id: profile_of(attached, child) for child in record.children}


def add_session(
    record: ClassRecord, attached: Attachments, child: Child, heat: Heat, played: Json
) -> None:
    assert heat.day
    rules, history = _rules(record), _history_of(attached, child)
    profile = rules.extended(profile_of(attached, child), [(heat.day, played)])
    encoded = msgspec.Raw(msgspec.json.encode(played))
    history.sessions.append(_Session(heat.key, heat.started_at, heat.day, encoded))
    _save(rules, attached, child, history, profile)


def replace_base(record: ClassRecord, attached: Attachments, child: Child, profile: Json) -> None:
    """Stores the result of a heat that returned a whole profile instead of a session."""
    if (rules := rules_of(record.game).history) is None:
        _save_profile(attached, child, profile)
    else:
        history = _history_of(attached, child)
        history.base = profile
        _rebuild(rules, attached, child, history)


def strike(
    record: ClassRecord, attached: Attachments, child: Child, heat: Heat, struck: bool
) -> int:
    """Removes a heat from the child's profile, or restores it. Returns how many sessions
    changed."""
    rules, history = _rules(record), _history_of(attached, child)
    changed = [each for each in history.sessions if each.heat == heat.key and each.struck != struck]
    if heat.day is None or (not changed and heat.started_at <= child.folded_until):
        message = "That heat is too old to change: its single answers are no longer kept."
        raise Refusal("heat_too_old", message)
    for session in changed:
        session.struck = struck
    if changed:
        _rebuild(rules, attached, child, history)
    return len(changed)


def merge(record: ClassRecord, attached: Attachments, kept: Child, dropped: Child) -> None:
    rules = _rules(record)
    history, other = _history_of(attached, kept), _history_of(attached, dropped)
    history.base = rules.merged(history.base, other.base)
    history.sessions = sorted(history.sessions + other.sessions, key=lambda each: each.started_at)
    kept.folded_until = max(kept.folded_until, dropped.folded_until)
    _rebuild(rules, attached, kept, history)
    erase(attached, dropped)


def erase(attached: Attachments, child: Child) -> None:
    attached.remove(f"profile {child.id}")
    attached.remove(f"history {child.id}")


def _rules(record: ClassRecord) -> History[object]:
    if (history := rules_of(record.game).history) is None:
        raise Refusal("no_history", "This game keeps no single answers, so that cannot be done.")
    return history


def _history_of(attached: Attachments, child: Child) -> _History:
    data = attached.get(f"history {child.id}")
    return HISTORY.decode(data, _History) if data else _History(base=profile_of(attached, child))


def _extended(rules: History[object], profile: Json, sessions: list[_Session]) -> Json:
    counted = (each for each in sessions if not each.struck)
    return rules.extended(profile, ((it.day, msgspec.json.decode(it.played)) for it in counted))


def _rebuild(
    rules: History[object], attached: Attachments, child: Child, history: _History
) -> None:
    _save(rules, attached, child, history, _extended(rules, history.base, history.sessions))


def _save(
    rules: History[object], attached: Attachments, child: Child, history: _History, profile: Json
) -> None:
    """Saves the history and the profile. Sessions beyond the limits are folded into the base,
    oldest first."""
    sessions, old = history.sessions, []
    size = sum(len(each.played) for each in sessions)
    while len(sessions) > SESSIONS_KEPT or size > _BYTES_KEPT:
        old.append(sessions.pop(0))
        size -= len(old[-1].played)
    if old:
        history.base = _extended(rules, history.base, old)
        child.folded_until = max(child.folded_until, *(each.started_at for each in old))
    attached.put(f"history {child.id}", history)
    _save_profile(attached, child, profile)


def _save_profile(attached: Attachments, child: Child, profile: Json) -> None:
    attached.put(f"profile {child.id}", profile)
    child.stored_profile = NO_PROFILE
