"""Bot hiders: one that plays to win, an easy one for beginners, and a baseline to compare
against."""

from collections.abc import Callable
from contextlib import suppress

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots.hiding import card_choice, hideout_choice, spot_choice
from fogline.games.hideseek.bots.hiding.card_choice import CardChooser
from fogline.games.hideseek.cards.deck import BONUSES
from fogline.games.hideseek.endgame.town import Spot, town_of
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.travel.railway import map_for
from fogline.rail import StationId

_TAUNTS = {
    "veto": "I would rather not say.",
    "move": "So close. Catch me again!",
    "no_travel": "Do enjoy the waiting room.",
    "slow_travel": "Take the scenic route.",
    "reverse": "I think you left something behind.",
}


def get_away(view: Json, call: CallTool, choose: Callable[[], StationId], *, gone: bool) -> bool:
    """Travel to a chosen station and settle there, choosing again if delays put it out of reach.
    Return whether the hider is still travelling."""
    hiding, reachable = view["hiding"], view["reachable_scene"]
    trip = hiding["trip"]
    if not reachable or (trip and trip["arrive"] <= hiding["settle_by"]):
        return gone
    if trip or not (gone and hiding["station_id"] in reachable):
        destination = choose()
        if destination != hiding["station_id"]:
            call("travel", destination_id=destination)
            return True
    call("settle_here")
    return False


class Hider:
    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._map, self._rng = map_for(me), me.random
        self._gone = False
        self._taunted: set[str] = set()

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if view["hiding"]["settle_by"] is not None:
            self._gone = get_away(view, call, lambda: self._hideout(view), gone=self._gone)
            return None
        self._gone = False
        while view["phase"] in CHASE and not view["move"] and self._act(view, call):
            view = call("get_visible_state", scene=True)
        # `get_visible_state` consumes the event that would wake the bot for a Move or the round's
        # end, so it asks to be woken at once if there is something to do.
        return view["now"] if view["todo"] else CardChooser(self._map, view).next_wake_up()

    def _act(self, view: Json, call: CallTool) -> bool:
        hiding, chooser = view["hiding"], CardChooser(self._map, view)
        if spot_id := spot_choice.next_spot(self._map, view, self._rng):
            call("choose_spot", spot_id=spot_id)
        elif hiding["draw"]:
            kept, dropped = card_choice.choice(hiding, chooser.worth)
            call("keep_cards", card_ids=kept, discard_ids=dropped)
        elif play := chooser.next_play():
            card, target = play
            self._taunt(call, card["kind"])
            price = [each["card_id"] for each in chooser.price(card)]
            call("play_card", card_id=card["card_id"], target=target, discard_ids=price)
        elif view["open_question"]:
            call("release_answer")
        else:
            return False
        return True

    def _taunt(self, call: CallTool, kind: str) -> None:
        if kind in _TAUNTS and kind not in self._taunted:
            self._taunted.add(kind)
            with suppress(Refusal):
                call("send_message", text=_TAUNTS[kind])

    def _hideout(self, view: Json) -> StationId:
        return hideout_choice.hard_hideout(self._map, view, self._rng)


class EasyHider:
    """Hides nearby, answers at once, and keeps only small time bonuses."""

    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._map, self._rng = map_for(me), me.random
        self._cards = RULESETS[me.settings.ruleset].cards
        self._gone = False

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        hiding = view["hiding"]
        if hiding["settle_by"] is not None:
            self._gone = get_away(view, call, lambda: self._hideout(view), gone=self._gone)
        if hiding["spot"] and not (hiding["spot"]["chosen"] or view["endgame"]):
            town = town_of(self._map, view["station_id"])
            by_distance = sorted(town.spots, key=lambda spot: spot_choice.walk_metres(town, spot))
            call("choose_spot", spot_id=self._spot(by_distance).id)
        if hiding["draw"]:
            kept, dropped = card_choice.choice(hiding, self._worth)
            call("keep_cards", card_ids=kept, discard_ids=dropped)
        if view["open_question"]:
            call("release_answer")
        return None

    def _hideout(self, view: Json) -> StationId:
        return hideout_choice.near_hideout(self._map, view, self._rng)

    def _spot(self, by_distance: list[Spot]) -> Spot:
        return self._rng.choice(by_distance[: len(by_distance) // 2])

    def _worth(self, card: Json) -> float:
        return 1 / self._cards[card["kind"]].minutes if card["kind"] in BONUSES else 0


class FarHider(EasyHider):
    """Takes the slowest station and spot, hoards the largest bonuses, and plays no card."""

    def _hideout(self, view: Json) -> StationId:
        return hideout_choice.slowest_hideout(self._map, view)

    def _spot(self, by_distance: list[Spot]) -> Spot:
        return by_distance[-1]

    def _worth(self, card: Json) -> float:
        return self._cards[card["kind"]].minutes if card["kind"] in BONUSES else 0
