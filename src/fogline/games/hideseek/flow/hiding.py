"""The hider's getaways, in which only the hider travels: the head start, and a Move."""

import numpy as np

from fogline.core import Refusal, Turn
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.cards.deck import minutes_of
from fogline.games.hideseek.consensus import chat
from fogline.games.hideseek.endgame import hiding_spot
from fogline.games.hideseek.flow import seeking
from fogline.games.hideseek.flow.announcements import announce, format_duration
from fogline.games.hideseek.flow.scoring import end_round, seeking_ends
from fogline.games.hideseek.questions import candidates
from fogline.games.hideseek.state import Getaway, HideSeek
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import day_of, live_timetable_at, name_of
from fogline.games.hideseek.travel.routes import (
    NO_BANS,
    arrivals_for,
    exits,
    find_route,
    leg_under_way,
    why_no_change,
)
from fogline.rail import Minute, RunIndex, StationId, ceil_seconds, floor_seconds, format_time

_SEE_REACHABLE = "get_reachable lists where you can go."


def travel(state: HideSeek, now: Minute, destination: StationId, run: RunIndex | None) -> None:
    require_free(state)
    hider, until, name = state.round.hider, state.round.getaway.until, name_of(state, destination)
    legs = find_route(live_timetable_at(state, now), hider, destination, now, first_run=run)
    if legs is None:
        if run is not None and (
            rule := why_no_change(live_timetable_at(state, now), hider, run, now)
        ):
            raise Refusal("may_not_board", rule, "Leave train_id out to take the best route.")
        way = "No train leads" if run is None else "No route using that train leads"
        raise Refusal("no_route", f"{way} to {name}.", _SEE_REACHABLE)
    if not legs:
        hint = "Call settle_here, or travel."
        raise Refusal("already_there", f"You are at {name}. Hide here, or travel on.", hint)
    if legs[-1].arrive > until:
        late = (
            f"You would reach {name} at {format_time(legs[-1].arrive)}, after {format_time(until)}."
        )
        raise Refusal("too_far", late, _SEE_REACHABLE)
    state.round.as_of = now
    riding.set_out(day_of(state), hider, destination, legs, now, pinned=run is not None)


def settle(state: HideSeek, turn: Turn) -> StationId:
    require_free(state)
    round_, hider, now = state.round, state.round.hider, turn.now
    if leg_under_way(hider):
        here = exits(live_timetable_at(state, now), hider, now)[:1]
        if not (here and hider.trip and here[0].alight == hider.trip.stop):
            raise Refusal("between_stations", "You are on the move. Wait until you arrive.")
    if hider.station_id in candidates.off_limits(state):
        if hider.station_id in candidates.cut_off(state):
            message = "No later train could bring the seekers here. Choose another station."
            raise Refusal("cut_off", message, _SEE_REACHABLE)
        message = "You can't hide at the start station, or in sight of it. Travel somewhere first."
        raise Refusal("start_station", message)
    riding.put_at(day_of(state), hider, hider.station_id, now)
    round_.settled, round_.as_of = True, now
    hiding_spot.settle(state, turn)
    return hider.station_id


def time_to_hide_by(state: HideSeek, now: Minute) -> Minute:
    """Return when the current getaway ends, or when a Move from the hand would end if it were
    played now."""
    holds_move = any(card.kind == "move" for card in state.round.cards.hand)
    if holds_move and state.seekers_act and not state.round.endgame:
        return now + minutes_of(state.rules, "move")
    require_free(state)
    return state.round.getaway.until


def reachable(state: HideSeek, now: Minute, until: Minute) -> Floats:
    """Return the hider's earliest arrival at each station, or infinity if it is too late or hiding
    there is not allowed."""
    round_, live = state.round, live_timetable_at(state, now)
    arrivals = arrivals_for(live, round_.hider, now, until)
    arrivals[[live.map.index[each] for each in candidates.off_limits(state)]] = np.inf
    return arrivals


