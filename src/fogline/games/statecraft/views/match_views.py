"""Builds the three views: the shared one, a nation's own, and the all-seeing one."""

from typing import NamedTuple

from fogline.core import Seat
from fogline.games.statecraft import victory
from fogline.games.statecraft.economy import governor, science
from fogline.games.statecraft.economy.income import national_output, upkeep
from fogline.games.statecraft.mission.story import mission_view, to_do_line
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import day_of
from fogline.games.statecraft.views import digest, panels, relations, scene
from fogline.games.statecraft.views.view_types import (
    CampaignView,
    MapSize,
    NationView,
    Research,
    SatelliteView,
    Score,
    SeatView,
    SecretView,
    SharedView,
    StandingOrders,
    Stock,
    Treasury,
)
from fogline.games.statecraft.world.names import nation_name

MESSAGES_SHOWN = 3


class _Summary(NamedTuple):
    research: Research
    score: Score
    satellites: list[SatelliteView]
    campaigns: list[CampaignView]
    orders: StandingOrders


def shared_view(world: World) -> SharedView:
    return SharedView(
        day=min(day_of(world.hour), world.last_day),
        last_day=world.last_day,
        map=MapSize(width=world.width, height=world.height),
        nations=[
            NationView(
                nation=nation.seat,
                name=nation_name(nation.seat),
                player=nation.player,
                alive=nation.alive,
                relations=list(nation.relations),
            )
            for nation in world.nations
        ],
        result=world.result,
        public_chat_scene=list(world.public_chat),
        declassified_scene=list(world.timeline) if world.result else [],
    )


def seat_view(world: World, seat: Seat) -> SeatView:
    nation, cache = world.nations[seat], world.cache
    output, costs = national_output(world, seat), upkeep(world, seat)
    standing = cache.memoize(("standing", seat), cache.revision, lambda: _summary(world, nation))
    map_scene, desk_scene = scene.seat_scene(world, seat), panels.desk_scene(world, nation)
    offers = [offer for offer in world.offers if seat in (offer["sender"], offer["to"])]
    deals = relations.open_deals(world, seat)
    money = int(nation.money)
    spare = 0 if nation.governor and governor.has_projects(world, nation) else money
    summarised = cache.revision, map_scene["units"], map_scene["foreign"], map_scene["towns"]
    view = SeatView(
        treasury=Treasury(
            money=money,
            output=round(output.money),
            propaganda=sum(campaign.budget for campaign in nation.campaigns),
        ),
        resources={
            name: Stock(stock=int(stock), made=round(output.resources[name], 1), upkeep=costs[name])
            for name, stock in nation.stocks.items()
        },
        research=standing.research,
        score=standing.score,
        uranium=int(nation.uranium),
        offers=offers,
        deals=deals,
        satellites=standing.satellites,
        campaigns=standing.campaigns,
        standing_orders=standing.orders,
        to_do=digest.to_do(seat, spare, standing.research, offers, deals, map_scene, desk_scene),
        digest=cache.memoize(
            ("digest", seat),
            summarised,
            lambda: digest.digest(seat, world.hour, map_scene, desk_scene),
        ),
        messages=desk_scene["chat"][-MESSAGES_SHOWN:],
        scene=map_scene,
        desk_scene=desk_scene,
    )
    if world.mission and world.mission.player == seat:
        view["mission"] = mission_view(world, world.mission)
        view["to_do"].insert(0, to_do_line(view["mission"]))
    return view


def secret_view(world: World) -> SecretView:
    memoize, seats = world.cache.memoize, range(len(world.nations))
    view = SecretView(
        scene=scene.whole_scene(world),
        standings=memoize(
            "scores", world.cache.revision, lambda: [victory.score(world, s) for s in seats]
        ),
        timeline_scene=memoize("timeline", len(world.timeline), lambda: list(world.timeline)),
    )
    if world.mission:
        view["mission"] = mission_view(world, world.mission)
    return view


def _summary(world: World, nation: Nation) -> _Summary:
    steps = science.steps_to(nation.goal, nation.known)
    return _Summary(
        Research(
            current=steps[0] if steps else None,
            goal=nation.goal,
            science=int(nation.science),
            per_day=round(national_output(world, nation.seat).science, 1),
            available=science.available(nation),
        ),
        victory.score(world, nation.seat),
        [
            SatelliteView(city_id=s.city_id, next_sweep=s.next_sweep, last_spot=s.last_spot)
            for s in nation.satellites
        ],
        panels.campaigns(world, nation),
        StandingOrders(
            research_queue=list(nation.research_queue),
            governor=nation.governor,
            reserve=nation.reserve,
            keep_units=list(nation.quotas),
        ),
    )
