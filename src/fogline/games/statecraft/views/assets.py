"""The data tables as the screen gets them, at `tables.json`."""

from typing import TypedDict

import msgspec

from fogline.games.statecraft import tables as t
from fogline.games.statecraft.calls import MOST_UNITS
from fogline.games.statecraft.intelligence.propaganda import LEAST_BUDGET, MOST_BUDGET
from fogline.games.statecraft.intelligence.weak_points import WEAK_POINTS_DAMAGE, WEAK_POINTS_HOURS


class Range(TypedDict):
    least: int
    most: int


class WeakPoints(TypedDict):
    hours: int
    damage: float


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
    """What the tools accept, for the forms to state."""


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
            },
        )
    )
