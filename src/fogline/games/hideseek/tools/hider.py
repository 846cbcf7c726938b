"""The hider's tools."""

from typing import Annotated, Literal, TypeAlias

import numpy as np
from pydantic import Field

from fogline.core import Call, Refusal, tool
from fogline.games.hideseek.cards import hand, plays
from fogline.games.hideseek.consensus.actions import StationName, TrainName
from fogline.games.hideseek.flow import hiding
from fogline.games.hideseek.questions import lifecycle
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.terms import CHASE, HIDER
from fogline.games.hideseek.tools.listings import ListLimit, station_list
from fogline.games.hideseek.tools.result_types import CandidateList, Done, Kept, Travelling
from fogline.games.hideseek.travel.railway import map_of, name_of, station_named, train_named
from fogline.games.hideseek.views.parties import trip_view

Name: TypeAlias = Annotated[str, Field(max_length=200)]
CardIds: TypeAlias = Annotated[list[Name], Field(max_length=20)]

_IN_PLAY = ("hiding", *CHASE)


@tool(roles=HIDER, phases=_IN_PLAY, reads=True)
def get_reachable(state: HideSeek, call: Call, limit: ListLimit = 35) -> CandidateList:
    """The stations that you can still reach in time to hide, with your arrival at each. If there
    are more than the limit, you get an even sample. While you hold a Move, it says where that
    could take you."""
    railmap = map_of(state)
    arrivals = hiding.reachable(state, call.now, hiding.time_to_hide_by(state, call.now))
    stations = [railmap.stations[index] for index in np.flatnonzero(np.isfinite(arrivals)).tolist()]
    origin = railmap.station(state.round.hider.station_id).point
    return station_list(railmap, stations, origin, arrivals, limit)


@tool(roles=HIDER, phases=_IN_PLAY, examples=[{"destination_id": "brussels-midi"}])
def travel(
    state: HideSeek, call: Call, destination_id: StationName, train_id: TrainName = None
) -> Travelling:
    """Ride to any station by the best route, in the head start or a Move. Then wait until you
    arrive, and settle_here or travel on."""
    railmap = map_of(state)
    destination = station_named(railmap, destination_id).id
    hiding.travel(
        state, call.now, destination, train_named(railmap, train_id) if train_id else None
    )
    assert state.round.hider.trip
    return {"ok": True, "trip": trip_view(state.round.hider.trip)}


@tool(roles=HIDER, phases=_IN_PLAY)
def settle_here(state: HideSeek, call: Call) -> Done:
    """Hide at the station where you stand. The rest of the head start passes at once."""
    return {"ok": True, "text": f"You hide at {name_of(state, hiding.settle(state, call))}."}


@tool(roles=HIDER, phases=["hiding"], examples=[{"multiplier": 4}])
def set_time_speed(state: HideSeek, call: Call, multiplier: Literal[1, 2, 4]) -> Done:
    """Run the head start's clock at 1, 2 or 4 times its speed."""
    state.round.time_speed = multiplier
    return {"ok": True, "text": f"The clock runs at {multiplier}x."}


@tool(roles=HIDER, phases=_IN_PLAY, reveals=True, examples=[{}, {"always": True}])
def release_answer(
    state: HideSeek,
    call: Call,
    always: Annotated[bool | None, Field(description="Release every answer at once.")] = None,
) -> Done:
    """Let the open question be answered now. The game answers it truthfully for you."""
    is_open = state.round.question("open") is not None
    if always is None and not is_open:
        raise Refusal("no_open_question", "No question is open.", "Call wait.")
    if always is not None:
        state.players[call.seat].releases_at_once = always
    if is_open and always is not False:
        lifecycle.answer(state, call)
        return {"ok": True, "text": "The seekers have their answer."}
    return {"ok": True, "text": f"Answers {'go out at once' if always else 'wait for you'}."}


@tool(roles=HIDER, phases=CHASE, examples=[{"card_ids": []}])
def keep_cards(
    state: HideSeek,
    call: Call,
    card_ids: CardIds,
    discard_ids: Annotated[
        CardIds | None, Field(description="Cards of your hand to give up, to make room.")
    ] = None,
) -> Kept:
    """Choose which of the drawn cards to keep, by card_id. The others are discarded."""
    hand.keep(state, card_ids, discard_ids or [])
    return {"ok": True, "hand": [card.id for card in state.round.cards.hand]}


@tool(roles=HIDER, phases=CHASE, reveals=True)
def play_card(
    state: HideSeek,
    call: Call,
    card_id: Name,
    target: Annotated[
        Name | CardIds | None,
        Field(description="If the card has a target: a card id or two, a category or a station."),
    ] = None,
    discard_ids: Annotated[
        CardIds | None, Field(description="If the card has a cost: that many other cards to pay.")
    ] = None,
) -> Done:
    """Play a card from your hand that is marked playable."""
    return {"ok": True, "text": plays.play(state, call, card_id, target, discard_ids or [])}
