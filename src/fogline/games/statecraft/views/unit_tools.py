"""Read-only tools that list the orders available to some units, and plan their route."""

from collections.abc import Callable, Iterator

from fogline.core import Call, Refusal, tool
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.intelligence import espionage
from fogline.games.statecraft.military import orders
from fogline.games.statecraft.military.combat import targets_in_range
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.state import Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.tool_checks import TileId, UnitIds, own_units, why_not
from fogline.games.statecraft.views.result_types import Marching, OrderChoice, OrderName, Orders

_NO_RETURN = "The spies won't come back."
_LABELS_AND_HINTS: dict[OrderName, tuple[str, str]] = {
    "move": ("Move", "Go to a tile. Soldiers attack any enemy in their way."),
    "halt": ("Halt", "Stop here."),
    "explore": ("Explore", "Keep walking to the nearest unexplored tile."),
    "found_city": ("Found city", "Turn the settler into a city, here or at a good site."),
    "bombard": ("Bombard", "Fire on an enemy within two tiles."),
    "pillage": ("Pillage", "Take money, and cut this tile's yield to a quarter for 10 days."),
    "dig_trenches": ("Dig in", "Half as much cover again, after 12 hours' work."),
    "board": ("Board", "Go aboard a launch on this tile or the next."),
    "sabotage": (
        "Sabotage",
        f"For 7 days the tile yields nothing, and a city next to it has less cover. {_NO_RETURN}",
    ),
    "spy_city": ("Spy on city", f"Learn its garrison, buildings and weak points. {_NO_RETURN}"),
    "spy_comms": ("Intercept", f"Read that nation's private messages. {_NO_RETURN}"),
    "disband": ("Disband", "Dismiss them for good, and save their upkeep."),
}


@tool(reads=True, examples=[{"unit_ids": [10]}])
def list_orders(world: World, call: Call, unit_ids: UnitIds) -> Orders:
    """The orders that suit these units, with their targets, or why they can't be given now."""
    return Orders(orders=list(_choices(world, own_units(world, call.seat, unit_ids))))


@tool(reads=True)
def plan_route(world: World, call: Call, unit_ids: UnitIds, tile: TileId) -> Marching:
    """The route and hours that `move` would take, without giving the order."""
    return orders.slowest(orders.plan_moves(world, own_units(world, call.seat, unit_ids), tile))


def _choices(world: World, units: list[Unit]) -> Iterator[OrderChoice]:
    kinds, seat = {unit.kind for unit in units}, units[0].nation
    yield _choice("move", lambda: None)
    if kinds == {"spy"}:
        yield from _operations(world, units)
    if "settler" in kinds:
        here = orders.settler_among(units).tile
        choice = _choice("found_city", lambda: cities.check_site(world, seat, here))
        choice["targets"] = cities.good_sites(world, seat, here)
        yield choice
    if any(UNITS[kind].range for kind in kinds):
        yield _choice_with_targets("bombard", lambda: _enemies_in_range(world, units))
    yield _choice("halt", lambda: _check_busy(units))
    yield _choice("explore", lambda: orders.plan_explorers(world, units))
    if kinds & SOLDIERS:
        yield _choice("pillage", lambda: orders.pillageable(world, units))
        yield _choice("dig_trenches", lambda: orders.diggers(world, units))
    launches = [u for u in world.nations[seat].units.values() if UNITS[u.kind].carries]
    if launches and all(UNITS[kind].boards for kind in kinds):
        yield _choice_with_targets("board", lambda: _launches_in_reach(world, units, launches))
    yield _choice("disband", lambda: None)


def _operations(world: World, spies: list[Unit]) -> Iterator[OrderChoice]:
    def scapegoats() -> list[int]:
        team = espionage.muster(spies)
        return espionage.scapegoats(world, team.seat, espionage.check_sabotage(world, team))

    def beside(*, capital: bool) -> list[int]:
        return espionage.cities_beside(world, espionage.muster(spies), capital=capital)

    yield _choice_with_targets("sabotage", scapegoats)
    yield _choice_with_targets("spy_city", lambda: beside(capital=False))
    yield _choice_with_targets("spy_comms", lambda: beside(capital=True))


def _choice(order: OrderName, check: Callable[[], object]) -> OrderChoice:
    label, hint = _LABELS_AND_HINTS[order]
    return OrderChoice(order=order, label=label, hint=hint, why_not=why_not(check), targets=[])


def _choice_with_targets(order: OrderName, find_targets: Callable[[], list[int]]) -> OrderChoice:
    targets: list[int] = []
    choice = _choice(order, lambda: targets.extend(find_targets()))
    choice["targets"] = targets
    return choice


def _check_busy(units: list[Unit]) -> None:
    if all(unit.doing in ("idle", "aboard") for unit in units):
        raise Refusal("idle", "They have no orders to stop.")


def _enemies_in_range(world: World, units: list[Unit]) -> list[int]:
    guns = orders.guns_among(units)
    if tiles := {tile for gun in guns for tile in targets_in_range(world, gun)}:
        return sorted(tiles)
    raise Refusal("no_target", "No enemy is in sight within two tiles.")


def _launches_in_reach(world: World, units: list[Unit], launches: list[Unit]) -> list[int]:
    def has_room(launch: Unit) -> bool:
        return not why_not(lambda: orders.check_boarding(world, units, launch))

    if ids := [launch.id for launch in launches if has_room(launch)]:
        return ids
    raise Refusal("no_launch", "Needs a launch with room, on this tile or the next.")
