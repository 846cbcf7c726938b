"""Casting and lifting curses. Each curse is enforced in the module that handles what it forbids."""

from typing import cast

from fogline.core import Refusal, Turn
from fogline.games.hideseek.cards.deck import (
    CURSES,
    SKIP_TURN_LAPSES,
    card_effect,
    card_name,
    minutes_of,
)
from fogline.games.hideseek.flow.announcements import announce, format_duration
from fogline.games.hideseek.questions import availability
from fogline.games.hideseek.state import Curse, HideSeek
from fogline.games.hideseek.terms import CardKind, CurseKind
from fogline.games.hideseek.travel.connections import neighbours
from fogline.games.hideseek.travel.railway import live_timetable_at, map_of, name_of
from fogline.games.hideseek.travel.routes import exits, find_route, leg_under_way
from fogline.rail import Minute, StationId, format_time

_IN_TOWN = ("skip_turn", "no_questions", "category_lock", "fog_of_war")
"""The curses that have nothing to do with trains, and so still work in the end game."""
DEPEND_ON_THE_TIME = ("reverse", "detour")
"""The only cards for which `obstacle` and `targets` can change while nothing but time passes."""


def needs_trains(kind: CardKind) -> bool:
    return kind == "move" or (kind in CURSES and kind not in _IN_TOWN)


def obstacle(state: HideSeek, kind: CardKind, now: Minute) -> Refusal | None:
    round_ = state.round
    if round_.endgame and needs_trains(kind):
        return Refusal("cannot_apply", "The seekers are on foot now.")
    if round_.curse:
        name, until = card_name(state.rules, round_.curse.kind), format_time(round_.curse.until)
        return Refusal("curse_in_force", f"One curse at a time: {name} may last until {until}.")
    if round_.trap:
        return Refusal("curse_in_force", "One curse at a time: your Time Trap is still set.")
    if kind == "reverse" and not _can_go_back(state, now):
        return Refusal("cannot_apply", "The seekers have no station to go back to.")
    if kind == "slow_travel" and len({line.train_class for line in map_of(state).lines}) == 1:
        return Refusal("cannot_apply", "This map has only one class of train.")
    if targets(state, kind, now) == []:
        return Refusal("cannot_apply", "The seekers' station has no neighbour.")
    return None


def targets(state: HideSeek, kind: CardKind, now: Minute) -> list[str] | None:
    """List a curse's possible targets, or return None if there is no short list."""
    if kind == "category_lock":
        return list(availability.categories(state))
    return neighbours(map_of(state), _next_station(state, now)) if kind == "detour" else None


def cast_curse(state: HideSeek, turn: Turn, kind: CardKind, target: str | None) -> None:
    round_, rules = state.round, state.rules
    if kind == "time_trap":
        round_.trap = target
        return
    if kind == "reverse":
        target = round_.seekers.left_from
    lasts = rules.scaled(SKIP_TURN_LAPSES) if kind == "skip_turn" else minutes_of(rules, kind)
    round_.curse = Curse(cast(CurseKind, kind), turn.now + lasts, target)
    text = f"Curse: {card_name(rules, kind)}. {effect_of(state, round_.curse)}"
    announce(state, turn, "curse", text, {"kind": kind}, wake=round_.seeker_seats)
    _recheck_trip(state, turn.now)


def effect_of(state: HideSeek, curse: Curse) -> str:
    if curse.kind in ("reverse", "detour") and curse.target:
        name, lapses = name_of(state, curse.target), f"It lapses at {format_time(curse.until)}."
        if curse.kind == "reverse":
            return f"The seekers' next train must take them back to {name}. {lapses}"
        return f"The seekers must get off at {name} before they ask again. {lapses}"
    if curse.kind == "category_lock":
        duration = format_duration(minutes_of(state.rules, curse.kind))
        return f"No {curse.target} questions for {duration}."
    return card_effect(state.rules, curse.kind)


def lift(state: HideSeek, turn: Turn) -> None:
    curse, state.round.curse = state.round.curse, None
    assert curse
    text = f"The curse {card_name(state.rules, curse.kind)} is over."
    announce(state, turn, "curse_ended", text, {"kind": curse.kind}, wake=state.seats)
    _recheck_trip(state, turn.now)


def spring_trap(state: HideSeek, turn: Turn, station_id: StationId | None) -> None:
    round_ = state.round
    if round_.trap is not None and round_.trap == station_id:
        round_.sprung_traps.append(round_.trap)
        round_.trap = None
        text = (
            f"Your Time Trap has sprung: +{format_duration(minutes_of(state.rules, 'time_trap'))}."
        )
        # Wake nobody, because that would slow the clock and the seekers would notice.
        announce(state, turn, "trap", text, to=[round_.hider_seat])


def _recheck_trip(state: HideSeek, now: Minute) -> None:
    if state.round.seekers.trip:
        state.round.seekers.due = now


def _next_station(state: HideSeek, now: Minute) -> StationId:
    party = state.round.seekers
    leg = leg_under_way(party)
    if leg is None:
        return party.station_id
    return (exits(live_timetable_at(state, now), party, now) or [leg])[0].to_station


def _can_go_back(state: HideSeek, now: Minute) -> bool:
    party = state.round.seekers
    if party.left_from is None:
        return False
    return bool(find_route(live_timetable_at(state, now), party, party.left_from, now))
