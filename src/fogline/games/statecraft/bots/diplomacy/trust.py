"""How much a bot trusts each nation. It is recomputed from the bot's view on every turn."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.intelligence import intercepts
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy import conduct
from fogline.games.statecraft.diplomacy.records import Accusation, Charge, Deed
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.records import Message, Report
from fogline.games.statecraft.tables import DAY

Ground: TypeAlias = Deed | Literal["temper", "opinion", "plot", "proof", "hearsay", "slander"]
Grounds: TypeAlias = dict[Ground, float]

TRUSTED = 20
DOUBTED = -15
"""Below this trust, the bot believes nothing that the nation says or shows."""
SHUNNED = -35
"""Below this trust, the bot accepts only gifts and peace from the nation."""
PLOT = -35
PROOF = -25
SLANDER = -8
INTERCEPT_LASTS = 30 * DAY

_DEEDS: dict[Deed, tuple[float, float]] = {
    "kept_promise": (10, 30),
    "broke_promise": (-45, 90),
    "false_report": (-40, 80),
    "sabotage": (-8, 28),
    "caught_spying": (-8, 24),
    "army_at_border": (-2, 45),
    "declared_war": (-25, 50),
    "broke_treaty": (-15, 30),
}
"""For each deed, the change in trust and the cap on its total. An army at the border counts once
for each soldier and night."""
_GIFT = (12, 35)
"""The trust gained from a gift of one day's output, and the cap on its total."""
_HEARSAY: dict[Charge, float] = {"sabotage": -3, "forgery": -20, "broken_promise": -25}


def trust(view: BotView, memory: Memory, nation: Seat) -> float:
    return sum(grounds(view, memory, nation).values())


def grounds(view: BotView, memory: Memory, nation: Seat) -> Grounds:
    """The trust that each reason adds or removes, from the bot's experience, reports and
    charges."""
    return view.cached(("grounds", nation), lambda: _grounds(view, memory, nation))


def reliance(view: BotView, memory: Memory, nation: Seat) -> float:
    """The chance, as the bot sees it, that the nation keeps a promise."""
    return min(1.0, max(0.0, (trust(view, memory, nation) - SHUNNED) / 55))


def believed_reports(view: BotView, memory: Memory) -> list[Report]:
    """The reports that the bot believes, oldest first: its own, and those from credible nations."""
    if not memory.strategy.uses_reports:
        return []
    return [
        report
        for report in view.desk["reports"]
        if "forged" not in report
        and "disproved" not in report
        and ("source" not in report or _is_credible(view, memory, report["source"]))
    ]


def saboteurs(view: BotView, reports: Iterable[Report], victim: Seat) -> dict[Seat, Report]:
    """The nations whose intercepted messages admit a recent sabotage of `victim`, each with the
    report that shows it."""
    return {
        message["sender"]: report
        for report, message in intercepted(view, reports)
        if set_phrases.parse_sabotage(message["said"]) == victim
    }


def intercepted(view: BotView, reports: Iterable[Report]) -> Iterator[tuple[Report, Message]]:
    for report in reports:
        for message in report.get("messages", ()):
            if view.now - message["at"] < INTERCEPT_LASTS:
                yield report, message


def believed_evidence(view: BotView, memory: Memory) -> list[Report]:
    """The reports that the bot believes, plus those that credible nations have shown in public."""
    found = believed_reports(view, memory)
    for made in view.diplomacy["accusations"] if memory.strategy.uses_reports else ():
        denial = made["denial"]
        for shower, report in (
            (made["accuser"], made["evidence"]),
            (made["accused"], denial["evidence"] if denial else None),
        ):
            if report and shower != view.seat and _is_credible(view, memory, shower):
                found.append(report)
    return found


def seen(view: BotView, nation: Seat, deed: Deed) -> float:
    mark = view.diplomacy["conduct"][nation].get(deed)
    return conduct.weight(mark, view.now) if mark else 0.0


def _grounds(view: BotView, memory: Memory, nation: Seat) -> Grounds:
    found = _direct_experience(view, memory, nation)
    evidence = view.cached("evidence", lambda: believed_evidence(view, memory))
    culprits = saboteurs(view, evidence, view.seat)
    if nation in culprits:
        found["proof"] = PROOF
    elif "sabotage" in found:
        found["sabotage"] *= (
            0.2 if culprits else 0.6 if credits_denial(view, memory, nation) else 1.0
        )
    if _plots(view, evidence, nation):
        found["plot"] = PLOT
    for made in view.diplomacy["accusations"]:
        fading = conduct.faded(view.now - made["at"])
        if made["accused"] == nation and made["accuser"] != view.seat:
            found["hearsay"] = found.get("hearsay", 0) + _hearsay(view, memory, made) * fading
        elif made["accuser"] == nation and made.get("guilty") is False:
            found["slander"] = SLANDER * fading
    personality = character(view, memory)
    found = {key: value * (personality.grudge if value < 0 else 1) for key, value in found.items()}
    found["temper"] = personality.first_trust
    # A people starts out with 15 points of goodwill.
    found["opinion"] = (view.opinion(nation) - 15) / 4
    return found


def _direct_experience(view: BotView, memory: Memory, nation: Seat) -> Grounds:
    found: Grounds = {}
    for deed in view.diplomacy["conduct"][nation]:
        if deed in _DEEDS:
            each, most = _DEEDS[deed]
            found[deed] = max(-most, min(most, each * seen(view, nation, deed)))
    if gifts := seen(view, nation, "gift") / view.income:
        found["gift"] = min(_GIFT[1], _GIFT[0] * gifts * character(view, memory).greed)
    if "army_at_border" in found:
        # An army stops being a threat soon after it leaves, and one bound for a war is less of one.
        gone = view.now - view.diplomacy["conduct"][nation]["army_at_border"]["at"]
        busy = "war" in view.relations_of(nation)
        found["army_at_border"] *= conduct.faded(4 * gone) * (0.4 if busy else 1)
    return found


def _is_credible(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether the bot believes this nation. Blame for sabotage is ignored here, since otherwise a
    framed nation could never clear itself."""
    record = _direct_experience(view, memory, nation)
    return sum(value for deed, value in record.items() if deed != "sabotage") > DOUBTED


def credits_denial(view: BotView, memory: Memory, nation: Seat) -> bool:
    """Whether a nation with a good record has denied sabotaging the bot."""
    record = _direct_experience(view, memory, nation)
    return record.get("kept_promise", 0) + record.get("gift", 0) >= 8 and any(
        (made["accused"], made["victim"], made["charge"]) == (nation, view.seat, "sabotage")
        and made["denial"]
        for made in view.diplomacy["accusations"]
    )


def _plots(view: BotView, evidence: list[Report], nation: Seat) -> bool:
    """Whether the nation's latest intercepted war plan, or a later war pact, targets the bot."""
    sent = [message for _, message in intercepted(view, evidence) if message["sender"] == nation]
    latest = intercepts.intentions(sent).get(nation)
    if latest and latest.plan and latest.plan.victim == view.seat:
        return True
    since = (message for message in sent if latest is None or message["at"] >= latest.at)
    return any(set_phrases.parse_war_pact(message["said"]) == view.seat for message in since)


def _hearsay(view: BotView, memory: Memory, made: Accusation) -> float:
    """The trust lost through another nation's charge. A credible denial reduces the loss."""
    if not _is_credible(view, memory, made["accuser"]):
        return 0.0
    doubt = made["denial"] is not None and _is_credible(view, memory, made["accused"])
    return _HEARSAY[made["charge"]] * (0.6 if doubt else 1.0)
