"""A bot seeker's manners: when it proposes, how it answers its partner, and when it speaks."""

from collections import Counter
from contextlib import suppress

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots import dialogue
from fogline.games.hideseek.bots.judgement import Judgement
from fogline.games.hideseek.bots.position import DelayBoard
from fogline.games.hideseek.bots.temperaments import BY_SEAT, Temperament
from fogline.games.hideseek.consensus.discussion import ROUNDS
from fogline.games.hideseek.consensus.dominance import ASSERTIVE, FIRM
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.travel.railway import map_named
from fogline.rail.units import Minute

# On a continent. Five minutes are ten real seconds, in which a person may propose first.
_AFTER_YOU: Minute = 5
_SECOND_THOUGHTS: Minute = 15
_MOST_REPLIES = 4  # while nothing changes


class Seeker:
    def __init__(
        self, me: BotSeat[HideSeekSettings], temperament: Temperament | None = None
    ) -> None:
        self._seat, self._rng = me.seat, me.random
        self._temperament = temperament or BY_SEAT[me.seat]
        self._map = map_named(me.settings.map)
        self._delays = DelayBoard(self._map)
        self._rounds_if_firm = me.random.randint(1, 2)
        self._debated: dict[bool, tuple[object, Minute]] = {}
        """For questions and for courses: the position in which they last came up, and when."""
        self._holding_back_until: Minute | None = None
        self._answered: Json = None
        self._last_said = ""
        self._has_explained = False
        self._replies: Counter[object] = Counter()

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if view["phase"] != "seeking" or view["move"] or "stalled_until" in view["seekers"]:
            return None
        judgement = Judgement(
            self._map, view, lambda: self._delays.running(view), self._temperament, self._rng
        )
        wake = None
        # A partner may have acted since this view was taken, which wakes the bot again.
        with suppress(Refusal):
            if view["discussion"]:
                self._discuss(judgement, call)
            else:
                wake = self._take_initiative(judgement, call)
            self._answer_talk(judgement, call)
        # Every wake interrupts a fast-forward, so it looks up from a trip only with reason.
        if wake or judgement.homing_in or self._leaves_the_trip_alone(view):
            return wake
        return float(view["now"] + self._minutes(_SECOND_THOUGHTS))

    def _take_initiative(self, judgement: Judgement, call: CallTool) -> Time | None:
        view = judgement.view
        action = self._wish(judgement)
        if action is None:
            self._holding_back_until = None
            self._explain_staying(judgement, call)
            return None
        if self._partner(view)["kind"] == "open" and not self._is_urgent(judgement, action):
            until = self._holding_back_until or view["now"] + self._minutes(_AFTER_YOU)
            if view["now"] < until:
                self._holding_back_until = until
                return float(until)
        self._note(judgement, action)
        call("propose_action", action=action)
        self._say(call, judgement, dialogue.case_for(judgement, action))
        return None

    def _explain_staying(self, judgement: Judgement, call: CallTool) -> None:
        """Once a round, so that a person does not take its silence for a fault."""
        view = judgement.view
        if self._has_explained or self._partner(view)["kind"] != "open":
            return
        if view["answers"] and not (view["seekers"]["trip"] or view["open_question"]):
            course = judgement.best_course
            if course and course.action["type"] != "travel":
                self._has_explained = True
                self._say(call, judgement, dialogue.case_for(judgement, course.action))

    def _wish(self, judgement: Judgement) -> Json | None:
        if self._is_fresh(judgement, asking=True) and (question := judgement.best_question):
            return question.action
        if "waiting_until" in judgement.view["seekers"] or not self._is_fresh(
            judgement, asking=False
        ):
            return None
        return judgement.better_course()

    def _discuss(self, judgement: Judgement, call: CallTool) -> None:
        discussion = judgement.view["discussion"]
        actions = {each["seat"] == self._seat: each["action"] for each in discussion["proposals"]}
        # Having just closed a round, it lets the partner open the next.
        if discussion["awaiting"][0] != self._seat:
            return
        theirs, mine = actions[False], actions.get(True)
        self._note(judgement, theirs)
        rather, objection = self._objection(judgement, theirs)
        if rather is None:
            call("agree")
        elif discussion["round"] > self._rounds_to_insist(judgement.view):
            call("agree")
            concession = "I give way" if mine else f"{objection} But you choose"
            self._say(call, judgement, f"{concession}: let's do it your way.")
        elif rather == mine:
            call("insist")
            if discussion["round"] == 1:
                self._say(call, judgement, f"I stand by mine. {objection}")
        else:
            self._note(judgement, rather)
            self._counter(call, rather)
            self._say(call, judgement, objection)

    def _counter(self, call: CallTool, action: Json) -> None:
        try:
            call("counter_propose", action=action)
        except Refusal:
            call("agree")
            raise

    def _objection(self, judgement: Judgement, theirs: Json) -> tuple[Json | None, str]:
        """What it would rather do and why, if the partner's proposal is clearly worse."""
        tolerance = self._minutes(self._temperament.tolerance)
        if self._partner(judgement.view)["kind"] == "open":
            tolerance *= 4
        if theirs["type"] == "ask_question":
            asked, best = judgement.inquirer.weigh(theirs), judgement.best_question
            if best and best.worth > asked.worth + tolerance:
                return best.action, dialogue.against_question(asked, best)
            if len(judgement.belief) == 1:
                rather = judgement.better_course() or {"type": "wait", "minutes": 1}
                return rather, "Only one station is left: another question just helps the hider."
            return None, ""
        if judgement.in_fog or judgement.curse == "reverse":
            return None, ""
        course, own = judgement.course_of(theirs), judgement.best_course
        if (
            not course
            or not own
            or judgement.felt_cost(course) <= judgement.felt_cost(own) + tolerance
        ):
            return None, ""
        rather = own.action
        if rather["type"] == "get_off" and not judgement.view["seekers"]["aboard"]:
            rather = {"type": "wait", "minutes": self._minutes(_AFTER_YOU)}
        return rather, dialogue.against_course(judgement, course, own)

    def _rounds_to_insist(self, view: Json) -> int:
        hint = view["dominance"]["hint"]
        if self._temperament.defers or hint not in (ASSERTIVE, FIRM):
            return -1
        return ROUNDS if hint == ASSERTIVE else self._rounds_if_firm

    def _answer_talk(self, judgement: Judgement, call: CallTool) -> None:
        view = judgement.view
        latest = view["messages"][-1] if view["messages"] else None
        if not latest or latest == self._answered or latest["seat"] in (self._seat, view["hider"]):
            return
        if self._partner(view)["kind"].startswith("bot"):
            return
        # A model, or a bot that stands in for a person, may answer every answer.
        position = self._position(judgement, asking=True)
        self._replies[position] += 1
        if self._replies[position] <= _MOST_REPLIES:
            self._say(call, judgement, dialogue.reply(judgement, latest["said"]))

    def _say(self, call: CallTool, judgement: Judgement, text: str) -> None:
        """Whatever it says answers its partner's last words, and it never repeats itself."""
        self._answered = next(reversed(judgement.view["messages"]), None)
        if text != self._last_said:
            self._last_said = text
            call("send_message", text=text[:500])

    def _note(self, judgement: Judgement, action: Json) -> None:
        asking = action["type"] == "ask_question"
        self._debated[asking] = self._position(judgement, asking), judgement.view["now"]
        self._holding_back_until = None

    def _is_fresh(self, judgement: Judgement, *, asking: bool) -> bool:
        """A matter that was settled is not raised again until something has changed."""
        position, when = self._debated.get(asking, (None, 0))
        if position != self._position(judgement, asking):
            return True
        view = judgement.view
        if not asking and self._leaves_the_trip_alone(view):
            return False
        return bool(view["now"] >= when + self._minutes(_SECOND_THOUGHTS) / 3)

    def _leaves_the_trip_alone(self, view: Json) -> bool:
        """Without news, only another bot is bothered with second thoughts about a trip."""
        return bool(view["seekers"]["trip"]) and not self._partner(view)["kind"].startswith("bot")

    def _position(self, judgement: Judgement, asking: bool) -> object:
        scene = judgement.view["questions_scene"]
        news = len(scene["log"]) if asking else len(scene["visited"])
        return len(judgement.belief), judgement.curse, news

    def _is_urgent(self, judgement: Judgement, action: Json) -> bool:
        """Whether leaving the first word to a person would lose a train, or a stop."""
        if action["type"] == "ask_question" or judgement.in_fog:
            return False
        course, view = judgement.course_of(action), judgement.view
        if course is None or not course.legs:
            return course is not None
        first = course.legs[0]
        decisive = first.arrive if first.depart <= view["now"] else first.depart
        return bool(decisive <= view["now"] + 2 * self._minutes(_AFTER_YOU))

    def _partner(self, view: Json) -> Json:
        return view["players"][3 - view["hider"] - self._seat]

    def _minutes(self, on_a_continent: Minute) -> Minute:
        return max(0.1, round(on_a_continent * self._map.scale.time, 2))
