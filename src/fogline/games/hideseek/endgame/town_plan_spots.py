"""Chooses a town's spots, the block of each, its quarters, and what fills the other blocks."""

import math
from collections.abc import Container
from random import Random
from typing import Literal, NamedTuple

from fogline.games.hideseek.endgame.town_plan import (
    RADIUS,
    Node,
    Plan,
    Point,
    corners,
    side_of_block,
)
from fogline.rail import Station

LandUse = Literal["dense", "houses", "works", "square", "lawn", "park", "wood", "field", "vines"]

SPOT_COUNT = 16
_FARTHEST_SPOT = 700  # This leaves room for a spot's picture inside the circle.


class Kind(NamedTuple):
    id: str
    name: str
    indoors: bool
    grounds: LandUse
    remoteness: float
    """From 0 for the middle of town to 1 for its edge."""


STATION = Kind("station", "Station", True, "square", 0)
_ALWAYS = (
    Kind("church", "Church", True, "square", 0.1),
    Kind("market", "Market square", False, "square", 0),
    Kind("park", "Park", False, "park", 0.4),
)
_BY_WATER = {
    "river": (
        Kind("riverside", "Riverside", False, "park", 0),
        Kind("boathouse", "Boathouse", True, "lawn", 0),
    ),
    "sea": (
        Kind("harbour", "Harbour", False, "works", 0),
        Kind("beach", "Beach", False, "lawn", 0),
        Kind("lighthouse", "Lighthouse", True, "lawn", 0),
    ),
    "lake": (
        Kind("lakeshore", "Lake shore", False, "park", 0),
        Kind("boathouse", "Boathouse", True, "lawn", 0),
    ),
}
_VIEWPOINT = Kind("viewpoint", "Viewpoint", False, "wood", 1.2)
_BY_FACT = {
    "hills": (_VIEWPOINT, Kind("castle", "Castle", True, "park", 0.9)),
    "mountains": (_VIEWPOINT, Kind("cable_car", "Cable car", True, "wood", 1)),
    "country": (
        Kind("farm", "Farm", False, "field", 1),
        Kind("windmill", "Windmill", True, "field", 0.9),
    ),
    "city": (
        Kind("theatre", "Theatre", True, "square", 0.2),
        Kind("stadium", "Stadium", False, "lawn", 0.8),
    ),
    "mediterranean": (Kind("vineyard", "Vineyard", False, "vines", 1),),
}
_ANYWHERE = (
    Kind("town_hall", "Town hall", True, "square", 0.1),
    Kind("cafe", "Café", True, "dense", 0.2),
    Kind("hotel", "Hotel", True, "dense", 0.3),
    Kind("cinema", "Cinema", True, "dense", 0.3),
    Kind("library", "Library", True, "houses", 0.4),
    Kind("museum", "Museum", True, "lawn", 0.4),
    Kind("school", "School", True, "houses", 0.6),
    Kind("hospital", "Hospital", True, "lawn", 0.7),
    Kind("factory", "Factory", True, "works", 0.8),
    Kind("fountain", "Fountain", False, "square", 0.3),
    Kind("playground", "Playground", False, "lawn", 0.5),
    Kind("gardens", "Gardens", False, "park", 0.6),
    Kind("cemetery", "Cemetery", False, "park", 0.7),
    Kind("ruins", "Ruins", False, "lawn", 0.8),
    Kind("campsite", "Campsite", False, "lawn", 0.9),
    Kind("woods", "Woods", False, "wood", 1),
)
# A quarter is named after the first of these spots that it holds.
_QUARTER_NAMES = {
    "station": "Station Quarter",
    "church": "Old Town",
    "harbour": "Harbourside",
    "castle": "Castle Hill",
    "riverside": "Waterside",
    "lakeshore": "Lakeside",
    "market": "Market Quarter",
    "viewpoint": "The Heights",
    "park": "Parkside",
    "windmill": "Mill End",
}
_OTHER_QUARTER_NAMES = ("New Town", "Greenfields", "Weavers' End")


def place_spots(
    rng: Random, station: Station, plan: Plan, junctions: Container[Node]
) -> dict[Kind, Node]:
    """Choose a block for every spot except the station."""
    free = [
        block
        for block, middle in plan.blocks.items()
        if math.hypot(*middle) <= _FARTHEST_SPOT and any(c in junctions for c in corners(block))
    ]
    by_water = _BY_WATER.get(station.water or "", ())
    inland = _inland_kinds(rng, station, by_water)
    # Spreading at random sometimes leaves two spots close together, so the best of a few is kept.
    tries = [_spread(rng, plan, free, len(by_water)) for _ in range(4)]
    _, blocks = max(tries)
    rest = sorted(blocks[len(by_water) :], key=lambda block: math.hypot(*plan.blocks[block]))
    inland.sort(key=lambda kind: kind.remoteness + rng.uniform(-0.2, 0.2))
    return dict(zip([*by_water, *inland], blocks[: len(by_water)] + rest, strict=True))


