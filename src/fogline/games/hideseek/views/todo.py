"""What a seat has to decide, in words for a player who has no screen."""

from fogline.core import Seat
from fogline.games.hideseek.flow import hiding
from fogline.games.hideseek.questions import availability, candidates
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.views.parties import rounded

IF_YOU_WAIT = "If you wait instead,"
"""Starts the sentence that says what waiting would cost. A model is warned before `wait` whenever
`todo` contains it."""


def todo(state: HideSeek, seat: Seat) -> str:
    if state.round_is_over:
        return "" if state.players[seat].ready else "Call next_round."
    if seat != state.round.hider_seat:
        return _seeking(state, seat)
    return _getting_away(state) if hiding.may_travel(state) else _hidden(state)


def _getting_away(state: HideSeek) -> str:
    hider, until = state.round.hider, state.round.getaway.until
    if hider.trip:
        if hider.trip.legs[-1].arrive <= until:
            return ""
        return (
            f"You will arrive too late: travel somewhere nearer. {IF_YOU_WAIT} you hide at the "
            f"last station that you reach by {rounded(until)}."
        )
    if hider.station_id in candidates.off_limits(state):
        return (
            f"travel to a station, since you may not hide here. {IF_YOU_WAIT} one is chosen for "
            f"you at random at {rounded(until)}."
        )
    return f"settle_here, or travel on. {IF_YOU_WAIT} you hide here at {rounded(until)}."


def _hidden(state: HideSeek) -> str:
    round_, steps = state.round, []
    if round_.cards.drawn:
        steps.append(
            f"Choose among the drawn cards with keep_cards. {IF_YOU_WAIT} you get none of them "
            "until the game chooses for you."
        )
    if round_.spot and not (round_.spot.chosen or round_.endgame):
        steps.append(f"choose_spot, from get_town. {IF_YOU_WAIT} you stay at a random one.")
    if (asked := round_.question("open")) and asked.due is not None:
        cards = {card.kind for card in round_.cards.hand} & {"veto", "randomize"}
        card_options = "".join(f"play a {kind.title()}, " for kind in sorted(cards))
        steps.append(
            f"A question is open: {card_options}release_answer, or wait until it is answered."
        )
    return " ".join(steps)


def _seeking(state: HideSeek, seat: Seat) -> str:
    round_ = state.round
    if not state.seekers_act or round_.stalled_until is not None:
        return ""
    if discussion := round_.discussion:
        if seat not in discussion.awaiting:
            return ""
        insist = " insist," if discussion.backed_by(seat) else ""
        return (
            f"agree, decline,{insist} or counter with propose_action. {IF_YOU_WAIT} nothing is "
            f"decided until as late as {rounded(discussion.lapses_at)}, when your silence "
            "counts as agreement."
        )
    plan = round_.endgame.goal if round_.endgame else round_.seekers.trip
    if plan is not None or round_.waiting_until is not None:
        may_ask = "You may propose a question. To be woken to ask later, give wait an `until`."
        return may_ask if availability.worth_asking(state) else ""
    if round_.question("open"):
        return "You have no plan: propose_action, or wait for the answer."
    return (
        f"propose_action: you have no plan. {IF_YOU_WAIT} the seekers stand still while the "
        "hider scores, and nothing may wake you."
    )
