"""The teacher's reports: the heat map of children by facts, the weekly totals, and the table for
the CSV export."""

from collections.abc import Container, Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from fogline.core import Json
from fogline.games.race.learning.facts import (
    EVERY_PAIR,
    PAIRS,
    SUMS,
    TABLES,
    USUAL_TABLES,
    Fact,
    Stage,
    facts_in,
    table_stage,
)
from fogline.games.race.learning.placement import level_in
from fogline.games.race.learning.profile import (
    FactRecord,
    Profile,
    is_fluent,
    level,
    mastery,
    percent,
    read_profile,
)

_LEVEL_HEADINGS = {"sums20": "Sums level %", "times": "Tables level %"}


class Topic(NamedTuple):
    """One page of the heat map."""

    id: Literal["pairs", "sums20", "times"]
    stages: Sequence[Stage]

    def level(self, profile: Profile) -> int:
        """The child's level in percent. It does not use `self.stages`, which depends on what
        classmates have been asked."""
        if self.id == "pairs":
            return percent(level(profile))
        own = SUMS if self.id == "sums20" else _tables(profile.facts, always=USUAL_TABLES)
        return percent(level_in(profile, own))


def stored_level(stored: Json) -> float:
    return level(read_profile(stored))


def heat_map(stored: Sequence[Json]) -> Json:
    profiles = [read_profile(each) for each in stored]
    topics = _topics(profiles)
    facts = _columns(topics)
    column = {fact: index for index, fact in enumerate(facts)}
    return {
        "facts": [
            {"number": f.number, "target": f.target} | ({} if f.op == "+" else {"op": f.op})
            for f in facts
        ],
        "topics": [
            {
                "id": topic.id,
                "stages": [
                    {"op": op, "size": size, "columns": [column[fact] for fact in its_facts]}
                    for op, size, its_facts in topic.stages
                ],
            }
            for topic in topics
        ],
        "rows": [_row(profile, topics, facts) for profile in profiles],
    }


def sheet(stored: Sequence[Json]) -> tuple[list[str], list[list[float | None]]]:
    profiles = [read_profile(each) for each in stored]
    pairs, *later = _topics(profiles)
    facts = _columns([pairs, *later])
    headings = ["Level %", "Tries", "Right"]
    for figure in ("mastery %", "tries", "right", "seconds"):
        headings += [f"{fact.key} {figure}" for fact in facts]
    headings += [_LEVEL_HEADINGS[topic.id] for topic in later]
    rows = []
    for profile in profiles:
        cells = [profile.facts.get(fact.key) for fact in facts]
        right = sum(met.right for met in cells if met)
        row: list[float | None] = [pairs.level(profile), profile.tries, right]
        row += [percent(mastery(met)) if met else None for met in cells]
        row += [met.tries if met else 0 for met in cells]
        row += [met.right if met else 0 for met in cells]
        row += [round(met.seconds, 1) if met else None for met in cells]
        rows.append(row + [topic.level(profile) for topic in later])
    return headings, rows


def _topics(profiles: Sequence[Profile]) -> list[Topic]:
    """The topics to show: always the pairs of 5 and 10, and any other that a child has started."""
    met = {key for profile in profiles for key in profile.facts}

    has_sums = _begun(met, [fact for fact in facts_in(SUMS) if fact not in EVERY_PAIR])
    if has_sums:
        # 10 + 10 is among the sums too, and does not show that the pairs of 20 were begun.
        met.discard("10+10")
    pairs = [PAIRS["friends5"], PAIRS["friends10"]]
    pairs += [later for later in (PAIRS["friends20"], PAIRS["friends100"]) if _begun(met, later)]
    topics = [
        Topic("pairs", [Stage("+", facts[0].target, facts) for facts in pairs]),
        Topic("sums20", SUMS if has_sums else ()),
        Topic("times", _tables(met)),
    ]
    return [topic for topic in topics if topic.stages]


def _begun(met: Container[str], facts: Iterable[Fact]) -> bool:
    return any(fact.key in met for fact in facts)


def _tables(met: Container[str], always: Container[int] = ()) -> list[Stage]:
    tables = [n for n in TABLES if n in always or _begun(met, table_stage(n, 12).facts)]
    beyond_ten = (f for table in tables for f in table_stage(table, 12).facts if f.answer > 10)
    up_to = 12 if _begun(met, beyond_ten) else 10
    return [table_stage(table, up_to) for table in tables]


def _columns(topics: Sequence[Topic]) -> list[Fact]:
    return list(dict.fromkeys(fact for topic in topics for fact in facts_in(topic.stages)))


def _row(profile: Profile, topics: Sequence[Topic], facts: Sequence[Fact]) -> Json:
    levels = {topic.id: topic.level(profile) / 100 for topic in topics}
    return {
        "level": levels["pairs"],
        "levels": levels,
        "tries": profile.tries,
        "fluent": sum(map(is_fluent, profile.facts.values())),
        "cells": [_cell(met) if (met := profile.facts.get(fact.key)) else None for fact in facts],
        "weeks": [
            {
                "monday": date.fromordinal(week.monday).isoformat(),
                "tries": week.tries,
                "right": week.right,
                "fluent": week.fluent,
            }
            for week in profile.weeks
        ],
    }


def _cell(met: FactRecord) -> Json:
    return {
        "tries": met.tries,
        "right": met.right,
        "seconds": round(met.seconds, 1),
        "mastery": percent(mastery(met)) / 100,
    }
