"""What a bot seeker says. Every figure in these sentences is one that it really computed."""

from collections.abc import Sequence

from fogline.core import Json
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation, Plan, RatedQuestion
from fogline.games.hideseek.bots.seeking.rail_evaluation import RailEvaluation
from fogline.games.hideseek.flow.announcements import format_estimate
from fogline.rail import format_time, normalize_name


def case_for(evaluation: Evaluation, action: Json) -> str:
    if action["type"] == "ask_question":
        rated = evaluation.rate_question(action)
        return f"That {_noun(rated)} {_splits(evaluation, rated.groups)}."
    if isinstance(evaluation, RailEvaluation):
        return _case_by_rail(evaluation, action)
    name = evaluation.names[action["spot_id"]]
    if len(evaluation.left) == 1:
        return f"It can only be {name}."
    return f"{_left(evaluation)} left, and {name} is the best to start with."


def _case_by_rail(evaluation: RailEvaluation, action: Json) -> str:
    left, plan = len(evaluation.left), evaluation.plan_of(action)
    if plan is None:
        return f"No planner in this fog, but that is the nearest of {_left(evaluation)} left."
    if action["type"] != "travel":
        if kept := evaluation.on_the_way(plan):
            most = _share(kept, left)
            return (
                f"I would stay for the next answer: it hardly delays us for {most} stations left."
            )
        return (
            f"I would stay for the next answer: with {_left(evaluation)} left, a train is a guess."
        )
    name = evaluation.names[action["destination_id"]]
    arrive = format_time(plan.legs[-1].arrive if plan.legs else evaluation.view["now"])
    if list(evaluation.left) == [action["destination_id"]]:
        return f"It can only be {name}. We can be there at {arrive}."
    if kept := evaluation.on_the_way(plan):
        return f"Heading for {name} keeps us on the way to {_share(kept, left)} stations left."
    return f"{_left(evaluation)} left, and {name} is the best to head for: there at {arrive}."


def case_with_worth(evaluation: Evaluation, rated: RatedQuestion) -> str:
    gain, price = format_estimate(rated.gain), format_estimate(rated.price)
    paid = "in cards" if evaluation.view["tokens"] is None else "in tokens"
    worth = f"I reckon that it saves us {gain}, and costs {price} {paid}."
    return f"That {_noun(rated)} {_splits(evaluation, rated.groups)}. {worth}"


def why_no_question(evaluation: Evaluation) -> str:
    if len(evaluation.left) == 1:
        return f"Only one {evaluation.noun} is left: another question just helps the hider."
    if evaluation.open_categories:
        return f"From here, no question that is open tells the {_left(evaluation)} apart."
    categories = evaluation.view["questions_scene"]["categories"]
    if opens := [each["ready_at"] for each in categories if each["ready_at"] is not None]:
        return f"We can't ask before {format_time(min(opens))}."
    return "We can't pay for another question."


def against_question(evaluation: Evaluation, theirs: RatedQuestion, mine: RatedQuestion) -> str:
    if len(theirs.groups) < 2:
        objection = f"The {_left(evaluation)} left would answer that alike."
    else:
        objection = f"Your {_noun(theirs)} {_splits(evaluation, theirs.groups)}."
    case = f"{objection} My {_noun(mine)} {_splits(evaluation, mine.groups)}"
    if _expected_left(mine) < _expected_left(theirs):
        return f"{case}."
    edge = "costs us less" if mine.price < theirs.price else "says more about which way to go"
    return f"{case}, and {edge}."


def against_plan(evaluation: Evaluation, theirs: Plan, mine: Plan) -> str:
    lost = theirs.cost - mine.cost
    if lost < evaluation.map.scale.time:
        pace = "keep moving" if mine.moves else "hear the next answer first"
        return f"The times are close, but I would rather {pace}."
    case = case_for(evaluation, mine.action)
    return f"That costs us about {format_estimate(lost)} on average. {case}"


def reply(evaluation: Evaluation, said: str) -> str:
    """Reply to a chat message: comment on a place that it names, or else summarize the position."""
    words, standing = f" {normalize_name(said)} ", f"{_left(evaluation)} left."
    for place, name in evaluation.names.items():
        if len(name) > 3 and f" {normalize_name(name)} " in words:
            if place in evaluation.left:
                return f"{name} is possible: one of {standing}"
            return f"It can't be {name}, by what we know. {standing}"
    if question := evaluation.best_question:
        entries = evaluation.view["questions_scene"]["catalogue"]
        text = next(
            e["text"] for e in entries if e["question_id"] == question.action["question_id"]
        )
        return f'{standing} I would ask "{text}" It {_splits(evaluation, question.groups)}.'
    if action := evaluation.better_plan():
        return case_for(evaluation, action)
    if trip := evaluation.view["seekers"]["trip"]:
        return f"{standing} I like our plan: we arrive at {format_time(trip['arrive'])}."
    if evaluation.has_plan:
        return f"{standing} I like our plan."
    return f"{standing} I would stay here until we know more."


def _noun(rated: RatedQuestion) -> str:
    plain = {"radar": "radar", "thermometer": "thermometer", "photos": "photo"}
    return plain.get(rated.category, f"{rated.category} question")


def _splits(evaluation: Evaluation, groups: Sequence[int]) -> str:
    if len(groups) == 1:
        return "rules nothing out"
    if len(groups) == 2:
        return f"splits {_left(evaluation)} {groups[1]} to {groups[0]}"
    return f"splits {_left(evaluation)} {len(groups)} ways, leaving {groups[0]} at worst"


def _expected_left(rated: RatedQuestion) -> float:
    return sum(size * size for size in rated.groups) / sum(rated.groups)


def _share(some: int, of: int) -> str:
    return f"{some} of the {of}" if some < of else "both" if of == 2 else f"all {of}"


def _left(evaluation: Evaluation) -> str:
    count = len(evaluation.left)
    return f"{count} {evaluation.noun}{'s' * (count != 1)}"
