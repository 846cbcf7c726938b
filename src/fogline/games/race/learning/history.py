"""Builds a child's profile by replaying their sessions. Keeping the sessions lets a teacher strike
one out and have the profile recomputed."""

from collections.abc import Iterable
from datetime import date

import msgspec

from fogline.core import Format, Json
from fogline.games.race.learning.profile import (
    Day,
    Profile,
    Try,
    Week,
    is_fluent,
    read_profile,
    record_try,
    stored_profile,
)

SESSION = Format("race session", version=1)
_WEEKS_KEPT = 260


class Session(msgspec.Struct, kw_only=True):
    """What one child did in one race."""

    version: int = SESSION.version
    tries: list[Try]
    ease: float


def on_day(stored: Json, day: date) -> Json:
    profile = read_profile(stored)
    profile.today = day.toordinal()
    return stored_profile(profile)


def extended(stored: Json, sessions: Iterable[tuple[date, Json]]) -> Json:
    profile = read_profile(stored)
    for day, played in sessions:
        session = SESSION.decode(msgspec.json.encode(played), Session)
        profile.today, profile.ease = day.toordinal(), session.ease
        for attempt in session.tries:
            record_try(profile, attempt)
        week = _week(profile, day.toordinal() - day.weekday())
        week.tries += len(session.tries)
        week.right += sum(attempt.grade != "missed" for attempt in session.tries)
        week.fluent = sum(map(is_fluent, profile.facts.values()))
    del profile.weeks[:-_WEEKS_KEPT]
    return stored_profile(profile)


def merged(one: Json, other: Json) -> Json:
    """Merges two profiles whose individual answers are no longer stored. Counts are added, averages
    are weighted by the number of tries, and each fact keeps the schedule that reviews it sooner."""
    profile, lesser = sorted(map(read_profile, (one, other)), key=lambda each: -each.tries)
    for key, added in lesser.facts.items():
        record = profile.facts.setdefault(key, added)
        if record is not added:
            share = added.tries / (record.tries + added.tries)
            record.accuracy += (added.accuracy - record.accuracy) * share
            record.seconds += (added.seconds - record.seconds) * share
            record.tries, record.right = record.tries + added.tries, record.right + added.right
            record.step, record.due = min(record.step, added.step), min(record.due, added.due)
    profile.tries += lesser.tries
    for added_week in lesser.weeks:
        week = _week(profile, added_week.monday)
        week.tries, week.right = week.tries + added_week.tries, week.right + added_week.right
        week.fluent = max(week.fluent, added_week.fluent)
    return stored_profile(profile)


def _week(profile: Profile, monday: Day) -> Week:
    week = next((week for week in reversed(profile.weeks) if week.monday == monday), None)
    if week is None:
        profile.weeks.append(week := Week(monday, 0, 0, 0))
        profile.weeks.sort(key=lambda each: each.monday)
    return week
