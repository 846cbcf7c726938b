"""The argument types for a deal's terms, and the checks that the terms can be met."""

from typing import Annotated, cast

from pydantic import Field

from fogline.core import Arguments, Refusal, Seat
from fogline.games.statecraft.diplomacy import promises, wording
from fogline.games.statecraft.diplomacy.proposals import holding
from fogline.games.statecraft.diplomacy.records import GOODS, PROMISES, Deal, Terms, WarPact
from fogline.games.statecraft.diplomacy.treaties import check_treaty
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import RESOURCES, day_of
from fogline.games.statecraft.tool_checks import NationId, living_nation
from fogline.games.statecraft.world.names import nation_name

MOST_GOODS = 1_000_000

Amount = Annotated[int, Field(ge=0, le=MOST_GOODS)]


class JoinWar(Arguments):
    nation: NationId
    by_day: int


class _Side(Arguments):
    money: Amount = 0
    steel: Amount = 0
    energy: Amount = 0
    hightech: Amount = 0
    map: bool = False
    keep_out: bool = False
    no_spying: bool = False
    join_war: JoinWar | None = None

    def terms(self) -> Terms:
        return cast(Terms, self.model_dump(exclude_defaults=True, exclude={"report_id"}))


class Give(_Side):
    report_id: int | None = None


class Ask(_Side):
    report_on: NationId | None = None


def check_goods(nation: Nation, terms: Terms, returning: Terms) -> None:
    """`returning` is what the nation gets back from an offer that this one replaces."""
    for good in GOODS:
        held = holding(nation, good) + returning.get(good, 0)
        if terms.get(good, 0) > held:
            name = "million" if good == "money" else RESOURCES[good].name.lower()
            message = f"The deal needs {terms[good]:,} {name} of you, and you have {int(held):,}."
            raise Refusal("cannot_afford", message)


def check_deal(world: World, deal: Deal, seat: Seat) -> None:
    """Checks only facts that both sides know. A refusal is worded for `seat`."""
    sender, to = deal["sender"], deal["to"]
    if not (deal["give"] or deal["ask"] or deal["treaty"]):
        raise Refusal("empty_deal", "A deal must give something, ask for something or be a treaty.")
    if deal["treaty"]:
        check_treaty(world, seat, to if seat == sender else sender, deal["treaty"])
    at_war = world.nations[sender].relations[to] == "war" and not deal["treaty"]
    for giver, holder, terms in ((sender, to, deal["give"]), (to, sender, deal["ask"])):
        if at_war and "keep_out" in terms:
            raise Refusal("at_war", "At war, a promise to keep out needs peace in the same deal.")
        if "report_on" in terms and terms["report_on"] >= len(world.nations):
            raise Refusal("no_such_nation", "Ask for a report on a nation of this match.")
        for kind in PROMISES:
            if kind in terms and (given := promises.find(world, giver, holder, kind)):
                message = (
                    f"{nation_name(giver)}'s {wording.promise(kind, given.enemy)} already stands, "
                    f"until day {day_of(given.until - 1)}."
                )
                raise Refusal("already_promised", message)
        if pact := terms.get("join_war"):
            _check_pact(world, giver, holder, pact)


def _check_pact(world: World, giver: Seat, holder: Seat, pact: WarPact) -> None:
    enemy, today = living_nation(world, pact["nation"]), day_of(world.hour)
    if enemy.seat in (giver, holder):
        raise Refusal("bad_enemy", "The promised war must be on a third nation.")
    if enemy.relations[giver] == "war":
        message = f"{nation_name(giver)} is at war with {nation_name(enemy.seat)} already."
        raise Refusal("already_at_war", message)
    if not today <= pact["by_day"] <= world.last_day:
        message = f"The promised war must begin by a day from {today} to {world.last_day}."
        raise Refusal("bad_day", message)