def reach_shrinks(state: HideSeek) -> Minute | None:
    """Return when a hider who stands at a station next misses a train or a walk. Views are updated
    only when something happens, so without this timer they would still offer places that are out of
    reach."""
    round_, hider = state.round, state.round.hider
    if not may_travel(state) or leg_under_way(hider):
        return None
    live = live_timetable_at(state, round_.as_of)
    table, here = live.map.timetable, live.map.index[hider.station_id]
    ends, last_chances = floor_seconds(round_.getaway.until), []
    for station, walk in [(here, 0), *table.walks_from(here)]:
        calls = table.calls_at(station)
        leaving = np.append(live.times[1][calls[table.can_board[calls]]], ends)
        last_chances.append(leaving[leaving <= ends] - walk)
    seconds = np.concatenate(last_chances)
    ahead = seconds[seconds >= ceil_seconds(round_.as_of)]
    return (int(ahead.min()) + 1) / 60 if len(ahead) else None


def may_travel(state: HideSeek) -> bool:
    return state.round.getting_away and not state.round.settled and not state.round_is_over


def ride_on(state: HideSeek, turn: Turn) -> None:
    round_ = state.round
    seat = [round_.hider_seat]
    for kind, text, _ in riding.step(day_of(state), round_.hider, NO_BANS, turn.now):
        if kind == "wrecked":
            end_round(state, turn, "hider_accident")
        elif kind != "called":
            quiet = kind == "boarded" or (kind == "arrived" and round_.hider.trip is not None)
            announce(state, turn, kind, text, to=seat, wake=() if quiet else seat)


def begin_move(state: HideSeek, turn: Turn, minutes: Minute) -> None:
    round_, now = state.round, turn.now
    round_.getaway = Getaway(round_.hider.station_id, now, now + minutes)
    round_.getting_away, round_.settled, round_.time_speed = True, False, 1
    round_.discussion = round_.waiting_until = None
    round_.hider.got_off_at = round_.hider.came_by = None
    riding.cut_short(day_of(state), round_.seekers, now)
    round_.spot = None
    round_.drop_open_questions()
    for asked in round_.asked:
        asked.counts = False
    name = name_of(state, round_.hider.station_id)
    text = f"Move! The hider was at {name}, and has {format_duration(minutes)} to hide anew."
    announce(state, turn, "move", text, {"station_id": round_.hider.station_id}, wake=state.seats)


def end_getaway(state: HideSeek, turn: Turn) -> None:
    round_, now = state.round, turn.now
    station_id, places = round_.hider.station_id, candidates.hideouts(state)
    if station_id in candidates.off_limits(state):
        station_id = turn.random("hideout", round_.number).choice(places)
    riding.put_at(day_of(state), round_.hider, station_id, now)
    if not round_.settled:
        text = f"Time is up: you hide at {name_of(state, station_id)}."
        announce(state, turn, "arrived", text, to=[round_.hider_seat])
    if state.phase == "hiding":
        state.phase, round_.first_station = "seeking", station_id
    else:
        round_.score_runs_from += now - round_.getaway.started
    round_.getting_away, round_.settled = False, True
    hiding_spot.settle(state, turn)
    # Reset the news time, since its old value would reveal how long the hider travelled.
    round_.news_until = round_.railway_due = now
    candidates.reset(state, places, now)
    text = f"The hider is hidden. The seekers have until {format_time(seeking_ends(state))}."
    announce(state, turn, "phase", text, {"phase": "seeking"}, wake=state.seats)
    chat.deliver_held_back(state, turn)
    seeking.check_station(state, turn, round_.seekers.station_id)


def require_free(state: HideSeek) -> None:
    if not state.round.getting_away:
        raise Refusal("wrong_phase", "You can travel and settle only in the head start or a Move.")
    if state.round.settled:
        raise Refusal("settled", "You have settled.", "Call wait until the seeking begins.")
