"""Units follow their routes hour by hour, and think again when the way is not as planned."""

from collections.abc import Sequence

from fogline.core import Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.military import combat
from fogline.games.statecraft.military.routes import (
    Gait,
    find_way,
    gait_of,
    step_hours,
    timed,
    toll_for,
    way_to_the_unknown,
)
from fogline.games.statecraft.military.units import SOLDIERS, halt, passengers, place
from fogline.games.statecraft.state import Nation, Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.views.shapes import Activity, RouteView
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.land import change_plot, scar
from fogline.games.statecraft.world.names import item_name, nation_name
from fogline.games.statecraft.world.sight import look_around, place_name

RUINS_MONEY = 400

Party = list[Unit]
"""Units on one tile that go the same way at the same pace."""


def parties(units: Sequence[Unit]) -> list[Party]:
    """Spies go apart: if they slowed soldiers down, an onlooker could tell."""
    grouped: dict[tuple[Tile, Gait], Party] = {}
    for unit in units:
        grouped.setdefault((unit.tile, gait_of(unit.kind)), []).append(unit)
    return list(grouped.values())


def plan(world: World, party: Party, goal: Tile) -> RouteView:
    """The party's route to `goal`, or a refusal that says what stands in the way."""
    lead = party[0]
    nation, gait = world.nations[lead.nation], gait_of(lead.kind)
    if goal == lead.tile:
        return RouteView(tiles=[goal], times=[world.hour])
    way = find_way(world.grid, toll_for(nation, gait, goal), lead.tile, goal)
    if way is None:
        raise Refusal("no_route", _obstacle(nation, lead, goal))
    return _scheduled(world, party, way)


def plan_exploring(world: World, party: Party) -> RouteView | None:
    lead = party[0]
    nation = world.nations[lead.nation]
    taken = {
        tile
        for unit in nation.units.values()
        if unit.doing == "exploring" and unit.goal is not None and unit not in party
        for tile in world.grid.within(unit.goal, 2)
    }
    way = way_to_the_unknown(world.grid, nation, gait_of(lead.kind), lead.tile, taken)
    return _scheduled(world, party, way) if way else None


def set_out(party: Party, route: RouteView, doing: Activity) -> None:
    pace = _pace(party)
    for unit in party:
        halt(unit)
        if len(route["tiles"]) > 1:
            unit.doing, unit.goal, unit.pace = doing, route["tiles"][-1], pace
            unit.route, unit.due = route, route["times"][1]


def march(world: World, turn: Turn) -> None:
    """One hour. Nations take turns to go first."""
    hour, count = world.hour, len(world.nations)
    for index in range(count):
        nation = world.nations[(hour + index) % count]
        due: dict[object, Party] = {}
        for unit in nation.units.values():
            if 0 < unit.due <= hour:
                key = unit.tile, unit.goal, unit.pace, unit.doing, gait_of(unit.kind), _ahead(unit)
                due.setdefault(key, []).append(unit)
        for party in due.values():
            # An earlier party's step may have removed or halted some of these.
            party = [unit for unit in party if unit.id in nation.units and unit.due]
            if party and not world.result:
                _step(world, turn, nation, party)
        if "war" in nation.relations:
            _meet_enemies(world, turn, nation)


def _step(world: World, turn: Turn, nation: Nation, party: Party) -> None:
    lead = party[0]
    ahead = _ahead(lead)
    if ahead is None:
        scar(world, lead.tile, "trenches_until")
        _halt(party)
        return
    if not toll_for(nation, gait_of(lead.kind), lead.goal)(ahead):
        _think_again(world, turn, party)
        return
    if lead.kind != "spy" and combat.is_held_against(world, nation.seat, ahead):
        return
    for unit in party:
        unit.aboard = None
        unit.step += 1
        place(world, unit, ahead)
    if lead.kind in SOLDIERS:
        _take_what_is_there(world, turn, nation, ahead)
    if ahead == lead.goal:
        _arrive(world, turn, party)
    else:
        _go_on(world, turn, nation, party)


def _go_on(world: World, turn: Turn, nation: Nation, party: Party) -> None:
    lead, route = party[0], party[0].route
    if route is None:
        return
    # The next tile is in sight once the party stands beside it.
    if route["tiles"][lead.step + 1] not in nation.sight:
        look_around(world)
    toll = toll_for(nation, gait_of(lead.kind), lead.goal)
    hours = step_hours(toll(route["tiles"][lead.step + 1]), lead.pace)
    if not hours or any(not toll(tile) for tile in route["tiles"][lead.step + 2 : lead.step + 4]):
        _think_again(world, turn, party)
    elif world.hour + hours != route["times"][lead.step + 1]:
        rest = route["tiles"][lead.step :]
        if all(map(toll, rest[1:])):
            set_out(party, timed(rest, toll, _pace(party), world.hour), lead.doing)
        else:
            _think_again(world, turn, party)
    else:
        for unit in party:
            unit.step, unit.route, unit.due = lead.step, route, world.hour + hours


