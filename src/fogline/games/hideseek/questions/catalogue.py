"""Every question for which a map has the data."""

from functools import lru_cache

from fogline.games.hideseek.questions import comparisons, distances, facts
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.terms import CATEGORIES, Category, QuestionId
from fogline.rail.railmap import RailMap


@lru_cache(maxsize=16)
def catalogue(railmap: RailMap) -> dict[QuestionId, Question]:
    questions = (
        *comparisons.matching(railmap),
        *comparisons.relative(railmap),
        *distances.radars(railmap),
        *distances.thermometers(railmap),
        *facts.precision(railmap),
        *facts.photos(railmap),
        *distances.tentacles(railmap),
    )
    return {question.id: question for question in questions}


@lru_cache(maxsize=16)
def categories_of(railmap: RailMap) -> tuple[Category, ...]:
    offered = {question.category for question in catalogue(railmap).values()}
    return tuple(category for category in CATEGORIES if category in offered)


@lru_cache(maxsize=16)
def cities_of(railmap: RailMap) -> list[str]:
    return sorted({place.name for place in railmap.places if place.kind == "city"})
