"""Summarises a nation's view as a few lines of text. It reads only the view and never the state, so
it can't leak a secret."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import Deal
from fogline.games.statecraft.records import News, Report
from fogline.games.statecraft.tables import Hour
from fogline.games.statecraft.views import relations
from fogline.games.statecraft.views.view_types import (
    CityView,
    DeskScene,
    Digest,
    ForeignStack,
    MapScene,
    Offer,
    Research,
    TownView,
    UnitView,
)
from fogline.games.statecraft.world.hexes import distance
from fogline.games.statecraft.world.names import nation_name

T = TypeVar("T")

NEWS_SHOWN = 6
ACCUSATIONS_SHOWN = 4
WORTH_SPENDING = 800
"""With less money than this, an idle city is not listed in `to_do`."""
NO_RESEARCH = "Choose what to research: until you do, you discover nothing."


def digest(seat: Seat, now: Hour, scene: MapScene, desk: DeskScene) -> Digest:
    cities = sorted(desk["cities"].values(), key=lambda c: (not c["capital"], bool(c["queue"])))
    home = cities[0]["id"] if cities else 0
    towns = [town for town in scene["towns"].values() if town["nation"] != seat]
    towns.sort(key=lambda town: (not town["capital"], distance(home, town["id"])))
    stacks = sorted(scene["foreign"].values(), key=lambda stack: distance(home, stack["tile"]))
    opinions = desk["politics"]["opinions"]
    lines = Digest(
        cities=_first(10, cities, city_line),
        units=_first(14, stacks_of(scene["units"].values()), stack_line),
        foreign_cities=_first(8, towns, town_line),
        foreign_units=_first(6, stacks, foreign_line),
        opinion=", ".join(f"{nation_name(o['nation'])} {o['total']:+}" for o in opinions),
        reports=[report_line(report) for report in desk["reports"][-2:]],
        news=[news_line(line) for line in desk["news"][-NEWS_SHOWN:]],
    )
    known = desk["relations"]
    if running := [f"{b['text']} [{b['tile']}]" for b in desk["battles"] if not b["result"]]:
        lines["battles"] = running
    if promises := list(map(relations.promise_line, known["promises"])):
        lines["promises"] = promises
    if conduct := relations.conduct_lines(known["conduct"]):
        lines["conduct"] = conduct
    if accusations := relations.accusation_lines(known["accusations"], now):
        lines["accusations"] = accusations[-ACCUSATIONS_SHOWN:]
    return lines


def to_do(
    seat: Seat,
    money: int,
    research: Research,
    offers: list[Offer],
    deals: list[Deal],
    scene: MapScene,
    desk: DeskScene,
) -> list[str]:
    found = unanswered(seat, offers, deals)
    if research["goal"] is None and research["available"] and desk["cities"]:
        found.append(NO_RESEARCH)
    idle = {unit["kind"] for unit in scene["units"].values() if unit["doing"] == "idle"}
    if "settler" in idle:
        found.append("A settler is waiting to found a city.")
    if "spy" in idle:
        found.append("A spy is waiting for orders.")
    if any(site["why_not"] is None for site in desk["launch_sites"]):
        found.append("A satellite is ready to launch.")
    if money >= WORTH_SPENDING and any(not city["queue"] for city in desk["cities"].values()):
        found.append("You have money to spend, and a city that is making nothing.")
    return found


def unanswered(seat: Seat, offers: list[Offer], deals: list[Deal]) -> list[str]:
    return [
        *(offer_line(offer) for offer in offers if offer["to"] == seat),
        *(relations.deal_line(deal) for deal in deals if deal["to"] == seat),
    ]


def offer_line(offer: Offer) -> str:
    sender = f"{nation_name(offer['sender'])}'s offer of {offer['treaty']}"
    return f"Answer {sender} with answer_offer: it lapses at hour {offer['expires']}."


def stacks_of(units: Iterable[UnitView]) -> list[list[UnitView]]:
    """Groups units by tile and activity. Spies and settlers come first, then the largest groups."""
    stacks: dict[object, list[UnitView]] = {}
    for unit in units:
        stacks.setdefault((unit["tile"], unit["doing"], unit["target"]), []).append(unit)
    return sorted(
        stacks.values(),
        key=lambda stack: (all(u["kind"] not in ("spy", "settler") for u in stack), -len(stack)),
    )


def city_line(city: CityView) -> str:
    line = f"{city['id']} {city['name']}{' (capital)' if city['capital'] else ''}: "
    line += f"{city['population']}k people, {city['money']}/day"
    if city["unrest"]:
        line += f", unrest {city['unrest']}%"
    if city["walls"] < 100:
        line += f", walls {city['walls']}"
    return f"{line}, making {', '.join(job['item'] for job in city['queue']) or 'nothing'}"


def stack_line(stack: list[UnitView]) -> str:
    ids: dict[str, list[int]] = {}
    for unit in stack:
        ids.setdefault(unit["kind"], []).append(unit["id"])
    lead, weakest = stack[0], min(unit["hp"] for unit in stack)
    line = " ".join([f"{kind} {each}" for kind, each in ids.items()]).replace(", ", ",")
    line += f" at {lead['tile']}, {lead['doing']}"
    if lead["route"]:
        line += f" to {lead['target']} by hour {lead['route']['times'][-1]}"
    elif lead["target"] is not None:
        line += f" {lead['target']}"
    return f"{line}, weakest {weakest} hp" if weakest < 100 else line


def town_line(town: TownView) -> str:
    kind = "capital" if town["capital"] else f"size {town['size']}"
    walls = f", walls {town['walls']}" if "walls" in town else ""
    return f"{town['id']} {town['name']} ({nation_name(town['nation'])}, {kind}{walls})"


def foreign_line(stack: ForeignStack) -> str:
    units = ", ".join(f"{count} {kind}" for kind, count in stack["units"].items())
    return f"{nation_name(stack['nation'])}: {units} at {stack['tile']}"


def report_line(report: Report) -> str:
    """Intercepted words are left out: they are other players' text, and belong under `said`."""
    start = f"report {report['id']}, hour {report['at']}, {report['name']}"
    if "source" in report:
        start += f", from {nation_name(report['source'])}"
    start += ", your forgery" * ("forged" in report) + ", proved false" * ("disproved" in report)
    if report["kind"] == "comms":
        count = len(report["messages"])
        return f"{start}: {count} {'message' if count == 1 else 'messages'} intercepted"
    garrison = ", ".join(f"{count} {kind}" for kind, count in report["garrison"].items() if count)
    fortress = report["buildings"]["fortress"]
    return f"{start}: {report['population']}k people, fortress {fortress}, {garrison or 'no units'}"


def news_line(line: News) -> str:
    where = "" if line["tile"] is None else f" [{line['tile']}]"
    return f"hour {line['at']}: {line['text']}{where}"


def _first(most: int, items: Sequence[T], line: Callable[[T], str]) -> list[str]:
    lines = [line(item) for item in items[:most]]
    return [*lines, f"{len(items) - most} more: see read_desk"] if len(items) > most else lines
