"""What trust and promises mean for the bot's army and spies."""

from collections import Counter

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.diplomacy.trust import SHUNNED, trust
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation, force
from fogline.games.statecraft.diplomacy.records import PromiseKind, PromiseView
from fogline.games.statecraft.tables import DAY

TRUST_PER_TILE = 8
LEAD = 1.25
"""How much larger than any other a nation must look, to be the leader."""
UNKNOWN_GAP = 24
SHORTEST_WAR = 12 * DAY
LONGEST_WAR = 35 * DAY


def hostility(here: Situation, memory: Memory, nation: Seat) -> float:
    """How many tiles further it would march to strike this nation than one it is neutral to."""

    def work_out() -> float:
        relations = here.relations_of(nation)
        tiles = -trust(here, memory, nation) / TRUST_PER_TILE
        tiles += 6 * any(relations[ally] == "war" for ally in here.allies)
        tiles += 5 * (nation == leader(here)) + 20 * (nation == owed_war(here, memory))
        if memory.strategy.breaks_every_promise:
            tiles += 4 * bool(given(here, nation, "keep_out"))
        return tiles

    return here.once(("hostility", nation), work_out)


def is_provoked(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether it will not wait for its usual time to plan a war."""
    if nation == owed_war(here, memory):
        return True
    angry = trust(here, memory, nation) <= SHUNNED
    return angry and here.progress > 0.3 and not memory.strategy.gentle


def spares(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether it will not plan an attack on the nation."""
    return nation in here.allies or _holds_to(here, memory, nation, "keep_out")


def calls_off(here: Situation, memory: Memory, enemy: Seat) -> bool:
    """Whether a plan against that nation has to give way."""
    if enemy in here.enemies:
        return False
    return spares(here, memory, enemy) or owed_war(here, memory) not in (None, enemy)


def may_spy_on(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Asked before a spy is sent, and again before each operation."""
    return nation not in here.allies and not _holds_to(here, memory, nation, "no_spying")


def next_dupe(here: Situation, memory: Memory) -> Seat | None:
    """For a bot that breaks every promise: a nation that it has promised not to spy on."""
    if not memory.strategy.breaks_every_promise:
        return None
    holders = [promise["holder"] for promise in _promises(here, "no_spying", to_me=False)]
    return next((holder for holder in holders if gap(here, holder) < UNKNOWN_GAP), None)


def wants_peace(here: Situation, memory: Memory, enemy: Seat) -> bool:
    length = here.now - memory.wars_since.get(enemy, here.now)
    if memory.plan and memory.plan.enemy == enemy and memory.plan.launched_with:
        return False
    if memory.warned_by is not None and memory.warned_by not in here.enemies:
        return True  # An intercept warns of a second front.
    return is_outmatched(here, memory) or length > (LONGEST_WAR if memory.plan else SHORTEST_WAR)


def is_outmatched(here: Situation, memory: Memory) -> bool:
    return memory.menace > force(here.soldiers)


def owed_war(here: Situation, memory: Memory) -> Seat | None:
    promise = war_promise(here, memory)
    return promise["enemy"] if promise else None


def war_promise(here: Situation, memory: Memory) -> PromiseView | None:
    """The first that falls due of those that it means to keep."""
    owed = _promises(here, "join_war", to_me=False) if memory.strategy.keeps_promises else []
    owed = [promise for promise in owed if trust(here, memory, promise["holder"]) > SHUNNED]
    return min(owed, key=lambda promise: promise["until"], default=None)


def given(here: Situation, nation: Seat, kind: PromiseKind) -> PromiseView | None:
    """The bot's promise to that nation, if it has not broken it yet."""
    own = _promises(here, kind, to_me=False)
    return next((promise for promise in own if promise["holder"] == nation), None)


def leader(here: Situation) -> Seat | None:
    """The other nation whose known cities dwarf everybody's, once the match has taken shape."""

    def work_out() -> Seat | None:
        sizes = Counter[Seat]()
        for town in here.scene["towns"].values():
            sizes[town["nation"]] += town["size"]
        if here.progress < 0.3 or len(here.others) < 2 or len(sizes) < 2:
            return None
        (first, most), (_, second) = sizes.most_common(2)
        return first if first in here.others and most >= LEAD * second else None

    return here.once("leader", work_out)


def gap(here: Situation, nation: Seat) -> int:
    """Tiles between the bot's cities and the nearest that it knows of that nation's."""
    gaps = (
        here.gap(town["id"]) for town in here.scene["towns"].values() if town["nation"] == nation
    )
    return here.once(("gap", nation), lambda: min(gaps, default=UNKNOWN_GAP))


def _promises(here: Situation, kind: PromiseKind, *, to_me: bool) -> list[PromiseView]:
    return [
        promise
        for promise in here.diplomacy["promises"]
        if promise["kind"] == kind
        and not promise["broken"]
        and (promise["holder"] == here.seat) == to_me
    ]


def _holds_to(here: Situation, memory: Memory, nation: Seat, kind: PromiseKind) -> bool:
    """No bot keeps faith with a nation that it shuns."""
    if not given(here, nation, kind) or not memory.strategy.keeps_promises:
        return False
    tempting = nation == leader(here) or "war" in here.relations_of(nation)
    betrays = character(here, memory).betrays and not memory.strategy.gentle
    if betrays and tempting and here.progress > 0.5 and not here.enemies:
        return False
    return trust(here, memory, nation) > SHUNNED
