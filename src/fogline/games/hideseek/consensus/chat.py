"""Messages. The seekers' go to each other, and the hider's are taunts."""

from fogline.core import Refusal, Seat, Turn
from fogline.games.hideseek.notices import announce
from fogline.games.hideseek.state import HideSeek, Message
from fogline.games.hideseek.travel.railway import time_for

_KEPT = 60
_MOST_HELD_BACK = 5


def say(state: HideSeek, turn: Turn, seat: Seat, text: str) -> str:
    """Tells what became of the message."""
    round_ = state.round
    if state.round_is_over or not round_.getting_away:
        _deliver(state, turn, seat, text)
        return "Sent."
    if seat != round_.hider_seat:
        raise Refusal("wrong_phase", "Seekers can talk once the hider is hidden. Call wait.")
    if len(round_.held_back) == _MOST_HELD_BACK:
        raise Refusal("too_many_messages", "Save the rest until the seekers set out.")
    # Sent now, its time would tell the seekers how long the hider has travelled.
    round_.held_back.append(text)
    return "The seekers get it when they set out."


def deliver_held_back(state: HideSeek, turn: Turn) -> None:
    for text in state.round.held_back:
        _deliver(state, turn, state.round.hider_seat, text)
    state.round.held_back = []


def _deliver(state: HideSeek, turn: Turn, seat: Seat, text: str) -> None:
    round_, data = state.round, {"seat": seat, "said": text}
    message = Message(time_for(state, seat, turn.now), seat, text)
    round_.messages = [*round_.messages[1 - _KEPT :], message]
    if seat == round_.hider_seat:
        round_.taunts = [*round_.taunts[1 - _KEPT :], message]
        announce(state, turn, "message", "The hider says:", data)
    elif state.round_is_over:
        announce(state, turn, "message", "A seeker says:", data)
    else:
        wake = [round_.partner(seat)]
        announce(state, turn, "message", "A seeker says:", data, to=state.listeners, wake=wake)
