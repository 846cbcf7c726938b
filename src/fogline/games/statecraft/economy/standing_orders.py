"""The tools that give standing orders."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call
from fogline.games.statecraft.economy import production, science
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import TECHNOLOGIES, Technology, UnitKind
from fogline.games.statecraft.tool_checks import MOST_UNITS, CityId, order, own_city
from fogline.games.statecraft.views.view_types import Quota

MOST_RESERVE = 1_000_000


@order(examples=[{"technologies": ["agriculture", "banking", "intelligence_agencies"]}])
def queue_research(
    world: World,
    call: Call,
    technologies: Annotated[list[Technology], Field(max_length=len(TECHNOLOGIES))],
) -> None:
    """Standing order: research these in turn, after your present goal. It replaces the queue."""
    nation = world.nations[call.seat]
    wanted = (name for name in technologies if name not in nation.known and name != nation.goal)
    nation.research_queue = list(dict.fromkeys(wanted))
    science.learn(world, call, nation)


@order(examples=[{"on": True, "reserve": 1000}])
def set_governor(
    world: World,
    call: Call,
    on: bool,
    reserve: Annotated[
        int, Field(ge=0, le=MOST_RESERVE, description="Money that no standing order may spend.")
    ] = 0,
) -> None:
    """Standing order: idle cities build the factory, port, laboratory, mine or power plant that
    pays best. It trains no units, and builds no defences."""
    nation = world.nations[call.seat]
    nation.governor, nation.reserve = on, reserve


@order()
def keep_units(
    world: World,
    call: Call,
    unit: UnitKind,
    count: Annotated[int, Field(ge=0, le=MOST_UNITS, description="0 ends the order.")],
    city_id: CityId,
) -> None:
    """Standing order: that city trains this unit whenever you have fewer than `count` and can pay.
    For settlers, your cities count too. It comes before the governor."""
    nation, city = world.nations[call.seat], own_city(world, call.seat, city_id)
    if count:
        production.check_trainable(world, city, unit)
    nation.quotas = [quota for quota in nation.quotas if quota["unit"] != unit]
    if count:
        nation.quotas.append(Quota(unit=unit, count=count, city_id=city.id))
