"""A bot seeker's words. Every figure in them is one that it really worked out."""

from collections.abc import Sequence

from fogline.core import Json
from fogline.games.hideseek.bots.judgement import Judgement
from fogline.games.hideseek.bots.question_choice import Inquiry
from fogline.games.hideseek.bots.route_choice import Course
from fogline.games.hideseek.notices import span
from fogline.games.hideseek.questions import PRICES, catalogue
from fogline.rail.search import fold
from fogline.rail.units import Minute, clock

# A course that reaches a candidate this much later than the best still counts as on the way.
_ON_THE_WAY: Minute = 10


def case_for(judgement: Judgement, action: Json) -> str:
    if action["type"] == "ask_question":
        inquiry = judgement.inquirer.weigh(action)
        return f"That {_noun(inquiry)} {_splits(inquiry.groups)}."
    left = len(judgement.belief)
    course = None if judgement.in_fog else judgement.course_of(action)
    if course is None:
        return f"No planner in this fog, but that is the nearest of {_stations(left)} left."
    if action["type"] != "travel":
        most = _share(_on_the_way(judgement, course), left)
        return f"I would stay for the next answer: that loses little for {most} stations left."
    name = judgement.map.station(action["destination_id"]).name
    arrive = clock(course.legs[-1].arrive if course.legs else judgement.view["now"])
    if left == 1:
        return f"It can only be {name}. We can be there at {arrive}."
    if kept := _on_the_way(judgement, course):
        return f"Heading for {name} keeps us on the way to {_share(kept, left)} stations left."
    return f"{left} stations left, and {name} is the best to head for: there at {arrive}."


def against_question(theirs: Inquiry, mine: Inquiry | None) -> str:
    if len(theirs.groups) < 2:
        objection = f"All {_stations(theirs.groups[0])} would answer that alike."
    else:
        objection = f"Your {_noun(theirs)} {_splits(theirs.groups)}."
    if mine is None:
        return objection
    if _expected_left(mine) < _expected_left(theirs):
        return f"{objection} My {_noun(mine)} {_splits(mine.groups)}."
    edge = (
        "costs us less" if _price(mine) < _price(theirs) else "says more about which train to take"
    )
    return f"{objection} My {_noun(mine)} {_splits(mine.groups)}, and {edge}."


def against_course(judgement: Judgement, theirs: Course, mine: Course) -> str:
    lost = theirs.cost - mine.cost
    if lost < judgement.map.scale.time:
        pace = "keep moving" if mine.action["type"] == "travel" else "hear the next answer first"
        return f"The times are close, but I would rather {pace}."
    return (
        f"That costs us about {span(round(lost, 1))} on average. {case_for(judgement, mine.action)}"
    )


def reply(judgement: Judgement, said: str) -> str:
    """To a partner's remark: a word on a station that it names, or else how things stand."""
    left, words = set(judgement.belief.tolist()), f" {fold(said)} "
    for index, station in enumerate(judgement.map.stations):
        if len(station.name) > 3 and f" {fold(station.name)} " in words:
            if index in left:
                return f"{station.name} is possible: one of {_stations(len(left))} left."
            return f"It can't be {station.name}, by what we know. {_stations(len(left))} left."
    standing = f"{_stations(len(left))} left."
    if question := judgement.best_question:
        text = catalogue(judgement.map)[question.action["question_id"]].text
        return f'{standing} I would ask "{text}" It {_splits(question.groups)}.'
    if action := judgement.better_course():
        return case_for(judgement, action)
    if trip := judgement.view["seekers"]["trip"]:
        return f"{standing} I like our plan: we arrive at {clock(trip['arrive'])}."
    return f"{standing} I would stay here until we know more."


def _on_the_way(judgement: Judgement, course: Course) -> int:
    late = course.arrivals - judgement.navigator.soonest
    return int((late <= _ON_THE_WAY * judgement.map.scale.time).sum())


def _noun(inquiry: Inquiry) -> str:
    plain = {"radar": "radar", "thermometer": "thermometer", "photos": "photo"}
    return plain.get(inquiry.category, f"{inquiry.category} question")


def _splits(groups: Sequence[int]) -> str:
    if len(groups) == 2:
        return f"splits {sum(groups)} stations {groups[1]} to {groups[0]}"
    return f"splits {sum(groups)} stations {len(groups)} ways, leaving {groups[0]} at worst"


def _expected_left(inquiry: Inquiry) -> float:
    return sum(size * size for size in inquiry.groups) / sum(inquiry.groups)


def _price(inquiry: Inquiry) -> int:
    return PRICES[inquiry.category].draw


def _share(some: int, of: int) -> str:
    return f"{some} of the {of}" if some < of else "both" if of == 2 else f"all {of}"


def _stations(count: int) -> str:
    return f"{count} station{'s' * (count != 1)}"
