"""The seekers' tools."""

from typing import Annotated, TypeAlias

from pydantic import Field

from fogline.core import Call, Refusal, tool
from fogline.games.hideseek.consensus import actions, discussion, requests
from fogline.games.hideseek.consensus.actions import ActionArguments
from fogline.games.hideseek.questions import availability, candidates
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.terms import CHASE, SEEKER, RequestKind
from fogline.games.hideseek.tools.listings import ListLimit, station_list
from fogline.games.hideseek.tools.result_types import CandidateList, Decision, Done
from fogline.games.hideseek.tools.timetables import refuse_in_fog
from fogline.games.hideseek.travel.railway import live_timetable_at, time_for
from fogline.games.hideseek.travel.routes import arrivals_for

ProposalId: TypeAlias = Annotated[
    int | None, Field(description="The id of the proposal that you saw, in case it has changed.")
]


@tool(roles=SEEKER, phases=[*CHASE, "round_end", "finished"], reads=True)
def get_candidates(state: HideSeek, call: Call, limit: ListLimit = 35) -> CandidateList:
    """The stations where the hider could still be, with your earliest arrival at each. If there
    are more than the limit, you get an even sample."""
    refuse_in_fog(state, call, "The list of candidates")
    if not candidates.are_shown(state):
        if state.rules.show_candidates:
            raise Refusal(
                "hider_is_moving", "The candidates are reset when the Move ends.", "Call wait."
            )
        raise Refusal("not_shown", "This match hides the candidates. Reason from the answers.")
    now = time_for(state, call.seat, call.now)
    live = live_timetable_at(state, now)
    stations = [live.map.station(station_id) for station_id in state.round.candidates]
    arrivals = arrivals_for(live, state.round.seekers, now)
    listing = station_list(
        live.map, stations, availability.standpoint(state, now).point, arrivals, limit
    )
    if not state.rules.show_splits:
        for each in listing["candidates"]:
            lat, lon = live.map.station(each["station_id"]).point
            each["lat"], each["lon"] = round(lat, 3), round(lon, 3)
    return listing


@tool(
    roles=SEEKER,
    phases=CHASE,
    reveals=True,
    examples=[
        {"action": {"type": "ask_question", "question_id": "relative_north_south"}},
        {"action": {"type": "travel", "destination_id": "lyon-part-dieu"}},
    ],
)
def propose_action(state: HideSeek, call: Call, action: ActionArguments) -> Decision:
    """Propose to travel, ask_question, wait or get_off, or in the end game to search or walk to a
    spot. It happens once all seekers agree. You may ask, or change your plan, on the move."""
    return discussion.propose(state, call, call.seat, actions.resolved(state, action))


@tool(
    roles=SEEKER,
    phases=CHASE,
    reveals=True,
    examples=[{"action": {"type": "wait", "minutes": 10}}],
)
def counter_propose(state: HideSeek, call: Call, action: ActionArguments) -> Decision:
    """Answer a proposal with another. After three rounds of discussion without agreement,
    dominance decides."""
    return discussion.propose(state, call, call.seat, actions.resolved(state, action))


@tool(roles=SEEKER, phases=CHASE, reveals=True)
def agree(state: HideSeek, call: Call, proposal_id: ProposalId = None) -> Decision:
    """Back another seeker's proposal. It happens once all do."""
    return discussion.agree(state, call, call.seat, proposal_id)


@tool(roles=SEEKER, phases=CHASE, reveals=True)
def decline(state: HideSeek, call: Call, proposal_id: ProposalId = None) -> Decision:
    """Say no to a proposal, and carry on as you are: a trip goes on. If it is proposed again, or
    others back it, there is a discussion. It also takes back a proposal of your own."""
    return discussion.decline(state, call, call.seat, proposal_id)


@tool(roles=SEEKER, phases=CHASE, reveals=True)
def insist(state: HideSeek, call: Call) -> Decision:
    """Keep backing your proposal in this round of discussion."""
    return discussion.insist(state, call, call.seat)


@tool(roles=SEEKER, phases=["hiding", *CHASE], examples=[{"kind": "try", "place": "paris"}])
def request(
    state: HideSeek,
    call: Call,
    kind: RequestKind,
    place: Annotated[
        str | None, Field(max_length=200, description="For try: a station, or a spot in town.")
    ] = None,
) -> Done:
    """Send the other seekers a fixed request, which bots understand. It lasts 30 minutes. too_dear
    asks for cheaper questions, stay to keep to the plan, and go to set off."""
    return {"ok": True, "text": requests.make(state, call, call.seat, kind, place)}
