"""What the bot infers from its reports: who plans to attack whom, and the force needed to take a
city."""

from collections.abc import Mapping

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy.trust import believed_reports
from fogline.games.statecraft.bots.intelligence import intercepts
from fogline.games.statecraft.bots.memory import Memory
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
"""Both are army sizes relative to the bot's own number of soldiers."""
MESSAGES_TO_JUDGE_BY = 3
"""If this many messages arrive ungarbled, the sender almost certainly has no
counter-intelligence."""


def read_reports(view: BotView, memory: Memory) -> None:
    """Recomputes all beliefs from the reports, so that a disproved report stops counting."""
    reports = believed_reports(view, memory)
    memory.city_reports, memory.defended = {}, {}
    messages = []
    for report in sorted(reports, key=lambda report: report["at"]):
        age = view.now - report["at"]
        if report["kind"] == "city" and age < WEAK_POINTS_HOURS:
            memory.city_reports[report["city_id"]] = report
        elif report["kind"] == "comms" and age < INTERCEPT_TRUSTED:
            _note_garbling(memory, report)
            messages += report["messages"]
    memory.intentions = intercepts.intentions(messages)
    warnings = [
        (sender in view.enemies, intention.at, sender, intention.plan.city_name)
        for sender, intention in memory.intentions.items()
        if intention.plan and intention.plan.victim == view.seat and sender in view.others
    ]
    memory.warned_by = memory.warned_of = None
    if warnings:
        *_, memory.warned_by, name = max(warnings)
        named = [city["id"] for city in view.cities if city["name"] == name]
        memory.warned_of = named[0] if named else _city_facing(view, memory.warned_by)


def report_age(view: BotView, memory: Memory, city: Tile) -> float:
    """The age in hours of the bot's report on the city, or infinity if it has no usable one."""
    report = memory.city_reports.get(city)
    return view.now - report["at"] if report else float("inf")


def is_busy_elsewhere(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether an intercept says that the nation plans to attack a third nation."""
    intention = memory.intentions.get(nation)
    return bool(intention and intention.plan and intention.plan.victim != view.seat)


def is_defended(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether the nation has counter-intelligence, judging by a recent intercept. Without one, the
    bot assumes that the nation has it if the bot does."""
    return memory.defended.get(nation, "counter_intelligence" in view.known)


def is_outnumbered(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether an intercept says that the nation has far fewer soldiers than the bot."""
    intention = memory.intentions.get(nation)
    soldiers = intention.soldiers if intention else None
    return soldiers is not None and soldiers < SMALL_ARMY * len(view.soldiers)


def force_needed(view: BotView, memory: Memory, city: Tile) -> float:
    """The force needed to take the city, from the latest report on it or else from a guess."""
    town, report = view.scene["towns"][str(city)], memory.city_reports.get(city)
    if (
        not report
        or report["nation"] != town["nation"]
        or memory.strategy.is_rushing(view.progress)
    ):
        return force_guessed(view, memory, city)
    garrison = {kind: n for kind, n in report["garrison"].items() if not UNITS[kind].naval}
    relief = 2 if is_busy_elsewhere(view, memory, town["nation"]) else 4
    forts = report["buildings"]["fortress"]
    return MARGIN_ON_A_REPORT * _strength(town["capital"], garrison, forts, relief)


def force_guessed(view: BotView, memory: Memory, city: Tile) -> float:
    if memory.strategy.is_rushing(view.progress):
        return RUSH_FORCE
    capital = view.scene["towns"][str(city)]["capital"]
    guards, forts = 1.5 + capital + 4 * view.progress, (1 + capital) * view.progress
    return MARGIN_ON_A_GUESS * _strength(capital, {"infantry": guards}, forts, relief=2)


def is_too_strong(view: BotView, memory: Memory, city: Tile) -> bool:
    """Whether a report shows more in the city than the field army could beat."""
    return city in memory.city_reports and force_needed(view, memory, city) > memory.field_force


def holds_an_army(view: BotView, memory: Memory, city: Tile) -> bool:
    """Whether the report on the city shows enough soldiers to be a danger in the field."""
    garrison = memory.city_reports[city]["garrison"]
    return sum(garrison[kind] for kind in SOLDIERS) >= DANGEROUS_ARMY * len(view.soldiers)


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
    if "source" not in report and len(report["messages"]) >= MESSAGES_TO_JUDGE_BY:
        garbled = any(LOST_WORD in message["said"] for message in report["messages"])
        memory.defended[report["nation"]] = garbled


def _city_facing(view: BotView, nation: Seat) -> Tile:
    towns = [town["id"] for town in view.scene["towns"].values() if town["nation"] == nation]
    return view.nearest_city(min(towns, key=view.gap, default=view.home["id"]))["id"]
