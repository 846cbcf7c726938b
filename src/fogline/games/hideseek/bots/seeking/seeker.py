"""A bot seeker's behaviour: when it proposes, how it answers the others, and when it speaks."""

from collections import Counter
from contextlib import suppress

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots.seeking import dialogue, responses
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation
from fogline.games.hideseek.bots.seeking.evaluator import Evaluator, may_act
from fogline.games.hideseek.bots.seeking.objections import CARRY_ON, Objection, objection_to
from fogline.games.hideseek.bots.seeking.temperaments import BY_SEAT, Temperament
from fogline.games.hideseek.consensus.discussion import ROUNDS
from fogline.games.hideseek.consensus.dominance import ASSERTIVE, FIRM
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.rail import Minute

# How often the bot reconsiders its plan. It is scaled to the map.
_RECONSIDER_EVERY: Minute = 15
_MAX_REPLIES = 4  # while nothing changes
_TOLERANCE_FOR_PEOPLE = 4


class Seeker:
    def __init__(
        self, me: BotSeat[HideSeekSettings], temperament: Temperament | None = None
    ) -> None:
        self._seat, usual = me.seat, BY_SEAT[me.settings.ruleset]
        self._evaluate = Evaluator(me, temperament or usual[me.seat % len(usual)])
        self._rounds_if_firm = me.random.randint(1, 2)
        self._debated: dict[bool, tuple[object, Minute]] = {}
        """For questions (True) and for travel (False): the position in which they were last
        discussed, and when."""
        self._proposed: Json = None
        self._holding_back_until: Minute | None = None
        self._answered: Json = None
        self._requests_answered: dict[bool, Json] = {}
        self._last_said = ""
        self._has_explained = False
        self._replies: Counter[object] = Counter()

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if not may_act(view):
            return None
        evaluation, wake = self._evaluate(view), None
        # Another seeker may have acted since this view was taken, which wakes the bot again.
        with suppress(Refusal):
            if self._answer_requests(evaluation, call):
                return float(view["now"])
            if view["discussion"]:
                self._discuss(evaluation, call)
            else:
                wake = self._take_initiative(evaluation, call)
            self._answer_chat(evaluation, call)
        return wake or self._next_wake_up(evaluation)

    def _next_wake_up(self, evaluation: Evaluation) -> Time | None:
        """Return when to wake up next. Each wake-up interrupts a fast-forward, so the bot sets a
        timer only if its choice might change."""
        view = evaluation.view
        requests = (
            responses.active_request(view, self._seat, asking=each) for each in (True, False)
        )
        times = [message["request"]["until"] for message in requests if message]
        settled = len(evaluation.left) == 1 and evaluation.has_plan
        # A question that is not worth asking from here may be worth asking further on.
        holds_a_question = bool(evaluation.open_categories) and evaluation.estimates.asks_above >= 0
        if not settled and (holds_a_question or not self._leaves_the_plan_alone(evaluation)):
            times.append(view["now"] + evaluation.minutes(_RECONSIDER_EVERY))
        return min(map(float, times), default=None)

    def _take_initiative(self, evaluation: Evaluation, call: CallTool) -> Time | None:
        view = evaluation.view
        if (
            self._proposed
            and self._proposed == view["declined"]
            and self._repeat_proposal(evaluation, call)
        ):
            return None
        action, words = self._next_proposal(evaluation)
        if action is None:
            self._holding_back_until = None
            self._explain_staying(evaluation, call)
            return None
        heard_by_people = any(player["kind"] == "open" for player in view["players"])
        if heard_by_people and (later := self._time_to_give_up_the_trip(evaluation, action)):
            return later
        if self._has_people(view) and not self._is_urgent(evaluation, action):
            pause = evaluation.minutes(evaluation.estimates.wait_for_people)
            until = self._holding_back_until or view["now"] + pause
            if view["now"] < until:
                self._holding_back_until = until
                return float(until)
        self._propose(evaluation, call, action, words or dialogue.case_for(evaluation, action))
        return None

    def _propose(self, evaluation: Evaluation, call: CallTool, action: Json, words: str) -> None:
        self._mark_discussed(evaluation, action)
        self._proposed = action
        call("propose_action", action=action)
        self._say(call, evaluation, words)

    def _repeat_proposal(self, evaluation: Evaluation, call: CallTool) -> bool:
        """Repeat a declined proposal once, if the bot is assertive enough and has a strong case.
        Return whether it did."""
        action, self._proposed = self._proposed, None
        case = objection_to(
            evaluation, CARRY_ON, action, evaluation.minutes(responses.MAX_CONCESSION)
        )
        if case and self._rounds_to_insist(evaluation) > 0:
            self._propose(evaluation, call, action, f"I must press this. {case.words}")
            self._proposed = None
            return True
        self._mark_discussed(evaluation, action, rest=_RECONSIDER_EVERY)
        return False

    def _explain_staying(self, evaluation: Evaluation, call: CallTool) -> None:
        """Explain, once a round, why the bot is not moving, so that a person does not think it is
        broken."""
        view = evaluation.view
        if self._has_explained or not (self._has_people(view) and self._speaks_first(view)):
            return
        if view["answers"] and not (evaluation.has_plan or view["open_question"]):
            plan = evaluation.best_plan
            if plan and not plan.moves:
                self._has_explained = True
                self._say(call, evaluation, dialogue.case_for(evaluation, plan.action))

    def _next_proposal(self, evaluation: Evaluation) -> tuple[Json | None, str]:
        """Return the action that the bot wants to propose, with an explanation if it goes against a
        request."""
        for asking in (True, False):
            waits = not asking and "waiting_until" in evaluation.view["seekers"]
            if waits or not self._may_raise_again(evaluation, asking=asking):
                continue
            if response := self._response(evaluation, asking=asking):
                action, words = response.action, "" if response.complies else response.words
            elif asking:
                action, words = evaluation.best_question and evaluation.best_question.action, ""
            else:
                action, words = evaluation.better_plan(), ""
            if action:
                return action, words
        return None, ""

    def _response(self, evaluation: Evaluation, *, asking: bool) -> responses.Response | None:
        message = responses.active_request(evaluation.view, self._seat, asking=asking)
        return responses.respond_to(evaluation, message["request"]) if message else None

    def _answer_requests(self, evaluation: Evaluation, call: CallTool) -> bool:
        """Respond to any new request. Return whether the bot acted, in which case its view is
        stale."""
        view, mine = evaluation.view, self._backed(evaluation.view)
        for asking in (True, False):
            message = responses.active_request(view, self._seat, asking=asking)
            if message is None or message == self._requests_answered.get(asking):
                continue
            self._requests_answered[asking] = message
            if not self._speaks_first(view) and not (mine and mine["seat"] == self._seat):
                continue
            action, complies, words = responses.respond_to(evaluation, message["request"])
            at_issue = mine and (mine["action"]["type"] == "ask_question") == asking
            self._last_said = ""
            if complies and action and (not view["discussion"] or at_issue):
                self._propose(evaluation, call, action, words)
                return True
            self._say(call, evaluation, words)
            if complies and at_issue:
                call("decline")
                return True
        return False

    def _discuss(self, evaluation: Evaluation, call: CallTool) -> None:
        view, discussion = evaluation.view, evaluation.view["discussion"]
        awaiting, mine = discussion["awaiting"], self._backed(view)
        # If this bot made the last move of a discussion round, it lets another seeker open the
        # next.
        closed_it = discussion["round"] and len(awaiting) > len(self._partners(view))
        if self._seat not in awaiting or (closed_it and awaiting[-1] == self._seat):
            return
        others = [each for each in discussion["proposals"] if each != mine]
        theirs = max(others, key=lambda each: len(each["backers"]))
        if mine and len(mine["backers"]) > len(theirs["backers"]) + 1:
            call("insist")
            return
        self._mark_discussed(evaluation, theirs["action"])
        objection = self._objection(evaluation, theirs, mine and mine["action"])
        if objection is None:
            call("agree", proposal_id=theirs["id"])
        elif discussion["round"] > self._rounds_to_insist(evaluation):
            call("agree", proposal_id=theirs["id"])
            concession = "I give way" if mine else f"{objection.words} But you choose"
            self._say(call, evaluation, f"{concession}: let's do it your way.")
        elif mine and objection.rather == mine["action"]:
            call("insist")
            if discussion["round"] == 1:
                self._say(call, evaluation, f"I stand by mine. {objection.words}")
        else:
            self._mark_discussed(evaluation, objection.rather)
            self._counter(call, objection.rather, theirs["id"])
            self._say(call, evaluation, objection.words)

    def _counter(self, call: CallTool, action: Json, against: int) -> None:
        try:
            if action == CARRY_ON:
                call("decline", proposal_id=against)
            else:
                call("counter_propose", action=action)
        except Refusal:
            call("agree", proposal_id=against)
            raise

    def _objection(self, evaluation: Evaluation, theirs: Json, mine: Json) -> Objection | None:
        tolerance = evaluation.minutes(evaluation.temperament.tolerance)
        if evaluation.view["players"][theirs["seat"]]["kind"] == "open":
            tolerance *= _TOLERANCE_FOR_PEOPLE
        action = theirs["action"]
        response = self._response(evaluation, asking=action["type"] == "ask_question")
        if response and response.complies and response.action == action:
            return None
        objection = objection_to(evaluation, action, mine, tolerance)
        return None if objection is None or objection.rather == action else objection

    def _rounds_to_insist(self, evaluation: Evaluation) -> int:
        hint = evaluation.view["dominance"]["hint"]
        if evaluation.temperament.defers or hint not in (ASSERTIVE, FIRM):
            return -1
        return ROUNDS if hint == ASSERTIVE else self._rounds_if_firm

    def _answer_chat(self, evaluation: Evaluation, call: CallTool) -> None:
        view = evaluation.view
        latest = view["messages"][-1] if view["messages"] else None
        if not latest or latest == self._answered or latest["seat"] in (self._seat, view["hider"]):
            return
        if "request" in latest or _is_bot(view, latest["seat"]) or not self._speaks_first(view):
            return
        # Limit the replies, since a model or a stand-in bot might answer each one for ever.
        position = self._position(evaluation, asking=True)
        self._replies[position] += 1
        if self._replies[position] <= _MAX_REPLIES:
            self._say(call, evaluation, dialogue.reply(evaluation, latest["said"]))

    def _say(self, call: CallTool, evaluation: Evaluation, text: str) -> None:
        """Send a message, unless it repeats the last one. Any message counts as a reply to the
        latest chat."""
        self._answered = next(reversed(evaluation.view["messages"]), None)
        if text != self._last_said and self._partners(evaluation.view):
            self._last_said = text
            call("send_message", text=text[:500])

    def _mark_discussed(self, evaluation: Evaluation, action: Json, rest: Minute = 0) -> None:
        if action != CARRY_ON:
            asking = action["type"] == "ask_question"
            when = evaluation.view["now"] + rest * evaluation.map.scale.time
            self._debated[asking] = self._position(evaluation, asking), when
        self._holding_back_until = None

    def _may_raise_again(self, evaluation: Evaluation, *, asking: bool) -> bool:
        """Whether a settled topic may be raised again: the position has changed, or enough time has
        passed."""
        position, when = self._debated.get(asking, (None, 0))
        if position != self._position(evaluation, asking):
            return True
        if not asking and self._leaves_the_plan_alone(evaluation):
            return False
        return bool(evaluation.view["now"] >= when + evaluation.minutes(_RECONSIDER_EVERY) / 3)

    def _leaves_the_plan_alone(self, evaluation: Evaluation) -> bool:
        """Whether to keep the plan until there is news. Only a team of bots reconsiders it without
        any."""
        view = evaluation.view
        return evaluation.has_plan and not all(_is_bot(view, seat) for seat in self._partners(view))

    def _position(self, evaluation: Evaluation, asking: bool) -> object:
        scene, endgame = evaluation.view["questions_scene"], evaluation.view["endgame"]
        news = len(scene["log"]) if asking else len(scene["visited"])
        return len(evaluation.left), evaluation.curse, news, endgame and len(endgame["searched"])

    def _is_urgent(self, evaluation: Evaluation, action: Json) -> bool:
        """Whether waiting for a person to propose first would miss a train or a stop."""
        if action["type"] not in ("travel", "get_off") or not evaluation.plans:
            return False
        plan, view = evaluation.plan_of(action), evaluation.view
        if plan is None or not plan.legs:
            return plan is not None
        first = plan.legs[0]
        decisive = first.arrive if first.depart <= view["now"] else first.depart
        return bool(
            decisive <= view["now"] + 2 * evaluation.minutes(evaluation.estimates.wait_for_people)
        )

    def _time_to_give_up_the_trip(self, evaluation: Evaluation, action: Json) -> Time | None:
        """Return when to propose abandoning the trip. On a platform that can wait until the train
        is nearly due, since news may arrive first."""
        seekers = evaluation.view["seekers"]
        if action["type"] != "get_off" or seekers["aboard"] or not seekers["trip"]:
            return None
        notice = evaluation.minutes(_RECONSIDER_EVERY)
        due = float(seekers["trip"]["legs"][0]["depart"] - notice)
        return due if due > evaluation.view["now"] else None

    def _backed(self, view: Json) -> Json:
        proposals = view["discussion"]["proposals"] if view["discussion"] else ()
        return next((each for each in proposals if self._seat in each["backers"]), None)

    def _partners(self, view: Json) -> list[int]:
        return [s for s in range(len(view["players"])) if s not in (self._seat, view["hider"])]

    def _has_people(self, view: Json) -> bool:
        return any(view["players"][seat]["kind"] == "open" for seat in self._partners(view))

    def _speaks_first(self, view: Json) -> bool:
        """Whether this is the bot that answers chat. Only one does, or a person would get up to
        four replies."""
        return not any(seat < self._seat and _is_bot(view, seat) for seat in self._partners(view))


def _is_bot(view: Json, seat: int) -> bool:
    return bool(view["players"][seat]["kind"].startswith("bot"))
