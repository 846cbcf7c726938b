"""A bot seeker's behaviour: when it proposes, how it answers the others, and when it speaks."""

from collections import Counter
from contextlib import suppress

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots.seeking import dialogue, heeding
from fogline.games.hideseek.bots.seeking.judgement import Judgement
from fogline.games.hideseek.bots.seeking.judges import Judge, may_act
from fogline.games.hideseek.bots.seeking.objections import CARRY_ON, Objection, objection_to
from fogline.games.hideseek.bots.seeking.temperaments import BY_SEAT, Temperament
from fogline.games.hideseek.consensus.discussion import ROUNDS
from fogline.games.hideseek.consensus.dominance import ASSERTIVE, FIRM
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.rail.units import Minute

# How often the bot reconsiders its plan. It is scaled to the map.
_SECOND_THOUGHTS: Minute = 15
_MOST_REPLIES = 4  # while nothing changes
_TOLERANCE_FOR_PEOPLE = 4


class Seeker:
    def __init__(
        self, me: BotSeat[HideSeekSettings], temperament: Temperament | None = None
    ) -> None:
        self._seat, usual = me.seat, BY_SEAT[me.settings.ruleset]
        self._judge = Judge(me, temperament or usual[me.seat % len(usual)])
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
        judgement, wake = self._judge(view), None
        # Another seeker may have acted since this view was taken, which wakes the bot again.
        with suppress(Refusal):
            if self._answer_requests(judgement, call):
                return float(view["now"])
            if view["discussion"]:
                self._discuss(judgement, call)
            else:
                wake = self._take_initiative(judgement, call)
            self._answer_talk(judgement, call)
        return wake or self._next_look(judgement)

    def _next_look(self, judgement: Judgement) -> Time | None:
        """Return when to wake up next. Each wake-up interrupts a fast-forward, so the bot sets a
        timer only if its choice might change."""
        view = judgement.view
        requests = (heeding.standing(view, self._seat, asking=each) for each in (True, False))
        times = [message["request"]["until"] for message in requests if message]
        settled = len(judgement.left) == 1 and judgement.has_plan
        # A question that is not worth asking from here may be worth asking further on.
        holds_a_question = bool(judgement.open_categories) and judgement.estimates.asks_above >= 0
        if not settled and (holds_a_question or not self._leaves_the_plan_alone(judgement)):
            times.append(view["now"] + judgement.minutes(_SECOND_THOUGHTS))
        return min(map(float, times), default=None)

    def _take_initiative(self, judgement: Judgement, call: CallTool) -> Time | None:
        view = judgement.view
        if self._proposed and self._proposed == view["declined"] and self._press(judgement, call):
            return None
        action, words = self._wish(judgement)
        if action is None:
            self._holding_back_until = None
            self._explain_staying(judgement, call)
            return None
        heard_by_people = any(player["kind"] == "open" for player in view["players"])
        if heard_by_people and (later := self._time_to_give_up_the_trip(judgement, action)):
            return later
        if self._has_people(view) and not self._is_urgent(judgement, action):
            pause = judgement.minutes(judgement.estimates.first_word)
            until = self._holding_back_until or view["now"] + pause
            if view["now"] < until:
                self._holding_back_until = until
                return float(until)
        self._propose(judgement, call, action, words or dialogue.case_for(judgement, action))
        return None

    def _propose(self, judgement: Judgement, call: CallTool, action: Json, words: str) -> None:
        self._note(judgement, action)
        self._proposed = action
        call("propose_action", action=action)
        self._say(call, judgement, words)

    def _press(self, judgement: Judgement, call: CallTool) -> bool:
        """Repeat a declined proposal once, if the bot is assertive enough and has a strong case.
        Return whether it did."""
        action, self._proposed = self._proposed, None
        case = objection_to(judgement, CARRY_ON, action, judgement.minutes(heeding.GOODWILL))
        if case and self._rounds_to_insist(judgement) > 0:
            self._propose(judgement, call, action, f"I must press this. {case.words}")
            self._proposed = None
            return True
        self._note(judgement, action, rest=_SECOND_THOUGHTS)
        return False

    def _explain_staying(self, judgement: Judgement, call: CallTool) -> None:
        """Explain, once a round, why the bot is not moving, so that a person does not think it is
        broken."""
        view = judgement.view
        if self._has_explained or not (self._has_people(view) and self._speaks_first(view)):
            return
        if view["answers"] and not (judgement.has_plan or view["open_question"]):
            course = judgement.best_course
            if course and not course.moves:
                self._has_explained = True
                self._say(call, judgement, dialogue.case_for(judgement, course.action))

    def _wish(self, judgement: Judgement) -> tuple[Json | None, str]:
        """Return the action that the bot wants to propose, with an explanation if it goes against a
        request."""
        for asking in (True, False):
            waits = not asking and "waiting_until" in judgement.view["seekers"]
            if waits or not self._is_fresh(judgement, asking=asking):
                continue
            if verdict := self._verdict(judgement, asking=asking):
                action, words = verdict.action, "" if verdict.heeds else verdict.words
            elif asking:
                action, words = judgement.best_question and judgement.best_question.action, ""
            else:
                action, words = judgement.better_course(), ""
            if action:
                return action, words
        return None, ""

    def _verdict(self, judgement: Judgement, *, asking: bool) -> heeding.Verdict | None:
        message = heeding.standing(judgement.view, self._seat, asking=asking)
        return heeding.verdict(judgement, message["request"]) if message else None

    def _answer_requests(self, judgement: Judgement, call: CallTool) -> bool:
        """Respond to any new request. Return whether the bot acted, in which case its view is
        stale."""
        view, mine = judgement.view, self._backed(judgement.view)
        for asking in (True, False):
            message = heeding.standing(view, self._seat, asking=asking)
            if message is None or message == self._requests_answered.get(asking):
                continue
            self._requests_answered[asking] = message
            if not self._speaks_first(view) and not (mine and mine["seat"] == self._seat):
                continue
            action, heeds, words = heeding.verdict(judgement, message["request"])
            at_issue = mine and (mine["action"]["type"] == "ask_question") == asking
            self._last_said = ""
            if heeds and action and (not view["discussion"] or at_issue):
                self._propose(judgement, call, action, words)
                return True
            self._say(call, judgement, words)
            if heeds and at_issue:
                call("decline")
                return True
        return False

    def _discuss(self, judgement: Judgement, call: CallTool) -> None:
        view, discussion = judgement.view, judgement.view["discussion"]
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
        self._note(judgement, theirs["action"])
        objection = self._objection(judgement, theirs, mine and mine["action"])
        if objection is None:
            call("agree", proposal_id=theirs["id"])
        elif discussion["round"] > self._rounds_to_insist(judgement):
            call("agree", proposal_id=theirs["id"])
            concession = "I give way" if mine else f"{objection.words} But you choose"
            self._say(call, judgement, f"{concession}: let's do it your way.")
        elif mine and objection.rather == mine["action"]:
            call("insist")
            if discussion["round"] == 1:
                self._say(call, judgement, f"I stand by mine. {objection.words}")
        else:
            self._note(judgement, objection.rather)
            self._counter(call, objection.rather, theirs["id"])
            self._say(call, judgement, objection.words)

    def _counter(self, call: CallTool, action: Json, against: int) -> None:
        try:
            if action == CARRY_ON:
                call("decline", proposal_id=against)
            else:
                call("counter_propose", action=action)
        except Refusal:
            call("agree", proposal_id=against)
            raise

    def _objection(self, judgement: Judgement, theirs: Json, mine: Json) -> Objection | None:
        tolerance = judgement.minutes(judgement.temperament.tolerance)
        if judgement.view["players"][theirs["seat"]]["kind"] == "open":
            tolerance *= _TOLERANCE_FOR_PEOPLE
        action = theirs["action"]
        verdict = self._verdict(judgement, asking=action["type"] == "ask_question")
        if verdict and verdict.heeds and verdict.action == action:
            return None
        objection = objection_to(judgement, action, mine, tolerance)
        return None if objection is None or objection.rather == action else objection

    def _rounds_to_insist(self, judgement: Judgement) -> int:
        hint = judgement.view["dominance"]["hint"]
        if judgement.temperament.defers or hint not in (ASSERTIVE, FIRM):
            return -1
        return ROUNDS if hint == ASSERTIVE else self._rounds_if_firm

    def _answer_talk(self, judgement: Judgement, call: CallTool) -> None:
        view = judgement.view
        latest = view["messages"][-1] if view["messages"] else None
        if not latest or latest == self._answered or latest["seat"] in (self._seat, view["hider"]):
            return
        if "request" in latest or _is_bot(view, latest["seat"]) or not self._speaks_first(view):
            return
        # Limit the replies, since a model or a stand-in bot might answer each one for ever.
        position = self._position(judgement, asking=True)
        self._replies[position] += 1
        if self._replies[position] <= _MOST_REPLIES:
            self._say(call, judgement, dialogue.reply(judgement, latest["said"]))

    def _say(self, call: CallTool, judgement: Judgement, text: str) -> None:
        """Send a message, unless it repeats the last one. Any message counts as a reply to the
        latest chat."""
        self._answered = next(reversed(judgement.view["messages"]), None)
        if text != self._last_said and self._partners(judgement.view):
            self._last_said = text
            call("send_message", text=text[:500])

    def _note(self, judgement: Judgement, action: Json, rest: Minute = 0) -> None:
        if action != CARRY_ON:
            asking = action["type"] == "ask_question"
            when = judgement.view["now"] + rest * judgement.map.scale.time
            self._debated[asking] = self._position(judgement, asking), when
        self._holding_back_until = None

    def _is_fresh(self, judgement: Judgement, *, asking: bool) -> bool:
        """Whether a settled topic may be raised again: the position has changed, or enough time has
        passed."""
        position, when = self._debated.get(asking, (None, 0))
        if position != self._position(judgement, asking):
            return True
        if not asking and self._leaves_the_plan_alone(judgement):
            return False
        return bool(judgement.view["now"] >= when + judgement.minutes(_SECOND_THOUGHTS) / 3)

    def _leaves_the_plan_alone(self, judgement: Judgement) -> bool:
        """Whether to keep the plan until there is news. Only a team of bots reconsiders it without
        any."""
        view = judgement.view
        return judgement.has_plan and not all(_is_bot(view, seat) for seat in self._partners(view))

    def _position(self, judgement: Judgement, asking: bool) -> object:
        scene, endgame = judgement.view["questions_scene"], judgement.view["endgame"]
        news = len(scene["log"]) if asking else len(scene["visited"])
        return len(judgement.left), judgement.curse, news, endgame and len(endgame["searched"])

    def _is_urgent(self, judgement: Judgement, action: Json) -> bool:
        """Whether waiting for a person to propose first would miss a train or a stop."""
        if action["type"] not in ("travel", "get_off") or not judgement.courses:
            return False
        course, view = judgement.course_of(action), judgement.view
        if course is None or not course.legs:
            return course is not None
        first = course.legs[0]
        decisive = first.arrive if first.depart <= view["now"] else first.depart
        return bool(decisive <= view["now"] + 2 * judgement.minutes(judgement.estimates.first_word))

    def _time_to_give_up_the_trip(self, judgement: Judgement, action: Json) -> Time | None:
        """Return when to propose abandoning the trip. On a platform that can wait until the train
        is nearly due, since news may arrive first."""
        seekers = judgement.view["seekers"]
        if action["type"] != "get_off" or seekers["aboard"] or not seekers["trip"]:
            return None
        notice = judgement.minutes(_SECOND_THOUGHTS)
        due = float(seekers["trip"]["legs"][0]["depart"] - notice)
        return due if due > judgement.view["now"] else None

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
