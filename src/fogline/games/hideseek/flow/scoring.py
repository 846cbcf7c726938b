"""How a round ends, and who wins the match."""

import math
from statistics import fmean

from msgspec.structs import asdict

from fogline.core import Outcome, Seat, Turn
from fogline.games.hideseek.cards import hand
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.flow.announcements import announce, format_duration
from fogline.games.hideseek.questions.candidates import zone_of
from fogline.games.hideseek.state import HideSeek, Result
from fogline.games.hideseek.terms import Ending
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import day_of, live_timetable_at, map_of, name_of
from fogline.rail import Minute, earliest_arrivals

_HEADLINES: dict[Ending, str] = {
    "found": "The seekers found the hider at {}.",
    "time_up": "Time is up. The hider was at {}.",
    "hider_accident": "The hider's train had a fatal accident after {}.",
    "seekers_accident": "The seekers' train had a fatal accident. The hider was at {}.",
}


def seeking_ends(state: HideSeek) -> Minute:
    return state.round.score_runs_from + state.rules.seeking_minutes


def end_round(state: HideSeek, turn: Turn, ending: Ending) -> None:
    round_, now, solved = state.round, turn.now, state.round.solved_minutes
    hand.choose_for_hider(state)
    hidden, bonus = round(now - round_.score_runs_from, 2), hand.bonus_minutes(state)
    if ending == "hider_accident":
        hidden = bonus = 0.0
    elif ending == "seekers_accident":
        hidden, bonus = state.rules.seeking_minutes, 0.0
    in_town = round(now - round_.endgame.began, 2) if round_.endgame else 0.0
    by_rail = max(0.0, round(now - round_.score_runs_from - in_town, 2))
    result = Result(
        hider=round_.hider_seat,
        outcome=ending,
        station_id=round_.hider.station_id,
        hidden_minutes=hidden,
        bonus_minutes=bonus,
        direct_minutes=_direct_minutes(state, now),
        candidates_at_start=round_.candidate_counts[0][1] if round_.candidate_counts else 0,
        endgame_minutes=in_town,
        solved_minutes=min(hidden, by_rail if solved is None else solved),
        disputes=round_.disputes,
        questions=[asked.ask.question_id for asked in round_.asked],
    )
    state.results.append(result)
    state.phase, round_.ended_at, round_.as_of = "round_end", now, now
    round_.discussion = round_.curse = round_.waiting_until = round_.stalled_until = None
    round_.drop_open_questions()
    for party in (round_.hider, round_.seekers):
        riding.halt(day_of(state), party, now)
    if round_.endgame:
        round_.endgame.walk = walking.halted(round_.endgame.walk, now)
        round_.endgame.goal = round_.endgame.due = None
    headline = _HEADLINES[ending].format(_hiding_place(state))
    text = f"{headline} The hider scores {format_duration(result.score)}."
    announce(state, turn, "round_end", text, asdict(result), wake=state.seats)
    turn.declassify(f"Round {round_.number} is open to all.")


def _hiding_place(state: HideSeek) -> str:
    round_, station = state.round, name_of(state, state.round.hider.station_id)
    if not (round_.endgame and round_.spot):
        return station
    return f"{station} ({town_in(state).spot(round_.spot.spot_id).name})"


def _direct_minutes(state: HideSeek, now: Minute) -> Minute | None:
    """Return the minutes that seekers who knew the hider's first station would have needed, or None
    if no train goes there."""
    rules, first = state.rules, state.round.first_station
    if first is None:
        return None
    arrivals = earliest_arrivals(
        live_timetable_at(state, now), rules.start_station, rules.hiding_ends
    )
    soonest = min(arrivals.item(map_of(state).index[near]) for near in zone_of(state, first))
    return round(soonest - rules.hiding_ends, 2) if math.isfinite(soonest) else None


def score_of(state: HideSeek, seat: Seat) -> float:
    """Return the seat's score. If it hid more than once, its best round counts."""
    return max((result.score for result in state.results if result.hider == seat), default=0.0)


def plays_for_par(state: HideSeek) -> bool:
    """Whether some seats never hide, and so have no score of their own to be ranked by."""
    return state.rules.rounds < len(state.players)


def ranks(state: HideSeek) -> list[int]:
    """A seat that never hid beats the hiders who fell short of par, and loses to the others."""
    hid = {result.hider for result in state.results}
    return Outcome.ranks_by(
        [(score_of(state, s), 1) if s in hid else (state.rules.par, 0) for s in state.seats]
    )


def outcome(state: HideSeek) -> Outcome | None:
    if state.phase != "finished":
        return None
    details = {
        "rounds": [asdict(result) for result in state.results],
        "dominance": [player.dominance for player in state.players],
    }
    tallies = [_tallies(state, seat) for seat in state.seats]
    scores = [score_of(state, seat) for seat in state.seats]
    return Outcome(scores, ranks(state), details, tallies=tallies)


def _tallies(state: HideSeek, seat: Seat) -> dict[str, float]:
    player, tallies = state.players[seat], {}
    if hid := [result.score for result in state.results if result.hider == seat]:
        tallies["score_as_hider"] = fmean(hid)
    if sought := [result.score for result in state.results if result.hider != seat]:
        tallies["minutes_conceded_as_seeker"] = fmean(sought)
    if player.disputes:
        tallies["share_of_disputes_won"] = player.disputes_won / player.disputes
    return tallies
