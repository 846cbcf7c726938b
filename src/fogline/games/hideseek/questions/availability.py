"""Which questions the seekers may ask now, from where, and at what price."""

from fogline.core import Refusal
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.endgame.questions import town_catalogue
from fogline.games.hideseek.questions import candidates
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.rulesets import Price
from fogline.games.hideseek.state import Action, Ask, Asked, HideSeek, Standpoint
from fogline.games.hideseek.terms import CATEGORIES, Category, QuestionId
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import live_timetable_at, map_of, name_of
from fogline.rail import Minute, format_time


def questions(state: HideSeek) -> dict[QuestionId, Question]:
    return _catalogue(state, in_town=state.round.endgame is not None)


def question_of(state: HideSeek, ask: Ask) -> Question:
    return _catalogue(state, in_town=ask.standpoint.in_town is not None)[ask.question_id]


def _catalogue(state: HideSeek, *, in_town: bool) -> dict[QuestionId, Question]:
    if in_town:
        return town_catalogue(town_in(state))
    return catalogue(map_of(state), state.rules.ruleset)


def categories(state: HideSeek) -> list[Category]:
    offered = {question.category for question in questions(state).values()}
    return [category for category in CATEGORIES if category in offered]


def positions_left(state: HideSeek) -> list[int]:
    """Return the indexes of the remaining stations, or in the end game of the remaining spots."""
    if endgame := state.round.endgame:
        return [town_in(state).index[spot_id] for spot_id in endgame.spots]
    index = map_of(state).index
    return [index[station_id] for station_id in state.round.candidates]


def standpoint(state: HideSeek, now: Minute) -> Standpoint:
    here = riding.standpoint(live_timetable_at(state, now), state.round.seekers, now)
    if endgame := state.round.endgame:
        return Standpoint(here.point, here.station_id, in_town=walking.position(endgame.walk, now))
    return here


def _counted(state: HideSeek) -> list[Asked]:
    """List the questions that count toward allowances and surcharges. A Move resets the count, and
    so does the end game."""
    in_town = state.round.endgame is not None
    return [each for each in state.round.asked if each.counts and each.in_town == in_town]


def times_left(state: HideSeek, category: Category) -> int | None:
    """Return how many more times the category may be asked, or None if there is no limit."""
    allowed = state.rules.table.allowances.get(category)
    used = sum(each.category == category for each in _counted(state))
    return None if allowed is None else allowed - used


def surcharge(state: HideSeek, question_id: QuestionId) -> int:
    repeats = sum(each.ask.question_id == question_id for each in _counted(state))
    return repeats * state.rules.table.repeat_surcharge


def price(state: HideSeek, category: Category, extra: int) -> Price:
    return Price(*(part + extra for part in state.rules.table.prices[category]))


def obstacle(state: HideSeek, category: Category) -> tuple[Refusal, Minute | None] | None:
    """Return why a category can't be asked now, and when it can be if only time is in the way. None
    means that it can be asked."""
    round_, curse = state.round, state.round.curse
    if not state.seekers_act:
        return Refusal("wrong_phase", "Questions are asked once the hider is hidden."), None
    if times_left(state, category) == 0:
        again = "" if round_.endgame else " until the end game"
        return Refusal("used_up", f"You have no {category} question left{again}."), None
    if refusal := _unaffordable(state, category, 0):
        return refusal, None
    waits: list[tuple[Minute, str, str]] = []
    if (asked := round_.question("open")) and asked.due is not None:
        waits.append((asked.due, "question_open", "A question is open"))
    if round_.gap_ends is not None:
        waits.append((round_.gap_ends, "too_soon", "The gap between questions lasts"))
    if category in round_.cooldowns:
        waits.append((round_.cooldowns[category], "cooldown", f"{category.title()} cools down"))
    if curse and (
        curse.kind == "no_questions" or (curse.kind, curse.target) == ("category_lock", category)
    ):
        waits.append((curse.until, "cursed", "A curse forbids asking"))
    elif curse and curse.kind == "detour" and curse.target:
        stop = name_of(state, curse.target)
        waits.append(
            (curse.until, "cursed", f"A curse forbids asking before you get off at {stop}, or")
        )
    if not waits:
        return None
    until, code, reason = max(waits)
    return Refusal(code, f"{reason} until {format_time(until)}."), until


def own_obstacle(state: HideSeek, question: Question, ask: Ask) -> Refusal | None:
    """Why one question can't be asked, though its category may be open."""
    if reason := question.obstacle_to(ask):
        return Refusal("cannot_apply", reason, "Ask something else.")
    return repeat_unaffordable(state, question)


def repeat_unaffordable(state: HideSeek, question: Question) -> Refusal | None:
    if state.rules.economy != "budget":
        return None
    extra = surcharge(state, question.id)
    return _unaffordable(state, question.category, extra) if extra else None


def _unaffordable(state: HideSeek, category: Category, extra: int) -> Refusal | None:
    tokens, purse = price(state, category, extra).tokens, state.round.tokens
    if state.rules.economy != "budget" or tokens <= purse:
        return None
    what = "Asking it again" if extra else f"A {category} question"
    return Refusal("no_tokens", f"{what} costs {tokens} tokens, and you have {purse}.")


def worth_asking(state: HideSeek) -> bool:
    """Whether the seekers may ask a question, and are not already shown a single remaining
    place."""
    if candidates.are_shown(state) and len(positions_left(state)) == 1:
        return False
    return any(obstacle(state, category) is None for category in categories(state))


def checked(state: HideSeek, action: Action, now: Minute) -> tuple[Question, Ask]:
    question = questions(state)[action.question_id or ""]
    if found := obstacle(state, question.category):
        raise found[0].copy()
    ask = Ask(question.id, standpoint(state, now), action.distance_km, action.city)
    if refusal := own_obstacle(state, question, ask):
        raise refusal.copy()
    return question, ask
