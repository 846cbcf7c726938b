"""What happens each hour, and each midnight, in order."""

from fogline.core import Time, Turn
from fogline.games.statecraft import victory, wakeups
from fogline.games.statecraft.diplomacy import borders, promises, proposals, treaties
from fogline.games.statecraft.economy import governor, income, population, production, science
from fogline.games.statecraft.intelligence import espionage, propaganda, satellites
from fogline.games.statecraft.military import battles, bomb, combat, movement
from fogline.games.statecraft.mission import progress
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world import land
from fogline.games.statecraft.world.sight import update_sight

_DAYS_BETWEEN_DATES = 4


def next_due(world: World) -> Time:
    return world.hour + 1


def advance(world: World, turn: Turn) -> None:
    if turn.now >= world.hour + 1:
        world.hour += 1
        _pass_hour(world, turn)
        if world.hour % DAY == 0 and not world.result:
            _pass_midnight(world, turn)
        update_sight(world)
        if world.mission and not world.result:
            progress.review(world, turn)
            victory.after_mission(world, turn, world.mission)
        if not world.result:
            _alert_and_wake(world, turn)


def _pass_hour(world: World, turn: Turn) -> None:
    for nation in world.living():
        income.collect(world, nation)
        satellites.sweep(world, turn, nation)
    land.expire_conditions(world)
    treaties.expire_offers(world)
    proposals.expire(world, turn)
    promises.expire(world, turn)
    production.produce(world, turn)
    for nation in world.living():
        if nation.governor or nation.quotas:
            governor.spend(world, nation)
    movement.march(world, turn)
    update_sight(world)
    if not world.result:
        combat.fight(world, turn)
    for nation in world.nations:
        if nation.battles:
            battles.report(world, turn, nation)


def _pass_midnight(world: World, turn: Turn) -> None:
    living = world.living()
    for nation in living:
        income.settle_upkeep(world, turn, nation)
        combat.heal(world, nation)
        science.study(world, turn, nation)
        propaganda.broadcast(world, nation)
        bomb.enrich(world, turn, nation)
        espionage.watch_for_spies(world, turn, nation)
        borders.watch(world, turn, nation)
    population.advance_day(world)
    day = world.hour // DAY
    if day >= world.last_day:
        victory.finish(world, turn)
    elif day % _DAYS_BETWEEN_DATES == 0:
        turn.tell("day", f"Day {day + 1} begins.", wake=())


def _alert_and_wake(world: World, turn: Turn) -> None:
    for nation in world.living():
        if "war" in nation.relations:
            combat.watch_approaches(world, turn, nation)
    wakeups.wake_for_reviews(world, turn)
