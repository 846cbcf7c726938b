"""What a deal is worth to a bot. Goods are valued in money, and all other terms in days of the
bot's output."""

from collections.abc import Iterator
from typing import NamedTuple

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import prices, speech, stance, trust
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.military import war_plans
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


def appraise(view: BotView, memory: Memory, bargain: Bargain) -> Verdict:
    nation, gets, gives, treaty = bargain
    if not gives and not treaty:
        return Verdict(0)
    if treaty != "peace" and trust.trust(view, memory, nation) < trust.SHUNNED:
        return Verdict(NEVER, speech.grievance(view, memory, nation))
    if nation in view.enemies and treaty != "peace":
        return Verdict(NEVER, "We are at war. Put peace in the deal.")
    for good in GOODS:
        held = (
            view.own["treasury"]["money"]
            if good == "money"
            else view.own["resources"][good]["stock"]
        )
        if gives.get(good, 0) > held:
            name = "money" if good == "money" else RESOURCES[good].name.lower()
            return Verdict(NEVER, f"We do not have that much {name} in hand.")
    margin = character(view, memory).margin
    goods = prices.goods_gain(view, gets, gives, margin)
    costs = list(_costs(view, memory, bargain))
    intangibles = _benefit(view, memory, bargain) - margin * sum(cost.days for cost in costs)
    # The bot pays for intangibles only in money, because its budget tracks only money.
    days = (
        prices.TRIBUTE_BUDGET if _is_outmatched(view, memory, nation) else prices.INTANGIBLES_BUDGET
    )
    paid = max(0, gives.get("money", 0) - gets.get("money", 0))
    shortfall = -goods - min(intangibles * view.income, paid, prices.budget(view, days))
    if goods < 0 and -goods >= -intangibles * view.income:
        if gets.keys() - set(GOODS) and trust.trust(view, memory, nation) < trust.DOUBTED:
            return Verdict(shortfall, speech.grievance(view, memory, nation))
        pact = gets.get("join_war")
        if pact and pact["nation"] not in foes(view, memory):
            return Verdict(shortfall, f"We want no war on {nation_name(pact['nation'])}.")
        return Verdict(shortfall, "You ask for more than your side is worth to us.")
    return Verdict(shortfall, max(costs).why if costs else "")


def report_for(view: BotView, memory: Memory, subject: Seat) -> Report | None:
    """The latest report on `subject` by the bot's own spies. It never sells another nation's
    report."""
    own = [r for r in trust.believed_reports(view, memory) if "source" not in r]
    return next((report for report in reversed(own) if report["nation"] == subject), None)


def _benefit(view: BotView, memory: Memory, bargain: Bargain) -> float:
    nation, gets, _, treaty = bargain
    promised = 0.0
    if "keep_out" in gets:
        promised += 3.5 * _threat(view, memory, nation)
    if "no_spying" in gets:
        blamed = min(2.0, trust.seen(view, nation, "sabotage"))
        promised += (0.8 * _nearness(view, nation) + 0.5 * blamed) * _time_left(view)
    if pact := gets.get("join_war"):
        in_time = pact["by_day"] - view.now / DAY <= min(PROMISE_DAYS, view.days_left - 5)
        promised += 4.0 * (in_time and pact["nation"] in foes(view, memory))
    days = promised * trust.reliance(view, memory, nation)
    if "map" in gets and "gave_map" not in view.diplomacy["conduct"][nation]:
        days += 0.8 * (1 - len(view.scene["tiles"]) / len(view.grid.tiles))
    if "report_on" in gets:
        days += _report_worth(view, memory, nation, gets) / view.income
    if treaty == "peace" and stance.wants_peace(view, memory, nation):
        days += prices.TRIBUTE_BUDGET if _is_outmatched(view, memory, nation) else 0.5
    return days


def _costs(view: BotView, memory: Memory, bargain: Bargain) -> Iterator[Cost]:
    nation, _, gives, treaty = bargain
    if "map" in gives:
        yield Cost(0.2, "Our map has a price.")
    if "report_on" in gives:
        subject = gives["report_on"]
        if subject == nation or report_for(view, memory, subject) is None:
            yield Cost(NEVER, f"We have no report on {nation_name(subject)} to sell.")
        yield Cost(0.25 * REPORT_PRICE / view.income, "A report cost us a spy.")
    # A bot that won't keep its promises still charges for them, or the price would give it away.
    share = 1.0 if memory.strategy.keeps_promises else 0.7
    if "keep_out" in gives:
        days, why = _cost_of_keeping_out(view, memory, nation)
        yield Cost(days * share, why)
    if "no_spying" in gives and memory.strategy.uses_spies:
        spared = "keep_out" in gives or nation != war_plans.rival(view, memory)
        yield Cost((0.2 if spared else 1.2) * share, "We would be blind without our spies.")
    if pact := gives.get("join_war"):
        days, why = _cost_of_war(view, memory, pact)
        yield Cost(days * share, why)
    offered = any((o["sender"], o["to"]) == (view.seat, nation) for o in view.own["offers"])
    if treaty == "alliance":
        yield _cost_of_alliance(view, memory, nation)
    elif treaty == "peace" and not stance.wants_peace(view, memory, nation) and not offered:
        marching = memory.plan and memory.plan.enemy == nation and memory.plan.launched_with
        yield Cost(10.0 if marching else 3.0, "This war is going our way. Peace will cost you.")


def foes(view: BotView, memory: Memory) -> list[Seat]:
    """The nations that the bot would like to see attacked, most urgent first."""
    planned = memory.plan.enemy if memory.plan else None
    found = dict.fromkeys([*view.enemies, planned, stance.leader(view)])
    return [seat for seat in found if seat is not None and not stance.spares(view, memory, seat)]