def _think_again(world: World, turn: Turn, party: Party) -> None:
    lead = party[0]
    goal, doing = lead.goal, "moving" if lead.doing == "attacking" else lead.doing
    _halt(party)
    if doing == "exploring":
        if route := plan_exploring(world, party):
            set_out(party, route, doing)
        else:
            _tell_stopped(world, turn, party, "has nothing left to explore")
    elif goal is not None:
        try:
            set_out(party, plan(world, party, goal), doing)
        except Refusal:
            _tell_stopped(world, turn, party, "can find no way on")


def _arrive(world: World, turn: Turn, party: Party) -> None:
    lead = party[0]
    doing = lead.doing
    if doing == "exploring":
        look_around(world)
        _think_again(world, turn, party)
        return
    _halt(party)
    if doing == "settling":
        look_around(world)
        try:
            cities.settle(world, turn, lead)
        except Refusal as refusal:
            _tell_stopped(world, turn, party, f"can't found a city. {refusal.message[:-1]}")
    elif lead.kind == "spy" or passengers(world, lead):
        _tell_stopped(world, turn, party, "has arrived")
    else:
        where = place_name(world, lead.nation, lead.tile)
        text = f"Your {item_name(lead.kind).lower()} arrived {where}."
        turn.tell("arrival", text, {"tile": lead.tile}, to=[lead.nation], wake=())
        # At peace, soldiers who have reached their post need no new orders.
        nation = world.nations[lead.nation]
        nation.has_news |= "war" in nation.relations


def _meet_enemies(world: World, turn: Turn, nation: Nation) -> None:
    """Whoever finds an enemy on the next tile attacks it, and marches on once it is clear."""
    freed: dict[object, Party] = {}
    for unit in nation.units.values():
        if unit.doing == "attacking" and unit.target is not None:
            if not combat.is_held_against(world, nation.seat, unit.target):
                freed.setdefault((unit.tile, unit.goal, gait_of(unit.kind)), []).append(unit)
            continue
        ahead = _ahead(unit) if unit.route and unit.kind != "spy" else None
        if ahead is not None and combat.is_held_against(world, nation.seat, ahead):
            goal, doing = unit.goal, unit.doing
            halt(unit)
            if UNITS[unit.kind].attack and doing != "exploring":
                unit.doing, unit.goal, unit.target = "attacking", goal, ahead
            else:
                _tell_stopped(world, turn, [unit], "has halted before the enemy")
    for party in freed.values():
        _think_again(world, turn, party)


def _take_what_is_there(world: World, turn: Turn, nation: Nation, tile: Tile) -> None:
    plot = world.plots[tile]
    if plot.town and plot.owner != nation.seat:
        cities.capture(world, turn, world.cities[tile], nation.seat)
    elif plot.feature == "ruins":
        change_plot(world, tile, feature=None)
        nation.money += RUINS_MONEY
        text = f"Your soldiers found {RUINS_MONEY} million in the ruins."
        news.report(world, turn, nation.seat, "ruins", text, tile=tile)


def _scheduled(world: World, party: Party, way: list[Tile]) -> RouteView:
    lead = party[0]
    toll = toll_for(world.nations[lead.nation], gait_of(lead.kind), way[-1])
    # A new order does not undo a step that is under way in the same direction.
    start = max(
        unit.route["times"][unit.step] if unit.route and _ahead(unit) == way[1] else world.hour
        for unit in party
    )
    soonest = world.hour + 1 - step_hours(toll(way[1]), _pace(party))
    return timed(way, toll, _pace(party), max(start, soonest))


def _obstacle(nation: Nation, unit: Unit, goal: Tile) -> str:
    plot, name = nation.seen.get(goal), item_name(unit.kind)
    owner: Seat | None = None if plot is None or plot.owner == nation.seat else plot.owner
    if plot and not toll_for(nation, gait_of(unit.kind), goal)(goal):
        if not plot.town and (plot.terrain == "sea") != UNITS[unit.kind].naval:
            return f"{name} can't go {'to sea' if plot.terrain == 'sea' else 'on land'}."
        if plot.town:
            return "Only soldiers at war can enter a foreign city. Choose a tile next to it."
        if owner is not None:
            return f"{nation_name(owner)}'s border is closed. Only war or an alliance opens it."
    return f"{name} has no way there: the sea, the land or a closed border lies between."


def _tell_stopped(world: World, turn: Turn, party: Party, what: str) -> None:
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
