"""Choosing enemies and friends, and talking to them."""

import re

from fogline.core import Seat
from fogline.games.statecraft.bots.memory import Memory, Plan
from fogline.games.statecraft.bots.situation import Situation, force
from fogline.games.statecraft.tables import DAY, Relation
from fogline.games.statecraft.views.shapes import TownView
from fogline.games.statecraft.world.hexes import distance
from fogline.games.statecraft.world.names import city_name, nation_name

FURTHEST_WAR = 16
SHORTEST_WAR = 12 * DAY
LONGEST_WAR = 35 * DAY
STALE_PLAN = 30 * DAY
GRUDGE = -15
"""An opinion so low that the bot will not wait for its usual time to plan a war."""

PLAN_TOLD = re.compile(r"attack (\w+) at (\w+)")
ARMY_TOLD = re.compile(r"We have (\d+) soldiers")

_PROTESTS = (
    "We caught your saboteurs. We will not forget it.",
    "Our fields burn, and the trail leads to you.",
    "Call off your agents, or answer for them.",
)
_REPLIES: dict[Relation | None, str] = {
    "war": "If you want peace, put it in a treaty.",
    "peace": "We wish you nothing but well. Our envoys will weigh any treaty you send.",
    "alliance": "You can count on us. We will keep you told of our plans.",
}


def answer_offers(here: Situation, memory: Memory) -> None:
    for offer in here.own["offers"]:
        other = offer["sender"]
        if offer["to"] == here.seat:
            wants = _wants_peace if offer["treaty"] == "peace" else _wants_alliance
            accept = wants(here, memory, other)
            here.attempt("answer_offer", nation=other, accept=accept)
            if accept and offer["treaty"] == "alliance":
                memory.not_before.pop("dispatch", None)


def conduct_affairs(here: Situation, memory: Memory) -> None:
    _keep_count_of_wars(here, memory)
    _review_plan(here, memory)
    for other in here.others:
        relation = here.relations[other]
        if relation == "war":
            if _wants_peace(here, memory, other) and memory.once_in(
                10 * DAY, ("sue", other), here.now
            ):
                here.attempt("offer_treaty", nation=other, treaty="peace")
        elif relation == "alliance":
            if len(here.others) == len(here.allies) or here.opinion(other) < 5:
                here.attempt("leave_alliance", nation=other)
        elif _courts(here, memory, other):
            here.attempt("offer_treaty", nation=other, treaty="alliance")
    _protest(here, memory)
    _reply(here, memory)
    if memory.once_in(15 * DAY, "dispatch", here.now):
        _tell_plans(here, memory)


def declare(here: Situation, enemy: Seat) -> bool:
    if not here.attempt("declare_war", nation=enemy):
        return False
    wronged = here.opinion(enemy) < 0
    reason = "has wronged us for the last time" if wronged else "holds land that should be ours"
    here.attempt("say", text=f"{nation_name(enemy)} {reason}.")
    return True


def rival(here: Situation, memory: Memory) -> Seat | None:
    """The nation that it most wishes ill."""
    if memory.plan:
        return memory.plan.enemy
    town = min(here.rival_towns, key=lambda town: _reluctance(here, town), default=None)
    return town["nation"] if town else None


def _keep_count_of_wars(here: Situation, memory: Memory) -> None:
    for other in memory.wars_since.keys() - set(here.enemies):
        memory.not_before["war", other] = here.now + 25 * DAY
        if memory.plan and memory.plan.enemy == other:
            memory.plan = None
    memory.wars_since = {other: memory.wars_since.get(other, here.now) for other in here.enemies}


