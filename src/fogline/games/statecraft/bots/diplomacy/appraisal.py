"""What a deal is worth to a bot. All but goods are weighed in days of its own output."""

from collections.abc import Iterator
from typing import NamedTuple

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import prices, speech, stance, trust
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.military import war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.promises import PROMISE_DAYS
from fogline.games.statecraft.diplomacy.records import GOODS, Terms, WarPact
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import DAY, RESOURCES, Treaty
from fogline.games.statecraft.world.names import nation_name

REPORT_PRICE = 300.0
FRESH_REPORT = 12 * DAY
DAYS_TO_MUSTER = 6


class Bargain(NamedTuple):
    """A deal from the bot's side."""

    nation: Seat
    gets: Terms
    gives: Terms
    treaty: Treaty | None = None


class Verdict(NamedTuple):
    shortfall: float
    """Millions more that the bot would need. It agrees if this is 0 or less."""
    why: str = ""


class Cost(NamedTuple):
    days: float
    why: str


NEVER = float("inf")


def appraise(here: Situation, memory: Memory, bargain: Bargain) -> Verdict:
    nation, gets, gives, treaty = bargain
    if not gives and not treaty:
        return Verdict(0)
    if treaty != "peace" and trust.trust(here, memory, nation) < trust.SHUNNED:
        return Verdict(NEVER, speech.grievance(here, memory, nation))
    if nation in here.enemies and treaty != "peace":
        return Verdict(NEVER, "We are at war. Put peace in the deal.")
    for good in GOODS:
        held = (
            here.own["treasury"]["money"]
            if good == "money"
            else here.own["resources"][good]["stock"]
        )
        if gives.get(good, 0) > held:
            name = "money" if good == "money" else RESOURCES[good].name.lower()
            return Verdict(NEVER, f"We do not have that much {name} in hand.")
    margin = character(here, memory).margin
    goods = prices.goods_gain(here, gets, gives, margin)
    costs = list(_costs(here, memory, bargain))
    words = _benefit(here, memory, bargain) - margin * sum(cost.days for cost in costs)
    # Only money pays for words, since only money paid is on record against the budget.
    days = prices.TRIBUTE_BUDGET if _is_outmatched(here, memory, nation) else prices.WORDS_BUDGET
    paid = max(0, gives.get("money", 0) - gets.get("money", 0))
    shortfall = -goods - min(words * here.income, paid, prices.budget(here, days))
    if goods < 0 and -goods >= -words * here.income:
        if gets.keys() - set(GOODS) and trust.trust(here, memory, nation) < trust.DOUBTED:
            return Verdict(shortfall, speech.grievance(here, memory, nation))
        pact = gets.get("join_war")
        if pact and pact["nation"] not in foes(here, memory):
            return Verdict(shortfall, f"We want no war on {nation_name(pact['nation'])}.")
        return Verdict(shortfall, "You ask for more than your side is worth to us.")
    return Verdict(shortfall, max(costs).why if costs else "")


def report_for(here: Situation, memory: Memory, subject: Seat) -> Report | None:
    """Its own spies' latest on that nation: it does not vouch for others' reports."""
    own = [r for r in trust.believed_reports(here, memory) if "source" not in r]
    return next((report for report in reversed(own) if report["nation"] == subject), None)


def _benefit(here: Situation, memory: Memory, bargain: Bargain) -> float:
    nation, gets, _, treaty = bargain
    promised = 0.0
    if "keep_out" in gets:
        promised += 3.5 * _threat(here, memory, nation)
    if "no_spying" in gets:
        blamed = min(2.0, trust.seen(here, nation, "sabotage"))
        promised += (0.8 * _nearness(here, nation) + 0.5 * blamed) * _time_left(here)
    if pact := gets.get("join_war"):
        in_time = pact["by_day"] - here.now / DAY <= min(PROMISE_DAYS, here.days_left - 5)
        promised += 4.0 * (in_time and pact["nation"] in foes(here, memory))
    days = promised * trust.reliance(here, memory, nation)
    if "map" in gets and "gave_map" not in here.diplomacy["conduct"][nation]:
        days += 0.8 * (1 - len(here.scene["tiles"]) / len(here.grid.tiles))
    if "report_on" in gets:
        days += _report_worth(here, memory, nation, gets) / here.income
    if treaty == "peace" and stance.wants_peace(here, memory, nation):
        days += prices.TRIBUTE_BUDGET if _is_outmatched(here, memory, nation) else 0.5
    return days


