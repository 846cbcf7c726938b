"""Sprint: the trains compete for the same passengers, and each racer has their own questions.

Each station has two trigger points, called stops although the train does not slow down: where it
comes within reach, and the platform. The time of the next stop is computed exactly, so none is
missed at any speed.
"""

from typing import TypeVar

from fogline.core import Time, Turn
from fogline.games.race import questions
from fogline.games.race.paces import Seconds
from fogline.games.race.state import Race, Racer, Railway, Train
from fogline.games.race.styles.motion import Distance, arrival, path, position_at, rolling_start
from fogline.games.race.styles.routes import CARS, REACH, new_route, speed_for
from fogline.games.race.views import feed

T = TypeVar("T")

ROUTES, WINNING_POINTS = 3, 100
TIME: Seconds = 300.0
LONGEST: Seconds = 600.0

_FARE, _URGENT_FARE = 10, 20
_DEAD_HEAT: Seconds = 1e-9
_NEAR_MISS: Seconds = 1.5


def open_route(race: Race, turn: Turn, number: int, now: Time, duration: Seconds) -> None:
    route = new_route(
        turn.random("route"),
        number,
        now,
        duration,
        with_passengers=race.course["measure"] == "deliveries",
    )
    trains = []
    for racer in race.racers:
        travelled = distance(race, racer, now) if race.railway else 0.0
        thinking_for = now - racer.asked_at if racer.question else 0.0
        racer.motion = rolling_start(now, racer.pace, speed_for(duration), thinking_for)
        trains.append(Train(path(racer.motion), travelled=travelled))
    count = len(route["passengers"])
    race.railway = Railway(duration, route, trains, [None] * count, [False] * count, [0.0] * count)
    for racer in race.racers:
        _schedule(race, racer)


def answered(race: Race, turn: Turn, racer: Racer, correct: bool) -> None:
    train = _railway(race).trains[racer.seat]
    train.path = path(racer.motion)
    if train.stop_at is not None:
        train.due = arrival(racer.motion, train.stop_at)
    _update_distances(race, turn.now)
    questions.schedule_next(race, turn, racer)


def advance(race: Race, turn: Turn) -> None:
    railway, now = _railway(race), turn.now
    trains, latest = railway.trains, now + _DEAD_HEAT
    arriving = [r for r in race.racers if (at := trains[r.seat].due) is not None and at <= latest]
    if len(arriving) > 1:
        turn.random("dead heat").shuffle(arriving)
    for racer in arriving:
        _make_stop(race, racer, now)
    _update_distances(race, now)

    number = railway.route["number"]
    if _has_winner(race):
        race.ends_at = now
    elif now >= railway.route["ends_by"] or all(train.stop_at is None for train in trains):
        if race.course["win_condition"] == "routes" and number == ROUTES:
            race.ends_at = now
        elif now < race.ends_at:
            open_route(race, turn, number + 1, now, railway.duration)
            feed.report(race, now, "route", None, number + 1)
    if now < race.ends_at:
        questions.advance_own(race, turn)


def due(race: Race) -> Time | None:
    railway = _railway(race)
    first = railway.route["ends_by"]
    for train in railway.trains:
        if train.due is not None and train.due < first:
            first = train.due
    return first


def distance(race: Race, racer: Racer, now: Time) -> Distance:
    """The distance covered on all routes so far."""
    return _railway(race).trains[racer.seat].travelled + min(1.0, position_at(racer.motion, now))


def _railway(race: Race) -> Railway:
    assert race.railway is not None
    return race.railway


def _schedule(race: Race, racer: Racer) -> None:
    """Schedules the train's next stop, skipping stops at which nothing can happen any more."""
    railway = _railway(race)
    train, stations = railway.trains[racer.seat], railway.route["stations"]
    while train.stops_made < 2 * len(stations) - 1 and not _needs_stop(race, racer):
        train.stops_made += 1
    station, at_platform = divmod(train.stops_made, 2)
    if station == len(stations):
        train.stop_at = train.due = None
    else:
        train.stop_at = stations[station]["at"] - (0.0 if at_platform else REACH)
        train.due = arrival(racer.motion, train.stop_at)


def _needs_stop(race: Race, racer: Racer) -> bool:
    railway = _railway(race)
    station, at_platform = divmod(railway.trains[racer.seat].stops_made, 2)
    if race.course["measure"] != "deliveries":
        return bool(at_platform)
    for passenger, carrier in zip(railway.route["passengers"], railway.carriers, strict=True):
        if passenger["station"] == station and (carrier is None or not at_platform):
            return True
        if at_platform and carrier == racer.seat and passenger["destination"] == station:
            return True
    return False


def _make_stop(race: Race, racer: Racer, now: Time) -> None:
    railway = _railway(race)
    train = railway.trains[racer.seat]
    station, at_platform = divmod(train.stops_made, 2)
    if race.course["measure"] == "deliveries":
        if at_platform:
            _set_down(race, racer, station, now)
        _pick_up(race, racer, station, now, last_chance=bool(at_platform))
    else:
        racer.score += _FARE
        if station == len(railway.route["stations"]) - 1:
            # Among trains that reach the end, the earlier arrival wins a tie.
            racer.tie_break += round(railway.route["ends_by"] - now, 6)
    train.stops_made += 1
    _schedule(race, racer)


def _set_down(race: Race, racer: Racer, station: int, now: Time) -> None:
    railway = _railway(race)
    for index, passenger in enumerate(railway.route["passengers"]):
        if railway.carriers[index] == racer.seat and passenger["destination"] == station:
            fare = _URGENT_FARE if passenger["urgent"] else _FARE
            railway.delivered = _replaced(railway.delivered, index, True)
            railway.trains[racer.seat].aboard -= 1
            racer.progress += 1
            racer.score += fare
            feed.report(race, now, "delivery", racer.seat, fare, passenger)


def _pick_up(race: Race, racer: Racer, station: int, now: Time, *, last_chance: bool) -> None:
    railway = _railway(race)
    passengers, train = railway.route["passengers"], railway.trains[racer.seat]
    here = [(not p["urgent"], n) for n, p in enumerate(passengers) if p["station"] == station]
    for _, index in sorted(here):
        waiting = railway.carriers[index] is None
        if waiting and train.aboard < CARS:
            train.aboard += 1
            railway.carriers = _replaced(railway.carriers, index, racer.seat)
            railway.taken_at[index] = now
            feed.report(race, now, "pickup", racer.seat, 0, passengers[index])
            continue
        just_beaten = not waiting and now - railway.taken_at[index] < _NEAR_MISS
        if racer.person and (waiting if last_chance else just_beaten):
            feed.report(race, now, "missed", racer.seat, 0, passengers[index])
            return


def _replaced(items: list[T], index: int, item: T) -> list[T]:
    """Returns a copy with one item replaced. Views share the list, so it must not be mutated."""
    return [*items[:index], item, *items[index + 1 :]]


def _update_distances(race: Race, now: Time) -> None:
    if race.course["measure"] == "distance":
        for racer in race.racers:
            racer.progress = round(distance(race, racer, now), 3)


def _has_winner(race: Race) -> bool:
    if race.course["win_condition"] != "score":
        return False
    if (team_goal := race.course["team_goal"]) is not None:
        return sum(racer.progress for racer in race.people) >= team_goal
    return any(racer.score >= WINNING_POINTS for racer in race.racers)
