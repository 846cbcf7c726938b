"""The deals that a bot proposes. It proposes few, since each one interrupts another player."""

from collections.abc import Iterator

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import answers, prices, stance, trust
from fogline.games.statecraft.bots.diplomacy.appraisal import (
    REPORT_PRICE,
    Bargain,
    appraise,
    foes,
    report_for,
)
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy.records import Terms
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.tables import DAY, RESOURCES, day_of
from fogline.games.statecraft.world.names import nation_name

BETWEEN_OFFERS = 4 * DAY
"""The least time between two offers to the same nation."""
AFTER_SILENCE = 25 * DAY
"""After an offer expires unanswered, the bot makes none to that nation for this long."""
REPEATED_AFTER = 16 * DAY
DAYS_TO_JOIN = 14

Idea = tuple[str, Bargain, str]
"""The kind of offer, its terms, and the text to send with it."""


def make_offer(view: BotView, memory: Memory) -> None:
    """Makes at most one offer, so that two offers never rely on the same money or the same
    promise."""
    busy = {seat for deal in view.own["deals"] for seat in (deal["sender"], deal["to"])}
    free = [other for other in view.others if other not in busy and _is_due(view, memory, other)]
    for nation in sorted(free, key=lambda other: stance.hostility(view, memory, other)):
        memory.not_before["offer", nation] = view.now + 2 * DAY
        for kind, bargain, text in _ideas(view, memory, nation):
            if (
                memory.may((kind, nation), view.now)
                and appraise(view, memory, bargain).shortfall <= 0
                and answers.propose(view, memory, bargain, text)
            ):
                memory.not_before[kind, nation] = view.now + REPEATED_AFTER
                memory.not_before["offer", nation] = view.now + BETWEEN_OFFERS
                return


def _is_due(view: BotView, memory: Memory, nation: Seat) -> bool:
    past = [each for each in view.diplomacy["past_deals"] if each["deal"]["to"] == nation]
    ignored = past and past[-1]["status"] == "lapsed" and view.now - past[-1]["at"] < AFTER_SILENCE
    return memory.may(("offer", nation), view.now) and not ignored and view.days_left > 5


def _ideas(view: BotView, memory: Memory, nation: Seat) -> Iterator[Idea]:
    if nation in view.enemies:
        yield from _peace(view, memory, nation)
        return
    yield from _pact(view, memory, nation)
    yield from _joint_war(view, memory, nation)
    yield from _warning(view, memory, nation)
    yield from _purchase(view, nation)
    if "gave_map" not in view.diplomacy["conduct"][nation] and 0.1 < view.progress < 0.6:
        yield "maps", Bargain(nation, {"map": True}, {"map": True}), "Let us compare our maps."
    if view.relations[nation] == "peace" and memory.plan and not view.allies:
        yield "alliance", Bargain(nation, {}, {}, "alliance"), "You have earned our trust."


def _peace(view: BotView, memory: Memory, nation: Seat) -> Iterator[Idea]:
    if not stance.wants_peace(view, memory, nation):
        return
    gets, gives = _mutual(view, nation)
    if stance.is_outmatched(view, memory):
        if tribute := _affordable(view, prices.budget(view, prices.TRIBUTE_BUDGET)):
            gives["money"] = tribute
        yield "tribute", Bargain(nation, gets, gives, "peace"), "Take this, and leave us in peace."
    else:
        yield "peace", Bargain(nation, gets, gives, "peace"), "This war profits neither of us."


def _pact(view: BotView, memory: Memory, nation: Seat) -> Iterator[Idea]:
    gets, gives = _mutual(view, nation)
    if "keep_out" in gets and view.progress > 0.12:
        text = "Let us leave each other alone, and look elsewhere."
        if "plot" in trust.grounds(view, memory, nation):
            text = "We know what you are planning. Think again."
        yield "pact", Bargain(nation, gets, gives), text


def _joint_war(view: BotView, memory: Memory, nation: Seat) -> Iterator[Idea]:
    relations = view.relations_of(nation)
    enemy = next((foe for foe in foes(view, memory) if relations[foe] == "peace"), None)
    if enemy is None or view.days_left < 25 or nation in foes(view, memory):
        return
    gets = Terms(join_war={"nation": enemy, "by_day": day_of(view.now) + DAYS_TO_JOIN})
    if enemy in view.enemies:
        gives = Terms(money=fee) if (fee := _affordable(view, prices.budget(view) / 2)) else Terms()
    else:
        gives = gets.copy()
    name = nation_name(enemy)
    if enemy == stance.leader(view):
        text = f"{name} is running away with the match. Together we can stop it."
    else:
        text = f"There is enough of {name} for both of us."
    yield f"war on {enemy}", Bargain(nation, gets, gives), text


def _warning(view: BotView, memory: Memory, nation: Seat) -> Iterator[Idea]:
    """Offers to sell an intercepted war plan to its intended victim."""
    for subject in view.others:
        report = report_for(view, memory, subject) if subject != nation else None
        for _, message in trust.intercepted(view, [report] if report else []):
            plan = set_phrases.parse_war_plan(message["said"])
            if report and plan and plan.victim == nation and view.now - report["at"] < 5 * DAY:
                sale = Bargain(nation, {"money": int(0.4 * REPORT_PRICE)}, {"report_on": subject})
                yield "warning", sale, f"You will want to read what {nation_name(subject)} writes."
                break


def _purchase(view: BotView, nation: Seat) -> Iterator[Idea]:
    for resource, row in RESOURCES.items():
        if prices.outlook(view, resource) < 0:
            amount = int(row.storage / 4)
            price = int(round(0.8 * amount * prices.USUAL_PRICE[resource], -1))
            gets = Terms()
            gets[resource] = amount
            text = f"We are short of {row.name.lower()}, and pay in cash."
            yield "purchase", Bargain(nation, gets, {"money": price}), text


def _mutual(view: BotView, nation: Seat) -> tuple[Terms, Terms]:
    """Mutual promises to keep out and not to spy, except those already in force."""
    standing = {(p["giver"], p["holder"], p["kind"]) for p in view.diplomacy["promises"]}
    gets, gives = Terms(), Terms()
    for terms, pair in ((gets, (nation, view.seat)), (gives, (view.seat, nation))):
        if (*pair, "keep_out") not in standing:
            terms["keep_out"] = True
        if (*pair, "no_spying") not in standing:
            terms["no_spying"] = True
    return gets, gives


def _affordable(view: BotView, most: float) -> int:
    return int(min(most, view.own["treasury"]["money"]) // 50 * 50)
