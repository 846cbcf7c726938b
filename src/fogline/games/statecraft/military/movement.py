"""Moves units along their routes each hour, and replans a route that turns out to be blocked."""

from collections.abc import Sequence

from fogline.core import Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.military import combat
from fogline.games.statecraft.military.pathfinding import (
    Mobility,
    entry_cost_for,
    find_path,
    mobility_of,
    path_to_unexplored,
    step_hours,
    timed_route,
)
from fogline.games.statecraft.military.units import SOLDIERS, halt, passengers, place
from fogline.games.statecraft.state import Nation, Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.views.view_types import Activity, RouteView
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.land import add_condition, change_plot
from fogline.games.statecraft.world.names import item_name, nation_name
from fogline.games.statecraft.world.sight import place_name, update_sight

RUINS_MONEY = 400

Party = list[Unit]
"""Units on one tile that go the same way at the same pace."""


def parties(units: Sequence[Unit]) -> list[Party]:
    """Groups units that move together. Spies move separately, because an observer could notice
    soldiers being slowed down by one."""
    grouped: dict[tuple[Tile, Mobility], Party] = {}
    for unit in units:
        grouped.setdefault((unit.tile, mobility_of(unit.kind)), []).append(unit)
    return list(grouped.values())


def plan(world: World, party: Party, goal: Tile) -> RouteView:
    """The party's route to `goal`, or a refusal that says what stands in the way."""
    lead = party[0]
    nation, mobility = world.nations[lead.nation], mobility_of(lead.kind)
    if goal == lead.tile:
        return RouteView(tiles=[goal], times=[world.hour])
    path = find_path(world.grid, entry_cost_for(nation, mobility, goal), lead.tile, goal)
    if path is None:
        raise Refusal("no_route", _obstacle(nation, lead, goal))
    return _scheduled(world, party, path)


def plan_exploring(world: World, party: Party) -> RouteView | None:
    lead = party[0]
    nation = world.nations[lead.nation]
    taken = {
        tile
        for unit in nation.units.values()
        if unit.doing == "exploring" and unit.goal is not None and unit not in party
        for tile in world.grid.within(unit.goal, 2)
    }
    path = path_to_unexplored(world.grid, nation, mobility_of(lead.kind), lead.tile, taken)
    return _scheduled(world, party, path) if path else None


def start_route(party: Party, route: RouteView, doing: Activity) -> None:
    pace = _pace(party)
    for unit in party:
        halt(unit)
        if len(route["tiles"]) > 1:
            unit.doing, unit.goal, unit.pace = doing, route["tiles"][-1], pace
            unit.route, unit.due = route, route["times"][1]


def march(world: World, turn: Turn) -> None:
    """Moves all units for one hour. The nation that moves first rotates each hour."""
    hour, count = world.hour, len(world.nations)
    for index in range(count):
        nation = world.nations[(hour + index) % count]
        due: dict[object, Party] = {}
        for unit in nation.units.values():
            if 0 < unit.due <= hour:
                key = (
                    unit.tile,
                    unit.goal,
                    unit.pace,
                    unit.doing,
                    mobility_of(unit.kind),
                    _ahead(unit),
                )
                due.setdefault(key, []).append(unit)
        for party in due.values():
            # An earlier party's step may have removed or halted some of these.
            party = [unit for unit in party if unit.id in nation.units and unit.due]
            if party and not world.result:
                _step(world, turn, nation, party)
        if "war" in nation.relations:
            _engage_enemies(world, turn, nation)


def _step(world: World, turn: Turn, nation: Nation, party: Party) -> None:
    lead = party[0]
    ahead = _ahead(lead)
    if ahead is None:
        add_condition(world, lead.tile, "trenches_until")
        _halt(party)
        return
    if not entry_cost_for(nation, mobility_of(lead.kind), lead.goal)(ahead):
        _replan(world, turn, party)
        return
    if lead.kind != "spy" and combat.is_held_against(world, nation.seat, ahead):
        return
    for unit in party:
        unit.aboard = None
        unit.step += 1
        place(world, unit, ahead)
    if lead.kind in SOLDIERS:
        _capture_or_loot(world, turn, nation, ahead)
    if ahead == lead.goal:
        _arrive(world, turn, party)
    else:
        _continue_route(world, turn, nation, party)


def _continue_route(world: World, turn: Turn, nation: Nation, party: Party) -> None:
    lead, route = party[0], party[0].route
    if route is None:
        return
    # The next tile is in sight once the party stands beside it.
    if route["tiles"][lead.step + 1] not in nation.sight:
        update_sight(world)
    entry_cost = entry_cost_for(nation, mobility_of(lead.kind), lead.goal)
    hours = step_hours(entry_cost(route["tiles"][lead.step + 1]), lead.pace)
    if not hours or any(
        not entry_cost(tile) for tile in route["tiles"][lead.step + 2 : lead.step + 4]
    ):
        _replan(world, turn, party)
    elif world.hour + hours != route["times"][lead.step + 1]:
        rest = route["tiles"][lead.step :]
        if all(map(entry_cost, rest[1:])):
            start_route(party, timed_route(rest, entry_cost, _pace(party), world.hour), lead.doing)
        else:
            _replan(world, turn, party)
    else:
        for unit in party:
            unit.step, unit.route, unit.due = lead.step, route, world.hour + hours


