"""Each city trains units and raises buildings from one queue, paid for in advance."""

from typing import Annotated, cast

from pydantic import Field

from fogline.core import Call, Refusal, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.economy.income import building_effect
from fogline.games.statecraft.military import bomb
from fogline.games.statecraft.military.units import create_unit
from fogline.games.statecraft.state import City, Nation, Work, World
from fogline.games.statecraft.tables import (
    BUILDINGS,
    TECHNOLOGIES,
    UNITS,
    BuildingKind,
    Technology,
    UnitKind,
)
from fogline.games.statecraft.tool_checks import MOST_UNITS, CityId, order, own_city, why_not
from fogline.games.statecraft.views.result_types import Queued
from fogline.games.statecraft.views.view_types import Job
from fogline.games.statecraft.world.land import invalidate_output, is_coastal
from fogline.games.statecraft.world.names import city_name, item_name

LONGEST_QUEUE = 5
SETTLER_SURCHARGE = 1000


@order()
def train(world: World, call: Call, city_id: CityId, unit: UnitKind) -> Queued:
    """Pay for a unit, and add it to a city's queue. inspect_city gives prices."""
    city = own_city(world, call.seat, city_id)
    check_training(world, city, unit)
    return enqueue(world, city, unit_work(world, city, unit))


@order()
def build(world: World, call: Call, city_id: CityId, building: BuildingKind) -> Queued:
    """Pay for a building's next level, and add it to a city's queue."""
    city = own_city(world, call.seat, city_id)
    check_building(world, city, building)
    return enqueue(world, city, building_work(city, building))


@order()
def cancel_production(
    world: World,
    call: Call,
    city_id: CityId,
    position: Annotated[int, Field(ge=0, description="In the queue, from 0.")] = 0,
) -> None:
    """Take something out of a city's queue, and get its price back."""
    city = own_city(world, call.seat, city_id)
    if position >= len(city.queue):
        message = f"That is not in the queue of {city_name(city.id)}."
        raise Refusal("not_queued", message, f"It holds {len(city.queue)}, counted from 0.")
    item = city.queue[position].item
    if item in BUILDINGS:
        # Levels are built in order, so the highest queued level is the one cancelled.
        position = max(index for index, work in enumerate(city.queue) if work.item == item)
    world.nations[call.seat].money += city.queue.pop(position).cost
    if position == 0:
        city.started = world.hour


def settler_cost(cities_and_settlers: int) -> int:
    return UNITS["settler"].cost + SETTLER_SURCHARGE * (cities_and_settlers - 1)


def level_cost(kind: BuildingKind, level: int) -> int:
    return BUILDINGS[kind].cost * level * level


def next_level(city: City, kind: BuildingKind) -> int:
    return city.buildings.get(kind, 0) + sum(work.item == kind for work in city.queue) + 1


def unit_work(world: World, city: City, kind: UnitKind) -> Work:
    cost = UNITS[kind].cost
    if kind == "settler":
        cities = world.cities_of(city.nation)
        queued = sum(work.item == kind for own in cities for work in own.queue)
        walking = sum(unit.kind == kind for unit in world.nations[city.nation].units.values())
        cost = settler_cost(len(cities) + queued + walking)
    return Work(kind, cost, round(UNITS[kind].hours / (1 + building_effect(city, "training"))))


def building_work(city: City, kind: BuildingKind) -> Work:
    level = min(next_level(city, kind), BUILDINGS[kind].levels)
    return Work(kind, level_cost(kind, level), BUILDINGS[kind].hours * level)


def check_trainable(world: World, city: City, kind: UnitKind) -> None:
    """Checks the requirements other than money, queue space and the unit limit."""
    _check_technology(world.nations[city.nation], UNITS[kind].needs)
    if UNITS[kind].naval and "port" not in city.buildings:
        raise Refusal("needs_port", "Needs a port in this city.")


def check_training(world: World, city: City, kind: UnitKind) -> None:
    nation = world.nations[city.nation]
    check_trainable(world, city, kind)
    queued = sum(work.item in UNITS for own in world.cities_of(nation.seat) for work in own.queue)
    if len(nation.units) + queued >= MOST_UNITS:
        raise Refusal("too_many_units", f"You can command {MOST_UNITS} units. Disband some.")
    _check_queue_and_money(nation, city, unit_work(world, city, kind))


def check_building(world: World, city: City, kind: BuildingKind) -> None:
    _check_buildable(world, city, kind)
    _check_queue_and_money(world.nations[city.nation], city, building_work(city, kind))


def is_buildable(world: World, city: City, kind: BuildingKind) -> bool:
    """Whether the city could build the next level, given the money and room in its queue."""
    return why_not(lambda: _check_buildable(world, city, kind)) is None


def _check_buildable(world: World, city: City, kind: BuildingKind) -> None:
    row = BUILDINGS[kind]
    _check_technology(world.nations[city.nation], row.needs)
    if row.coastal and not is_coastal(world, city.id):
        raise Refusal("needs_coast", "Needs a city next to the sea.")
    if next_level(city, kind) > row.levels:
        raise Refusal("highest_level", f"Level {row.levels} is the highest.")


def jobs(city: City) -> list[Job]:
    found, starts = [], city.started
    for work in city.queue:
        found.append(Job(item=work.item, starts=starts, done=starts + work.hours))
        starts += work.hours
    return found


def produce(world: World, turn: Turn) -> None:
    for city in world.cities.values():
        if city.queue and city.started + city.queue[0].hours <= world.hour:
            city.started = world.hour
            _complete(world, turn, city, city.queue.pop(0).item)


def _complete(world: World, turn: Turn, city: City, item: UnitKind | BuildingKind) -> None:
    name, what = city_name(city.id), item_name(item).lower()
    if item in UNITS:
        create_unit(world, city.nation, item, city.id)
        text = f"The new {what} in {name} is ready."
    else:
        kind = cast(BuildingKind, item)
        city.buildings[kind] = city.buildings.get(kind, 0) + 1
        invalidate_output(world, city)
        text = f"{name} finished its {what}, level {city.buildings[kind]}."
        if kind == "enrichment_centre":
            bomb.begin_enriching(world, turn, city)
    idle = not city.queue and not world.nations[city.nation].governor
    # A new settler wakes its seat at once, because every idle hour delays a whole city.
    wake, review = item == "settler", idle or item in UNITS
    news.report(
        world, turn, city.nation, "production", text, tile=city.id, wake=wake, review=review
    )


def _check_technology(nation: Nation, needs: Technology | None) -> None:
    if needs and needs not in nation.known:
        raise Refusal("needs_technology", f"Needs the technology {TECHNOLOGIES[needs].name}.")


def _check_queue_and_money(nation: Nation, city: City, work: Work) -> None:
    if len(city.queue) >= LONGEST_QUEUE:
        raise Refusal("queue_full", f"The queue holds {LONGEST_QUEUE}. Wait, or cancel something.")
    if nation.money < work.cost:
        raise Refusal("too_dear", f"Costs {work.cost:,} million. Wait until you have that much.")


def enqueue(world: World, city: City, work: Work) -> Queued:
    world.nations[city.nation].money -= work.cost
    if not city.queue:
        city.started = world.hour
    city.queue.append(work)
    world.cache.revision += 1
    return Queued(cost=work.cost, done=jobs(city)[-1]["done"])
