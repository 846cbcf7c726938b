"""Deals, promises and charges in words."""

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import (
    GOODS,
    Accusation,
    Charge,
    Deal,
    PromiseKind,
    Terms,
)
from fogline.games.statecraft.tables import DAY, RESOURCES, Hour, Treaty
from fogline.games.statecraft.world.names import listed, nation_name

TREATY_WORDS: dict[Treaty, str] = {"peace": "peace", "alliance": "an alliance"}
CHARGES: dict[Charge, str] = {
    "sabotage": "sabotage against",
    "forgery": "passing a forgery to",
    "broken_promise": "breaking a promise to",
}


def day_of(hour: Hour) -> int:
    return hour // DAY + 1


def promise(kind: PromiseKind, enemy: Seat | None = None) -> str:
    if enemy is not None:
        return f"promise to make war on {nation_name(enemy)}"
    return "promise to keep out" if kind == "keep_out" else "promise not to spy"


def items(terms: Terms) -> list[str]:
    found = [
        f"{terms[good]:,} {'million' if good == 'money' else RESOURCES[good].name.lower()}"
        for good in GOODS
        if good in terms
    ]
    if "map" in terms:
        found.append("a map")
    if "report_on" in terms:
        found.append(f"a report on {nation_name(terms['report_on'])}")
    found += [f"a {promise(kind)}" for kind in ("keep_out", "no_spying") if kind in terms]
    if pact := terms.get("join_war"):
        found.append(f"a {promise('join_war', pact['nation'])} by day {pact['by_day']}")
    return found


def deal(offer: Deal) -> str:
    """Such as "peace and 300 million in return for a map", as the sender would put it."""
    give, ask = items(offer["give"]), items(offer["ask"])
    if offer["treaty"]:
        give.insert(0, TREATY_WORDS[offer["treaty"]])
    given = listed(give) if give else "nothing"
    return f"{given} in return for {listed(ask)}" if ask else given


def charge(accusation: Accusation) -> str:
    return f"{CHARGES[accusation['charge']]} {nation_name(accusation['victim'])}"
