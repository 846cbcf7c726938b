"""The data tables: terrain, units, buildings, technologies and nations.

Money is in millions, people in thousands, and every yield and upkeep is for one day.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

Hour: TypeAlias = int
DAY = 24

Terrain: TypeAlias = Literal["plains", "forest", "hills", "mountains", "sea"]
Feature: TypeAlias = Literal["farmland", "ore", "oil", "rare_earths", "ruins"]
Resource: TypeAlias = Literal["steel", "energy", "hightech"]
UnitKind: TypeAlias = Literal[
    "settler", "infantry", "armour", "artillery", "launch", "destroyer", "submarine", "spy"
]
BuildingKind: TypeAlias = Literal[
    "factory",
    "mine",
    "power_plant",
    "laboratory",
    "barracks",
    "fortress",
    "port",
    "broadcast_tower",
    "enrichment_centre",
    "space_centre",
]
Technology: TypeAlias = Literal[
    "agriculture",
    "scientific_method",
    "engineering",
    "navigation",
    "banking",
    "medicine",
    "electricity",
    "intelligence_agencies",
    "ballistics",
    "radio",
    "combustion",
    "submarines",
    "automation",
    "rocketry",
    "nuclear_fission",
    "counter_intelligence",
]
Effect: TypeAlias = Literal[
    "money", "growth", "room", "science", "attack", "cover", "training", "propaganda", "enrichment"
]
Policy: TypeAlias = Literal["welcome", "tolerate", "restrict"]
Relation: TypeAlias = Literal["war", "peace", "alliance"]
Treaty: TypeAlias = Literal["peace", "alliance"]
Stance: TypeAlias = Literal["praise", "smear"]


def day_of(hour: Hour) -> int:
    """Days are counted from 1."""
    return hour // DAY + 1


class TerrainRow(Struct, frozen=True):
    name: str
    hours: int
    """The hours needed to enter the tile at speed 1."""
    room: float
    """How many people settle on this terrain, relative to other terrains."""
    money: float
    cover: float


class FeatureRow(Struct, frozen=True):
    name: str
    text: str
    room: float = 1.0
    yields: dict[Resource, float] = {}
    worked_by: BuildingKind | None = None


class ResourceRow(Struct, frozen=True):
    name: str
    from_capital: float
    storage: float


class UnitRow(Struct, frozen=True):
    name: str
    text: str
    cost: int
    hours: int
    upkeep: dict[Resource, float]
    speed: float = 1.0
    sight: int = 2
    attack: float = 0.0
    defence: float = 0.0
    range: int = 0
    hit_points: int = 100
    naval: bool = False
    carries: int = 0
    boards: bool = False
    needs: Technology | None = None


class BuildingRow(Struct, frozen=True):
    name: str
    text: str
    cost: int
    """The price of level 1. Level n costs n * n times as much, and takes n times as long."""
    hours: int
    levels: int
    yields: dict[Resource, float] = {}
    effects: dict[Effect, float] = {}
    coastal: bool = False
    needs: Technology | None = None


class TechnologyRow(Struct, frozen=True):
    name: str
    text: str
    cost: int
    needs: tuple[Technology, ...] = ()
    effects: dict[Effect, float] = {}


class PolicyRow(Struct, frozen=True):
    name: str
    text: str
    growth: float
    unrest: float
    """Points of unrest in a city made up of this minority alone."""
    homeland_opinion: int


class NationRow(Struct, frozen=True):
    name: str
    people: str


TERRAIN: dict[Terrain, TerrainRow] = {
    "plains": TerrainRow("Plains", hours=4, room=4, money=1.0, cover=1.0),
    "forest": TerrainRow("Forest", hours=6, room=3, money=0.9, cover=1.25),
    "hills": TerrainRow("Hills", hours=6, room=3, money=1.1, cover=1.25),
    "mountains": TerrainRow("Mountains", hours=12, room=1, money=0.8, cover=1.5),
    "sea": TerrainRow("Sea", hours=4, room=0, money=1.0, cover=1.0),
}

FEATURES: dict[Feature, FeatureRow] = {
    "farmland": FeatureRow("Farmland", "Twice as many people live here.", room=2),
    "ore": FeatureRow("Ore", "Yields steel; more with a mine.", 1, {"steel": 3}, "mine"),
    "oil": FeatureRow(
        "Oil", "Yields energy; more with a power plant.", 1, {"energy": 3000}, "power_plant"
    ),
    "rare_earths": FeatureRow(
        "Rare earths", "Yields high-tech; more with a laboratory.", 1, {"hightech": 3}, "laboratory"
    ),
    "ruins": FeatureRow("Ruins", "The first soldier to arrive finds money."),
}

RESOURCES: dict[Resource, ResourceRow] = {
    "steel": ResourceRow("Steel", from_capital=4, storage=150),
    "energy": ResourceRow("Energy", from_capital=7000, storage=120_000),
    "hightech": ResourceRow("High-tech", from_capital=3, storage=80),
}

SPIES_RESOURCE: Resource = "hightech"
"""Only spies use this resource, and they use no other. A shortage that a rival can observe
therefore never reveals a spy."""

# fmt: off
UNITS: dict[UnitKind, UnitRow] = {
    "settler": UnitRow(
        "Settler", "Founds a city. The price rises with each city and settler you have.",
        cost=1200, hours=72, upkeep={"energy": 500}),
    "infantry": UnitRow(
        "Infantry", "Cheap, far-sighted, and good in defence. Can board a launch.",
        cost=500, hours=24, upkeep={"steel": 1, "energy": 500},
        sight=3, attack=3, defence=4, boards=True),
    "armour": UnitRow(
        "Armour", "Fast, and best in attack.",
        cost=1500, hours=40, upkeep={"steel": 3, "energy": 1500},
        speed=1.5, attack=8, defence=6, needs="combustion"),
    "artillery": UnitRow(
        "Artillery", "Bombards from two tiles away, unanswered. Weak when attacked.",
        cost=1000, hours=36, upkeep={"steel": 2, "energy": 500},
        speed=0.8, attack=4, defence=1, range=2, needs="ballistics"),
    "launch": UnitRow(
        "Launch", "Carries four infantry or spies over water.",
        cost=400, hours=24, upkeep={"steel": 1, "energy": 500},
        speed=2, defence=1, naval=True, carries=4, needs="navigation"),
    "destroyer": UnitRow(
        "Destroyer", "Fights at sea, and bombards from two tiles away.",
        cost=1400, hours=48, upkeep={"steel": 3, "energy": 2000},
        speed=2, sight=3, attack=6, defence=6, range=2, naval=True, needs="combustion"),
    "submarine": UnitRow(
        "Submarine", "Sinks ships. Only a ship next to it can see it.",
        cost=1200, hours=48, upkeep={"steel": 2, "energy": 1500},
        speed=1.5, attack=12, defence=3, naval=True, needs="submarines"),
    "spy": UnitRow(
        "Spy", "Unseen, and free to cross borders. Good for one operation.",
        cost=250, hours=24, upkeep={"hightech": 3},
        speed=0.5, sight=1, boards=True, needs="intelligence_agencies"),
}

BUILDINGS: dict[BuildingKind, BuildingRow] = {
    "factory": BuildingRow(
        "Factory", "Each level adds 20% to the money of the city's tiles.",
        cost=1200, hours=48, levels=5, effects={"money": 0.2}),
    "mine": BuildingRow(
        "Mine", "Each level yields 2 steel, and adds half to the city's ore.",
        cost=700, hours=36, levels=3, yields={"steel": 2}),
    "power_plant": BuildingRow(
        "Power plant", "Each level yields 3,000 energy, and adds half to the city's oil.",
        cost=700, hours=36, levels=3, yields={"energy": 3000}, needs="electricity"),
    "laboratory": BuildingRow(
        "Laboratory", "Each level yields 3 science and 2 high-tech, and adds half to rare earths.",
        cost=1000, hours=48, levels=3, yields={"hightech": 2}, effects={"science": 3},
        needs="scientific_method"),
    "barracks": BuildingRow(
        "Barracks", "Each level trains and heals units here 50% faster.",
        cost=500, hours=36, levels=2, effects={"training": 0.5}),
    "fortress": BuildingRow(
        "Fortress", "Each level gives the city and its garrison more cover.",
        cost=1000, hours=48, levels=3, effects={"cover": 0.5}, needs="engineering"),
    "port": BuildingRow(
        "Port", "Builds ships. Each level adds 10% to the money of the city's tiles.",
        cost=900, hours=36, levels=2, effects={"money": 0.1}, coastal=True, needs="navigation"),
    "broadcast_tower": BuildingRow(
        "Broadcast tower", "Each level makes all your propaganda 20% stronger.",
        cost=1200, hours=36, levels=2, effects={"propaganda": 0.2}, needs="radio"),
    "enrichment_centre": BuildingRow(
        "Uranium enrichment centre", "Each level fills 3% of a bomb a day. The world may find out.",
        cost=9000, hours=96, levels=2, effects={"enrichment": 3}, needs="nuclear_fission"),
    "space_centre": BuildingRow(
        "Space launch centre", "Each level allows one satellite, and yields 12 science.",
        cost=12_000, hours=96, levels=3, effects={"science": 12}, needs="rocketry"),
}

TECHNOLOGIES: dict[Technology, TechnologyRow] = {
    "agriculture": TechnologyRow(
        "Agriculture", "Cities grow 25% faster.", 80, (), {"growth": 0.25}),
    "scientific_method": TechnologyRow("Scientific method", "Unlocks the laboratory.", 100),
    "engineering": TechnologyRow("Engineering", "Unlocks the fortress.", 100),
    "navigation": TechnologyRow("Navigation", "Unlocks the port and the launch.", 120),
    "banking": TechnologyRow(
        "Banking", "Tiles yield 10% more money.", 300, ("agriculture",), {"money": 0.1}),
    "medicine": TechnologyRow(
        "Medicine", "Cities have room for 20% more people.", 450,
        ("agriculture", "scientific_method"), {"room": 0.2}),
    "electricity": TechnologyRow(
        "Electricity", "Unlocks the power plant.", 200, ("scientific_method",)),
    "intelligence_agencies": TechnologyRow(
        "Intelligence agencies", "Unlocks the spy.", 250, ("scientific_method",)),
    "ballistics": TechnologyRow("Ballistics", "Unlocks artillery.", 250, ("engineering",)),
    "radio": TechnologyRow("Radio", "Unlocks the broadcast tower.", 300, ("electricity",)),
    "combustion": TechnologyRow(
        "Combustion", "Unlocks armour and the destroyer.", 550, ("ballistics", "electricity")),
    "submarines": TechnologyRow(
        "Submarines", "Unlocks the submarine.", 450, ("navigation", "electricity")),
    "automation": TechnologyRow(
        "Automation", "Tiles yield 15% more money.", 900, ("banking", "electricity"),
        {"money": 0.15}),
    "rocketry": TechnologyRow(
        "Rocketry", "Unlocks the space launch centre. Units attack 15% harder.", 750,
        ("ballistics", "radio"), {"attack": 0.15}),
    "nuclear_fission": TechnologyRow(
        "Nuclear fission", "Unlocks the uranium enrichment centre.", 1200, ("rocketry",)),
    "counter_intelligence": TechnologyRow(
        "Counter-intelligence",
        "Names more saboteurs, and feeds spies false reports. A team of three beats it.", 1500,
        ("intelligence_agencies",)),
}

POLICIES: dict[Policy, PolicyRow] = {
    "welcome": PolicyRow(
        "Welcome", "They grow and arrive faster, and their homeland approves. More unrest.",
        growth=1.5, unrest=35, homeland_opinion=10),
    "tolerate": PolicyRow(
        "Tolerate", "They grow and arrive as usual. Some unrest.",
        growth=1.0, unrest=20, homeland_opinion=0),
    "restrict": PolicyRow(
        "Restrict", "They neither grow nor arrive, and their homeland objects. Little unrest.",
        growth=0.0, unrest=5, homeland_opinion=-20),
}
# fmt: on

NATIONS = (
    NationRow("Aldoria", "Aldorians"),
    NationRow("Brevik", "Breviks"),
    NationRow("Calmora", "Calmorans"),
    NationRow("Dravia", "Dravians"),
    NationRow("Estmark", "Estmarkers"),
    NationRow("Farrow", "Farrowers"),
)
