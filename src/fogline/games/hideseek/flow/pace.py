"""How fast the clock runs, and the limits in real seconds."""

import math

from fogline.core import Attention, Limit, Seat, Turn
from fogline.games.hideseek.cards import hand
from fogline.games.hideseek.consensus import discussion
from fogline.games.hideseek.flow import rounds
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.questions.lifecycle import ANSWER_MINUTES
from fogline.games.hideseek.state import HideSeek

MINUTES_PER_SECOND = 0.5
FAST_FORWARD = 20
ARGUING = 0.25
ANSWER_SECONDS = 20
AGREE_SECONDS = 45
DRAW_SECONDS = 60
# Slow enough that a hider whose phone dropped out still has some head start on their return.
_HIDER_AWAY = 4


def can_act(state: HideSeek, seat: Seat) -> bool:
    if state.round_is_over:
        return not state.players[seat].ready
    if state.round.getting_away:
        return seat == state.round.hider_seat and not state.round.settled
    return True


def speed(state: HideSeek, attention: Attention) -> float:
    round_, rules = state.round, state.rules
    usual = MINUTES_PER_SECOND * rules.time_scale
    if state.round_is_over:
        return 0
    idle = attention.waiting | attention.away
    idle |= {seat for seat in state.seats if state.players[seat].fast_forward}
    if round_.getting_away:
        hider = round_.hider_seat
        if round_.settled or hider in attention.bots & attention.waiting:
            return math.inf
        if hider in attention.away:
            return usual * _HIDER_AWAY
        return usual * (FAST_FORWARD if hider in idle else round_.time_speed)
    # Every seat is sent the speed, so the clock may slow for a discussion only if the hider hears
    # discussions anyway.
    if round_.discussion and rules.hider_hears_seekers:
        return usual * ARGUING
    if round_.question("open"):
        return rules.scaled(ANSWER_MINUTES) / ANSWER_SECONDS
    return usual * (FAST_FORWARD if len(idle) == len(state.seats) else 1)


def limits(state: HideSeek, attention: Attention) -> list[Limit]:
    round_, found = state.round, []
    if state.phase == "round_end":
        gone = (seat for seat in sorted(attention.away) if not state.players[seat].ready)
        return [Limit(f"ready/{round_.number}/{seat}", 0) for seat in gone]
    if talk := round_.discussion:
        key, seen_by = (
            f"agree/{round_.number}/{round_.moves}",
            tuple(state.listeners or state.seats),
        )
        if gone_silent := [seat for seat in talk.awaiting if seat in attention.away]:
            found.append(Limit(f"{key}/away/{gone_silent[0]}", 0))
        else:
            found.append(Limit(f"{key}/{talk.awaiting[0]}", AGREE_SECONDS, seen_by))
    if round_.cards.drawn:
        draws = sum(asked.status == "answered" for asked in round_.asked)
        found.append(Limit(f"draw/{round_.number}/{draws}", DRAW_SECONDS, (round_.hider_seat,)))
    return found


def on_limit(state: HideSeek, turn: Turn, key: str) -> None:
    kind, *_, last = key.split("/")
    if kind == "ready" and state.phase == "round_end":
        rounds.mark_ready(state, turn, int(last))
    elif kind == "agree" and state.round.discussion:
        discussion.agree_by_default(state, turn, int(last) if "/away/" in key else None)
    elif kind == "draw" and state.round.cards.drawn:
        hand.choose_for_hider(state)
        announce(
            state, turn, "draw", "Your cards were chosen for you.", to=[state.round.hider_seat]
        )
