"""Combat. It has no randomness, and all the damage of an hour is applied simultaneously.

Each hour a side deals half its strength in hit points, divided by the other side's cover. A wounded
unit is weaker, down to half. The best defender takes damage first, and a city's walls take it last.
"""

from collections.abc import Iterable

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.economy.income import building_effect, technology_effect
from fogline.games.statecraft.intelligence import reports, supplies, weak_points
from fogline.games.statecraft.military import battles
from fogline.games.statecraft.military.battles import Engagement
from fogline.games.statecraft.military.units import SHIPS, SOLDIERS, halt, passengers, remove
from fogline.games.statecraft.state import City, Nation, Unit, Volley, World
from fogline.games.statecraft.tables import DAY, TERRAIN, UNITS
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import CITY_SIGHT, place_name, visible_foreign_units

TRENCH_COVER = 1.5
PACE = 0.5
WALL_TOUGHNESS = 2.0
CITY_COVER = 1.5
CAPITAL_COVER = 2.5
MILITIA_DEFENCE = 5.0
HEALING_AT_HOME = 10.0
WALL_REPAIR = 15.0
QUIET_HOURS = 2 * DAY
"""An alert about an attack or a nearby enemy is repeated only after this long."""

_RANGED = frozenset(kind for kind, row in UNITS.items() if row.range)


def is_held_against(world: World, seat: Seat, tile: Tile) -> bool:
    """Whether the nation must fight to enter the tile."""
    relations = world.nations[seat].relations
    units = world.cache.units_at.get(tile, ())
    if city := world.cities.get(tile):
        manned = city.walls > 0 or any(unit.kind in SOLDIERS for unit in units)
        return manned and relations[city.nation] == "war"
    return any(relations[unit.nation] == "war" for unit in units)


def targets_in_range(world: World, gun: Unit) -> list[Tile]:
    """The tiles on which the unit's nation sees an enemy, nearest first."""
    nation, at, cities = world.nations[gun.nation], world.cache.units_at, world.cities
    return [
        tile
        for tile in world.grid.within(gun.tile, UNITS[gun.kind].range)
        if (tile in at or tile in cities) and _shows_enemy(world, nation, tile)
    ]


def cover(world: World, tile: Tile) -> float:
    plot = world.plots[tile]
    if plot.town:
        walls = CAPITAL_COVER if plot.capital else CITY_COVER
        fortress = building_effect(world.cities[tile], "cover")
        return (walls + fortress) * supplies.cover_factor(world, tile)
    return TERRAIN[plot.terrain].cover * (TRENCH_COVER if plot.trenches_until else 1)


def fight(world: World, turn: Turn) -> None:
    """Resolves one hour of every battle."""
    attacks: dict[tuple[Seat, Tile], list[Unit]] = {}
    for nation in world.nations:
        if "war" in nation.relations:
            for unit in nation.units.values():
                if unit.target is not None or unit.kind in _RANGED:
                    target = _aim(world, unit)
                    if target is not None:
                        attacks.setdefault((nation.seat, target), []).append(unit)
    if not attacks and not world.volleys:
        return
    world.volleys = sorted(
        {Volley(u.tile, tile, u.kind in _RANGED) for (_, tile), us in attacks.items() for u in us}
    )
    engagements: list[Engagement] = []
    blows: list[tuple[list[Unit], City | None, float]] = []
    for (seat, tile), attackers in attacks.items():
        city, defenders = world.cities.get(tile), _defenders(world, seat, tile)
        might = 1 + technology_effect(world.nations[seat], "attack")
        if city:
            might *= weak_points.damage_factor(world, world.nations[seat], city)
        attack = might * sum(UNITS[unit.kind].attack * _health_factor(unit) for unit in attackers)
        blows.append((defenders, city, attack / cover(world, tile)))
        if exposed := [unit for unit in attackers if not _fires_unanswered(world, unit, tile)]:
            defence = sum(UNITS[unit.kind].defence * _health_factor(unit) for unit in defenders)
            blows.append((exposed, None, defence + (MILITIA_DEFENCE if city else 0)))
        for victim in [city.nation] if city else sorted({unit.nation for unit in defenders}):
            _alert_victim(world, turn, victim, seat, tile)
            own = [unit for unit in defenders if unit.nation == victim]
            aboard = [passenger for unit in own for passenger in passengers(world, unit)]
            engagements += [
                Engagement(seat, victim, tile, True, attackers, [] if city else own),
                Engagement(victim, seat, tile, False, own + aboard, exposed),
            ]
        if city and exposed:
            reports.check_against_garrison(world, turn, world.nations[seat], city)
    for units, city, damage in blows:
        _apply_damage(world, units, city, damage * PACE)
    battles.record(world, engagements)


