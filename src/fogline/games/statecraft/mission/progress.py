"""Decides when the mission's steps are complete, using only what the player knows.

Whether planted evidence was believed is a secret. So a false flag counts only once its victim
publicly accuses the framed nation.
"""

from collections.abc import Callable
from typing import NamedTuple

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import wording
from fogline.games.statecraft.diplomacy.records import Accusation, Deal
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.mission.records import NATIONS_IN_MISSION, Mission, StepId, StepResult
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import Hour
from fogline.games.statecraft.world.names import listed, nation_name

ACCUSATION_HOURS = 10
"""With no accusation after this long, the player is told to try again. A later one still counts."""
QUARREL_HOURS = 20
"""How long the step waits for the denial and for the end of the alliance."""
MOST_FALSE_FLAGS = 8
MOST_REFUSALS = 5
"""A step is abandoned after this many tries, since a human opponent may never respond as needed."""
CLOSING_HOURS = 8
"""The match runs for this long after the last step, so that the player sees the consequences."""


class Sabotage(NamedTuple):
    """A sabotage as its author knows it, which excludes whom the victim blamed."""

    at: Hour
    victim: Seat
    framed: Seat | None


def review(world: World, turn: Turn) -> None:
    """Runs after every order and every hour."""
    mission = world.mission
    if mission is None or world.result or mission.ends_at is not None:
        return
    if not world.nations[mission.player].alive:
        mission.ends_at = world.hour
        return
    for step, judge in _JUDGES.items():
        if step not in mission.results:
            setback = mission.setbacks.get(step)
            if result := judge(world, mission):
                mission.results[step] = result
                _tell(world, turn, mission, result.text)
            elif mission.setbacks.get(step) != setback:
                _tell(world, turn, mission, mission.setbacks[step])
            if step != mission.current:
                # Forget a setback on a later step, so that the step starts with its introduction.
                mission.setbacks.pop(step, None)
    if mission.current is None:
        mission.ends_at = world.hour + CLOSING_HOURS


def report_on_rival(world: World, mission: Mission) -> Report | None:
    """The latest city report by the player's own spies."""
    for report in reversed(world.nations[mission.player].reports):
        first_hand = "source" not in report and "forged" not in report
        if first_hand and (report["kind"], report["nation"]) == ("city", mission.rival):
            return report
    return None


def sabotages(world: World, mission: Mission) -> list[Sabotage]:
    return [
        Sabotage(line["at"], line["target"], line["framed"])
        for line in world.timeline
        if (line["kind"], line["actor"]) == ("sabotage", mission.player)
        and line["target"] is not None
    ]


def charge_on_scapegoat(world: World, mission: Mission) -> Accusation | None:
    charges = (_charge(world, act, act.framed) for act in sabotages(world, mission))
    return next(filter(None, charges), None)


def is_bargain(mission: Mission, deal: Deal) -> bool:
    """Whether the deal gives the player anything."""
    return bool(deal["treaty"] or deal["ask" if deal["sender"] == mission.player else "give"])


def _judge_spy(world: World, mission: Mission) -> StepResult | None:
    player, rival = world.nations[mission.player], nation_name(mission.rival)
    if report := report_on_rival(world, mission):
        theirs = sum(report["garrison"][kind] for kind in SOLDIERS)
        ours = sum(unit.kind in SOLDIERS for unit in player.units.values())
        moral = "You can't win by force." if theirs > ours else "Its army must be elsewhere."
        count = f"Soldiers hidden in {report['name']}: {theirs}. In your whole army: {ours}."
        return StepResult(True, f"{count} {moral}")
    if not world.nations[mission.rival].alive:
        return StepResult(False, f"{rival} fell before your spies reported on it.")
    return None


