"""How the seekers come to one action. Each backs at most one of the proposals on the table.

| After a move                                    | Then                                         |
|-------------------------------------------------|----------------------------------------------|
| all back one proposal                           | it is carried out                            |
| all the others have declined a first proposal   | it is dropped, unless that happened before   |
| some seats are still awaited                    | they agree, decline, insist or counter       |
| all have moved, before round 3                  | the next round, in which all are awaited     |
| all have moved in round 3                       | a vote, weighed by dominance                 |

Declining means backing `CARRY_ON`, which changes nothing. A seat that does not answer in time backs
the proposal with the most support. A seat that is not awaited may still change its mind.
"""

from fogline.core import Refusal, Seat, Turn
from fogline.games.hideseek.consensus import actions, decisions
from fogline.games.hideseek.consensus.actions import CARRY_ON
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.state import Action, Discussion, HideSeek, Proposal
from fogline.games.hideseek.tools.result_types import Decision
from fogline.rail import Minute, format_time

ROUNDS = 3
# The game time after which silence counts as agreement. This is for lockstep, where a seat may wait
# without answering. In real time the limit in seconds must run out first, so a longer time is used
# when the clock does not slow down for discussions.
_TIMEOUT: Minute = 10
_TIMEOUT_AT_FULL_SPEED: Minute = 25


def propose(state: HideSeek, turn: Turn, seat: Seat, action: Action) -> Decision:
    _require_able(state)
    round_, talk = state.round, state.round.discussion
    for other in talk.proposals if talk else ():
        if other.action == action and other.backers != [seat]:
            return _back(state, turn, seat, other, f"A seeker agrees: {other.text}")
    text, first_train = actions.describe(state, action, turn.now)
    counters = bool(talk and _others(talk, seat))
    round_.proposals_made += 1
    mine = Proposal(round_.proposals_made, seat, action, text, first_train)
    talk = round_.discussion = talk or Discussion([], round_.partners(seat), turn.now)
    talk.proposals = sorted([*talk.proposals, mine], key=lambda proposal: proposal.seat)
    label = "Declined" if action == CARRY_ON else "Counter-proposal" if counters else "Proposal"
    return _back(state, turn, seat, mine, f"{label}: {text}")


def agree(state: HideSeek, turn: Turn, seat: Seat, proposal_id: int | None) -> Decision:
    choices = _answerable(state, seat, proposal_id)
    if len(choices) > 1:
        hint = f"Give one as proposal_id: {', '.join(str(each.id) for each in choices)}."
        raise Refusal("which_proposal", "There are several proposals. Choose one.", hint)
    return _back(state, turn, seat, choices[0], f"A seeker agrees: {choices[0].text}")


def decline(state: HideSeek, turn: Turn, seat: Seat, proposal_id: int | None) -> Decision:
    """Decline a proposal. If the seat's own proposal is the only one, this withdraws it."""
    talk = state.round.discussion
    if talk and not _others(talk, seat) and proposal_id in (None, talk.proposals[0].id):
        return decisions.withdraw(state, turn, talk.proposals[0])
    _answerable(state, seat, proposal_id)
    return propose(state, turn, seat, CARRY_ON)


def insist(state: HideSeek, turn: Turn, seat: Seat) -> Decision:
    talk = state.round.discussion
    mine = talk.backed_by(seat) if talk else None
    if talk is None or mine is None:
        raise Refusal("no_proposal", "You have no proposal to insist on. Make one, or agree.")
    if seat not in talk.awaiting:
        raise Refusal("not_your_turn", "You have had your say in this round.", "Call wait.")
    return _back(state, turn, seat, mine, f"A seeker insists: {mine.text}")


def agree_by_default(state: HideSeek, turn: Turn, absent: Seat | None = None) -> None:
    """Make the `absent` seat, or by default every awaited seat, back the leading proposal."""
    talk = state.round.discussion
    assert talk
    for seat in list(talk.awaiting) if absent is None else [absent]:
        _back_the_leader(state, turn, talk, seat)
        if state.round.discussion is None:
            return


def _back_the_leader(state: HideSeek, turn: Turn, talk: Discussion, seat: Seat) -> None:
    def support(proposal: Proposal) -> tuple[int, bool]:
        return len(set(proposal.backers) - {seat}), seat in proposal.backers

    leading = max(talk.proposals, key=support)
    _back(state, turn, seat, leading, f"No objection: {leading.text}", how="No objection")