def _inland_kinds(rng: Random, station: Station, by_water: tuple[Kind, ...]) -> list[Kind]:
    """Choose the kinds of spot that suit the station's facts, then add others until half of all
    spots are indoors."""
    kinds = list(_ALWAYS)
    for fact in (station.terrain, station.setting, station.climate):
        kinds += _BY_FACT.get(fact or "", ())
    for indoors in (True, False):
        have = sum(kind.indoors == indoors for kind in (STATION, *by_water, *kinds))
        others = [kind for kind in _ANYWHERE if kind.indoors == indoors]
        kinds += rng.sample(others, SPOT_COUNT // 2 - have)
    return kinds


def _spread(rng: Random, plan: Plan, free: list[Node], by_water: int) -> tuple[int, list[Node]]:
    """Choose blocks that are far apart, the first `by_water` of them at the waterside. Return the
    least distance between them, and the blocks."""
    room = {block: round(math.hypot(*plan.blocks[block])) for block in free}
    # With the station, which counts as on side 0, each side then has from 6 to 10 spots.
    places_left = [9, 9]
    chosen: list[Node] = []
    least = RADIUS
    while len(chosen) < SPOT_COUNT - 1:
        among = plan.waterside if len(chosen) < by_water else free
        block = max(
            (block for block in among if block in room and places_left[side_of_block(block)]),
            # Distances are capped at 330 m, or all the spots would end up at the edge.
            key=lambda block: min(room[block], 330) + 40 * rng.random(),
        )
        chosen.append(block)
        places_left[side_of_block(block)] -= 1
        least = min(least, room.pop(block))
        for other in room:
            apart = round(math.dist(plan.blocks[block], plan.blocks[other]))
            room[other] = min(room[other], apart)
    return least, chosen


def name_quarters(points: dict[str, Point]) -> dict[str, str]:
    """The quarter of each spot. Quarters are the four most compact slices around the station."""
    ring = sorted(points.keys() - {STATION.id}, key=lambda s: (math.atan2(*points[s]), s))

    def slices(start: int) -> list[list[str]]:
        turned = [STATION.id, *ring[start:], *ring[:start]]
        return [turned[first : first + 4] for first in range(0, SPOT_COUNT, 4)]

    def sprawl(groups: list[list[str]]) -> int:
        return sum(round(math.dist(points[a], points[b])) for g in groups for a in g for b in g)

    spare = iter(_OTHER_QUARTER_NAMES)
    quarters: dict[str, str] = {}
    for group in min(map(slices, range(len(ring))), key=sprawl):
        names = [name for spot, name in _QUARTER_NAMES.items() if spot in group]
        quarters |= dict.fromkeys(group, names[0] if names else next(spare))
    return quarters


def land_uses(
    rng: Random, station: Station, plan: Plan, spots: dict[Kind, Node]
) -> dict[Node, LandUse]:
    """What fills each block: a dense core, then houses, then open land."""
    core, built = {"city": (620, 900), "country": (170, 450)}.get(station.setting or "", (340, 660))
    if station.hub:
        core += 80
    wooded = {"mountains": 0.75, "hills": 0.45}.get(station.terrain or "", 0.2)
    crop: LandUse = "vines" if station.climate == "mediterranean" else "field"
    uses: dict[Node, LandUse] = {}
    for block, middle in plan.blocks.items():
        out = math.hypot(*middle) + rng.uniform(-70, 70)
        if out < built:
            uses[block] = "dense" if out < core else "houses"
        else:
            uses[block] = "wood" if rng.random() < wooded else rng.choice((crop, "field"))
    for kind, (column, row) in spots.items():
        if kind.grounds in ("park", "wood", "field", "vines", "works"):
            # These spread into the next blocks, so that they show around the spot's picture.
            around = [(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)]
            dry = [block for block in around if block in uses]
            count = min(len(dry), 2 if kind.id in ("park", "woods") else 1)
            uses |= dict.fromkeys(rng.sample(dry, count), kind.grounds)
    return uses | {block: kind.grounds for kind, block in spots.items()}