def watch_approaches(world: World, turn: Turn, nation: Nation) -> None:
    """Alerts a nation when enemy soldiers come within sight of one of its cities."""
    enemies = [other for other in world.nations if nation.relations[other.seat] == "war"]
    in_sight = {
        unit.tile: unit.nation
        for enemy in enemies
        for unit in enemy.units.values()
        if unit.tile in nation.sight
        and unit.kind in SOLDIERS
        and unit.aboard is None
        and unit.tile not in world.cities
    }
    for city in world.cities_of(nation.seat) if in_sight else ():
        steps, tile = min((distance(city.id, tile), tile) for tile in in_sight)
        if steps > CITY_SIGHT:
            continue
        if world.hour - city.approached_at >= QUIET_HOURS:
            enemy = in_sight[tile]
            text = f"Soldiers of {nation_name(enemy)} are near {city_name(city.id)}."
            news.report(
                world, turn, nation.seat, "battle", text, tile=tile, nation=enemy, alert=True
            )
        city.approached_at = world.hour


def heal(world: World, nation: Nation) -> None:
    """Applies one day's healing to idle units on their own land, and to walls not under attack."""
    for city in world.cities_of(nation.seat):
        if world.hour - city.attacked_at >= DAY:
            city.walls = min(100.0, city.walls + WALL_REPAIR)
    for unit in nation.units.values():
        row = UNITS[unit.kind]
        resting = unit.doing == "idle" and world.plots[unit.tile].owner == nation.seat
        if resting and unit.hp < row.hit_points and row.upkeep.keys().isdisjoint(nation.short_of):
            home = world.cities.get(unit.tile)
            care = 1 + (building_effect(home, "training") if home else 0)
            unit.hp = min(float(row.hit_points), unit.hp + HEALING_AT_HOME * care)


def _aim(world: World, unit: Unit) -> Tile | None:
    """The tile that the unit attacks this hour. An idle ranged unit picks the nearest target."""
    if unit.doing == "attacking" and unit.target is not None:
        return unit.target if is_held_against(world, unit.nation, unit.target) else None
    if unit.doing not in ("idle", "bombarding"):
        return None
    targets = targets_in_range(world, unit)
    if unit.target in targets:
        return unit.target
    halt(unit)
    return targets[0] if targets else None


def _shows_enemy(world: World, nation: Nation, tile: Tile) -> bool:
    if city := world.cities.get(tile):
        return nation.relations[city.nation] == "war" and tile in nation.sight
    return any(
        nation.relations[u.nation] == "war" for u in visible_foreign_units(world, nation.seat, tile)
    )


def _defenders(world: World, seat: Seat, tile: Tile) -> list[Unit]:
    if tile in world.cities:
        return [unit for unit in world.cache.units_at.get(tile, ()) if unit.kind in SOLDIERS]
    relations = world.nations[seat].relations
    return [
        unit for unit in visible_foreign_units(world, seat, tile) if relations[unit.nation] == "war"
    ]


def _fires_unanswered(world: World, unit: Unit, tile: Tile) -> bool:
    """A ranged unit takes no return fire, unless it is a ship attacking other ships at close
    range."""
    boards = unit.doing == "attacking" and unit.kind in SHIPS and tile not in world.cities
    return unit.kind in _RANGED and not boards


def _health_factor(unit: Unit) -> float:
    return 0.5 + 0.5 * unit.hp / UNITS[unit.kind].hit_points


def _apply_damage(world: World, units: Iterable[Unit], city: City | None, damage: float) -> None:
    for unit in sorted(units, key=lambda unit: (-UNITS[unit.kind].defence, unit.id)):
        if damage > 0 and unit.id in world.nations[unit.nation].units:
            taken = min(damage, unit.hp)
            unit.hp -= taken
            damage -= taken
            if unit.hp <= 0:
                remove(world, unit)
    if city:
        city.attacked_at = world.hour
        if damage > 0 and city.walls > 0:
            city.walls = max(0.0, city.walls - damage / WALL_TOUGHNESS)
            world.cache.revision += 1


def _alert_victim(world: World, turn: Turn, victim: Seat, attacker: Seat, tile: Tile) -> None:
    """Sends at most one alert in two days, except that a new siege always gets one."""
    nation, city = world.nations[victim], world.cities.get(tile)
    new_siege = city is not None and world.hour - city.attacked_at >= QUIET_HOURS
    if new_siege or world.hour - nation.alarmed_at >= QUIET_HOURS:
        nation.alarmed_at = world.hour
        text = f"{nation_name(attacker)} is attacking you {place_name(world, victim, tile)}."
        news.report(world, turn, victim, "battle", text, tile=tile, nation=attacker, alert=True)
