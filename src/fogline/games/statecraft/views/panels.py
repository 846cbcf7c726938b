"""Builds `desk_scene`: the data behind the nation's panels and windows, other than the map."""

import math

from fogline.core import Seat
from fogline.games.statecraft.economy import opinion, production, science
from fogline.games.statecraft.economy.income import city_output, city_room, national_output
from fogline.games.statecraft.intelligence import propaganda, satellites
from fogline.games.statecraft.military import battles
from fogline.games.statecraft.state import Battle, City, Nation, Unit, World
from fogline.games.statecraft.tables import TECHNOLOGIES, Technology
from fogline.games.statecraft.tool_checks import why_not
from fogline.games.statecraft.views.relations import relations
from fogline.games.statecraft.views.view_types import (
    BattleView,
    CampaignView,
    Cause,
    CityView,
    DeskScene,
    LaunchSite,
    Minority,
    OpinionView,
    Politics,
    SpyView,
    TechnologyView,
)
from fogline.games.statecraft.world.land import is_coastal
from fogline.games.statecraft.world.names import city_name
from fogline.games.statecraft.world.sight import place_name

CHAT_SHOWN = 40


def desk_scene(world: World, nation: Nation) -> DeskScene:
    seat, memoize = nation.seat, world.cache.memoize
    without_spies = memoize(("desk", seat), world.cache.revision, lambda: _desk(world, nation))
    spies = [unit for unit in nation.units.values() if unit.kind == "spy"]
    roster = world.cache.revision, [(spy.id, spy.tile, spy.doing) for spy in spies]

    def with_spies() -> DeskScene:
        return {**without_spies, "spies": [_spy(world, spy) for spy in spies]}

    return memoize(("spies", seat), roster, with_spies)


def city_view(world: World, city: City) -> CityView:
    figures = city_output(world, city), city_room(world, city), city.unrest, city.migration
    key = figures, city.started, list(city.queue), city.walls, dict(city.buildings), city.population
    return world.cache.memoize(("city", city.id), key, lambda: _city(world, city))


def causes_view(causes: opinion.Causes) -> list[Cause]:
    return [Cause(label=label, value=round(value)) for label, value in causes if round(value)]


def campaigns(world: World, nation: Nation) -> list[CampaignView]:
    return [
        CampaignView(
            audience=campaign.audience,
            subject=campaign.subject,
            stance=campaign.stance,
            budget=campaign.budget,
            shift=round(campaign.shift),
            heading_for=round(propaganda.full_shift(world, nation.seat, campaign, funded)),
            funded=round(100 * funded),
        )
        for campaign in nation.campaigns
        for funded in [propaganda.funding(world, nation, campaign)]
    ]


def _desk(world: World, nation: Nation) -> DeskScene:
    cities = world.cities_of(nation.seat)
    return DeskScene(
        cities={str(city.id): city_view(world, city) for city in cities},
        technologies=_technologies(world, nation),
        politics=_politics(world, nation, cities),
        spies=[],
        reports=list(nation.reports),
        launch_sites=[_site(world, city) for city in cities if "space_centre" in city.buildings],
        news=list(nation.news),
        chat=nation.chat[-CHAT_SHOWN:],
        battles=[_battle(world, nation, battle) for battle in nation.battles],
        relations=relations(world, nation),
    )


def _city(world: World, city: City) -> CityView:
    output = city_output(world, city)
    return {
        "id": city.id,
        "name": city_name(city.id),
        "capital": world.plots[city.id].capital,
        "coastal": is_coastal(world, city.id),
        "population": round(city.population),
        "room": round(city_room(world, city)),
        "peoples": {str(origin): round(n) for origin, n in city.peoples.items() if round(n)},
        "migration": round(city.migration, 1) + 0.0,
        "unrest": city.unrest,
        "walls": math.ceil(city.walls),
        "money": round(output.money),
        "yields": {resource: round(amount, 1) for resource, amount in output.resources.items()},
        "science": round(output.science * world.research_pace, 1),
        "buildings": dict(city.buildings),
        "queue": production.jobs(city),
    }


def _technologies(world: World, nation: Nation) -> list[TechnologyView]:
    per_day = national_output(world, nation.seat).science
    known = tuple(nation.known)
    costs = world.cache.memoize(("costs", nation.seat), known, lambda: _costs_to_reach(known))
    goals = [nation.goal, *nation.research_queue]
    planned = [step for goal in goals for step in science.steps_to(goal, known)]
    available = science.available(nation)
    views = []
    for name in TECHNOLOGIES:
        view = TechnologyView(id=name, status="known", days=None)
        if name not in known:
            if name in planned:
                view["status"] = "researching" if name == planned[0] else "queued"
            else:
                view["status"] = "available" if name in available else "locked"
            if per_day:
                view["days"] = max(0, math.ceil((costs[name] - nation.science) / per_day))
        views.append(view)
    return views


def _costs_to_reach(known: tuple[Technology, ...]) -> dict[Technology, int]:
    return {
        name: sum(TECHNOLOGIES[step].cost for step in science.steps_to(name, known))
        for name in TECHNOLOGIES
    }


def _politics(world: World, nation: Nation, cities: list[City]) -> Politics:
    return Politics(
        opinions=[_opinion(world, nation.seat, subject.seat) for subject in world.living()],
        unrest=causes_view(opinion.national_unrest(world, nation)),
        minorities=[
            Minority(
                nation=other,
                population=round(sum(city.peoples.get(other, 0.0) for city in cities)),
                policy=policy,
            )
            for other, policy in enumerate(nation.policies)
            if other != nation.seat
        ],
    )


def _opinion(world: World, people: Seat, subject: Seat) -> OpinionView:
    causes = opinion.causes(world, people, subject)
    return OpinionView(nation=subject, total=opinion.total(causes), causes=causes_view(causes))


def _site(world: World, city: City) -> LaunchSite:
    reason = why_not(lambda: satellites.check_launch(world, city))
    return LaunchSite(city_id=city.id, name=city_name(city.id), why_not=reason)


def _spy(world: World, spy: Unit) -> SpyView:
    where = place_name(world, spy.nation, spy.tile)
    if spy.aboard is not None:
        where = f"aboard a launch, {where}"
    elif spy.route:
        where += ", on the move"
    return SpyView(id=spy.id, tile=spy.tile, where=where[0].upper() + where[1:])


def _battle(world: World, nation: Nation, battle: Battle) -> BattleView:
    return BattleView(
        tile=battle.tile,
        enemy=battle.enemy,
        attacking=battle.attacking,
        began=battle.began,
        lost=dict(battle.lost),
        killed=dict(battle.killed),
        walls=battle.walls,
        result=battle.result,
        text=battles.describe(world, nation.seat, battle),
    )
