"""The seekers' coins: a starting sum and an income, less their fares."""

from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.terms import Coins
from fogline.games.hideseek.travel.railway import live_timetable_at
from fogline.games.hideseek.travel.riding import fares_paid
from fogline.games.hideseek.travel.routes import ride_of
from fogline.rail import Minute, ride_fare

STARTING_COINS: Coins = 3000
INCOME_PER_MINUTE: Coins = 12


def coins_at(state: HideSeek, now: Minute) -> Coins:
    round_ = state.round
    earned = INCOME_PER_MINUTE * max(0.0, now - round_.score_runs_from)
    paid = fares_paid(live_timetable_at(state, now), round_.seekers, now)
    return STARTING_COINS * state.rules.time_scale + earned - paid


def coins_per_minute(state: HideSeek, now: Minute) -> Coins:
    if not state.seekers_act:
        return 0
    ride = ride_of(state.round.seekers)
    if (
        ride is None
        or ride.train_class is None
        or live_timetable_at(state, now).position(ride.run, now).held
    ):
        return INCOME_PER_MINUTE
    return INCOME_PER_MINUTE - ride_fare(ride.train_class, 60)


def solvent_at(state: HideSeek, now: Minute) -> Minute:
    """Return when the seekers will be out of debt, if they pay no more fares."""
    return now + max(0.0, -coins_at(state, now)) / INCOME_PER_MINUTE
