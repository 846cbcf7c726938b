"""The deals that a bot proposes. It asks seldom, since each offer wants somebody's attention."""

from collections.abc import Iterator

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import answers, prices, stance, trust
from fogline.games.statecraft.bots.diplomacy.appraisal import (
    REPORT_PRICE,
    Bargain,
    appraise,
    foes,
    report_for,
)
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.records import Terms
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.tables import DAY, RESOURCES, day_of
from fogline.games.statecraft.world.names import nation_name

BETWEEN_OFFERS = 4 * DAY
"""To one nation."""
AFTER_SILENCE = 25 * DAY
"""It leaves a nation alone for so long once an offer has lapsed unanswered."""
REPEATED_AFTER = 16 * DAY
DAYS_TO_JOIN = 14

Idea = tuple[str, Bargain, str]
"""What kind of offer it is, the offer, and the words to go with it."""


def make_offer(here: Situation, memory: Memory) -> None:
    """At most one, so that no two offers count on the same money or the same free hand."""
    busy = {seat for deal in here.own["deals"] for seat in (deal["sender"], deal["to"])}
    free = [other for other in here.others if other not in busy and _is_due(here, memory, other)]
    for nation in sorted(free, key=lambda other: stance.hostility(here, memory, other)):
        memory.not_before["offer", nation] = here.now + 2 * DAY
        for kind, bargain, text in _ideas(here, memory, nation):
            if (
                memory.may((kind, nation), here.now)
                and appraise(here, memory, bargain).shortfall <= 0
                and answers.propose(here, memory, bargain, text)
            ):
                memory.not_before[kind, nation] = here.now + REPEATED_AFTER
                memory.not_before["offer", nation] = here.now + BETWEEN_OFFERS
                return


def _is_due(here: Situation, memory: Memory, nation: Seat) -> bool:
    past = [each for each in here.diplomacy["past_deals"] if each["deal"]["to"] == nation]
    ignored = past and past[-1]["status"] == "lapsed" and here.now - past[-1]["at"] < AFTER_SILENCE
    return memory.may(("offer", nation), here.now) and not ignored and here.days_left > 5


def _ideas(here: Situation, memory: Memory, nation: Seat) -> Iterator[Idea]:
    if nation in here.enemies:
        yield from _peace(here, memory, nation)
        return
    yield from _pact(here, memory, nation)
    yield from _joint_war(here, memory, nation)
    yield from _warning(here, memory, nation)
    yield from _purchase(here, nation)
    if "gave_map" not in here.diplomacy["conduct"][nation] and 0.1 < here.progress < 0.6:
        yield "maps", Bargain(nation, {"map": True}, {"map": True}), "Let us compare our maps."
    if here.relations[nation] == "peace" and memory.plan and not here.allies:
        yield "alliance", Bargain(nation, {}, {}, "alliance"), "You have earned our trust."


def _peace(here: Situation, memory: Memory, nation: Seat) -> Iterator[Idea]:
    if not stance.wants_peace(here, memory, nation):
        return
    gets, gives = _mutual(here, nation)
    if stance.is_outmatched(here, memory):
        if tribute := _affordable(here, prices.budget(here, prices.TRIBUTE_BUDGET)):
            gives["money"] = tribute
        yield "tribute", Bargain(nation, gets, gives, "peace"), "Take this, and leave us in peace."
    else:
        yield "peace", Bargain(nation, gets, gives, "peace"), "This war profits neither of us."


def _pact(here: Situation, memory: Memory, nation: Seat) -> Iterator[Idea]:
    gets, gives = _mutual(here, nation)
    if "keep_out" in gets and here.progress > 0.12:
        text = "Let us leave each other alone, and look elsewhere."
        if "plot" in trust.grounds(here, memory, nation):
            text = "We know what you are planning. Think again."
        yield "pact", Bargain(nation, gets, gives), text


def _joint_war(here: Situation, memory: Memory, nation: Seat) -> Iterator[Idea]:
    relations = here.relations_of(nation)
    enemy = next((foe for foe in foes(here, memory) if relations[foe] == "peace"), None)
    if enemy is None or here.days_left < 25 or nation in foes(here, memory):
        return
    gets = Terms(join_war={"nation": enemy, "by_day": day_of(here.now) + DAYS_TO_JOIN})
    if enemy in here.enemies:
        gives = Terms(money=fee) if (fee := _affordable(here, prices.budget(here) / 2)) else Terms()
    else:
        gives = gets.copy()
    name = nation_name(enemy)
    if enemy == stance.leader(here):
        text = f"{name} is running away with the match. Together we can stop it."
    else:
        text = f"There is enough of {name} for both of us."
    yield f"war on {enemy}", Bargain(nation, gets, gives), text


def _warning(here: Situation, memory: Memory, nation: Seat) -> Iterator[Idea]:
    """An intercept is sold to the nation that it threatens."""
    for subject in here.others:
        report = report_for(here, memory, subject) if subject != nation else None
        for _, message in trust.intercepted(here, [report] if report else []):
            plan = cables.war_plan_told(message["said"])
            if report and plan and plan.victim == nation and here.now - report["at"] < 5 * DAY:
                sale = Bargain(nation, {"money": int(0.4 * REPORT_PRICE)}, {"report_on": subject})
                yield "warning", sale, f"You will want to read what {nation_name(subject)} writes."
                break


def _purchase(here: Situation, nation: Seat) -> Iterator[Idea]:
    for resource, row in RESOURCES.items():
        if prices.outlook(here, resource) < 0:
            amount = int(row.storage / 4)
            price = int(round(0.8 * amount * prices.USUAL_PRICE[resource], -1))
            gets = Terms()
            gets[resource] = amount
            text = f"We are short of {row.name.lower()}, and pay in cash."
            yield "purchase", Bargain(nation, gets, {"money": price}), text


def _mutual(here: Situation, nation: Seat) -> tuple[Terms, Terms]:
    """Both promises in both directions, leaving out any that stands."""
    standing = {(p["giver"], p["holder"], p["kind"]) for p in here.diplomacy["promises"]}
    gets, gives = Terms(), Terms()
    for terms, pair in ((gets, (nation, here.seat)), (gives, (here.seat, nation))):
        if (*pair, "keep_out") not in standing:
            terms["keep_out"] = True
        if (*pair, "no_spying") not in standing:
            terms["no_spying"] = True
    return gets, gives


def _affordable(here: Situation, most: float) -> int:
    return int(min(most, here.own["treasury"]["money"]) // 50 * 50)
