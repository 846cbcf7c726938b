"""The seekers on foot: they walk, search one spot at a time, and win by searching the hider's."""

from collections.abc import Callable

from fogline.core import Refusal, Turn
from fogline.games.hideseek.cards import curses
from fogline.games.hideseek.endgame import hiding_spot, walking
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.endgame.town import Spot
from fogline.games.hideseek.flow.announcements import announce, format_estimate
from fogline.games.hideseek.flow.scoring import end_round
from fogline.games.hideseek.questions import candidates
from fogline.games.hideseek.state import Action, EndGame, HideSeek
from fogline.games.hideseek.terms import Footstep, SpotId
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import day_of
from fogline.rail import Minute, format_time


def begin(state: HideSeek, turn: Turn) -> None:
    """Start the end game, once the seekers have got off in the hider's zone."""
    round_, town, now = state.round, town_in(state), turn.now
    riding.put_at(day_of(state), round_.seekers, round_.seekers.station_id, now)
    candidates.narrow(state, lambda station: station == town.station_id, now)
    hiding_spot.freeze(state, now)
    state.phase = "endgame"
    round_.endgame = EndGame(now, walking.standing_at(town, town.spots[0], now), list(town.index))
    round_.discussion = round_.declined = round_.waiting_until = round_.trap = None
    round_.gap_ends, round_.cooldowns = None, {}
    round_.drop_open_questions()
    text = f"End game! The hider is somewhere in {town.name}, and can't move any more."
    data = {"phase": "endgame", "station_id": town.station_id}
    announce(state, turn, "phase", text, data, wake=state.seats)
    if round_.curse and curses.needs_trains(round_.curse.kind):
        curses.lift(state, turn)


def describe(state: HideSeek, action: Action, now: Minute) -> str:
    """Describe a walk or a search, or raise `Refusal` if it is pointless."""
    endgame, spot = _endgame(state), _spot(state, action.spot_id)
    arrive = _walk_to(state, spot, now)[-1][0]
    if action.type == "walk":
        if arrive == now:
            raise Refusal("already_there", f"You are at {spot.name}. Choose another spot.")
        return f"Walk to {spot.name}, arriving {format_time(arrive)}."
    if spot.id in endgame.searched:
        raise Refusal("already_searched", f"You have searched {spot.name}. Choose another spot.")
    if (endgame.goal, endgame.searching) == (spot.id, True):
        raise Refusal("already_there", f"Searching {spot.name} is already your plan.")
    walk = f"a walk of {format_estimate(arrive - now)}, " if arrive > now else ""
    return f"Search {spot.name}: {walk}done at {format_time(arrive + search_minutes(state))}."


def set_out(state: HideSeek, action: Action, now: Minute) -> None:
    """Start a walk or a search, abandoning any that is under way."""
    endgame = _endgame(state)
    endgame.walk = _walk_to(state, _spot(state, action.spot_id), now)
    endgame.goal, endgame.searching = action.spot_id, action.type == "search"
    endgame.due = round(endgame.walk[-1][0] + endgame.searching * search_minutes(state), 3)


def finish(state: HideSeek, turn: Turn) -> None:
    """Complete the current walk or search."""
    endgame, mine = _endgame(state), state.round.spot
    spot, searched = _spot(state, endgame.goal), endgame.searching
    endgame.goal, endgame.searching, endgame.due = None, False, None
    data = {"spot_id": spot.id}
    if not searched:
        announce(state, turn, "arrived", f"Arrived at {spot.name}.", data, wake=state.seats)
        return
    endgame.searched.append(spot.id)
    if mine and mine.spot_id == spot.id:
        end_round(state, turn, "found")
        return
    narrow(state, lambda other: other != spot.id)
    announce(state, turn, "searched", f"{spot.name}: nobody there.", data, wake=state.seats)


def narrow(state: HideSeek, fits: Callable[[SpotId], bool]) -> list[SpotId]:
    """Keep only the spots that fit, and return those that were ruled out."""
    endgame = _endgame(state)
    ruled_out = [spot_id for spot_id in endgame.spots if not fits(spot_id)]
    endgame.spots = list(filter(fits, endgame.spots))
    return ruled_out


def search_minutes(state: HideSeek) -> Minute:
    return state.rules.scaled(walking.SEARCH_MINUTES)


def _endgame(state: HideSeek) -> EndGame:
    assert state.round.endgame
    return state.round.endgame


def _spot(state: HideSeek, spot_id: SpotId | None) -> Spot:
    return town_in(state).spot(spot_id or "")


def _walk_to(state: HideSeek, spot: Spot, now: Minute) -> list[Footstep]:
    walk = _endgame(state).walk
    return walking.turned_to(town_in(state), walk, spot, now, state.rules.time_scale)
