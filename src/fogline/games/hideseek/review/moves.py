"""Measures the minutes that each move on the railway lost, compared with the best move.

The best move is the fastest way to where the hider really is. A move's loss is how much later the
earliest possible arrival there becomes while the move is in force. It is charged to the seat that
proposed the move.
"""

import copy
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from fogline.core import Json, Seat, Time
from fogline.games.hideseek.flow.scoring import seeking_ends
from fogline.games.hideseek.questions.candidates import zone_of
from fogline.games.hideseek.state import HideSeek, Party
from fogline.games.hideseek.travel.railway import live_timetable_at, map_of
from fogline.games.hideseek.travel.routes import arrivals_for
from fogline.rail import LiveTimetable, Minute, StationId

_CURSES_ON_TRAVEL = ("no_travel", "slow_travel", "reverse", "detour")


@dataclass(frozen=True)
class _Period:
    """A snapshot from the start of a period in which the seekers were free to travel and one move
    was in force."""

    since: Minute
    seekers: Party
    hider_at: StationId
    ends_by: Minute


class MoveReview:
    def __init__(self) -> None:
        self._lost: dict[Seat, Minute] = defaultdict(float)
        self._moves = Counter[Seat]()
        self._author: Seat | None = None
        self._unclaimed: Minute = 0
        """Minutes lost before the round's first move. They are charged to that move, or to every
        seeker if no move is made."""
        self._period: _Period | None = None

    def observe(
        self, state: HideSeek, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        round_, free, author = state.round, _free_to_travel(state), _new_move(state, events)
        if self._period and (author is not None or not free):
            self._charge(_minutes_lost(state, self._period, now))
            self._period = None
        if state.round_is_over:
            for seat in round_.seeker_seats:
                self._lost[seat] += self._unclaimed
            self._author, self._unclaimed = None, 0
        elif author is not None:
            self._author, owed, self._unclaimed = author, self._unclaimed, 0
            self._moves[author] += 1
            self._charge(owed)
        if free and not self._period:
            seekers = copy.deepcopy(round_.seekers)
            self._period = _Period(now, seekers, round_.hider.station_id, seeking_ends(state))

    def tallies(self, seat: Seat) -> dict[str, float]:
        lost, moves = self._lost[seat], self._moves[seat]
        # Report the total too, since many small moves would make the mean look good.
        total = {"minutes_lost": lost} if moves or lost else {}
        return total | ({"minutes_lost_per_move": lost / moves} if moves else {})

    def _charge(self, minutes: Minute) -> None:
        if self._author is None:
            self._unclaimed += minutes
        else:
            self._lost[self._author] += minutes


def _free_to_travel(state: HideSeek) -> bool:
    """Whether the seekers can travel. Time that the hider's cards cost them does not count as their
    loss."""
    round_ = state.round
    cursed = round_.curse is not None and round_.curse.kind in _CURSES_ON_TRAVEL
    held = cursed or round_.stalled_until is not None
    return state.seekers_act and not round_.endgame and not held


def _new_move(state: HideSeek, events: Sequence[Json]) -> Seat | None:
    """Return who proposed the move that was just made, if any. A question asked during a trip is
    not a move."""
    for event in events:
        if event["kind"] == "agreed" and not state.round.endgame:
            on_the_way = event["data"]["type"] == "ask_question" and state.round.seekers.trip
            if not on_the_way:
                return int(event["data"]["seat"])
    return None


def _minutes_lost(state: HideSeek, period: _Period, now: Minute) -> Minute:
    """Return the minutes lost in a period. Both of its ends are planned on the trains as they
    really ran, so that delays are not counted."""
    if state.round_is_over and state.results[-1].outcome.endswith("accident"):
        return 0
    live = live_timetable_at(state, now)
    before = _earliest_arrival(state, period, live, period.seekers, period.since)
    return max(0, _earliest_arrival(state, period, live, state.round.seekers, now) - before)


def _earliest_arrival(
    state: HideSeek, period: _Period, live: LiveTimetable, seekers: Party, now: Minute
) -> Minute:
    arrivals, index = arrivals_for(live, seekers, now), map_of(state).index
    soonest: Minute = min(arrivals.item(index[near]) for near in zone_of(state, period.hider_at))
    return min(soonest, period.ends_by)
