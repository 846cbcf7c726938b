"""What every seat and spectator sees."""

from typing import cast

from fogline.core import Seat
from fogline.games.hideseek.cards import curses, hand
from fogline.games.hideseek.cards.deck import card_name
from fogline.games.hideseek.disruptions import DisruptionsView
from fogline.games.hideseek.endgame import search, walking
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.flow import scoring
from fogline.games.hideseek.questions import availability, candidates, lifecycle
from fogline.games.hideseek.state import HideSeek, Result, Standpoint
from fogline.games.hideseek.terms import Role
from fogline.games.hideseek.travel import purse
from fogline.games.hideseek.travel.railway import (
    day_of,
    disruptions_for,
    live_timetable_at,
    time_for,
)
from fogline.games.hideseek.views import questions
from fogline.games.hideseek.views.cache import ViewCache
from fogline.games.hideseek.views.endgame import endgame_view
from fogline.games.hideseek.views.parties import motion, rounded, whereabouts
from fogline.games.hideseek.views.scene_types import MotionScene, RevealScene, RulesScene
from fogline.games.hideseek.views.talk import talk
from fogline.games.hideseek.views.types import (
    CandidatesView,
    CurseView,
    MoveView,
    RoundResult,
    SeatSummary,
    SharedView,
    Whereabouts,
)
from fogline.rail import LatLon, Minute

_FEW_CANDIDATES = 12


def role(state: HideSeek, seat: Seat) -> Role:
    return "hider" if seat == state.round.hider_seat else "seeker"


def shared_view(state: HideSeek) -> SharedView:
    round_, rules, cached = state.round, state.rules, ViewCache(state)
    now = time_for(state, None, round_.as_of)
    here, railway = availability.standpoint(state, now), disruptions_for(state, None)
    coins, marked = purse.coins_at(state, now), candidates.are_shown(state)
    clear = not round_.cursed("fog_of_war")
    view: SharedView = {
        "round": round_.number,
        "rounds": rules.rounds,
        "ruleset": rules.ruleset,
        "map": rules.map,
        "map_digest": rules.map_digest,
        "part_of_map": bool(rules.play_area) or rules.lines_are_off,
        "players": cached(_players),
        "hider": round_.hider_seat,
        "start_station": rules.start_station,
        "hiding_ends": rounded(rules.hiding_ends),
        "seeking_ends": rounded(scoring.seeking_ends(state)),
        "score_runs_from": rounded(round_.score_runs_from),
        "par": rounded(rules.par) if scoring.plays_for_par(state) else None,
        "move": _move(state),
        "seekers": _seekers(state, now),
        "endgame": cached(endgame_view),
        "coins": round(coins),
        "tokens": round_.tokens if rules.economy == "budget" else None,
        "hider_cards": len(round_.cards.hand),
        "curse": cached(_curse),
        "open_question": questions.open_question(state, round_.question("open")),
        "thermometer": questions.open_question(state, round_.question("running")),
        "next_question_at": round_.gap_ends and rounded(round_.gap_ends),
        "cooldowns": {category: rounded(until) for category, until in round_.cooldowns.items()},
        "answers": cached(questions.answers),
        "candidates": _candidates(state) if marked else None,
        "alerts": _alerts(state, here, railway, now),
        "results": cached(_results),
        "winners": _winners(state),
        "rules_scene": cached(_rules),
        "play_area_scene": cached(_play_area),
        "seekers_scene": cached(_seekers_motion),
        "town_scene": town_in(state).scene if round_.endgame else None,
        "seekers_walk_scene": list(round_.endgame.walk) if round_.endgame else None,
        "purse_scene": {
            "at": now,
            "coins": round(coins, 1),
            "per_minute": purse.coins_per_minute(state, now),
        },
        "questions_scene": questions.questions_scene(
            cached, here, overlays=clear, candidates=marked
        ),
        "candidates_scene": round_.candidates if marked else None,
        "railway_scene": railway,
        "reveal_scene": cached(_reveal),
        "fast_forward_scene": _fast_forwarding(state),
    }
    if rules.hider_hears_seekers:
        view.update(cast(SharedView, cached(talk, everything=True)))
    return view


def _play_area(state: HideSeek) -> list[LatLon] | None:
    return list(state.rules.play_area) or None


def _players(state: HideSeek) -> list[SeatSummary]:
    return [_player(state, seat) for seat in state.seats]


def _player(state: HideSeek, seat: Seat) -> SeatSummary:
    player = state.players[seat]
    view: SeatSummary = {
        "name": player.name,
        "kind": player.kind,
        "role": role(state, seat),
        "score": rounded(scoring.score_of(state, seat)),
    }
    if state.phase == "round_end":
        view["ready"] = player.ready
    elif state.phase == "finished":
        view["dominance"] = player.dominance
    return view


