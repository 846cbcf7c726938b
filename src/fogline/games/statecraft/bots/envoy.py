"""Choosing enemies and friends, and talking to them."""

from fogline.core import Seat
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation, force
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.tables import DAY, Relation

SHORTEST_WAR = 12 * DAY
LONGEST_WAR = 35 * DAY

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
        from_bot = (
            said in (*_PROTESTS, *_REPLIES.values()) or cables.soldiers_told(said) is not None
        )
        fresh = line["to"] == here.seat and sender in here.others and here.now - line["at"] < DAY
        if fresh and not from_bot and memory.once_in(3 * DAY, ("reply", sender), here.now):
            here.attempt("say", text=_REPLIES[here.relations[sender]], to=sender)
