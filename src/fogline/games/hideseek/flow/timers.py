"""The game's timers: everything that happens without a player's call, and when each is due."""

import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

from fogline.core import Turn
from fogline.games.hideseek.cards import curses
from fogline.games.hideseek.consensus import discussion
from fogline.games.hideseek.endgame import search
from fogline.games.hideseek.flow import hiding, seeking
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.flow.scoring import end_round, seeking_ends
from fogline.games.hideseek.questions import lifecycle
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.travel.railway import day_of
from fogline.rail import Minute

Step: TypeAlias = Callable[[HideSeek, Turn], None]


def next_due(state: HideSeek) -> Minute | None:
    return min((due for due, _ in _timers(state) if due is not None), default=None)


def advance(state: HideSeek, turn: Turn) -> None:
    for due, step in _timers(state):
        if due is not None and due <= turn.now:
            # A discussion that times out may be secret from the hider, so it must not move the
            # views' time.
            if step is not discussion.agree_by_default:
                state.round.as_of = turn.now
            step(state, turn)
            return


def _timers(state: HideSeek) -> Iterator[tuple[Minute | None, Step]]:
    """Yield each timer as (due time, callback). If two are due at once, the first listed runs
    first."""
    round_ = state.round
    if state.round_is_over:
        return
    if round_.getting_away:
        # The seekers' timers are suspended. Any that run out during a Move fire when it ends.
        yield round_.hider.due, hiding.ride_on
        yield round_.getaway.until, hiding.end_getaway
        yield round_.railway_due, _update_disruptions
        yield hiding.reach_shrinks(state), _refresh_views
        return
    if round_.curse:
        yield round_.curse.until, curses.lift
    yield round_.seekers.due, seeking.ride_on
    if round_.endgame:
        yield round_.endgame.due, search.finish
    yield seeking_ends(state), _time_up
    for asked in round_.asked:
        if asked.due is not None:
            yield (
                asked.due,
                lifecycle.answer if asked.status == "open" else lifecycle.read_thermometer,
            )
    yield round_.stalled_until, seeking.end_stall
    yield round_.waiting_until, seeking.end_wait
    yield round_.gap_ends, lifecycle.reopen
    yield min(round_.cooldowns.values(), default=None), lifecycle.reopen
    if round_.discussion:
        yield round_.discussion.lapses_at, discussion.agree_by_default
    if not round_.endgame:
        yield round_.railway_due, _update_disruptions


def _time_up(state: HideSeek, turn: Turn) -> None:
    end_round(state, turn, "time_up")


def _refresh_views(state: HideSeek, turn: Turn) -> None:
    """Do nothing. `advance` has already updated `as_of`, which is all that the views need."""


def _update_disruptions(state: HideSeek, turn: Turn) -> None:
    """Bring the views' weather and delays up to date, at most once a minute."""
    round_, day = state.round, day_of(state)
    to = [round_.hider_seat] if round_.getting_away else None
    for news in day.news(round_.news_until, turn.now, runs=()):
        if news.kind in ("storm", "strike"):
            announce(state, turn, news.kind, news.text, to=to)
    # Once the hider has settled, nobody sees the rest of a getaway. The day is still computed in
    # steps, only longer ones, so that no single step blocks for long.
    unwatched = round_.getting_away and round_.settled
    change, step = day.next_change(turn.now), state.rules.scaled(15 if unwatched else 1)
    round_.news_until = turn.now
    round_.railway_due = None if change is None else math.ceil(change / step) * step
