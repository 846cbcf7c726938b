"""Campaigns that shift what a people thinks of a nation."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, Refusal, Seat
from fogline.games.statecraft import news
from fogline.games.statecraft.economy.income import building_effect, national_output
from fogline.games.statecraft.state import Campaign, Nation, World
from fogline.games.statecraft.tables import NATIONS, Stance
from fogline.games.statecraft.tool_checks import NationId, living_nation, order
from fogline.games.statecraft.world.names import nation_name

MOST_SHIFT = 30.0
HALF_SHIFT_BUDGET = 200.0
DAILY_PULL = 0.12
MOST_CAMPAIGNS = 6

LEAST_BUDGET, MOST_BUDGET = 10, 2000

Budget = Annotated[int, Field(ge=LEAST_BUDGET, le=MOST_BUDGET, description="Millions a day.")]


@order(examples=[{"audience": 1, "subject": 1, "stance": "smear", "budget": 100}])
def start_campaign(
    world: World, call: Call, audience: NationId, subject: NationId, stance: Stance, budget: Budget
) -> None:
    """Pay each day to shift the audience's opinion of the subject, or change such a campaign.
    Praise yourself at home to calm unrest; smear a government to its own people to stir it;
    smear an enemy at home before a war. The audience never learns who paid."""
    living_nation(world, audience)
    living_nation(world, subject)
    nation = world.nations[call.seat]
    campaign = _find(nation, audience, subject)
    running = campaign is not None and campaign.budget > 0
    if not running and sum(each.budget > 0 for each in nation.campaigns) >= MOST_CAMPAIGNS:
        message = f"You can run {MOST_CAMPAIGNS} campaigns at once. Stop one first."
        raise Refusal("too_many_campaigns", message)
    if campaign is None:
        nation.campaigns.append(Campaign(audience, subject, stance, budget))
    else:
        campaign.stance, campaign.budget, campaign.paid = stance, budget, 1.0


@order()
def stop_campaign(world: World, call: Call, audience: NationId, subject: NationId) -> None:
    """Stop paying for a campaign. Its effect fades over a few weeks."""
    campaign = _find(world.nations[call.seat], audience, subject)
    if campaign is None or not campaign.budget:
        raise Refusal("no_such_campaign", "You run no such campaign.", "`campaigns` lists yours.")
    campaign.budget = 0


def full_shift(world: World, seat: Seat, campaign: Campaign, paid: float = 1.0) -> float:
    """The shift in opinion that the campaign would reach if it ran indefinitely."""
    towers = sum(building_effect(city, "propaganda") for city in world.cities_of(seat))
    reach = campaign.budget * paid * (1 + towers)
    shift = MOST_SHIFT * reach / (reach + HALF_SHIFT_BUDGET)
    return shift if campaign.stance == "praise" else -shift


def funding(world: World, nation: Nation, campaign: Campaign) -> float:
    """The share of the campaign's budget that the nation can keep paying, estimated from its output
    and from last midnight's payment."""
    bill = sum(each.budget for each in nation.campaigns)
    output = national_output(world, nation.seat).money
    return min(campaign.paid, output / bill) if campaign.budget else 1.0


def broadcast(world: World, nation: Nation) -> None:
    """Runs each campaign for one day. If money is short, each gets the same share of its budget."""
    bill = sum(campaign.budget for campaign in nation.campaigns)
    paid = min(1.0, nation.money / bill) if bill else 1.0
    nation.money = max(0.0, nation.money - bill)
    for campaign in nation.campaigns:
        _record(world, nation.seat, campaign)
        campaign.paid = paid
        aim = full_shift(world, nation.seat, campaign, paid)
        campaign.shift += (aim - campaign.shift) * DAILY_PULL
    nation.campaigns = [each for each in nation.campaigns if each.budget or abs(each.shift) >= 0.5]


def _record(world: World, sponsor: Seat, campaign: Campaign) -> None:
    """The timeline gets a campaign on the first day that it is paid for."""
    stance = campaign.stance if campaign.budget else None
    if stance and stance != campaign.on_record:
        text = (
            f"{nation_name(sponsor)} paid to {stance} {nation_name(campaign.subject)} "
            f"among the {NATIONS[campaign.audience].people}."
        )
        news.record_secret(
            world, "campaign", text, sponsor, campaign.audience, subject=campaign.subject
        )
    campaign.on_record = stance


def _find(nation: Nation, audience: Seat, subject: Seat) -> Campaign | None:
    key = audience, subject
    return next((each for each in nation.campaigns if (each.audience, each.subject) == key), None)
