"""What the bot makes of its reports: who means to attack whom, and what a city would cost."""

from collections.abc import Mapping

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy.trust import believed_reports
from fogline.games.statecraft.bots.intelligence import intercepts
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.intelligence.deception import LOST_WORD
from fogline.games.statecraft.intelligence.weak_points import WEAK_POINTS_HOURS
from fogline.games.statecraft.military.combat import (
    CAPITAL_COVER,
    CITY_COVER,
    MILITIA_DEFENCE,
    WALL_TOUGHNESS,
)
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import BUILDINGS, DAY, UNITS, UnitKind
from fogline.games.statecraft.world.hexes import Tile

LEAST_FORCE = 130.0
RUSH_FORCE = 400.0
MARGIN_ON_A_GUESS = 1.8
MARGIN_ON_A_REPORT = 1.4
INTERCEPT_TRUSTED = 12 * DAY
SMALL_ARMY = 0.6
DANGEROUS_ARMY = 0.35
"""Both are shares of the bot's own soldiers."""
TELLING_MESSAGES = 3
"""So many would hardly all get past counter-intelligence whole."""


def read_reports(here: Situation, memory: Memory) -> None:
    """Work everything out afresh, so that a report which has proved false stops counting."""
    reports = believed_reports(here, memory)
    memory.city_reports, memory.defended = {}, {}
    messages = []
    for report in sorted(reports, key=lambda report: report["at"]):
        age = here.now - report["at"]
        if report["kind"] == "city" and age < WEAK_POINTS_HOURS:
            memory.city_reports[report["city_id"]] = report
        elif report["kind"] == "comms" and age < INTERCEPT_TRUSTED:
            _note_garbling(memory, report)
            messages += report["messages"]
    memory.intentions = intercepts.intentions(messages)
    warnings = [
        (sender in here.enemies, intention.at, sender, intention.plan.city_name)
        for sender, intention in memory.intentions.items()
        if intention.plan and intention.plan.victim == here.seat and sender in here.others
    ]
    memory.warned_by = memory.warned_of = None
    if warnings:
        *_, memory.warned_by, name = max(warnings)
        named = [city["id"] for city in here.cities if city["name"] == name]
        memory.warned_of = named[0] if named else _city_facing(here, memory.warned_by)


def report_age(here: Situation, memory: Memory, city: Tile) -> float:
    """In hours. Infinite if there is no report worth reading."""
    report = memory.city_reports.get(city)
    return here.now - report["at"] if report else float("inf")


def is_busy_elsewhere(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether an intercept says that its army is bound for a third nation."""
    intention = memory.intentions.get(nation)
    return bool(intention and intention.plan and intention.plan.victim != here.seat)


def is_defended(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether it has counter-intelligence, as a recent intercept shows. Without one, the bot
    expects of others the defences that it has itself."""
    return memory.defended.get(nation, "counter_intelligence" in here.known)


def is_outnumbered(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether an intercept gives it far fewer soldiers than the bot has."""
    intention = memory.intentions.get(nation)
    soldiers = intention.soldiers if intention else None
    return soldiers is not None and soldiers < SMALL_ARMY * len(here.soldiers)


def force_needed(here: Situation, memory: Memory, city: Tile) -> float:
    """To take the city: by the latest report on it, or else by a guess."""
    town, report = here.scene["towns"][str(city)], memory.city_reports.get(city)
    if (
        not report
        or report["nation"] != town["nation"]
        or memory.strategy.is_rushing(here.progress)
    ):
        return force_guessed(here, memory, city)
    garrison = {kind: n for kind, n in report["garrison"].items() if not UNITS[kind].naval}
    relief = 2 if is_busy_elsewhere(here, memory, town["nation"]) else 4
    forts = report["buildings"]["fortress"]
    return MARGIN_ON_A_REPORT * _strength(town["capital"], garrison, forts, relief)


def force_guessed(here: Situation, memory: Memory, city: Tile) -> float:
    if memory.strategy.is_rushing(here.progress):
        return RUSH_FORCE
    capital = here.scene["towns"][str(city)]["capital"]
    guards, forts = 1.5 + capital + 4 * here.progress, (1 + capital) * here.progress
    return MARGIN_ON_A_GUESS * _strength(capital, {"infantry": guards}, forts, relief=2)


def is_too_strong(here: Situation, memory: Memory, city: Tile) -> bool:
    """Whether a report shows more in the city than the field army could beat."""
    return city in memory.city_reports and force_needed(here, memory, city) > memory.field_force


def holds_an_army(here: Situation, memory: Memory, city: Tile) -> bool:
    """Whether the report on the city shows enough soldiers to be a danger in the field."""
    garrison = memory.city_reports[city]["garrison"]
    return sum(garrison[kind] for kind in SOLDIERS) >= DANGEROUS_ARMY * len(here.soldiers)


def _strength(
    capital: bool, garrison: Mapping[UnitKind, float], forts: float, relief: int
) -> float:
    """The force that would just take a city, if `relief` more infantry reach it in the siege."""
    defence = MILITIA_DEFENCE + relief * UNITS["infantry"].defence
    defence += sum(UNITS[kind].defence * count for kind, count in garrison.items())
    cover = CAPITAL_COVER if capital else CITY_COVER
    cover += forts * BUILDINGS["fortress"].effects["cover"]
    return defence * (WALL_TOUGHNESS + sum(garrison.values()) + relief) * cover


def _note_garbling(memory: Memory, report: Report) -> None:
    if "source" not in report and len(report["messages"]) >= TELLING_MESSAGES:
        garbled = any(LOST_WORD in message["said"] for message in report["messages"])
        memory.defended[report["nation"]] = garbled


def _city_facing(here: Situation, nation: Seat) -> Tile:
    towns = [town["id"] for town in here.scene["towns"].values() if town["nation"] == nation]
    return here.nearest_city(min(towns, key=here.gap, default=here.home["id"]))["id"]