def _cost_of_keeping_out(view: BotView, memory: Memory, nation: Seat) -> Cost:
    """The cost of promising not to attack `nation`. It is low if another target is just as good."""
    first_war = memory.strategy.first_war
    soon = view.progress + PROMISE_DAYS / view.shared["last_day"]
    if first_war is None or soon < first_war or nation in view.enemies:
        return Cost(0.2, "A promise has its price.")

    days = (0.3 + 0.2 * max(0.0, _detour(view, memory, nation))) * _time_left(view)
    if memory.plan and memory.plan.enemy == nation:
        days += 0.5
    if not _other_targets(view, memory, nation) and view.days_left > 15:
        days += 3.0
    if nation == stance.leader(view):
        return Cost(days, "You have grown too strong for us to tie our hands.")
    return Cost(days, "We would rather keep our hands free.")


def _other_targets(view: BotView, memory: Memory, nation: Seat) -> list[Seat]:
    """The other nations that the bot could attack. A promise that is only offered counts as
    given."""
    offered = [
        deal["to"]
        for deal in view.own["deals"]
        if deal["sender"] == view.seat and "keep_out" in deal["give"]
    ]
    return [
        other
        for other in view.others
        if other != nation and other not in offered and not stance.spares(view, memory, other)
    ]


def _detour(view: BotView, memory: Memory, nation: Seat) -> float:
    """How much less attractive the next best target is than `nation`, in tiles of marching."""

    def reluctance(seat: Seat) -> float:
        return stance.gap(view, seat) - stance.hostility(view, memory, seat)

    others = map(reluctance, _other_targets(view, memory, nation))
    return min(others, default=stance.UNKNOWN_GAP) - reluctance(nation)


def _cost_of_war(view: BotView, memory: Memory, pact: WarPact) -> Cost:
    enemy, name = pact["nation"], nation_name(pact["nation"])
    peaceful = memory.strategy.first_war is None or memory.strategy.gentle
    if peaceful or view.days_left < 18:
        return Cost(NEVER, "We want no new war.")
    if view.enemies or stance.owed_war(view, memory) not in (None, enemy):
        return Cost(NEVER, "We have one war on our hands already.")
    if stance.spares(view, memory, enemy) or not memory.may(("war", enemy), view.now):
        return Cost(NEVER, f"We are bound to keep the peace with {name}.")
    if stance.gap(view, enemy) > war_plans.FURTHEST_WAR:
        return Cost(NEVER, f"We know of no city of {name} within our reach.")
    if pact["by_day"] - view.now / DAY < DAYS_TO_MUSTER:
        return Cost(NEVER, f"We need at least {DAYS_TO_MUSTER} days to gather an army.")
    if enemy != stance.leader(view) and view.relations_of(enemy).count("war") > 1:
        return Cost(NEVER, f"{name} has enemies enough.")
    if enemy in foes(view, memory):
        return Cost(0.5, "Even a war that we want has its price.")
    # The cost is low if the bot would soon have gone to war anyway, against a nation no nearer.
    unready = 30 * max(0.0, (memory.strategy.first_war or 0) - view.progress)
    days = 0.5 + unready + 0.2 * max(0.0, -_detour(view, memory, enemy))
    return Cost(days, f"We have little quarrel with {name}, and a war is dear.")


def _cost_of_alliance(view: BotView, memory: Memory, nation: Seat) -> Cost:
    level = trust.trust(view, memory, nation)
    if len(view.allies) + 1 >= len(view.others):
        return Cost(NEVER, "Only one of us can win, so we will not be allies with everybody.")
    if level < trust.DOUBTED:
        return Cost(NEVER, speech.grievance(view, memory, nation))
    if nation == stance.leader(view):
        return Cost(NEVER, "You have grown too strong to need allies.")
    if view.shares_an_enemy(nation):
        return Cost(0.0, "")
    days = max(0.0, 1.5 * (1 - level / trust.TRUSTED))
    if memory.plan and memory.plan.enemy == nation:
        days += 6.0
    return Cost(days, "We do not open our borders for nothing. Show us that you mean it.")


def _report_worth(view: BotView, memory: Memory, seller: Seat, gets: Terms) -> float:
    """Each report that a nation sells makes its next one worth less."""
    subject, cover = gets["report_on"], gets.get("report")
    if not memory.strategy.uses_reports or subject not in view.others or subject == seller:
        return 0.0
    if cover and (
        view.now - cover["at"] > FRESH_REPORT
        or any(
            (held["kind"], held["name"]) == (cover["kind"], cover["name"])
            and cover["at"] - held["at"] < FRESH_REPORT
            for held in view.desk["reports"]
        )
    ):
        return 0.0
    interest = 1.0 if subject in foes(view, memory) else 0.7 * _nearness(view, subject)
    glut = 1 + trust.seen(view, seller, "gave_report")
    return REPORT_PRICE * interest * trust.reliance(view, memory, seller) / glut


def _threat(view: BotView, memory: Memory, nation: Seat) -> float:
    reasons = trust.grounds(view, memory, nation)
    alarmed = "plot" in reasons or reasons.get("army_at_border", 0) < -5 or nation in view.enemies
    return (1.5 if alarmed else _nearness(view, nation) * min(1.0, view.progress * 5)) * _time_left(
        view
    )


def _nearness(view: BotView, nation: Seat) -> float:
    return min(1.0, max(0.3, (stance.UNKNOWN_GAP - stance.gap(view, nation)) / 14))


def _time_left(view: BotView) -> float:
    return min(1.0, view.days_left / PROMISE_DAYS)


def _is_outmatched(view: BotView, memory: Memory, nation: Seat) -> bool:
    return nation in view.enemies and stance.is_outmatched(view, memory)
