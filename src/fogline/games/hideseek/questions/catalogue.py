"""Every question that a ruleset allows, and for which a map has the data."""

from fogline.games.hideseek.questions import comparisons, distances, facts
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import QuestionId, RulesetName
from fogline.rail import RailMap, cache_per_map


@cache_per_map(len(RULESETS))
def catalogue(railmap: RailMap, ruleset: RulesetName) -> dict[QuestionId, Question]:
    table = RULESETS[ruleset]
    questions = (
        *comparisons.matching(railmap),
        *comparisons.relative(railmap),
        *distances.radars(railmap),
        *distances.thermometers(railmap),
        *facts.precision(railmap),
        *facts.photos(railmap),
        *distances.tentacles(railmap, table.tentacles),
    )
    return {each.id: each for each in questions if each.id not in table.withheld}


@cache_per_map()
def cities_of(railmap: RailMap) -> list[str]:
    return sorted({place.name for place in railmap.places if place.kind == "city"})
