"""What happens each hour, and each midnight, in order."""

from fogline.core import Time, Turn
from fogline.games.statecraft import (
    bomb,
    combat,
    diplomacy,
    economy,
    espionage,
    land,
    marching,
    peoples,
    production,
    propaganda,
    satellites,
    science,
    victory,
    wakeups,
)
from fogline.games.statecraft.sight import look_around
from fogline.games.statecraft.standing import spending
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY

_DAYS_BETWEEN_DATES = 4


def next_due(world: World) -> Time:
    return world.hour + 1


def advance(world: World, turn: Turn) -> None:
    if turn.now >= world.hour + 1:
        world.hour += 1
        _pass_hour(world, turn)
        if world.hour % DAY == 0 and not world.result:
            _pass_midnight(world, turn)
        look_around(world)
        if not world.result:
            _keep_watch(world, turn)


def _pass_hour(world: World, turn: Turn) -> None:
    for nation in world.living():
        economy.collect(world, nation)
        satellites.sweep(world, turn, nation)
    land.mend(world)
    diplomacy.lapse_offers(world)
    production.produce(world, turn)
    for nation in world.living():
        if nation.governor or nation.quotas:
            spending.spend(world, nation)
    marching.march(world, turn)
    look_around(world)
    if not world.result:
        combat.fight(world, turn)


def _pass_midnight(world: World, turn: Turn) -> None:
    living = world.living()
    for nation in living:
        economy.close_the_day(world, turn, nation)
        combat.heal(world, nation)
        science.study(world, turn, nation)
        propaganda.broadcast(world, nation)
        bomb.enrich(world, turn, nation)
        espionage.watch_for_spies(world, turn, nation)
    peoples.live_a_day(world)
    day = world.hour // DAY
    if day >= world.last_day:
        victory.finish(world, turn)
    elif day % _DAYS_BETWEEN_DATES == 0:
        turn.tell("day", f"Day {day + 1} begins.", wake=())


def _keep_watch(world: World, turn: Turn) -> None:
    for nation in world.living():
        if "war" in nation.relations:
            combat.watch_approaches(world, turn, nation)
    wakeups.hold_reviews(world, turn)