def _replan(world: World, turn: Turn, party: Party) -> None:
    lead = party[0]
    goal, doing = lead.goal, "moving" if lead.doing == "attacking" else lead.doing
    _halt(party)
    if doing == "exploring":
        if route := plan_exploring(world, party):
            start_route(party, route, doing)
        else:
            _report_stop(world, turn, party, "has nothing left to explore")
    elif goal is not None:
        try:
            start_route(party, plan(world, party, goal), doing)
        except Refusal:
            _report_stop(world, turn, party, "can find no way on")


def _arrive(world: World, turn: Turn, party: Party) -> None:
    lead = party[0]
    doing = lead.doing
    if doing == "exploring":
        update_sight(world)
        _replan(world, turn, party)
        return
    _halt(party)
    if doing == "settling":
        update_sight(world)
        try:
            cities.settle(world, turn, lead)
        except Refusal as refusal:
            _report_stop(world, turn, party, f"can't found a city. {refusal.message[:-1]}")
    elif lead.kind == "spy" or passengers(world, lead):
        _report_stop(world, turn, party, "has arrived")
    else:
        where = place_name(world, lead.nation, lead.tile)
        text = f"Your {item_name(lead.kind).lower()} arrived {where}."
        turn.tell("arrival", text, {"tile": lead.tile}, to=[lead.nation], wake=())
        # At peace, soldiers who have reached their post need no new orders.
        nation = world.nations[lead.nation]
        nation.has_news |= "war" in nation.relations


def _engage_enemies(world: World, turn: Turn, nation: Nation) -> None:
    """A unit with an enemy on its next tile attacks it, and resumes its route once the tile is
    clear."""
    freed: dict[object, Party] = {}
    for unit in nation.units.values():
        if unit.doing == "attacking" and unit.target is not None:
            if not combat.is_held_against(world, nation.seat, unit.target):
                freed.setdefault((unit.tile, unit.goal, mobility_of(unit.kind)), []).append(unit)
            continue
        ahead = _ahead(unit) if unit.route and unit.kind != "spy" else None
        if ahead is not None and combat.is_held_against(world, nation.seat, ahead):
            goal, doing = unit.goal, unit.doing
            halt(unit)
            if UNITS[unit.kind].attack and doing != "exploring":
                unit.doing, unit.goal, unit.target = "attacking", goal, ahead
            else:
                _report_stop(world, turn, [unit], "has halted before the enemy")
    for party in freed.values():
        _replan(world, turn, party)


def _capture_or_loot(world: World, turn: Turn, nation: Nation, tile: Tile) -> None:
    plot = world.plots[tile]
    if plot.town and plot.owner != nation.seat:
        cities.capture(world, turn, world.cities[tile], nation.seat)
    elif plot.feature == "ruins":
        change_plot(world, tile, feature=None)
        nation.money += RUINS_MONEY
        text = f"Your soldiers found {RUINS_MONEY} million in the ruins."
        news.report(world, turn, nation.seat, "ruins", text, tile=tile)


def _scheduled(world: World, party: Party, path: list[Tile]) -> RouteView:
    lead = party[0]
    entry_cost = entry_cost_for(world.nations[lead.nation], mobility_of(lead.kind), path[-1])
    # A step that is already under way in the same direction keeps its progress.
    start = max(
        unit.route["times"][unit.step] if unit.route and _ahead(unit) == path[1] else world.hour
        for unit in party
    )
    soonest = world.hour + 1 - step_hours(entry_cost(path[1]), _pace(party))
    return timed_route(path, entry_cost, _pace(party), max(start, soonest))


def _obstacle(nation: Nation, unit: Unit, goal: Tile) -> str:
    plot, name = nation.seen.get(goal), item_name(unit.kind)
    owner: Seat | None = None if plot is None or plot.owner == nation.seat else plot.owner
    if plot and not entry_cost_for(nation, mobility_of(unit.kind), goal)(goal):
        if not plot.town and (plot.terrain == "sea") != UNITS[unit.kind].naval:
            return f"{name} can't go {'to sea' if plot.terrain == 'sea' else 'on land'}."
        if plot.town:
            return "Only soldiers at war can enter a foreign city. Choose a tile next to it."
        if owner is not None:
            return f"{nation_name(owner)}'s border is closed. Only war or an alliance opens it."
    return f"{name} has no way there: the sea, the land or a closed border lies between."


def _report_stop(world: World, turn: Turn, party: Party, what: str) -> None:
    lead = party[0]
    where = place_name(world, lead.nation, lead.tile)
    text = f"Your {item_name(lead.kind).lower()} ({where}) {what}."
    wake = lead.kind == "settler"
    news.report(world, turn, lead.nation, "arrival", text, tile=lead.tile, wake=wake, review=True)


def _ahead(unit: Unit) -> Tile | None:
    return unit.route["tiles"][unit.step + 1] if unit.route else None


def _pace(party: Party) -> float:
    return float(min(UNITS[unit.kind].speed for unit in party))


def _halt(party: Party) -> None:
    for unit in party:
        halt(unit)
