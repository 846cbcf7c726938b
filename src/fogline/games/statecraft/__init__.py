"""Statecraft: nations on a hex map, where what you know decides the match."""

from fogline.core import Clock, Game, Scorecard, Seating
from fogline.games.statecraft import time_steps, victory
from fogline.games.statecraft.bots import BOTS
from fogline.games.statecraft.briefing import BRIEFING
from fogline.games.statecraft.diplomacy import accusations, chat, deals, treaties
from fogline.games.statecraft.disguise import disguise
from fogline.games.statecraft.economy import population, production, science
from fogline.games.statecraft.economy.standing_orders import (
    keep_units,
    queue_research,
    set_governor,
)
from fogline.games.statecraft.intelligence import (
    espionage,
    forgery,
    propaganda,
    reports,
    satellites,
)
from fogline.games.statecraft.migrations import MIGRATIONS
from fogline.games.statecraft.military import bomb, orders
from fogline.games.statecraft.settings import StatecraftSettings
from fogline.games.statecraft.state import World
from fogline.games.statecraft.views import inspect_tools, match_views, unit_tools
from fogline.games.statecraft.views.assets import asset
from fogline.games.statecraft.world.initial_state import rename, set_up

HOURS_A_SECOND = 2.0
SCORECARD = Scorecard(
    labels={
        "cities": "Cities at the end",
        "sabotage": "Acts of sabotage",
        "spy_city": "Cities spied on",
        "spy_comms": "Communications tapped",
        "campaign": "Propaganda campaigns",
        "satellite": "Satellites launched",
        "war": "Wars declared",
        "capture": "Cities captured",
        "bomb": "Nuclear strikes",
        "deal": "Deals made",
        "forgery": "Reports forged",
        "promises_kept": "Promises kept",
        "promises_broken": "Promises broken",
        "lies_told": "Lies told",
        "lies_believed": "Its lies that were believed",
    },
    explain_ranks=lambda world: (
        "A conqueror comes first and the defeated come last, whatever their scores."
    ),
)

GAME = Game(
    id="statecraft",
    title="Statecraft",
    summary="Build a nation on a hex map, and win with spies, sabotage and lies.",
    briefing=BRIEFING,
    settings=StatecraftSettings,
    seating=Seating(2, 6, StatecraftSettings.usual_seats, limits=StatecraftSettings.seat_limits),
    state=World,
    version=3,
    migrations=MIGRATIONS,
    setup=set_up,
    tools=[
        inspect_tools.inspect_tile,
        inspect_tools.inspect_city,
        inspect_tools.survey,
        inspect_tools.read_desk,
        unit_tools.list_orders,
        unit_tools.plan_route,
        orders.move,
        orders.halt,
        orders.explore,
        orders.found_city,
        orders.bombard,
        orders.pillage,
        orders.dig_trenches,
        orders.board,
        orders.disband,
        production.train,
        production.build,
        production.cancel_production,
        science.research,
        queue_research,
        set_governor,
        keep_units,
        population.set_policy,
        treaties.declare_war,
        treaties.offer_treaty,
        treaties.answer_offer,
        treaties.leave_alliance,
        deals.propose_deal,
        deals.answer_deal,
        accusations.accuse,
        accusations.deny,
        chat.say,
        espionage.sabotage,
        espionage.spy_city,
        espionage.spy_comms,
        reports.pass_report,
        forgery.forge_report,
        satellites.launch_satellite,
        propaganda.start_campaign,
        propaganda.stop_campaign,
        bomb.nuclear_strike,
    ],
    phase=lambda world: "finished" if world.result else "playing",
    role=lambda world, seat: "nation" if world.nations[seat].alive else "defeated",
    outcome=victory.outcome,
    rename=rename,
    clock=Clock(
        unit="hour",
        speed=lambda world, attention: HOURS_A_SECOND,
        host_speeds=(0.5, 1.0, 2.0, 4.0, 8.0),
        orders_while_paused=True,
        can_act=lambda world, seat: world.nations[seat].alive,
    ),
    next_due=time_steps.next_due,
    advance=time_steps.advance,
    shared_view=match_views.shared_view,
    seat_view=match_views.seat_view,
    secret_view=match_views.secret_view,
    assets=asset,
    bots=BOTS,
    scorecard=SCORECARD,
    disguise=disguise,
    quick_settings=(
        {"start": "developed", "days": 12, "spy_detection": True},
        {"days": 8},
        {"start": "mission", "days": 8},
    ),
)
