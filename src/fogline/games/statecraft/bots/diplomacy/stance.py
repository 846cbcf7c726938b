"""How trust and promises limit whom the bot attacks and spies on."""

from collections import Counter

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView, force
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.diplomacy.trust import SHUNNED, trust
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy.records import PromiseKind, PromiseView
from fogline.games.statecraft.tables import DAY

TRUST_PER_TILE = 8
LEAD = 1.25
"""How much larger than any other a nation must look, to be the leader."""
UNKNOWN_GAP = 24
SHORTEST_WAR = 12 * DAY
LONGEST_WAR = 35 * DAY


def hostility(view: BotView, memory: Memory, nation: Seat) -> float:
    """How many extra tiles the bot would march to attack this nation rather than a neutral one."""

    def compute() -> float:
        relations = view.relations_of(nation)
        tiles = -trust(view, memory, nation) / TRUST_PER_TILE
        tiles += 6 * any(relations[ally] == "war" for ally in view.allies)
        tiles += 5 * (nation == leader(view)) + 20 * (nation == owed_war(view, memory))
        if memory.strategy.breaks_every_promise:
            tiles += 4 * bool(given(view, nation, "keep_out"))
        return tiles

    return view.cached(("hostility", nation), compute)


def is_provoked(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether the bot would plan a war on this nation earlier in the match than usual."""
    if nation == owed_war(view, memory):
        return True
    angry = trust(view, memory, nation) <= SHUNNED
    return angry and view.progress > 0.3 and not memory.strategy.gentle


def spares(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether an alliance or a promise stops the bot from attacking the nation."""
    return nation in view.allies or _holds_to(view, memory, nation, "keep_out")


def calls_off(view: BotView, memory: Memory, enemy: Seat) -> bool:
    """Whether the bot must abandon its plan to attack this nation."""
    if enemy in view.enemies:
        return False
    return spares(view, memory, enemy) or owed_war(view, memory) not in (None, enemy)


def may_spy_on(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Checked before a spy is sent, and again before each operation."""
    return nation not in view.allies and not _holds_to(view, memory, nation, "no_spying")


def nation_to_betray(view: BotView, memory: Memory) -> Seat | None:
    """For a bot that breaks every promise: a nation that it has promised not to spy on."""
    if not memory.strategy.breaks_every_promise:
        return None
    holders = [promise["holder"] for promise in _promises(view, "no_spying", to_me=False)]
    return next((holder for holder in holders if gap(view, holder) < UNKNOWN_GAP), None)


def wants_peace(view: BotView, memory: Memory, enemy: Seat) -> bool:
    length = view.now - memory.wars_since.get(enemy, view.now)
    if memory.plan and memory.plan.enemy == enemy and memory.plan.launched_with:
        return False
    if memory.warned_by is not None and memory.warned_by not in view.enemies:
        return True  # An intercept warns of a second front.
    return is_outmatched(view, memory) or length > (LONGEST_WAR if memory.plan else SHORTEST_WAR)


def is_outmatched(view: BotView, memory: Memory) -> bool:
    return memory.threat > force(view.soldiers)


def owed_war(view: BotView, memory: Memory) -> Seat | None:
    promise = war_promise(view, memory)
    return promise["enemy"] if promise else None


def war_promise(view: BotView, memory: Memory) -> PromiseView | None:
    """The bot's most urgent promise to join a war, among those that it intends to keep."""
    owed = _promises(view, "join_war", to_me=False) if memory.strategy.keeps_promises else []
    owed = [promise for promise in owed if trust(view, memory, promise["holder"]) > SHUNNED]
    return min(owed, key=lambda promise: promise["until"], default=None)


def given(view: BotView, nation: Seat, kind: PromiseKind) -> PromiseView | None:
    """The bot's promise to that nation, if it has not broken it yet."""
    own = _promises(view, kind, to_me=False)
    return next((promise for promise in own if promise["holder"] == nation), None)


def leader(view: BotView) -> Seat | None:
    """The rival whose known cities are clearly the largest, or None. Always None early in the
    match."""

    def compute() -> Seat | None:
        sizes = Counter[Seat]()
        for town in view.scene["towns"].values():
            sizes[town["nation"]] += town["size"]
        if view.progress < 0.3 or len(view.others) < 2 or len(sizes) < 2:
            return None
        (first, most), (_, second) = sizes.most_common(2)
        return first if first in view.others and most >= LEAD * second else None

    return view.cached("leader", compute)


def gap(view: BotView, nation: Seat) -> int:
    """Tiles between the bot's cities and the nearest that it knows of that nation's."""
    gaps = (
        view.gap(town["id"]) for town in view.scene["towns"].values() if town["nation"] == nation
    )
    return view.cached(("gap", nation), lambda: min(gaps, default=UNKNOWN_GAP))


def _promises(view: BotView, kind: PromiseKind, *, to_me: bool) -> list[PromiseView]:
    return [
        promise
        for promise in view.diplomacy["promises"]
        if promise["kind"] == kind
        and not promise["broken"]
        and (promise["holder"] == view.seat) == to_me
    ]


def _holds_to(view: BotView, memory: Memory, nation: Seat, kind: PromiseKind) -> bool:
    """Whether the bot has made this promise and will honour it. It never does below `SHUNNED`."""
    if not given(view, nation, kind) or not memory.strategy.keeps_promises:
        return False
    tempting = nation == leader(view) or "war" in view.relations_of(nation)
    betrays = character(view, memory).betrays and not memory.strategy.gentle
    if betrays and tempting and view.progress > 0.5 and not view.enemies:
        return False
    return trust(view, memory, nation) > SHUNNED