def _move(state: HideSeek) -> MoveView | None:
    if state.phase != "seeking" or not state.round.getting_away:
        return None
    move = state.round.getaway
    return {"from_station": move.from_station, "started": move.started, "until": move.until}


def _seekers(state: HideSeek, now: Minute) -> Whereabouts:
    round_ = state.round
    view = whereabouts(live_timetable_at(state, now), round_.seekers, now)
    if round_.waiting_until is not None:
        view["waiting_until"] = rounded(round_.waiting_until)
    if round_.stalled_until is not None:
        view["stalled_until"] = rounded(round_.stalled_until)
    return view


def _seekers_motion(state: HideSeek) -> MotionScene:
    return motion(state.round.seekers)


def _curse(state: HideSeek) -> CurseView | None:
    if (curse := state.round.curse) is None:
        return None
    return {
        "kind": curse.kind,
        "name": card_name(state.rules, curse.kind),
        "effect": curses.effect_of(state, curse),
        "until": rounded(curse.until),
        "target": curse.target,
    }


def _candidates(state: HideSeek) -> CandidatesView:
    left = state.round.candidates
    if len(left) > _FEW_CANDIDATES:
        return {"count": len(left)}
    return {"count": len(left), "station_ids": left}


def _alerts(state: HideSeek, here: Standpoint, railway: DisruptionsView, now: Minute) -> list[str]:
    sky, strike = day_of(state).weather_at(here.point, now), railway["strike"]
    alerts = [strike["text"]] if strike else []
    if sky in ("rain", "storm"):
        alerts.append(f"{sky.title()} where the seekers are: delays are likelier.")
    return alerts


def _results(state: HideSeek) -> list[RoundResult]:
    return [_result(result) for result in state.results]


def _result(result: Result) -> RoundResult:
    return {
        "hider": result.hider,
        "outcome": result.outcome,
        "station_id": result.station_id,
        "hidden_minutes": rounded(result.hidden_minutes),
        "bonus_minutes": rounded(result.bonus_minutes),
        "score": rounded(result.score),
        "direct_minutes": result.direct_minutes and rounded(result.direct_minutes),
        "candidates_at_start": result.candidates_at_start,
        "endgame_minutes": rounded(result.endgame_minutes),
    }


def _winners(state: HideSeek) -> list[Seat] | None:
    if state.phase != "finished":
        return None
    return [seat for seat, rank in enumerate(scoring.ranks(state)) if rank == 1]


def _rules(state: HideSeek) -> RulesScene:
    rules = state.rules
    return {
        "ruleset": rules.ruleset,
        "economy": rules.economy,
        "starts_at": rules.starts_at,
        "time_scale": rules.time_scale,
        "zone_km": rules.zone_km,
        "cooldown_minutes": rules.scaled(lifecycle.COOLDOWN),
        "question_gap": rules.question_gap,
        "answer_minutes": rules.scaled(lifecycle.ANSWER_MINUTES),
        "show_candidates": rules.show_candidates,
        "show_splits": rules.show_splits,
        "hider_hears_seekers": rules.hider_hears_seekers,
        "head_start_talk": rules.table.head_start_talk,
        "endgame": rules.table.endgame,
        "walk_metres_per_minute": walking.METRES_PER_MINUTE / rules.time_scale,
        "search_minutes": search.search_minutes(state),
    }


def _reveal(state: HideSeek) -> RevealScene | None:
    round_ = state.round
    if round_.ended_at is None:
        return None
    spot = round_.spot if round_.endgame else None
    return {
        "station_id": round_.hider.station_id,
        "hider_track": list(round_.hider.track),
        "hider_stations": list(round_.hider.stations),
        "spot_id": spot.spot_id if spot else None,
        "hider_walk": list(spot.walk) if spot else [],
        "hand": [card_name(state.rules, card.kind) for card in round_.cards.hand],
        "trap": round_.trap or next(reversed(round_.sprung_traps), None),
        "trap_minutes": hand.trap_minutes(state),
        "ended_at": round_.ended_at,
        "candidate_counts": list(round_.candidate_counts),
    }


def _fast_forwarding(state: HideSeek) -> list[Seat]:
    # A seeker's fast-forward stops when another seeker speaks, so it is as secret as their chat.
    seats = state.seats if state.rules.hider_hears_seekers else [state.round.hider_seat]
    return [seat for seat in seats if state.seekers_act and state.players[seat].fast_forward]
