"""What follows once the seekers have settled a discussion."""

from fogline.core import Refusal, Turn
from fogline.games.hideseek.cards import curses
from fogline.games.hideseek.cards.deck import minutes_of
from fogline.games.hideseek.consensus import actions
from fogline.games.hideseek.flow.announcements import announce, format_duration
from fogline.games.hideseek.state import HideSeek, Proposal
from fogline.games.hideseek.tools.result_types import Decision


def carry_out(
    state: HideSeek, turn: Turn, chosen: Proposal, how: str, *, deadlock: bool = False
) -> Decision:
    """Carry out the chosen proposal. `how` says how it was decided, and is empty for a lone
    seeker."""
    round_, seekers = state.round, state.round.seeker_seats
    _close(state, chosen)
    opening = f"{how}. " if how else ""
    if chosen.action == actions.CARRY_ON:
        return _leave_as_it_is(state, turn, chosen, f"{opening}{chosen.text}")
    round_.declined = None
    if round_.cursed("skip_turn"):
        return _lose_turn(state, turn)
    try:
        described, first_train = actions.describe(state, chosen.action, turn.now)
    except Refusal as refusal:
        text = f"{how}, but it can't be done any more. {refusal.message}"
        announce(state, turn, "failed", text, to=state.listeners, wake=seekers)
        return {"status": "failed", "text": text}
    gone = chosen.first_train not in (None, first_train)
    text = f"{opening}{f'{chosen.first_train} has gone. ' if gone else ''}{described}"
    data = {"seat": chosen.seat, "type": chosen.action.type, "deadlock": deadlock}
    round_.as_of = turn.now
    announce(state, turn, "agreed", text, data, to=state.listeners, wake=seekers)
    actions.carry_out(state, turn, chosen.action)
    if chosen.action.type == "travel" and state.rules.economy == "cards":
        hider = [round_.hider_seat]
        announce(state, turn, "setting_out", "The seekers have a new plan.", to=hider, wake=hider)
    return {"status": "carried_out", "text": text}


def drop(state: HideSeek, turn: Turn, refused: Proposal, instead: Proposal) -> Decision:
    _close(state, instead)
    state.round.declined = refused.action
    return _leave_as_it_is(state, turn, instead, f"Declined. {refused.text}")


def withdraw(state: HideSeek, turn: Turn, own: Proposal) -> Decision:
    state.round.discussion = None
    return _leave_as_it_is(state, turn, own, f"Taken back. {own.text}")


def _close(state: HideSeek, chosen: Proposal) -> None:
    round_, talk = state.round, state.round.discussion
    assert talk
    if talk.disputed:
        round_.disputes += 1
        state.players[chosen.seat].disputes_won += 1
        for seat in round_.seeker_seats:
            state.players[seat].disputes += 1
    round_.discussion = None


def _leave_as_it_is(state: HideSeek, turn: Turn, chosen: Proposal, text: str) -> Decision:
    seekers = state.round.seeker_seats
    announce(state, turn, "declined", text, {"seat": chosen.seat}, to=state.listeners, wake=seekers)
    return {"status": "declined", "text": text}


def _lose_turn(state: HideSeek, turn: Turn) -> Decision:
    lost = minutes_of(state.rules, "skip_turn")
    state.round.stalled_until, state.round.as_of = turn.now + lost, turn.now
    text = f"Skip Turn: the seekers' action is lost, and {format_duration(lost)} with it."
    announce(state, turn, "failed", text, wake=state.seats)
    curses.lift(state, turn)
    return {"status": "lost", "text": text}
