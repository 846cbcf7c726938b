"""One-tap requests: fixed phrases from one seeker to the others, which bots understand."""

from fogline.core import Refusal, Seat, Turn
from fogline.games.hideseek.consensus import chat
from fogline.games.hideseek.endgame.hiding_spot import spot_named, town_in
from fogline.games.hideseek.state import HideSeek, Request
from fogline.games.hideseek.terms import RequestKind
from fogline.games.hideseek.travel.railway import map_of, station_named
from fogline.rail import Minute

STANDS_FOR: Minute = 30

_WORDS: dict[RequestKind, str] = {
    "dont_ask_yet": "Don't ask yet.",
    "ask_now": "Let's ask something.",
    "too_dear": "Too expensive: let's keep to cheaper questions.",
    "try": "Let's try {}.",
    "stay": "Let's keep to our plan.",
    "go": "Let's get moving.",
}


def make(state: HideSeek, turn: Turn, seat: Seat, kind: RequestKind, place: str | None) -> str:
    """Send a request as a chat message, and return a sentence that says whether it was sent."""
    round_ = state.round
    if not round_.partners(seat):
        raise Refusal("no_partner", "You seek alone, so there is nobody to ask.")
    if (kind == "try") != (place is not None):
        message = "Name the place to try." if place is None else "That request takes no place."
        raise Refusal("invalid_arguments", message, "Give place with the kind try, and only then.")
    place_id = name = None
    if place is not None:
        named = (
            spot_named(town_in(state), place)
            if round_.endgame
            else station_named(map_of(state), place)
        )
        place_id, name = named.id, named.name
    # A request made while the seekers' clock is frozen lasts from when that clock restarts.
    begins = round_.getaway.until if round_.getting_away else turn.now
    request = Request(kind, round(begins + state.rules.scaled(STANDS_FOR), 2), place_id)
    return chat.say(state, turn, seat, _WORDS[kind].format(name), request)
