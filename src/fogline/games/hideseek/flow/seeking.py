"""The seekers' travel: what they may board, and what they find where they stop."""

import math

from fogline.core import Turn
from fogline.games.hideseek.cards import curses
from fogline.games.hideseek.endgame import search
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.flow.scoring import end_round
from fogline.games.hideseek.questions import candidates, lifecycle
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.travel import purse, riding
from fogline.games.hideseek.travel.railway import day_of
from fogline.games.hideseek.travel.routes import Bans, leg_under_way
from fogline.rail import Minute, StationId


def bans(state: HideSeek, destination: StationId, now: Minute) -> Bans:
    round_ = state.round
    boarding = fast_trains = -math.inf
    if curse := round_.curse:
        if curse.kind == "no_travel" or (curse.kind == "reverse" and curse.target != destination):
            boarding = curse.until
        elif curse.kind == "slow_travel":
            fast_trains = curse.until
    cause = "The curse" if max(boarding, fast_trains) > now else "Your debt"
    # Debt bans only seekers who are on a platform, since a ride's cost is not known until it ends.
    if not leg_under_way(round_.seekers):
        fast_trains = max(fast_trains, purse.solvent_at(state, now))
    return Bans(boarding, fast_trains, cause)


def ride_on(state: HideSeek, turn: Turn) -> None:
    round_, party = state.round, state.round.seekers
    assert party.trip
    limits = bans(state, party.trip.destination_id, turn.now)
    for kind, text, station_id in riding.step(day_of(state), party, limits, turn.now):
        if kind == "wrecked":
            end_round(state, turn, "seekers_accident")
        elif kind == "called":
            curses.spring_trap(state, turn, station_id)
        elif kind == "arrived" and station_id:
            wake = state.seats if state.rules.economy == "cards" else round_.seeker_seats
            announce(state, turn, kind, text, {"station_id": station_id}, wake=wake)
            check_station(state, turn, station_id)
        else:
            announce(state, turn, kind, text, wake=() if kind == "boarded" else round_.seeker_seats)
    lifecycle.watch_thermometer(state, turn.now)


def check_station(state: HideSeek, turn: Turn, station_id: StationId) -> None:
    """Check the station where the seekers stand: find the hider there, or rule out its zone."""
    round_, zone = state.round, candidates.zone_of(state, station_id)
    if station_id not in round_.visited:
        round_.visited.append(station_id)
    if round_.hider.station_id in zone:
        if state.rules.table.endgame:
            search.begin(state, turn)
        else:
            end_round(state, turn, "found")
        return
    candidates.narrow(state, lambda candidate: candidate not in zone, turn.now)
    curse = round_.curse
    if curse and curse.kind in ("reverse", "detour") and curse.target == station_id:
        curses.lift(state, turn)


def end_wait(state: HideSeek, turn: Turn) -> None:
    state.round.waiting_until = None
    announce(state, turn, "wait_over", "The wait is over.", wake=state.round.seeker_seats)


def end_stall(state: HideSeek, turn: Turn) -> None:
    state.round.stalled_until = None
    announce(state, turn, "wait_over", "The seekers may act again.", wake=state.round.seeker_seats)
