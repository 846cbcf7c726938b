"""Gets a match's map and live timetable from its state, and resolves the station and train names
that players type."""

from weakref import WeakKeyDictionary

from fogline.core import BotSeat, Refusal, Seat
from fogline.games.hideseek.disruptions import Conditions, Day, DisruptionsView, day
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.state import HideSeek, Rules
from fogline.rail import (
    LiveTimetable,
    MapError,
    MapResource,
    Minute,
    NotFound,
    RailMap,
    RunIndex,
    Station,
    StationId,
    load_map,
)

_frozen_views: WeakKeyDictionary[Conditions, tuple[RailMap, Minute, DisruptionsView]]
_frozen_views = WeakKeyDictionary()


def map_named(name: str) -> RailMap:
    """Load a map by name. This may read the disk, so the rules never call it."""
    try:
        return load_map(name)
    except MapError as error:
        raise Refusal("unknown_map", str(error)) from None


def map_under(rules: Rules) -> RailMap:
    resource = MapResource.in_memory(rules.map_digest)
    assert resource, "a match holds its map in memory"
    return resource.railmap


def map_of(state: HideSeek) -> RailMap:
    return map_under(state.rules)


def map_for(me: BotSeat[HideSeekSettings]) -> RailMap:
    """Return a bot's map. A bot that was created outside a match gets the whole map that its
    settings name."""
    resource: MapResource | None = me.resource
    return resource.railmap if resource else map_named(me.settings.map)


def day_of(state: HideSeek) -> Day:
    return day(map_of(state), state.round.conditions)


def live_timetable_at(state: HideSeek, now: Minute) -> LiveTimetable:
    return day_of(state).live_timetable(now)


def name_of(state: HideSeek, station_id: StationId) -> str:
    return map_of(state).station(station_id).name


def frozen_at(state: HideSeek, seat: Seat | None) -> Minute | None:
    """Return the time at which a seat's clock is frozen, or None if it is running."""
    round_ = state.round
    if round_.ended_at is not None:
        return round_.ended_at
    return round_.getaway.started if round_.getting_away and seat != round_.hider_seat else None


def time_for(state: HideSeek, seat: Seat | None, now: Minute) -> Minute:
    """Return the latest time that a seat may know anything about."""
    frozen = frozen_at(state, seat)
    return now if frozen is None else frozen


def disruptions_for(state: HideSeek, seat: Seat | None) -> DisruptionsView:
    round_, frozen = state.round, frozen_at(state, seat)
    if frozen is None:
        return day_of(state).view(round_.as_of)
    # Cache the frozen view. The hider's view is at a later time, and going back in a `Day` is slow.
    kept, key = _frozen_views.get(round_.conditions), (map_of(state), frozen)
    if kept is None or kept[:2] != key:
        kept = _frozen_views[round_.conditions] = (*key, day_of(state).view(frozen))
    return kept[2]


def station_named(railmap: RailMap, text: str) -> Station:
    try:
        return railmap.resolve_station(text)
    except NotFound as error:
        raise Refusal("unknown_station", str(error)) from None


def train_named(railmap: RailMap, text: str) -> RunIndex:
    try:
        return railmap.resolve_train(text)
    except NotFound as error:
        raise Refusal("unknown_train", str(error)) from None
