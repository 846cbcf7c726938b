"""How a round ends, and who wins the match."""

import math
from statistics import fmean

from msgspec.structs import asdict

from fogline.core import Outcome, Seat, Turn
from fogline.games.hideseek.candidates import zone_of
from fogline.games.hideseek.cards import hand
from fogline.games.hideseek.notices import EVERYBODY, announce, span
from fogline.games.hideseek.state import HideSeek, Result
from fogline.games.hideseek.terms import Ending
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import day_of, map_of, name_of, running_at
from fogline.rail import planner
from fogline.rail.units import Minute

_HEADLINES: dict[Ending, str] = {
    "found": "The seekers found the hider at {}.",
    "time_up": "Time is up. The hider was at {}.",
    "hider_accident": "The hider's train had a fatal accident after {}.",
    "seekers_accident": "The seekers' train had a fatal accident. The hider was at {}.",
}


def seeking_ends(state: HideSeek) -> Minute:
    return state.round.score_runs_from + state.rules.seeking_minutes


def end_round(state: HideSeek, turn: Turn, ending: Ending) -> None:
    round_, now = state.round, turn.now
    hand.choose_for_hider(state)
    hidden, bonus = round(now - round_.score_runs_from, 2), hand.bonus_minutes(state)
    if ending == "hider_accident":
        hidden = bonus = 0.0
    elif ending == "seekers_accident":
        hidden, bonus = state.rules.seeking_minutes, 0.0
    result = Result(
        hider=round_.hider_seat,
        outcome=ending,
        station_id=round_.hider.station_id,
        hidden_minutes=hidden,
        bonus_minutes=bonus,
        direct_minutes=_direct_minutes(state, now),
        candidates_at_start=round_.candidate_counts[0][1] if round_.candidate_counts else 0,
    )
    state.results.append(result)
    state.phase, round_.ended_at, round_.as_of = "round_end", now, now
    round_.discussion = round_.curse = round_.waiting_until = round_.stalled_until = None
    for asked in round_.asked:
        if asked.status in ("open", "running"):
            asked.status, asked.due = "dropped", None
    for party in (round_.hider, round_.seekers):
        riding.halt(day_of(state), party, now)
    headline = _HEADLINES[ending].format(name_of(state, result.station_id))
    text = f"{headline} The hider scores {span(result.score)}."
    announce(state, turn, "round_end", text, asdict(result), wake=EVERYBODY)
    turn.declassify(f"Round {round_.number} is open to all.")


def _direct_minutes(state: HideSeek, now: Minute) -> Minute | None:
    """From the start to the hider's first zone, for seekers who knew it. None if no train goes."""
    rules, first = state.rules, state.round.first_station
    if first is None:
        return None
    arrivals = planner.reach(running_at(state, now), rules.start_station, rules.hiding_ends)
    soonest = min(arrivals.item(map_of(state).index[near]) for near in zone_of(state, first))
    return round(soonest - rules.hiding_ends, 2) if math.isfinite(soonest) else None


def total(state: HideSeek, seat: Seat) -> float:
    return sum((result.score for result in state.results if result.hider == seat), 0.0)


def totals(state: HideSeek) -> list[float]:
    return [total(state, seat) for seat in EVERYBODY]


def ranks(state: HideSeek) -> list[int]:
    if state.rules.rounds > 1:
        return Outcome.ranks_by(totals(state))
    result = state.results[0]
    hider_wins = result.score >= state.rules.par
    return Outcome.ranks_by([(seat == result.hider) == hider_wins for seat in EVERYBODY])


def outcome(state: HideSeek) -> Outcome | None:
    if state.phase != "finished":
        return None
    details = {
        "rounds": [asdict(result) for result in state.results],
        "dominance": [player.dominance for player in state.players],
    }
    tallies = [_tallies(state, seat) for seat in EVERYBODY]
    return Outcome(totals(state), ranks(state), details, tallies=tallies)


def _tallies(state: HideSeek, seat: Seat) -> dict[str, float]:
    player, tallies = state.players[seat], {}
    if hid := [result.score for result in state.results if result.hider == seat]:
        tallies["score_as_hider"] = fmean(hid)
    if sought := [result.score for result in state.results if result.hider != seat]:
        tallies["minutes_conceded_as_seeker"] = fmean(sought)
    if player.disputes:
        tallies["share_of_disputes_won"] = player.disputes_won / player.disputes
    return tallies