def _costs(here: Situation, memory: Memory, bargain: Bargain) -> Iterator[Cost]:
    nation, _, gives, treaty = bargain
    if "map" in gives:
        yield Cost(0.2, "Our map has a price.")
    if "report_on" in gives:
        subject = gives["report_on"]
        if subject == nation or report_for(here, memory, subject) is None:
            yield Cost(NEVER, f"We have no report on {nation_name(subject)} to sell.")
        yield Cost(0.25 * REPORT_PRICE / here.income, "A report cost us a spy.")
    # A promise costs nothing to one who will not keep it. It still asks a price, or all would know.
    share = 1.0 if memory.strategy.keeps_promises else 0.7
    if "keep_out" in gives:
        days, why = _cost_of_sparing(here, memory, nation)
        yield Cost(days * share, why)
    if "no_spying" in gives and memory.strategy.uses_spies:
        spared = "keep_out" in gives or nation != war_plans.rival(here, memory)
        yield Cost((0.2 if spared else 1.2) * share, "We would be blind without our spies.")
    if pact := gives.get("join_war"):
        days, why = _cost_of_war(here, memory, pact)
        yield Cost(days * share, why)
    offered = any((o["sender"], o["to"]) == (here.seat, nation) for o in here.own["offers"])
    if treaty == "alliance":
        yield _cost_of_alliance(here, memory, nation)
    elif treaty == "peace" and not stance.wants_peace(here, memory, nation) and not offered:
        marching = memory.plan and memory.plan.enemy == nation and memory.plan.launched_with
        yield Cost(10.0 if marching else 3.0, "This war is going our way. Peace will cost you.")


def foes(here: Situation, memory: Memory) -> list[Seat]:
    """Those whom it would like to see attacked, the most pressing first."""
    planned = memory.plan.enemy if memory.plan else None
    found = dict.fromkeys([*here.enemies, planned, stance.leader(here)])
    return [seat for seat in found if seat is not None and not stance.spares(here, memory, seat)]


def _cost_of_sparing(here: Situation, memory: Memory, nation: Seat) -> Cost:
    """It costs little while another nation is as good a target."""
    first_war = memory.strategy.first_war
    soon = here.progress + PROMISE_DAYS / here.shared["last_day"]
    if first_war is None or soon < first_war or nation in here.enemies:
        return Cost(0.2, "A promise has its price.")

    days = (0.3 + 0.2 * max(0.0, _detour(here, memory, nation))) * _time_left(here)
    if memory.plan and memory.plan.enemy == nation:
        days += 0.5
    if not _other_targets(here, memory, nation) and here.days_left > 15:
        days += 3.0
    if nation == stance.leader(here):
        return Cost(days, "You have grown too strong for us to tie our hands.")
    return Cost(days, "We would rather keep our hands free.")


def _other_targets(here: Situation, memory: Memory, nation: Seat) -> list[Seat]:
    """It counts a promise that it has only offered as given."""
    offered = [
        deal["to"]
        for deal in here.own["deals"]
        if deal["sender"] == here.seat and "keep_out" in deal["give"]
    ]
    return [
        other
        for other in here.others
        if other != nation and other not in offered and not stance.spares(here, memory, other)
    ]


def _detour(here: Situation, memory: Memory, nation: Seat) -> float:
    """In tiles, how much less the next best target tempts it than this nation does."""

    def reluctance(seat: Seat) -> float:
        return stance.gap(here, seat) - stance.hostility(here, memory, seat)

    others = map(reluctance, _other_targets(here, memory, nation))
    return min(others, default=stance.UNKNOWN_GAP) - reluctance(nation)


