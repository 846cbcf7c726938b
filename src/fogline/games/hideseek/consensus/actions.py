"""The four things that the seekers can do: as proposed, as checked, and as carried out."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from fogline.core import Arguments, Refusal, Seat, Turn
from fogline.core.refusal import quoted
from fogline.games.hideseek import seeking
from fogline.games.hideseek.notices import span
from fogline.games.hideseek.questions import catalogue, cities_of, lifecycle
from fogline.games.hideseek.state import Action, HideSeek, Proposal
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import (
    day_of,
    name_of,
    running_at,
    station_named,
    train_named,
)
from fogline.games.hideseek.travel.routes import exits, find_route, leg_under_way
from fogline.rail.journey import Leg
from fogline.rail.railmap import RailMap
from fogline.rail.search import fold
from fogline.rail.units import Minute, clock

StationName: TypeAlias = Annotated[
    str, Field(max_length=200, description="A station's id or name.")
]
TrainName: TypeAlias = Annotated[
    str | None, Field(max_length=200, description="A train to take first, as a board names it.")
]


class Travel(Arguments):
    type: Literal["travel"]
    destination_id: StationName
    train_id: TrainName = None


class AskQuestion(Arguments):
    type: Literal["ask_question"]
    question_id: str = Field(max_length=80, description="From list_questions.")
    distance_km: float | None = Field(None, ge=0.01, le=20_000, description="For radar_custom.")
    city: str | None = Field(None, max_length=80, description="For a question about a named city.")


class Wait(Arguments):
    type: Literal["wait"]
    minutes: float = Field(ge=0.1, le=1440)


class GetOff(Arguments):
    type: Literal["get_off"]


Wish: TypeAlias = Annotated[Travel | AskQuestion | Wait | GetOff, Field(discriminator="type")]


def resolved(railmap: RailMap, wish: Wish) -> Action:
    if isinstance(wish, Travel):
        destination = station_named(railmap, wish.destination_id).id
        run = train_named(railmap, wish.train_id) if wish.train_id else None
        return Action(
            "travel", destination, None if run is None else railmap.timetable.numbers[run]
        )
    if isinstance(wish, AskQuestion):
        return _resolved_question(railmap, wish)
    return Action("wait", minutes=wish.minutes) if isinstance(wish, Wait) else Action("get_off")


def proposal(state: HideSeek, seat: Seat, action: Action, now: Minute) -> Proposal:
    """Put an action into words, or refuse it if it can't be done now."""
    party = state.round.seekers
    if action.type == "travel":
        return _travel_proposal(state, seat, action, now)
    if action.type == "ask_question":
        question, ask = lifecycle.checked(state, action, now)
        text = f"Ask: {question.worded(ask)}"
    elif action.type == "wait":
        how = "Carry on" if leg_under_way(party) else "Wait here"
        text = f"{how} for {span(action.minutes or 0)}."
    elif leg := leg_under_way(party):
        stop = (exits(running_at(state, now), party, now) or [leg])[0]
        text = f"Get off at {name_of(state, stop.to_station)}."
    elif party.trip:
        text = "Give up the trip, and stay here."
    else:
        raise Refusal("not_aboard", "You are not on a train. Propose to travel, ask or wait.")
    return Proposal(seat, action, text, None)


def carry_out(state: HideSeek, turn: Turn, action: Action) -> None:
    round_, party, now = state.round, state.round.seekers, turn.now
    if action.type == "ask_question":
        lifecycle.pose(state, turn, action)
        return
    round_.waiting_until = now + action.minutes if action.minutes else None
    if action.destination_id:
        legs, pinned = _legs(state, action, now), action.train_id is not None
        riding.set_out(day_of(state), party, action.destination_id, legs, now, pinned=pinned)
    elif action.type == "get_off" or not leg_under_way(party):
        riding.cut_short(day_of(state), party, now)


def _resolved_question(railmap: RailMap, wish: AskQuestion) -> Action:
    question = catalogue(railmap).get(wish.question_id)
    if question is None:
        known = ", ".join(catalogue(railmap))
        raise Refusal("unknown_question", f"There is no {quoted(wish.question_id)}. Ask: {known}.")
    for field in ("distance_km", "city"):
        if getattr(wish, field) is not None and question.takes != field:
            raise Refusal("invalid_arguments", f"{question.id} takes no {field}. Leave it out.")
    city = None
    if wish.city is not None:
        cities = {fold(name): name for name in cities_of(railmap)}
        if (city := cities.get(fold(wish.city))) is None:
            known = ", ".join(cities.values())
            raise Refusal("unknown_city", f"{quoted(wish.city)} is not one of the cities: {known}.")
    return Action("ask_question", question_id=question.id, distance_km=wish.distance_km, city=city)


def _travel_proposal(state: HideSeek, seat: Seat, action: Action, now: Minute) -> Proposal:
    legs = _legs(state, action, now)
    begun = leg_under_way(state.round.seekers) is not None
    rides = [leg for leg in legs[begun:] if leg.mode == "train"]
    text = f"Travel to {name_of(state, legs[-1].to_station)}"
    if not state.round.cursed("fog_of_war"):
        if rides:
            text += f" by {rides[0].train_id} at {clock(rides[0].depart)}"
            text += f" from {name_of(state, rides[0].from_station)}" if rides[0] != legs[0] else ""
            text += f" and {len(rides) - 1} more" if len(rides) > 1 else ""
        text += f", arriving {clock(legs[-1].arrive)}"
    return Proposal(seat, action, f"{text}.", rides[0].train_id if rides else None)


def _legs(state: HideSeek, action: Action, now: Minute) -> list[Leg]:
    destination, party = action.destination_id or "", state.round.seekers
    name, running = name_of(state, destination), running_at(state, now)
    curse = state.round.cursed("reverse")
    if curse and curse.target and curse.target != destination:
        back = f"{name_of(state, curse.target)} ({curse.target})"
        raise Refusal("cursed", f"Travel back to {back} first, or wait until {clock(curse.until)}.")
    run = running.map.timetable.run_index[action.train_id] if action.train_id else None
    legs = find_route(running, party, destination, now, seeking.bans(state, destination, now), run)
    if legs:
        return legs
    if legs is not None:
        raise Refusal("already_there", f"You are at {name}. Choose another station.")
    if run is None:
        raise Refusal("no_route", f"No train that you may board leads to {name} any more today.")
    if find_route(running, party, destination, now, first_run=run):
        reason = "A curse, or your debt, keeps you off"
        raise Refusal("may_not_board", f"{reason} that route. Leave train_id out.")
    problem = f"{action.train_id} has gone, or does not lead from here to {name}."
    raise Refusal("train_gone", f"{problem} Leave train_id out to take the best route.")
