"""What a teacher sees of a class: each child by each fact, and how a heat stands."""

from collections.abc import Sequence

from fogline.core import Json
from fogline.games.race.facts import FACTS, Fact
from fogline.games.race.profile import FactFigures, Profile, fact_figures, level, read_profile
from fogline.games.race.state import Race


def stored_level(stored: Json) -> float:
    return level(read_profile(stored))


def heat_map(stored: Sequence[Json]) -> Json:
    profiles = [read_profile(each) for each in stored]
    facts = _columns(profiles)
    return {
        "facts": [{"number": fact.number, "target": fact.target} for fact in facts],
        "rows": [
            {
                "level": round(level(profile), 3),
                "tries": profile.tries,
                "cells": [met and _cell(met) for met in _by_column(profile, facts)],
            }
            for profile in profiles
        ],
    }


def sheet(stored: Sequence[Json]) -> tuple[list[str], list[list[float | None]]]:
    profiles = [read_profile(each) for each in stored]
    facts = _columns(profiles)
    headings = ["Level %", "Tries", "Right"]
    for figure in ("mastery %", "tries", "right", "seconds"):
        headings += [f"{fact.key} {figure}" for fact in facts]
    rows = []
    for profile in profiles:
        cells = _by_column(profile, facts)
        right = sum(met.right for met in cells if met)
        row: list[float | None] = [round(100 * level(profile)), profile.tries, right]
        row += [round(100 * met.mastery) if met else None for met in cells]
        row += [met.tries if met else 0 for met in cells]
        row += [met.right if met else 0 for met in cells]
        row += [round(met.seconds, 1) if met else None for met in cells]
        rows.append(row)
    return headings, rows


def glance(race: Race) -> Json:
    return {
        "course": race.course,
        "racers": [
            {
                "bot": entrant["bot"],
                "progress": racer.progress,
                "rank": rank,
                "right": racer.right,
                "tries": racer.tries,
            }
            for racer, entrant, rank in zip(race.racers, race.entrants, race.ranks, strict=True)
        ],
    }


def _columns(profiles: Sequence[Profile]) -> list[Fact]:
    """The pairs of 5 and 10, and those of 20 or 100 once any child has met one of them."""
    met = {key for profile in profiles for key in profile.facts}
    later = (FACTS["friends20"], FACTS["friends100"])
    begun = [facts for facts in later if any(fact.key in met for fact in facts)]
    return [fact for facts in (FACTS["mixed"], *begun) for fact in facts]


def _by_column(profile: Profile, facts: Sequence[Fact]) -> list[FactFigures | None]:
    figures = {each.fact: each for each in fact_figures(profile)}
    return [figures.get(fact) for fact in facts]


def _cell(met: FactFigures) -> Json:
    return {
        "tries": met.tries,
        "right": met.right,
        "seconds": round(met.seconds, 1),
        "mastery": round(met.mastery, 2),
    }
