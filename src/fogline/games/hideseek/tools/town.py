"""The tools of the town around the hider's station."""

from fogline.core import Call, Refusal, tool
from fogline.games.hideseek.consensus.actions import SpotName
from fogline.games.hideseek.endgame import hiding_spot, search, walking
from fogline.games.hideseek.questions import candidates
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.terms import CHASE, HIDER
from fogline.games.hideseek.tools.result_types import Done, SpotInfo, TownInfo
from fogline.games.hideseek.travel.railway import time_for
from fogline.games.hideseek.views.parties import rounded


@tool(reads=True)
def get_town(state: HideSeek, call: Call) -> TownInfo:
    """The spots of the hider's town, the nearest first. x and y are metres east and north of the
    station. The hider sees it once settled, and the seekers in the end game."""
    hiding_spot.require_town(state)
    round_, endgame = state.round, state.round.endgame
    walker = round_.spot if call.seat == round_.hider_seat else endgame
    if walker is None:
        when = "you have settled" if call.seat == round_.hider_seat else "you get off there"
        raise Refusal("wrong_phase", f"You see the town once {when}.")
    town, now = hiding_spot.town_in(state), time_for(state, call.seat, call.now)
    start, junction = walking.next_junction(town, walker.walk, now)
    spots = []
    for spot in sorted(town.spots, key=lambda spot: town.metres(junction, spot.junction)):
        x, y = town.point(spot)
        walk = walking.minutes_between(town, junction, spot.junction, state.rules.time_scale)
        info: SpotInfo = {
            "spot_id": spot.id,
            "name": spot.name,
            "x": x,
            "y": y,
            "walk_minutes": rounded(round(start - now + walk, 1)),
            "quarter": spot.quarter,
            "side_of_tracks": town.side_of_tracks((x, y)),
            "indoors": spot.indoors,
            "busy": spot.busy,
        }
        if endgame and candidates.are_shown(state):
            info["possible"] = spot.id in endgame.spots
        spots.append(info)
    x, y = walking.position(walker.walk, now)
    minutes = rounded(search.search_minutes(state))
    return {"name": town.name, "x": x, "y": y, "search_minutes": minutes, "spots": spots}


@tool(roles=HIDER, phases=["hiding", *CHASE], examples=[{"spot_id": "park"}])
def choose_spot(state: HideSeek, call: Call, spot_id: SpotName) -> Done:
    """Pick your spot in town, once you have settled. The first pick takes no time, and later ones
    are walks. At a busy spot you draw one more card for each answer, but seekers look there first.
    You are frozen when they get off at your station."""
    return {"ok": True, "text": hiding_spot.choose(state, call.now, spot_id)}
