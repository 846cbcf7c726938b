"""`bot:random`: hides anywhere, and makes random legal moves."""

from contextlib import suppress

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots.hiding.hider import get_away
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.travel.connections import neighbours
from fogline.games.hideseek.travel.railway import map_for
from fogline.rail import Minute

_PLAYS_A_CARD = 0.3
_CHANGES_SPOT = 0.2
_THINKS_EVERY: Minute = 30


class RandomHider:
    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._map, self._rng = map_for(me), me.random
        self._gone = False

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        hiding, rng = view["hiding"], self._rng
        if hiding["settle_by"] is not None:
            reachable = view["reachable_scene"]
            self._gone = get_away(view, call, lambda: rng.choice(reachable), gone=self._gone)
            return None
        self._gone = False
        if hiding["spot"] and not view["endgame"] and rng.random() < _CHANGES_SPOT:
            spots = [each["id"] for each in view["hider_town_scene"]["spots"]]
            spots.remove(hiding["spot"]["spot_id"])
            call("choose_spot", spot_id=rng.choice(spots))
        playable = [card for card in hiding["hand"] if card["playable"]]
        if draw := hiding["draw"]:
            room = min(draw["keep"], hiding["hand_limit"] - len(hiding["hand"]), len(draw["cards"]))
            call(
                "keep_cards", card_ids=[card["card_id"] for card in rng.sample(draw["cards"], room)]
            )
        elif playable and rng.random() < _PLAYS_A_CARD:
            card = rng.choice(playable)
            others = [other["card_id"] for other in hiding["hand"] if other != card]
            target, price = self._target(card, others), rng.sample(others, card.get("cost", 0))
            call("play_card", card_id=card["card_id"], target=target, discard_ids=price)
        if view["open_question"]:
            call("release_answer")
        return None

    def _target(self, card: Json, others: list[str]) -> Json:
        if "target" not in card:
            return None
        if card["target"] in ("category", "station"):
            return self._rng.choice(card.get("options") or list(self._map.index))
        return self._rng.sample(others, 2 if card["target"] == "two_cards" else 1)


class RandomSeeker:
    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._seat, self._map, self._rng = me.seat, map_for(me), me.random
        self._proposes_at: Minute = 0

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if view["phase"] not in CHASE or view["move"]:
            return None
        now, discussion = view["now"], view["discussion"]
        if discussion and self._seat in discussion["awaiting"]:
            self._answer(view, call)
        elif not discussion and now >= self._proposes_at:
            self._proposes_at = now + _THINKS_EVERY * self._map.scale.time * (
                0.5 + self._rng.random()
            )
            with suppress(Refusal):
                call("propose_action", action=self._action(view))
        return self._proposes_at if self._proposes_at > now else None

    def _answer(self, view: Json, call: CallTool) -> None:
        move = self._rng.choice(["agree", "agree", "decline", "insist", "counter_propose"])
        proposals = view["discussion"]["proposals"]
        theirs = [each["id"] for each in proposals if each["backers"] != [self._seat]]
        try:
            call(move, **({"action": self._action(view)} if move == "counter_propose" else {}))
        except Refusal:
            call("agree", proposal_id=self._rng.choice(theirs))

    def _action(self, view: Json) -> Json:
        rng, scene = self._rng, view["questions_scene"]
        is_open = {each["category"] for each in scene["categories"] if each["available"]}
        questions = [
            each["question_id"] for each in scene["catalogue"] if each["category"] in is_open
        ]
        if questions and rng.random() < 0.5:
            return {"type": "ask_question", "question_id": rng.choice(questions)}
        if view["endgame"]:
            spots = view["endgame"]["spots_left"] or [s["id"] for s in view["town_scene"]["spots"]]
            return {"type": rng.choice(["search", "search", "walk"]), "spot_id": rng.choice(spots)}
        if rng.random() < 0.2:
            pause = {"type": "wait", "minutes": rng.randint(1, 20)}
            return {"type": "get_off"} if view["seekers"]["aboard"] else pause
        nearby = neighbours(self._map, view["station_id"]) if view["station_id"] else []
        places = rng.choice([view["candidates_scene"], nearby]) or list(self._map.index)
        return {"type": "travel", "destination_id": rng.choice(places)}
