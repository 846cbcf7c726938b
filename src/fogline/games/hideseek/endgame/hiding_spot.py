"""The hider's spot in the town.

Nothing here sets a timer, wakes a seat or changes `Round.as_of`, so the seekers can't tell whether
the hider is walking.
"""

from fogline.core import Refusal, Turn, quoted
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.endgame.town import Spot, Town, town_of
from fogline.games.hideseek.state import HideSeek, HidingSpot
from fogline.games.hideseek.travel.railway import map_of
from fogline.rail import Minute, format_time, normalize_name

BUSY_EXTRA_DRAW = 1


def town_in(state: HideSeek) -> Town:
    """Return the town of the hider's station, which is secret until the end game."""
    return town_of(map_of(state), state.round.hider.station_id)


def spot_named(town: Town, text: str) -> Spot:
    for spot in town.spots:
        if normalize_name(text) in (normalize_name(spot.id), normalize_name(spot.name)):
            return spot
    message = f"{town.name} has no spot {quoted(text)}."
    raise Refusal("unknown_spot", message, f"The spots are: {', '.join(town.index)}.")


def require_town(state: HideSeek) -> None:
    if not state.rules.table.endgame:
        raise Refusal("no_endgame", "The simple rules have no end game, and so no town.")


def settle(state: HideSeek, turn: Turn) -> None:
    """Put the hider at a random quiet spot, where they stay until they choose one."""
    if state.rules.table.endgame and state.round.spot is None:
        town = town_in(state)
        quiet = [spot for spot in town.spots if not spot.busy]
        spot = turn.random("spot", state.round.number).choice(quiet)
        state.round.spot = HidingSpot(spot.id, walking.standing_at(town, spot, turn.now))


def choose(state: HideSeek, now: Minute, name: str) -> str:
    """Choose a spot, and return a sentence that says what happened. The first choice takes no time,
    and later ones are walks."""
    require_town(state)
    round_, mine = state.round, state.round.spot
    if round_.endgame:
        raise Refusal("frozen", "The seekers are in town, so you can't move any more.")
    if mine is None:
        raise Refusal("not_settled", "Choose your station first.", "Call settle_here.")
    town = town_in(state)
    spot = spot_named(town, name)
    if not mine.chosen:
        round_.spot = HidingSpot(spot.id, walking.standing_at(town, spot, now), chosen=True)
        return f"Your spot: {spot.name}."
    if spot.id == mine.spot_id:
        raise Refusal("already_there", f"{spot.name} is your spot already.")
    mine.spot_id = spot.id
    mine.walk = walking.turned_to(town, mine.walk, spot, now, state.rules.time_scale)
    return (
        f"You walk to your new spot, {spot.name}, and are there at {format_time(mine.walk[-1][0])}."
    )


def freeze(state: HideSeek, now: Minute) -> None:
    """Stop the hider when the end game begins. A hider who is still walking goes to the nearest
    spot."""
    mine, town = state.round.spot, town_in(state)
    assert mine
    if mine.walk[-1][0] > now:
        spot = walking.nearest_spot(town, walking.position(mine.walk, now))
        mine.spot_id = spot.id
        mine.walk = walking.halted(mine.walk, now) + walking.standing_at(town, spot, now)


def extra_draw(state: HideSeek, now: Minute) -> int:
    """Return the extra cards that the hider draws for being at a busy spot. There are none in the
    end game."""
    mine = state.round.spot
    if mine is None or state.round.endgame or mine.walk[-1][0] > now:
        return 0
    return BUSY_EXTRA_DRAW if town_in(state).spot(mine.spot_id).busy else 0