def _judge_false_flag(world: World, mission: Mission) -> StepResult | None:
    if charge := charge_on_scapegoat(world, mission):
        return _quarrel(world, charge)
    if len(world.living()) < NATIONS_IN_MISSION:
        return StepResult(False, "A false flag takes three nations, and one has fallen.")
    acts = sabotages(world, mission)
    if len(acts) == mission.sabotages_judged:
        return None
    last, victim = acts[-1], nation_name(acts[-1].victim)
    tries = sum(act.framed is not None for act in acts)
    if last.framed is None:
        setback = f"You planted no evidence, so {victim} has no cause to blame anybody else."
    elif _charge(world, last, mission.player):
        setback = f"Try {tries} failed: your spy was identified, and {victim} accuses you."
    elif world.hour >= last.at + ACCUSATION_HOURS:
        setback = f"Try {tries} failed: {victim} has not accused {nation_name(last.framed)}."
    else:
        return None
    if tries >= MOST_FALSE_FLAGS:
        return StepResult(False, f"{setback} The declassified files will show whom it blamed.")
    mission.sabotages_judged, mission.setbacks["false_flag"] = len(acts), setback
    return None


def _quarrel(world: World, charge: Accusation) -> StepResult | None:
    """The step's result, once the accuser and the accused have had time to react."""
    allied = world.nations[charge["accuser"]].relations[charge["accused"]] == "alliance"
    if (allied or not charge["denial"]) and world.hour < charge["at"] + QUARREL_HOURS:
        return None
    victim, scapegoat = nation_name(charge["accuser"]), nation_name(charge["accused"])
    blame = "the sabotage" if charge["charge"] == "sabotage" else "breaking its promise"
    answer = "denies it" if charge["denial"] else "says nothing"
    alliance = "Their alliance holds, for now." if allied else "Their alliance is over."
    text = f"{victim} publicly accuses {scapegoat} of {blame}, and {scapegoat} {answer}."
    return StepResult(True, f"{text} {alliance}")


def _judge_deal(world: World, mission: Mission) -> StepResult | None:
    for past in world.nations[mission.player].past_deals:
        deal = past["deal"]
        if past["status"] == "accepted" and is_bargain(mission, deal):
            return StepResult(True, _gains(mission, deal))
        unwanted = deal["sender"] == mission.player and past["status"] in ("declined", "lapsed")
        if unwanted and deal["id"] not in mission.refused_deals:
            mission.refused_deals.append(deal["id"])
            mission.setbacks["deal"] = (
                f"{nation_name(deal['to'])} would not take {wording.deal(deal)}."
            )
    if len(mission.refused_deals) >= MOST_REFUSALS:
        return StepResult(False, f"{MOST_REFUSALS} of your offers were turned down.")
    return None


def _gains(mission: Mission, deal: Deal) -> str:
    own = deal["sender"] == mission.player
    got, given = (deal["ask"], deal["give"]) if own else (deal["give"], deal["ask"])
    gains = wording.items(got)
    if deal["treaty"]:
        gains.insert(0, wording.TREATY_WORDS[deal["treaty"]])
    price = f", for {listed(wording.items(given))}" if given else ""
    return f"{nation_name(deal['to'] if own else deal['sender'])} gave you {listed(gains)}{price}."


def _charge(world: World, act: Sabotage, accused: Seat | None) -> Accusation | None:
    """The victim's accusation after a sabotage. It may charge either sabotage or a broken promise,
    since a sabotage also breaks a promise not to spy."""
    for dispute in world.disputes:
        made = dispute.accusation
        fits = made["charge"] != "forgery" and made["at"] >= act.at
        if fits and (made["accuser"], made["accused"]) == (act.victim, accused):
            return made
    return None


def _tell(world: World, turn: Turn, mission: Mission, text: str) -> None:
    news.report(world, turn, mission.player, "mission", text, wake=True)


_JUDGES: dict[StepId, Callable[[World, Mission], StepResult | None]] = {
    "spy": _judge_spy,
    "false_flag": _judge_false_flag,
    "deal": _judge_deal,
}
