"""Precomputes a map's tables before a match, so that no call during it is slow."""

from fogline.games.hideseek.disruptions import Conditions, day
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import RulesetName
from fogline.rail import planner, search
from fogline.rail.caching import per_map
from fogline.rail.railmap import RailMap
from fogline.rail.running import on_time


@per_map(len(RULESETS))
def warm_up(railmap: RailMap, ruleset: RulesetName) -> None:
    planner.warm_up()
    first, start = railmap.stations[0], railmap.scale.start_minute
    planner.reach(on_time(railmap), first.id, start)
    search.find_stations(railmap, first.name)
    search.resolve_train(railmap, railmap.timetable.numbers[0])
    day(railmap, Conditions(0, start)).view(start)
    catalogue(railmap, ruleset)
