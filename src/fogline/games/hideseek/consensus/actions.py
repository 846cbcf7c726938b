"""The seekers' actions: their argument types, their validation, and carrying them out."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from fogline.core import Arguments, Refusal, Turn, quoted
from fogline.games.hideseek.endgame import hiding_spot, search
from fogline.games.hideseek.flow import seeking
from fogline.games.hideseek.flow.announcements import format_duration
from fogline.games.hideseek.questions import availability, lifecycle
from fogline.games.hideseek.questions.catalogue import cities_of
from fogline.games.hideseek.state import Action, HideSeek
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import (
    day_of,
    live_timetable_at,
    map_of,
    name_of,
    station_named,
    train_named,
)
from fogline.games.hideseek.travel.routes import exits, find_route, leg_under_way, why_no_change
from fogline.rail import Leg, Minute, TrainId, count_changes, format_time, normalize_name

StationName: TypeAlias = Annotated[
    str, Field(max_length=200, description="A station's id or name.")
]
TrainName: TypeAlias = Annotated[
    str | None, Field(max_length=200, description="A train to take first, as a board names it.")
]
SpotName: TypeAlias = Annotated[str, Field(max_length=80, description="A spot's id or name.")]

CARRY_ON = Action("carry_on")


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


class OnFoot(Arguments):
    type: Literal["walk", "search"]
    spot_id: SpotName


ActionArguments: TypeAlias = Annotated[
    Travel | AskQuestion | Wait | GetOff | OnFoot, Field(discriminator="type")
]


def resolved(state: HideSeek, arguments: ActionArguments) -> Action:
    railmap = map_of(state)
    if isinstance(arguments, AskQuestion):
        return resolved_question(state, arguments)
    if isinstance(arguments, Wait):
        return Action("wait", minutes=arguments.minutes)
    if isinstance(arguments, OnFoot):
        hiding_spot.require_town(state)
        if not state.round.endgame:
            raise Refusal(
                "wrong_phase", "You search a town once you get off at the hider's station."
            )
        spot = hiding_spot.spot_named(hiding_spot.town_in(state), arguments.spot_id)
        return Action(arguments.type, spot_id=spot.id)
    if state.round.endgame:
        message = "The hider is in this town, so you stay on foot."
        raise Refusal("wrong_phase", message, "Propose to search, walk, ask_question or wait.")
    if isinstance(arguments, GetOff):
        return Action("get_off")
    destination = station_named(railmap, arguments.destination_id).id
    run = train_named(railmap, arguments.train_id) if arguments.train_id else None
    return Action("travel", destination, None if run is None else railmap.timetable.numbers[run])


def resolved_question(state: HideSeek, arguments: AskQuestion) -> Action:
    offered = availability.questions(state)
    question = offered.get(arguments.question_id)
    if question is None:
        hint = f"There is no {quoted(arguments.question_id)}. Ask: {', '.join(offered)}."
        raise Refusal("unknown_question", "That question can't be asked here.", hint)
    for field, noun in (("distance_km", "distance"), ("city", "city")):
        if getattr(arguments, field) is not None and question.takes != field:
            hint = f"Leave {field} out for {question.id}."
            raise Refusal("invalid_arguments", f"That question takes no {noun}.", hint)
    city = None if arguments.city is None else city_named(state, arguments.city)
    return Action(
        "ask_question", question_id=question.id, distance_km=arguments.distance_km, city=city
    )


def city_named(state: HideSeek, text: str) -> str:
    cities = {normalize_name(name): name for name in cities_of(map_of(state))}
    if normalize_name(text) not in cities:
        hint = f"They are: {', '.join(cities.values())}."
        raise Refusal("unknown_city", f"{quoted(text)} is not one of the map's big cities.", hint)
    return cities[normalize_name(text)]


def describe(state: HideSeek, action: Action, now: Minute) -> tuple[str, TrainId | None]:
    """Return a description of the action and the first train that it takes. Raise `Refusal` if it
    can't be done now."""
    if action.type == "travel":
        return _describe_travel(state, action, now)
    if action.type == "ask_question":
        question, ask = availability.checked(state, action, now)
        return f"Ask: {question.worded(ask)}", None
    if action.type in ("walk", "search"):
        return search.describe(state, action, now), None
    if action.type == "wait":
        endgame = state.round.endgame
        busy = endgame.goal if endgame else leg_under_way(state.round.seekers)
        return (
            f"{'Carry on' if busy else 'Wait here'} for {format_duration(action.minutes or 0)}.",
            None,
        )
    return "Carry on as we are." if action == CARRY_ON else _describe_exit(state, now), None


