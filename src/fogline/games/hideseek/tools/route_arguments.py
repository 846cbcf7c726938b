"""Finds the travel arguments that make a trip follow a route from the planner."""

from collections.abc import Sequence

from fogline.games.hideseek.flow import seeking
from fogline.games.hideseek.state import HideSeek, Party
from fogline.games.hideseek.tools.result_types import TravelArguments
from fogline.games.hideseek.travel.railway import live_timetable_at
from fogline.games.hideseek.travel.routes import NO_BANS, find_route, leg_under_way
from fogline.rail import Leg, Minute


def travel_with(
    state: HideSeek, party: Party, legs: Sequence[Leg], now: Minute
) -> TravelArguments | None:
    """Return the arguments, or None if no trip follows these legs, since a trip can name only its
    first train.

    For a party that is under way, the legs may begin where it gets off. A train is named only if
    necessary, because a trip by a named train never switches to a quicker route.
    """
    if not legs:
        return None
    live, destination, current = (
        live_timetable_at(state, now),
        legs[-1].to_station,
        leg_under_way(party),
    )
    bans = seeking.bans(state, destination, now) if party is state.round.seekers else NO_BANS

    def follows(first: Leg | None) -> bool:
        taken = find_route(live, party, destination, now, bans, first.run if first else None)
        return bool(taken and list(legs) in (taken, taken[1:] if current else None))

    if follows(None):
        return {"destination_id": destination}
    if legs[0].train_id and follows(legs[0]):
        return {"destination_id": destination, "train_id": legs[0].train_id}
    return None
