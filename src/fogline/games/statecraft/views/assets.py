"""The data tables that the screen fetches as `tables.json`."""

from typing import TypedDict

import msgspec

from fogline.games.statecraft import tables as t
from fogline.games.statecraft.diplomacy import (
    accusations,
    borders,
    promises,
    terms,
    treaties,
    wording,
)
from fogline.games.statecraft.diplomacy.records import Charge
from fogline.games.statecraft.intelligence import forgery, reports, set_phrases
from fogline.games.statecraft.intelligence.propaganda import LEAST_BUDGET, MOST_BUDGET
from fogline.games.statecraft.intelligence.weak_points import WEAK_POINTS_DAMAGE, WEAK_POINTS_HOURS
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.tool_checks import MOST_UNITS


class Range(TypedDict):
    least: int
    most: int


class WeakPoints(TypedDict):
    hours: int
    damage: float


class Diplomacy(TypedDict):
    promise_days: int
    treaty_days: int
    charge_days: int
    days_to_leave: int
    nights_camped: int
    army: int
    border_tiles: int
    soldiers: list[t.UnitKind]
    forgery_cost: int
    comparable_days: int
    soldiers_amiss: int
    charges: dict[Charge, str]
    sentences: dict[str, str]
    """What a forged intercept must say for bots to read it."""


class Tables(TypedDict):
    terrain: dict[t.Terrain, t.TerrainRow]
    features: dict[t.Feature, t.FeatureRow]
    resources: dict[t.Resource, t.ResourceRow]
    units: dict[t.UnitKind, t.UnitRow]
    buildings: dict[t.BuildingKind, t.BuildingRow]
    technologies: dict[t.Technology, t.TechnologyRow]
    policies: dict[t.Policy, t.PolicyRow]
    nations: tuple[t.NationRow, ...]
    weak_points: WeakPoints
    limits: dict[str, Range]
    """The ranges that the tools accept, so that forms can state them."""
    diplomacy: Diplomacy


def _diplomacy() -> Diplomacy:
    return Diplomacy(
        promise_days=promises.PROMISE_DAYS,
        treaty_days=treaties.TREATY_DAYS,
        charge_days=accusations.OPEN_DAYS,
        days_to_leave=promises.DAYS_TO_LEAVE,
        nights_camped=promises.NIGHTS_CAMPED,
        army=borders.ARMY,
        border_tiles=borders.NEAR,
        soldiers=sorted(SOLDIERS),
        forgery_cost=forgery.FORGERY_COST,
        comparable_days=reports.COMPARABLE_HOURS // t.DAY,
        soldiers_amiss=reports.SOLDIERS_AMISS,
        charges=wording.CHARGES,
        # A bot's real message gives its plan and its army together, so a forgery must too.
        sentences={
            "war_plan": f"{set_phrases.WAR_PLAN} {set_phrases.ARMY}",
            "sabotage": set_phrases.SABOTAGE,
            "war_pact": set_phrases.WAR_PACT,
            "no_war_plan": f"{set_phrases.NO_WAR_PLAN} {set_phrases.ARMY}",
        },
    )


def asset(path: str) -> bytes | None:
    if path != "tables.json":
        return None
    return msgspec.json.encode(
        Tables(
            terrain=t.TERRAIN,
            features=t.FEATURES,
            resources=t.RESOURCES,
            units=t.UNITS,
            buildings=t.BUILDINGS,
            technologies=t.TECHNOLOGIES,
            policies=t.POLICIES,
            nations=t.NATIONS,
            weak_points=WeakPoints(hours=WEAK_POINTS_HOURS, damage=WEAK_POINTS_DAMAGE),
            limits={
                "campaign_budget": Range(least=LEAST_BUDGET, most=MOST_BUDGET),
                "units_to_keep": Range(least=1, most=MOST_UNITS),
                "deal_goods": Range(least=0, most=terms.MOST_GOODS),
                "forged_soldiers": Range(least=0, most=forgery.MOST_FORGED_SOLDIERS),
                "forged_fortress": Range(least=0, most=t.BUILDINGS["fortress"].levels),
                "forged_messages": Range(least=1, most=reports.MESSAGES_INTERCEPTED),
            },
            diplomacy=_diplomacy(),
        )
    )