def carry_out(state: HideSeek, turn: Turn, action: Action) -> None:
    round_, party, now = state.round, state.round.seekers, turn.now
    if action.type == "ask_question":
        lifecycle.pose(state, turn, action)
        return
    round_.waiting_until = now + action.minutes if action.minutes else None
    if action.spot_id:
        search.set_out(state, action, now)
    elif action.destination_id:
        legs, pinned = _legs(state, action, now), action.train_id is not None
        riding.set_out(day_of(state), party, action.destination_id, legs, now, pinned=pinned)
    elif not round_.endgame and (action.type == "get_off" or not leg_under_way(party)):
        riding.cut_short(day_of(state), party, now)


def _describe_exit(state: HideSeek, now: Minute) -> str:
    party = state.round.seekers
    if leg := leg_under_way(party):
        stop = (exits(live_timetable_at(state, now), party, now) or [leg])[0]
        return f"Get off at {name_of(state, stop.to_station)}."
    if party.trip:
        return "Give up the trip, and stay here."
    raise Refusal("not_aboard", "You are not on a train. Travel, ask or wait instead.")


def _describe_travel(state: HideSeek, action: Action, now: Minute) -> tuple[str, TrainId | None]:
    legs = _legs(state, action, now)
    begun = leg_under_way(state.round.seekers) is not None
    rides = [leg for leg in legs[begun:] if leg.mode == "train"]
    text = f"Travel to {name_of(state, legs[-1].to_station)}"
    if not state.round.cursed("fog_of_war"):
        if rides:
            way = ", staying aboard for" if rides[0].stay_aboard else " by"
            text += f"{way} {rides[0].train_id} at {format_time(rides[0].depart)}"
            text += f" from {name_of(state, rides[0].from_station)}" if rides[0] != legs[0] else ""
            if more := count_changes(rides):
                text += f", then {more} more train{'s' * (more > 1)}"
        text += f", arriving {format_time(legs[-1].arrive)}"
    return f"{text}.", rides[0].train_id if rides else None


def _legs(state: HideSeek, action: Action, now: Minute) -> list[Leg]:
    destination, party = action.destination_id or "", state.round.seekers
    name, live = name_of(state, destination), live_timetable_at(state, now)
    curse = state.round.cursed("reverse")
    if curse and curse.target and curse.target != destination:
        back, until = name_of(state, curse.target), format_time(curse.until)
        message = f"Travel back to {back} first, or wait until {until}."
        raise Refusal("cursed", message, f"Its id is {curse.target}.")
    run = live.map.timetable.run_index[action.train_id] if action.train_id else None
    legs = find_route(live, party, destination, now, seeking.bans(state, destination, now), run)
    if legs:
        return legs
    if legs is not None:
        raise Refusal("already_there", f"You are at {name}. Choose another station.")
    if run is None:
        raise Refusal("no_route", f"No train that you may board leads to {name} any more today.")
    hint = "Leave train_id out to take the best route."
    if find_route(live, party, destination, now, first_run=run):
        raise Refusal("may_not_board", "A curse, or your debt, keeps you off that route.", hint)
    if rule := why_no_change(live, party, run, now):
        raise Refusal("may_not_board", rule, hint)
    problem = f"{action.train_id} has gone, or does not lead from here to {name}."
    raise Refusal("train_gone", problem, hint)
