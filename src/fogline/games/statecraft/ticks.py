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
)
from fogline.games.statecraft.sight import look_around
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY

REVIEW_DAYS = 4
"""How often every nation is woken, since money piles up without any one event."""


def next_due(world: World) -> Time:
    return world.hour + 1


def advance(world: World, turn: Turn) -> None:
    if turn.now >= world.hour + 1:
        world.hour += 1
        _pass_hour(world, turn)
        if world.hour % DAY == 0 and not world.result:
            _pass_midnight(world, turn)
        look_around(world)


def _pass_hour(world: World, turn: Turn) -> None:
    for nation in world.living():
        economy.collect(world, nation)
        satellites.sweep(world, turn, nation)
    land.mend(world)
    diplomacy.lapse_offers(world)
    production.produce(world, turn)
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
    elif day % REVIEW_DAYS == 0:
        turn.tell("day", f"Day {day + 1} begins.", wake=[nation.seat for nation in living])