def _cost_of_war(here: Situation, memory: Memory, pact: WarPact) -> Cost:
    enemy, name = pact["nation"], nation_name(pact["nation"])
    peaceful = memory.strategy.first_war is None or memory.strategy.gentle
    if peaceful or here.days_left < 18:
        return Cost(NEVER, "We want no new war.")
    if here.enemies or stance.owed_war(here, memory) not in (None, enemy):
        return Cost(NEVER, "We have one war on our hands already.")
    if stance.spares(here, memory, enemy) or not memory.may(("war", enemy), here.now):
        return Cost(NEVER, f"We are bound to keep the peace with {name}.")
    if stance.gap(here, enemy) > war_plans.FURTHEST_WAR:
        return Cost(NEVER, f"We know of no city of {name} within our reach.")
    if pact["by_day"] - here.now / DAY < DAYS_TO_MUSTER:
        return Cost(NEVER, f"We need at least {DAYS_TO_MUSTER} days to gather an army.")
    if enemy != stance.leader(here) and here.relations_of(enemy).count("war") > 1:
        return Cost(NEVER, f"{name} has enemies enough.")
    if enemy in foes(here, memory):
        return Cost(0.5, "Even a war that we want has its price.")
    # It costs little if the bot would soon have gone to war anyway, and no nearer to home.
    unready = 30 * max(0.0, (memory.strategy.first_war or 0) - here.progress)
    days = 0.5 + unready + 0.2 * max(0.0, -_detour(here, memory, enemy))
    return Cost(days, f"We have little quarrel with {name}, and a war is dear.")


def _cost_of_alliance(here: Situation, memory: Memory, nation: Seat) -> Cost:
    level = trust.trust(here, memory, nation)
    if len(here.allies) + 1 >= len(here.others):
        return Cost(NEVER, "Only one of us can win, so we will not be allies with everybody.")
    if level < trust.DOUBTED:
        return Cost(NEVER, speech.grievance(here, memory, nation))
    if nation == stance.leader(here):
        return Cost(NEVER, "You have grown too strong to need allies.")
    if here.shares_an_enemy(nation):
        return Cost(0.0, "")
    days = max(0.0, 1.5 * (1 - level / trust.TRUSTED))
    if memory.plan and memory.plan.enemy == nation:
        days += 6.0
    return Cost(days, "We do not open our borders for nothing. Show us that you mean it.")


def _report_worth(here: Situation, memory: Memory, seller: Seat, gets: Terms) -> float:
    """Each report that a nation sells makes its next one worth less."""
    subject, cover = gets["report_on"], gets.get("report")
    if not memory.strategy.uses_reports or subject not in here.others or subject == seller:
        return 0.0
    if cover and (
        here.now - cover["at"] > FRESH_REPORT
        or any(
            (held["kind"], held["name"]) == (cover["kind"], cover["name"])
            and cover["at"] - held["at"] < FRESH_REPORT
            for held in here.desk["reports"]
        )
    ):
        return 0.0
    interest = 1.0 if subject in foes(here, memory) else 0.7 * _nearness(here, subject)
    glut = 1 + trust.seen(here, seller, "gave_report")
    return REPORT_PRICE * interest * trust.reliance(here, memory, seller) / glut


def _threat(here: Situation, memory: Memory, nation: Seat) -> float:
    reasons = trust.grounds(here, memory, nation)
    alarmed = "plot" in reasons or reasons.get("army_at_border", 0) < -5 or nation in here.enemies
    return (1.5 if alarmed else _nearness(here, nation) * min(1.0, here.progress * 5)) * _time_left(
        here
    )


def _nearness(here: Situation, nation: Seat) -> float:
    return min(1.0, max(0.3, (stance.UNKNOWN_GAP - stance.gap(here, nation)) / 14))


def _time_left(here: Situation) -> float:
    return min(1.0, here.days_left / PROMISE_DAYS)


def _is_outmatched(here: Situation, memory: Memory, nation: Seat) -> bool:
    return nation in here.enemies and stance.is_outmatched(here, memory)
