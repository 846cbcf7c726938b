"""The seekers' tools."""

import numpy as np

from fogline.core import Call, Refusal, tool
from fogline.games.hideseek import candidates
from fogline.games.hideseek.consensus import actions, discussion
from fogline.games.hideseek.consensus.actions import Wish
from fogline.games.hideseek.questions import catalogue, categories_of, lifecycle
from fogline.games.hideseek.state import Ask, HideSeek
from fogline.games.hideseek.terms import SEEKER, Category
from fogline.games.hideseek.tools.listings import Most, station_list
from fogline.games.hideseek.tools.result_types import (
    CandidateList,
    Decision,
    QuestionList,
    QuestionOffer,
)
from fogline.games.hideseek.tools.timetables import refuse_in_fog
from fogline.games.hideseek.travel.railway import map_of, running_at, time_for
from fogline.games.hideseek.travel.routes import arrivals_for

_SEEKING = ("seeking",)
_LARGEST_GROUPS = 6


@tool(roles=SEEKER, reads=True, examples=[{}, {"category": "radar"}])
def list_questions(state: HideSeek, call: Call, category: Category | None = None) -> QuestionList:
    """The questions on this map, and whether each can be asked now. `split` is how many candidates
    would give each answer: the more even, the more you learn."""
    railmap = map_of(state)
    here = lifecycle.standpoint(state, time_for(state, call.seat, call.now))
    listed = [name for name in categories_of(railmap) if category in (None, name)]
    closed = {
        name: found[0].message for name in listed if (found := lifecycle.obstacle(state, name))
    }
    marked = state.round.candidates if candidates.are_shown(state) else []
    left = [railmap.index[station_id] for station_id in marked]
    offers = []
    for question in catalogue(railmap).values():
        if question.category not in listed:
            continue
        ask = Ask(question.id, here)
        reason = question.obstacle(ask)
        offer: QuestionOffer = {
            "question_id": question.id,
            "category": question.category,
            "text": question.text,
            "available": not reason and question.category not in closed,
        }
        if question.takes:
            offer["takes"] = question.takes
        if reason:
            offer["why_not"] = reason
        elif left and question.category != "thermometer":
            sizes = np.unique(question.split(ask).codes[left], return_counts=True)[1]
            offer["split"] = sorted(sizes.tolist(), reverse=True)[:_LARGEST_GROUPS]
        offers.append(offer)
    return {"questions": offers, "closed": closed}


@tool(roles=SEEKER, phases=["seeking", "round_end", "finished"], reads=True)
def get_candidates(state: HideSeek, call: Call, limit: Most = 35) -> CandidateList:
    """The stations where the hider could still be, with your earliest arrival at each. If there
    are more than the limit, you get an even sample."""
    refuse_in_fog(state, call, "The list of candidates")
    if not candidates.are_shown(state):
        if state.rules.show_candidates:
            raise Refusal("hider_is_moving", "They start afresh when the Move ends. Call wait.")
        raise Refusal("not_shown", "This match hides the candidates. Reason from the answers.")
    now = time_for(state, call.seat, call.now)
    running = running_at(state, now)
    stations = [running.map.station(station_id) for station_id in state.round.candidates]
    arrivals = arrivals_for(running, state.round.seekers, now)
    return station_list(
        running.map, stations, lifecycle.standpoint(state, now).point, arrivals, limit
    )


@tool(
    roles=SEEKER,
    phases=_SEEKING,
    reveals=True,
    examples=[
        {"action": {"type": "ask_question", "question_id": "relative_north_south"}},
        {"action": {"type": "travel", "destination_id": "lyon-part-dieu"}},
    ],
)
def propose_action(state: HideSeek, call: Call, action: Wish) -> Decision:
    """Propose to travel, ask_question, wait or get_off. It happens once your partner agrees.
    You may ask, or change your destination, from a moving train."""
    return discussion.propose(state, call, call.seat, actions.resolved(map_of(state), action))


@tool(
    roles=SEEKER,
    phases=_SEEKING,
    reveals=True,
    examples=[{"action": {"type": "wait", "minutes": 10}}],
)
def counter_propose(state: HideSeek, call: Call, action: Wish) -> Decision:
    """Answer your partner's proposal with another. After three rounds of discussion without
    agreement, the higher dominance wins."""
    return discussion.propose(state, call, call.seat, actions.resolved(map_of(state), action))


@tool(roles=SEEKER, phases=_SEEKING, reveals=True)
def agree(state: HideSeek, call: Call) -> Decision:
    """Accept your partner's proposal. It happens at once."""
    return discussion.agree(state, call, call.seat)


@tool(roles=SEEKER, phases=_SEEKING, reveals=True)
def insist(state: HideSeek, call: Call) -> Decision:
    """Stand by your own proposal for this round of discussion."""
    return discussion.insist(state, call, call.seat)
