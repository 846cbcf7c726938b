"""What a bot seeker says. Every figure in these sentences is one that it really computed."""

from collections.abc import Sequence

from fogline.core import Json
from fogline.games.hideseek.bots.seeking.judgement import Course, Inquiry, Judgement
from fogline.games.hideseek.bots.seeking.rail_judgement import RailJudgement
from fogline.games.hideseek.notices import rough_span
from fogline.rail.search import fold
from fogline.rail.units import clock


def case_for(judgement: Judgement, action: Json) -> str:
    if action["type"] == "ask_question":
        inquiry = judgement.weigh(action)
        return f"That {_noun(inquiry)} {_splits(judgement, inquiry.groups)}."
    if isinstance(judgement, RailJudgement):
        return _case_by_rail(judgement, action)
    name = judgement.names[action["spot_id"]]
    if len(judgement.left) == 1:
        return f"It can only be {name}."
    return f"{_left(judgement)} left, and {name} is the best to start with."


def _case_by_rail(judgement: RailJudgement, action: Json) -> str:
    left, course = len(judgement.left), judgement.course_of(action)
    if course is None:
        return f"No planner in this fog, but that is the nearest of {_left(judgement)} left."
    if action["type"] != "travel":
        if kept := judgement.on_the_way(course):
            most = _share(kept, left)
            return (
                f"I would stay for the next answer: it hardly delays us for {most} stations left."
            )
        return (
            f"I would stay for the next answer: with {_left(judgement)} left, a train is a guess."
        )
    name = judgement.names[action["destination_id"]]
    arrive = clock(course.legs[-1].arrive if course.legs else judgement.view["now"])
    if list(judgement.left) == [action["destination_id"]]:
        return f"It can only be {name}. We can be there at {arrive}."
    if kept := judgement.on_the_way(course):
        return f"Heading for {name} keeps us on the way to {_share(kept, left)} stations left."
    return f"{_left(judgement)} left, and {name} is the best to head for: there at {arrive}."


def case_with_worth(judgement: Judgement, inquiry: Inquiry) -> str:
    gain, price = rough_span(inquiry.gain), rough_span(inquiry.price)
    paid = "in cards" if judgement.view["tokens"] is None else "in tokens"
    worth = f"I reckon that it saves us {gain}, and costs {price} {paid}."
    return f"That {_noun(inquiry)} {_splits(judgement, inquiry.groups)}. {worth}"


def why_no_question(judgement: Judgement) -> str:
    if len(judgement.left) == 1:
        return f"Only one {judgement.noun} is left: another question just helps the hider."
    if judgement.open_categories:
        return f"From here, no question that is open tells the {_left(judgement)} apart."
    categories = judgement.view["questions_scene"]["categories"]
    if opens := [each["ready_at"] for each in categories if each["ready_at"] is not None]:
        return f"We can't ask before {clock(min(opens))}."
    return "We can't pay for another question."


def against_question(judgement: Judgement, theirs: Inquiry, mine: Inquiry) -> str:
    if len(theirs.groups) < 2:
        objection = f"The {_left(judgement)} left would answer that alike."
    else:
        objection = f"Your {_noun(theirs)} {_splits(judgement, theirs.groups)}."
    case = f"{objection} My {_noun(mine)} {_splits(judgement, mine.groups)}"
    if _expected_left(mine) < _expected_left(theirs):
        return f"{case}."
    edge = "costs us less" if mine.price < theirs.price else "says more about which way to go"
    return f"{case}, and {edge}."


def against_course(judgement: Judgement, theirs: Course, mine: Course) -> str:
    lost = theirs.cost - mine.cost
    if lost < judgement.map.scale.time:
        pace = "keep moving" if mine.moves else "hear the next answer first"
        return f"The times are close, but I would rather {pace}."
    return f"That costs us about {rough_span(lost)} on average. {case_for(judgement, mine.action)}"


def reply(judgement: Judgement, said: str) -> str:
    """Reply to a chat message: comment on a place that it names, or else summarize the position."""
    words, standing = f" {fold(said)} ", f"{_left(judgement)} left."
    for place, name in judgement.names.items():
        if len(name) > 3 and f" {fold(name)} " in words:
            if place in judgement.left:
                return f"{name} is possible: one of {standing}"
            return f"It can't be {name}, by what we know. {standing}"
    if question := judgement.best_question:
        entries = judgement.view["questions_scene"]["catalogue"]
        text = next(
            e["text"] for e in entries if e["question_id"] == question.action["question_id"]
        )
        return f'{standing} I would ask "{text}" It {_splits(judgement, question.groups)}.'
    if action := judgement.better_course():
        return case_for(judgement, action)
    if trip := judgement.view["seekers"]["trip"]:
        return f"{standing} I like our plan: we arrive at {clock(trip['arrive'])}."
    if judgement.has_plan:
        return f"{standing} I like our plan."
    return f"{standing} I would stay here until we know more."


def _noun(inquiry: Inquiry) -> str:
    plain = {"radar": "radar", "thermometer": "thermometer", "photos": "photo"}
    return plain.get(inquiry.category, f"{inquiry.category} question")


def _splits(judgement: Judgement, groups: Sequence[int]) -> str:
    if len(groups) == 1:
        return "rules nothing out"
    if len(groups) == 2:
        return f"splits {_left(judgement)} {groups[1]} to {groups[0]}"
    return f"splits {_left(judgement)} {len(groups)} ways, leaving {groups[0]} at worst"


def _expected_left(inquiry: Inquiry) -> float:
    return sum(size * size for size in inquiry.groups) / sum(inquiry.groups)


def _share(some: int, of: int) -> str:
    return f"{some} of the {of}" if some < of else "both" if of == 2 else f"all {of}"


def _left(judgement: Judgement) -> str:
    count = len(judgement.left)
    return f"{count} {judgement.noun}{'s' * (count != 1)}"
