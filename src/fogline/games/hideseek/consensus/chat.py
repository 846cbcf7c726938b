"""Chat. The seekers' messages go to each other, and the hider's are taunts that all can read."""

from itertools import zip_longest

from msgspec.structs import replace

from fogline.core import Refusal, Seat, Turn
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.state import HideSeek, Message, Request
from fogline.games.hideseek.travel.railway import time_for

_KEPT = 60
_MAX_HELD_BACK = 5


def say(state: HideSeek, turn: Turn, seat: Seat, text: str, request: Request | None = None) -> str:
    """Send a message, or hold it back for later. Return a sentence that says which."""
    round_ = state.round
    if round_.getting_away and not state.round_is_over:
        if seat == round_.hider_seat:
            return _hold_back(state, text)
        if not state.rules.table.head_start_talk:
            raise Refusal("wrong_phase", "Seekers can talk once the hider is hidden.", "Call wait.")
    _deliver(state, turn, seat, text, request)
    return "Sent."


def deliver_held_back(state: HideSeek, turn: Turn) -> None:
    round_ = state.round
    hider = state.players[round_.hider_seat].name
    for text, name in zip_longest(round_.held_back, round_.held_back_names):
        _deliver(state, turn, round_.hider_seat, text, None, None if name == hider else name)
    round_.held_back, round_.held_back_names = [], []


def label_messages(state: HideSeek, seat: Seat, new_name: str) -> None:
    """Before a seat changes player, label its earlier messages with the name of whoever wrote
    them."""
    round_, old_name = state.round, state.players[seat].name

    def signed(message: Message) -> Message:
        if message.seat != seat:
            return message
        speaker = message.name or old_name
        return replace(message, name=None if speaker == new_name else speaker)

    round_.messages = list(map(signed, round_.messages))
    round_.taunts = list(map(signed, round_.taunts))
    if seat == round_.hider_seat:
        unsigned = len(round_.held_back) - len(round_.held_back_names)
        round_.held_back_names = round_.held_back_names + [old_name] * unsigned


def _hold_back(state: HideSeek, text: str) -> str:
    """Queue the hider's message. If it were sent now, its timing would reveal how long the hider
    has travelled."""
    if len(state.round.held_back) == _MAX_HELD_BACK:
        raise Refusal("too_many_messages", "Save the rest until the seekers set out.")
    state.round.held_back.append(text)
    return "The seekers get it when they set out."


def _deliver(
    state: HideSeek,
    turn: Turn,
    seat: Seat,
    text: str,
    request: Request | None,
    name: str | None = None,
) -> None:
    round_, data = state.round, {"seat": seat, "said": text}
    message = Message(time_for(state, seat, turn.now), seat, text, request, name)
    round_.messages = [*round_.messages[1 - _KEPT :], message]
    if seat == round_.hider_seat:
        round_.taunts = [*round_.taunts[1 - _KEPT :], message]
        announce(state, turn, "message", "The hider says:", data)
        return
    if state.round_is_over:
        announce(state, turn, "message", "A seeker says:", data)
        return
    for proposal in round_.discussion.proposals if round_.discussion else ():
        if proposal.seat == seat and seat in proposal.backers:
            proposal.argument = text
    listeners, wake = state.listeners, round_.partners(seat)
    announce(state, turn, "message", "A seeker says:", data, to=listeners, wake=wake, at=message.at)