def _others(talk: Discussion, seat: Seat) -> list[Proposal]:
    return [each for each in talk.proposals if each.backers != [seat]]


def _answerable(state: HideSeek, seat: Seat, proposal_id: int | None) -> list[Proposal]:
    """Return the proposal with that id, or without an id all that other seekers back."""
    talk = state.round.discussion
    others = _others(talk, seat) if talk else []
    if not others:
        message = "Nobody else has a proposal open."
        raise Refusal("no_proposal", message, "Call propose_action, or wait.")
    if proposal_id is None:
        return [each for each in others if seat not in each.backers] or others
    if named := [each for each in others if each.id == proposal_id]:
        return named
    message = "That proposal is no longer open. Look at the new one first."
    hint = "; ".join(f"proposal_id {each.id} is: {each.text}" for each in others)
    raise Refusal("proposal_changed", message, hint)


def _require_able(state: HideSeek) -> None:
    round_ = state.round
    if round_.getting_away:
        raise Refusal("hider_is_moving", "You stand still while the hider moves.", "Call wait.")
    if round_.stalled_until is not None:
        raise Refusal(
            "cursed", f"You have lost a turn. Wait until {format_time(round_.stalled_until)}."
        )


def _back(
    state: HideSeek, turn: Turn, seat: Seat, chosen: Proposal, text: str, how: str = "Agreed"
) -> Decision:
    """Make the seat back `chosen`, and apply the table in the module's docstring. Every move ends
    here."""
    round_, talk, partners = state.round, state.round.discussion, state.round.partners(seat)
    assert talk
    for proposal in talk.proposals:
        proposal.backers = [other for other in proposal.backers if other != seat]
    chosen.backers.append(seat)
    talk.proposals = [proposal for proposal in talk.proposals if proposal.backers]
    if len(chosen.backers) > len(partners):
        return decisions.carry_out(state, turn, chosen, how if partners else "")

    talk.disputed |= len(talk.proposals) > 1
    if refused := _declined_by_all(state, talk):
        return decisions.drop(state, turn, refused, chosen)
    round_.moves += 1
    patience = _TIMEOUT if state.rules.hider_hears_seekers else _TIMEOUT_AT_FULL_SPEED
    talk.lapses_at = turn.now + state.rules.scaled(patience)
    talk.awaiting = [other for other in talk.awaiting if other != seat]
    if not talk.awaiting:
        if talk.round == ROUNDS:
            return _vote(state, turn, talk)
        talk.round, talk.awaiting = talk.round + 1, [*partners, seat]
    data = {"seat": seat, "proposal_id": chosen.id}
    announce(state, turn, "proposal", text, data, to=state.listeners, wake=partners)
    state.players[seat].fast_forward = state.players[seat].keeps_fast_forward
    if talk.round == 0:
        return {"status": "proposed", "text": text, "hint": "Call wait for the answer."}
    return {"status": "discussing", "text": f"{text} Round {talk.round} of {ROUNDS}."}


def _declined_by_all(state: HideSeek, talk: Discussion) -> Proposal | None:
    """Return the proposal that all but its author have declined, unless it was also the last one to
    be dropped."""
    wanted = [each for each in talk.proposals if each.action != CARRY_ON]
    backers = sum(len(each.backers) for each in talk.proposals)
    if talk.round or len(wanted) != 1 or backers < len(state.round.seeker_seats):
        return None
    alone = len(wanted[0].backers) == 1
    return wanted[0] if alone and wanted[0].action != state.round.declined else None


def _vote(state: HideSeek, turn: Turn, talk: Discussion) -> Decision:
    def weight(proposal: Proposal) -> int:
        return sum(state.players[seat].dominance for seat in proposal.backers)

    heaviest = max(map(weight, talk.proposals))
    tied = [proposal for proposal in talk.proposals if weight(proposal) == heaviest]
    coin = turn.random("coin", state.round.number)
    winner = tied[coin.randrange(len(tied))] if len(tied) > 1 else tied[0]
    # The text does not mention a coin toss, since a tie would reveal the seats' dominance.
    by_two = len(state.round.seeker_seats) == 2
    how = "Deadlock, and the stronger will wins" if by_two else "Deadlock, and the vote decides"
    return decisions.carry_out(state, turn, winner, how, deadlock=True)
