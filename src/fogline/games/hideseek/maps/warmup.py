"""Precomputes a map's tables before a match, so that no call during it is slow."""

from fogline.games.hideseek.disruptions import Conditions, day
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import RulesetName
from fogline.rail import LiveTimetable, RailMap, cache_per_map, earliest_arrivals, warm_up_planner


@cache_per_map(len(RULESETS))
def warm_up(railmap: RailMap, ruleset: RulesetName) -> None:
    warm_up_planner()
    first, start = railmap.stations[0], railmap.scale.start_minute
    earliest_arrivals(LiveTimetable.on_time(railmap), first.id, start)
    railmap.find_stations(first.name)
    railmap.resolve_train(railmap.timetable.numbers[0])
    day(railmap, Conditions(0, start)).view(start)
    catalogue(railmap, ruleset)
