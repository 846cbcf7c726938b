"""Each nation's record of its battles: its own losses, the enemy losses that it saw, a siege's
progress and the result. Losses inside a foreign city stay hidden, like the garrison."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.military.units import counted
from fogline.games.statecraft.state import Battle, Nation, Unit, World
from fogline.games.statecraft.tables import DAY, UnitKind
from fogline.games.statecraft.views.view_types import BattleResult
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import city_name, item_name, listed, nation_name
from fogline.games.statecraft.world.sight import place_name

OVER_AFTER = 12
"""A battle ends after this many hours without fighting, which leaves time to enter a city whose
walls are down."""
SAME_BATTLE = 2
"""Fights against the same enemy within this many tiles are reported as one battle."""
PAST_BATTLES_KEPT = 5

_UNCOUNTED = ("infantry", "armour", "artillery")
_IRREGULAR = {"launch": "launches", "spy": "spies"}
_HEADLINES: dict[str, dict[BattleResult | None, str]] = {
    "field": {
        None: "You are fighting {enemy} {where}.",
        "won": "You beat {enemy} {where}.",
        "lost": "{enemy} beat you {where}.",
        "broken_off": "The fighting with {enemy} has ended {where}.",
    },
    "siege": {
        None: "Your siege of {city} goes on.",
        "won": "You took {city}.",
        "lost": "Your attack on {city} failed.",
        "broken_off": "Your siege of {city} has ended.",
    },
    "defence": {
        None: "{enemy}'s siege of {city} goes on.",
        "won": "{city} held against {enemy}.",
        "lost": "{city} fell.",
    },
}


class Engagement(NamedTuple):
    """One side's part in an hour's fight for a tile."""

    seat: Seat
    enemy: Seat
    tile: Tile
    attacking: bool
    own: list[Unit]
    foes: list[Unit]
    """The enemy units whose destruction this side can see."""


def record(world: World, engagements: Iterable[Engagement]) -> None:
    """Updates each side's battle record. Call it after the hour's damage has been applied."""
    told: set[tuple[Seat, int]] = set()
    for fight in engagements:
        nation = world.nations[fight.seat]
        battle = _battle_for(world, nation, fight)
        if battle.last_blow < world.hour:
            battle.last_blow, battle.survivors, battle.foes_left = world.hour, False, False
        battle.survivors |= any(_is_alive(world, unit) for unit in fight.own)
        battle.foes_left |= not fight.foes or any(_is_alive(world, unit) for unit in fight.foes)
        for units, losses in ((fight.own, battle.lost), (fight.foes, battle.killed)):
            for unit in units:
                if not _is_alive(world, unit) and (fight.seat, unit.id) not in told:
                    told.add((fight.seat, unit.id))
                    losses[unit.kind] = losses.get(unit.kind, 0) + 1
                    world.cache.revision += 1
        if fight.tile in world.cities and fight.tile in nation.sight:
            battle.tile, battle.attacking = fight.tile, fight.attacking
            walls = math.ceil(world.cities[fight.tile].walls)
            world.cache.revision += walls != battle.walls
            battle.walls = walls


def report(world: World, turn: Turn, nation: Nation) -> None:
    """Sends news of each battle that has ended, and once a day of each that continues."""
    for battle in [battle for battle in nation.battles if battle.result is None]:
        battle.result = _result(world, nation, battle)
        due = world.hour > battle.began and (world.hour - battle.began) % DAY == 0
        if battle.result or (due and battle.last_blow == world.hour):
            text, tile, enemy = describe(world, nation.seat, battle), battle.tile, battle.enemy
            news.report(
                world, turn, nation.seat, "battle", text, tile=tile, nation=enemy, review=True
            )
    for old in [battle for battle in nation.battles if battle.result][:-PAST_BATTLES_KEPT]:
        nation.battles.remove(old)


def describe(world: World, seat: Seat, battle: Battle) -> str:
    text = _HEADLINES[_kind(battle)][battle.result].format(
        enemy=nation_name(battle.enemy),
        city=city_name(battle.tile),
        where=place_name(world, seat, battle.tile),
    )
    text += f" {'You' if battle.result else 'So far you have'} lost {losses(battle.lost)}"
    text += f", and destroyed {losses(battle.killed)}." if battle.killed else "."
    changed_hands = battle.result == ("won" if battle.attacking else "lost")
    if battle.walls is not None and not changed_hands:
        text += f" The walls are at {battle.walls}%." if battle.walls else " The walls are down."
    return text


def losses(units: Mapping[UnitKind, int]) -> str:
    words = [
        f"{count} {_plural(kind) if count > 1 else item_name(kind).lower()}"
        for kind, count in units.items()
    ]
    return listed(words) if words else "no units"


def report_losses(
    world: World, turn: Turn, seat: Seat, tile: Tile, units: Iterable[Unit], how: str
) -> None:
    """Reports units that were lost outside combat, because their city was captured or bombed."""
    if dead := counted(units):
        text = f"You lost {losses(dead)} {how}."
        news.report(world, turn, seat, "battle", text, tile=tile, review=True)


def _plural(kind: UnitKind) -> str:
    name = item_name(kind).lower()
    return name if kind in _UNCOUNTED else _IRREGULAR.get(kind, f"{name}s")


def _is_alive(world: World, unit: Unit) -> bool:
    return unit.id in world.nations[unit.nation].units


def _kind(battle: Battle) -> str:
    return "field" if battle.walls is None else "siege" if battle.attacking else "defence"


def _battle_for(world: World, nation: Nation, fight: Engagement) -> Battle:
    for battle in nation.battles:
        near = distance(battle.tile, fight.tile) <= SAME_BATTLE
        running = battle.result is None and not _city_has_fallen(world, nation, battle)
        if running and battle.enemy == fight.enemy and near:
            return battle
    nation.battles.append(Battle(fight.tile, fight.enemy, fight.attacking, world.hour))
    world.cache.revision += 1
    return nation.battles[-1]


def _city_has_fallen(world: World, nation: Nation, battle: Battle) -> bool:
    """Whether the nation has taken the city that it besieged, or lost the one that it held."""
    if battle.walls is None:
        return False
    return (world.cities[battle.tile].nation == nation.seat) == battle.attacking


def _result(world: World, nation: Nation, battle: Battle) -> BattleResult | None:
    kind, quiet = _kind(battle), world.hour - battle.last_blow >= OVER_AFTER
    if _city_has_fallen(world, nation, battle):
        return "won" if battle.attacking else "lost"
    if kind == "defence":
        return "won" if quiet else None
    if not battle.survivors:
        return "lost"
    if kind == "field" and not battle.foes_left:
        return "won"
    return "broken_off" if quiet else None
