"""How far a bot trusts each nation, worked out afresh from what its view says it has seen."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.intelligence import intercepts
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy import conduct
from fogline.games.statecraft.diplomacy.records import Accusation, Charge, Deed
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.records import Message, Report
from fogline.games.statecraft.tables import DAY

Ground: TypeAlias = Deed | Literal["temper", "opinion", "plot", "proof", "hearsay", "slander"]
Grounds: TypeAlias = dict[Ground, float]

TRUSTED = 20
DOUBTED = -15
"""Below this, it believes nothing that the nation says or shows."""
SHUNNED = -35
"""Below this, it takes nothing from the nation but gifts and peace."""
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
"""What each deed, or each soldier for a night, does to trust, and the most that they add up to."""
_GIFT = (12, 35)
"""For a gift of a day's output."""
_HEARSAY: dict[Charge, float] = {"sabotage": -3, "forgery": -20, "broken_promise": -25}


def trust(here: Situation, memory: Memory, nation: Seat) -> float:
    return sum(grounds(here, memory, nation).values())


def grounds(here: Situation, memory: Memory, nation: Seat) -> Grounds:
    """Its own experience, and then what it makes of reports and charges."""
    return here.once(("grounds", nation), lambda: _grounds(here, memory, nation))


def reliance(here: Situation, memory: Memory, nation: Seat) -> float:
    """The chance, as the bot sees it, that the nation keeps a promise."""
    return min(1.0, max(0.0, (trust(here, memory, nation) - SHUNNED) / 55))


def believed_reports(here: Situation, memory: Memory) -> list[Report]:
    """Oldest first. It believes its own spies, and any nation that it has no cause to doubt."""
    if not memory.strategy.uses_reports:
        return []
    return [
        report
        for report in here.desk["reports"]
        if "forged" not in report
        and "disproved" not in report
        and ("source" not in report or _is_credible(here, memory, report["source"]))
    ]


def saboteurs(here: Situation, reports: Iterable[Report], victim: Seat) -> dict[Seat, Report]:
    """Who lately sabotaged the victim by their own messages, each with the report that shows it."""
    return {
        message["sender"]: report
        for report, message in intercepted(here, reports)
        if cables.sabotage_told(message["said"]) == victim
    }


def intercepted(here: Situation, reports: Iterable[Report]) -> Iterator[tuple[Report, Message]]:
    for report in reports:
        for message in report.get("messages", ()):
            if here.now - message["at"] < INTERCEPT_LASTS:
                yield report, message


def believed_evidence(here: Situation, memory: Memory) -> list[Report]:
    """Its reports, and those that credible nations have shown in public."""
    found = believed_reports(here, memory)
    for made in here.diplomacy["accusations"] if memory.strategy.uses_reports else ():
        denial = made["denial"]
        for shower, report in (
            (made["accuser"], made["evidence"]),
            (made["accused"], denial["evidence"] if denial else None),
        ):
            if report and shower != here.seat and _is_credible(here, memory, shower):
                found.append(report)
    return found


def seen(here: Situation, nation: Seat, deed: Deed) -> float:
    mark = here.diplomacy["conduct"][nation].get(deed)
    return conduct.weight(mark, here.now) if mark else 0.0


def _grounds(here: Situation, memory: Memory, nation: Seat) -> Grounds:
    found = _experience(here, memory, nation)
    evidence = here.once("evidence", lambda: believed_evidence(here, memory))
    culprits = saboteurs(here, evidence, here.seat)
    if nation in culprits:
        found["proof"] = PROOF
    elif "sabotage" in found:
        found["sabotage"] *= (
            0.2 if culprits else 0.6 if credits_denial(here, memory, nation) else 1.0
        )
    if _plots(here, evidence, nation):
        found["plot"] = PLOT
    for made in here.diplomacy["accusations"]:
        fading = conduct.faded(here.now - made["at"])
        if made["accused"] == nation and made["accuser"] != here.seat:
            found["hearsay"] = found.get("hearsay", 0) + _hearsay(here, memory, made) * fading
        elif made["accuser"] == nation and made.get("guilty") is False:
            found["slander"] = SLANDER * fading
    temper = character(here, memory)
    found = {key: value * (temper.grudge if value < 0 else 1) for key, value in found.items()}
    found["temper"] = temper.first_trust
    # A people starts out with 15 points of goodwill.
    found["opinion"] = (here.opinion(nation) - 15) / 4
    return found


def _experience(here: Situation, memory: Memory, nation: Seat) -> Grounds:
    found: Grounds = {}
    for deed in here.diplomacy["conduct"][nation]:
        if deed in _DEEDS:
            each, most = _DEEDS[deed]
            found[deed] = max(-most, min(most, each * seen(here, nation, deed)))
    if gifts := seen(here, nation, "gift") / here.income:
        found["gift"] = min(_GIFT[1], _GIFT[0] * gifts * character(here, memory).greed)
    if "army_at_border" in found:
        # An army stops being a threat soon after it leaves, and one bound for a war is less of one.
        gone = here.now - here.diplomacy["conduct"][nation]["army_at_border"]["at"]
        busy = "war" in here.relations_of(nation)
        found["army_at_border"] *= conduct.faded(4 * gone) * (0.4 if busy else 1)
    return found


def _is_credible(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Blame for sabotage is left out, or a framed nation could never clear itself."""
    record = _experience(here, memory, nation)
    return sum(value for deed, value in record.items() if deed != "sabotage") > DOUBTED


def credits_denial(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether a nation with a good record has denied sabotaging the bot."""
    record = _experience(here, memory, nation)
    return record.get("kept_promise", 0) + record.get("gift", 0) >= 8 and any(
        (made["accused"], made["victim"], made["charge"]) == (nation, here.seat, "sabotage")
        and made["denial"]
        for made in here.diplomacy["accusations"]
    )


def _plots(here: Situation, evidence: list[Report], nation: Seat) -> bool:
    """By the nation's latest word on its wars, or by a pact that it has spoken of since."""
    sent = [message for _, message in intercepted(here, evidence) if message["sender"] == nation]
    latest = intercepts.intentions(sent).get(nation)
    if latest and latest.plan and latest.plan.victim == here.seat:
        return True
    since = (message for message in sent if latest is None or message["at"] >= latest.at)
    return any(cables.war_pact_told(message["said"]) == here.seat for message in since)


def _hearsay(here: Situation, memory: Memory, made: Accusation) -> float:
    """A word against a word counts for less, unless the bot has cause to doubt the denial."""
    if not _is_credible(here, memory, made["accuser"]):
        return 0.0
    doubt = made["denial"] is not None and _is_credible(here, memory, made["accused"])
    return _HEARSAY[made["charge"]] * (0.6 if doubt else 1.0)
