"""The town: the seekers' search of it, and the hider's spot."""

from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.questions import candidates
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.views.parties import rounded
from fogline.games.hideseek.views.types import EndGameView, SpotView


def endgame_view(state: HideSeek) -> EndGameView | None:
    if (endgame := state.round.endgame) is None:
        return None
    return {
        "station_id": state.round.hider.station_id,
        "began": rounded(endgame.began),
        "goal": endgame.goal,
        "searching": endgame.searching,
        "done_at": None if endgame.due is None else rounded(endgame.due),
        "searched": list(endgame.searched),
        "spots_left": list(endgame.spots) if candidates.are_shown(state) else None,
    }


def spot_view(state: HideSeek) -> SpotView | None:
    if (mine := state.round.spot) is None:
        return None
    spot = town_in(state).spot(mine.spot_id)
    return {
        "spot_id": spot.id,
        "name": spot.name,
        "busy": spot.busy,
        "chosen": mine.chosen,
        "arrive": rounded(mine.walk[-1][0]),
    }