def _review_plan(here: Situation, memory: Memory) -> None:
    if plan := memory.plan:
        held = any(t["id"] == plan.city and t["nation"] == plan.enemy for t in here.rival_towns)
        distracted = bool(here.enemies) and plan.enemy not in here.enemies
        if held and not distracted and here.now - plan.made < STALE_PLAN:
            return
        memory.plan = None
    first_war = memory.strategy.first_war
    if first_war is None:
        return
    ready = here.progress >= first_war * (1 + 2 * memory.patience) and here.days_left > 15
    targets = [
        town
        for town in here.rival_towns
        if _is_fair_game(here, memory, town["nation"], ready)
        and not (memory.strategy.gentle and town["capital"])
        and memory.may(("unreachable", town["id"]), here.now)
        and (not first_war or _gap(here, town) <= FURTHEST_WAR)
    ]
    if targets:
        if memory.strategy.is_rushing(here.progress):
            targets = [town for town in targets if town["capital"]] or targets
        town = min(targets, key=lambda town: _reluctance(here, town))
        memory.plan = Plan(town["nation"], town["id"], here.now)
        memory.not_before.pop("dispatch", None)


def _is_fair_game(here: Situation, memory: Memory, nation: Seat, ready: bool) -> bool:
    if here.enemies:
        return nation in here.enemies
    provoked = here.opinion(nation) <= GRUDGE and here.progress > 0.3 and not memory.strategy.gentle
    return (ready or provoked) and memory.may(("war", nation), here.now)


def _reluctance(here: Situation, town: TownView) -> float:
    """Near cities tempt it, and so do those of disliked nations and of its allies' enemies."""
    relations = here.shared["nations"][town["nation"]]["relations"]
    fights_ally = any(relations[ally] == "war" for ally in here.allies)
    liking = here.opinion(town["nation"]) / 6
    return _gap(here, town) + liking - 2 * town["capital"] - 6 * fights_ally


def _gap(here: Situation, town: TownView) -> int:
    return min(distance(city["id"], town["id"]) for city in here.cities)


def _wants_peace(here: Situation, memory: Memory, other: Seat) -> bool:
    length = here.now - memory.wars_since.get(other, here.now)
    if memory.plan and memory.plan.enemy == other and memory.plan.launched_with:
        return False
    outmatched = memory.menace > force(here.soldiers)
    return outmatched or length > (LONGEST_WAR if memory.plan else SHORTEST_WAR)


def _wants_alliance(here: Situation, memory: Memory, other: Seat) -> bool:
    """It always leaves itself somebody to fight."""
    marked = memory.plan is not None and memory.plan.enemy == other
    return not marked and here.opinion(other) >= 5 and len(here.allies) + 1 < len(here.others)


def _courts(here: Situation, memory: Memory, other: Seat) -> bool:
    alone = memory.plan is not None and not here.allies
    return (
        alone
        and _wants_alliance(here, memory, other)
        and memory.once_in(30 * DAY, "court", here.now)
    )


def _protest(here: Situation, memory: Memory) -> None:
    for line in here.desk["news"][-8:]:
        suspect = line["suspect"]
        if suspect is not None and memory.once_in(45 * DAY, ("protest", suspect), here.now):
            here.attempt("say", text=memory.chance.choice(_PROTESTS), to=suspect)


def _reply(here: Situation, memory: Memory) -> None:
    """It answers a person's private line, and lies to one whom it means to attack."""
    for line in here.own["messages"]:
        sender, said = line["sender"], line["said"]
        from_bot = said in (*_PROTESTS, *_REPLIES.values()) or ARMY_TOLD.search(said)
        fresh = line["to"] == here.seat and sender in here.others and here.now - line["at"] < DAY
        if fresh and not from_bot and memory.once_in(3 * DAY, ("reply", sender), here.now):
            here.attempt("say", text=_REPLIES[here.relations[sender]], to=sender)


def _tell_plans(here: Situation, memory: Memory) -> None:
    """The truth, to each ally, or for want of one to its own staff."""
    if memory.plan:
        aim = f"We will attack {nation_name(memory.plan.enemy)} at {city_name(memory.plan.city)}."
    else:
        aim = "We plan no war for now."
    text = f"{aim} We have {len(here.soldiers)} soldiers in {len(here.cities)} cities."
    for reader in here.allies or [here.seat]:
        here.attempt("say", text=text.replace(" 1 cities", " 1 city"), to=reader)
