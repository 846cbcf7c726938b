"""How two seekers come to one action.

| On the table | Move                              | Then                                     |
|--------------|-----------------------------------|------------------------------------------|
| nothing      | propose                           | the partner is awaited                   |
| any          | agree, or propose the same        | the partner's action is carried out      |
| one proposal | the partner proposes another      | round 1, and both are awaited            |
| two          | an awaited seat insists, counters | once both have, the next round           |
| two          | the last move of round 3          | the higher dominance wins, or a coin     |
| any          | an awaited seat stays silent      | it is taken to agree                     |

A seat that is not awaited may still change its own proposal, which is no move of the round.
"""

from fogline.core import Refusal, Seat, Turn
from fogline.games.hideseek.cards import curses
from fogline.games.hideseek.cards.deck import minutes_of
from fogline.games.hideseek.consensus import actions
from fogline.games.hideseek.notices import EVERYBODY, announce, span
from fogline.games.hideseek.state import Action, Discussion, HideSeek, Proposal
from fogline.games.hideseek.tools.result_types import Decision
from fogline.rail.units import Minute, clock

ROUNDS = 3
# In real time the limit in seconds runs out first. This one is for lockstep, where a seat that
# waits without answering lets game time pass.
_LAPSES_AFTER: Minute = 10


def propose(state: HideSeek, turn: Turn, seat: Seat, action: Action) -> Decision:
    _require_able(state)
    round_, partner = state.round, state.round.partner(seat)
    theirs = _proposal_of(state, partner)
    if theirs and theirs.action == action:
        return _decide(state, turn, theirs, "Agreed")
    mine = actions.proposal(state, seat, action, turn.now)
    talk = round_.discussion = round_.discussion or Discussion([], [partner], turn.now)
    talk.proposals = [other for other in talk.proposals if other.seat != seat] + [mine]
    talk.proposals.sort(key=lambda proposal: proposal.seat)
    return _moved(state, turn, seat, f"{'Counter-proposal' if theirs else 'Proposal'}: {mine.text}")


def agree(state: HideSeek, turn: Turn, seat: Seat) -> Decision:
    theirs = _proposal_of(state, state.round.partner(seat))
    if theirs is None:
        raise Refusal("no_proposal", "Your partner has proposed nothing. propose_action, or wait.")
    return _decide(state, turn, theirs, "Agreed")


def insist(state: HideSeek, turn: Turn, seat: Seat) -> Decision:
    mine, talk = _proposal_of(state, seat), state.round.discussion
    if mine is None or talk is None:
        raise Refusal("no_proposal", "You have no proposal to insist on. Make one, or agree.")
    if seat not in talk.awaiting:
        raise Refusal("not_your_turn", "Your partner has yet to answer. Call wait.")
    return _moved(state, turn, seat, f"A seeker insists: {mine.text}")


def take_as_agreed(state: HideSeek, turn: Turn, silent: Seat | None = None) -> None:
    talk = state.round.discussion
    assert talk
    theirs = _proposal_of(
        state, state.round.partner(talk.awaiting[0] if silent is None else silent)
    )
    assert theirs
    _decide(state, turn, theirs, "No objection")


def _proposal_of(state: HideSeek, seat: Seat) -> Proposal | None:
    talk = state.round.discussion
    return next((each for each in talk.proposals if each.seat == seat), None) if talk else None


def _require_able(state: HideSeek) -> None:
    round_ = state.round
    if round_.getting_away:
        raise Refusal("hider_is_moving", "You stand still while the hider moves. Call wait.")
    if round_.stalled_until is not None:
        raise Refusal("cursed", f"You have lost a turn. Wait until {clock(round_.stalled_until)}.")


def _moved(state: HideSeek, turn: Turn, seat: Seat, text: str) -> Decision:
    round_, talk, partner = state.round, state.round.discussion, state.round.partner(seat)
    assert talk
    round_.moves += 1
    talk.lapses_at = turn.now + state.rules.scaled(_LAPSES_AFTER)
    talk.awaiting = [other for other in talk.awaiting if other != seat]
    wake = [partner]
    if not talk.awaiting:
        if talk.round == ROUNDS:
            return _break_deadlock(state, turn, talk)
        talk.round, talk.awaiting = talk.round + 1, [partner, seat]
    announce(state, turn, "proposal", text, {"seat": seat}, to=state.listeners, wake=wake)
    state.players[seat].fast_forward = state.players[seat].keeps_fast_forward
    if talk.round == 0:
        return {"status": "proposed", "text": f"{text} Call wait for your partner's answer."}
    return {"status": "discussing", "text": f"{text} Round {talk.round} of {ROUNDS}."}


def _break_deadlock(state: HideSeek, turn: Turn, talk: Discussion) -> Decision:
    first, second = (state.players[proposal.seat].dominance for proposal in talk.proposals)
    wins = (
        turn.random("coin", state.round.number).randrange(2) if first == second else second > first
    )
    # A coin is not named, since that would tell each seat its partner's number.
    return _decide(state, turn, talk.proposals[wins], "Deadlock, and the stronger will wins")


def _decide(state: HideSeek, turn: Turn, chosen: Proposal, how: str) -> Decision:
    round_, talk, seekers = state.round, state.round.discussion, state.round.seeker_seats
    assert talk
    if talk.round:
        state.players[chosen.seat].disputes_won += 1
        for seat in seekers:
            state.players[seat].disputes += 1
    round_.discussion = None
    if round_.cursed("skip_turn"):
        return _lose_turn(state, turn)
    try:
        fresh = actions.proposal(state, chosen.seat, chosen.action, turn.now)
    except Refusal as refusal:
        text = f"{how}, but it can't be done any more. {refusal.message}"
        announce(state, turn, "failed", text, to=state.listeners, wake=seekers)
        return {"status": "failed", "text": text}
    gone = chosen.first_train not in (None, fresh.first_train)
    text = f"{how}. {f'{chosen.first_train} has gone. ' if gone else ''}{fresh.text}"
    data = {"seat": chosen.seat, "type": chosen.action.type, "deadlock": not talk.awaiting}
    round_.as_of = turn.now
    announce(state, turn, "agreed", text, data, to=state.listeners, wake=seekers)
    actions.carry_out(state, turn, chosen.action)
    if chosen.action.type == "travel" and state.rules.economy == "cards":
        hider = [round_.hider_seat]
        announce(state, turn, "setting_out", "The seekers have a new plan.", to=hider, wake=hider)
    return {"status": "carried_out", "text": text}


def _lose_turn(state: HideSeek, turn: Turn) -> Decision:
    lost = minutes_of(state.rules, "skip_turn")
    state.round.stalled_until, state.round.as_of = turn.now + lost, turn.now
    text = f"Skip Turn: the seekers' action is lost, and {span(lost)} with it."
    announce(state, turn, "failed", text, wake=EVERYBODY)
    curses.lift(state, turn)
    return {"status": "lost", "text": text}
