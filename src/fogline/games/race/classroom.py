"""The hooks through which the server runs the race for a school class."""

import msgspec

from fogline.core import Classes, History, Json, Solo
from fogline.games.race import standings
from fogline.games.race.learning import history, report
from fogline.games.race.learning.facts import PAIRS, USUAL_TABLES
from fogline.games.race.learning.placement import level_in
from fogline.games.race.learning.profile import level, read_profile
from fogline.games.race.settings import RaceSettings
from fogline.games.race.state import Race


def _level_for(stored: Json, settings: RaceSettings) -> float:
    profile = read_profile(stored)
    return level(profile) if settings.mode in PAIRS else level_in(profile, settings.syllabus)


def _glance(race: Race) -> Json:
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


def _sessions(race: Race) -> list[Json]:
    return [
        msgspec.to_builtins(history.Session(tries=racer.counted, ease=racer.ease))
        if racer.counted
        else None
        for racer in race.racers
    ]


CLASSES: Classes[Race] = Classes(
    level=report.stored_level,
    level_for=_level_for,
    report=report.heat_map,
    sheet=report.sheet,
    glance=_glance,
    profiles_so_far=standings.profiles,
    can_stop=True,
    history=History(
        sessions=_sessions, extended=history.extended, merged=history.merged, on_day=history.on_day
    ),
    solo=Solo(
        settings={"style": "calm"},
        practice={
            "mode": "all_facts",
            "race_goal": 25,
            "complement_display": "number",
            "tables": list(USUAL_TABLES),
            "tables_up_to": 10,
        },
    ),
)
