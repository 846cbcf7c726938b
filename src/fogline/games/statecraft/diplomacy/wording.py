"""Formats deals, promises and charges as text."""

from typing import cast

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import (
    GOODS,
    PROMISES,
    Accusation,
    Charge,
    Deal,
    PromiseKind,
    Terms,
)
from fogline.games.statecraft.tables import RESOURCES, Treaty
from fogline.games.statecraft.world.names import listed, nation_name

TREATY_WORDS: dict[Treaty, str] = {"peace": "peace", "alliance": "an alliance"}
CHARGES: dict[Charge, str] = {
    "sabotage": "sabotage against",
    "forgery": "passing a forgery to",
    "broken_promise": "breaking a promise to",
}


def promise(kind: PromiseKind, enemy: Seat | None = None) -> str:
    return f"promise {_pledge(kind, enemy)}"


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
    return found + [f"a promise {pledge}" for pledge in _pledges(terms)]


def deal(offer: Deal) -> str:
    """Such as "peace and 300 million in return for a map", as the sender would put it."""
    mutual = cast(
        Terms,
        {
            term: value
            for term, value in offer["give"].items()
            if term in ("map", *PROMISES) and offer["ask"].get(term) == value
        },
    )
    give, ask = (items(_without(side, mutual)) for side in (offer["give"], offer["ask"]))
    give = [TREATY_WORDS[offer["treaty"]], *give] if offer["treaty"] else give
    give += _mutual_items(mutual)
    given = listed(give) if give else "nothing"
    return f"{given} in return for {listed(ask)}" if ask else given


def charge(accusation: Accusation) -> str:
    return f"{CHARGES[accusation['charge']]} {nation_name(accusation['victim'])}"


def _pledge(kind: PromiseKind, enemy: Seat | None = None) -> str:
    if enemy is not None:
        return f"to make war on {nation_name(enemy)}"
    return "to keep out" if kind == "keep_out" else "not to spy"


def _pledges(terms: Terms) -> list[str]:
    found = [_pledge(kind) for kind in ("keep_out", "no_spying") if kind in terms]
    if pact := terms.get("join_war"):
        found.append(f"{_pledge('join_war', pact['nation'])} by day {pact['by_day']}")
    return found


def _mutual_items(terms: Terms) -> list[str]:
    found = ["an exchange of maps"] if "map" in terms else []
    if pledges := _pledges(terms):
        found.append(f"mutual promises {listed(pledges)}")
    return found


def _without(terms: Terms, others: Terms) -> Terms:
    return cast(Terms, {term: value for term, value in terms.items() if term not in others})
