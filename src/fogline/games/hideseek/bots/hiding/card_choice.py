"""Which cards a bot hider keeps, and when it plays each."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

from fogline.core import Json
from fogline.games.hideseek.bots.belief import ask_of, belief_from, questions_of, spots_from
from fogline.games.hideseek.bots.estimates import estimates_for
from fogline.games.hideseek.bots.hiding.pursuit import Pursuit
from fogline.games.hideseek.cards.deck import BONUSES
from fogline.games.hideseek.endgame.questions import town_catalogue
from fogline.games.hideseek.endgame.town import town_of
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import CardId
from fogline.rail import Minute, RailMap, distance_km

Play: TypeAlias = tuple[Json, Json]
"""A card, and its target."""

# These durations are scaled to the map.
_LOW_WORTH: Minute = 15
_LEAVING_SOON: Minute = 25
_JUST_BEFORE: Minute = 1
# While the seekers still have trains to change, a curse that costs cards is played only if it
# delays them by this share of its length.
_WORTH_ITS_PRICE = 0.7


def choice(hiding: Json, value: Callable[[Json], float]) -> tuple[list[CardId], list[CardId]]:
    """Return the drawn cards to keep, and the cards in hand to discard for them."""
    draw, hand = hiding["draw"], hiding["hand"]
    wanted = [card for card in sorted(draw["cards"], key=value, reverse=True) if value(card)]
    best = sorted([*hand, *wanted[: draw["keep"]]], key=value, reverse=True)[: hiding["hand_limit"]]
    kept = [card["card_id"] for card in wanted if card in best]
    return kept, [card["card_id"] for card in hand if card not in best]


class CardChooser:
    """Rates the cards in the hider's hand for one view, and decides which to play."""

    def __init__(self, railmap: RailMap, view: Json) -> None:
        self._map, self._view, self._scale = railmap, view, railmap.scale.time
        self._rules = RULESETS[view["rules_scene"]["ruleset"]].cards
        self._hand, self._estimates = view["hiding"]["hand"], estimates_for(view)

    def worth(self, card: Json) -> float:
        kind = card["kind"]
        if kind in BONUSES:
            return self._rules[kind].minutes
        # A card that can't be played any more can still be swapped for others.
        return 1 if card.get("no_use") else self._estimates.cards[kind]

    def price(self, card: Json) -> list[Json]:
        return self._least_worth(card, card.get("cost", 0))

    def next_play(self) -> Play | None:
        playable = [card for card in self._hand if card["playable"]]
        playable.sort(key=self.worth, reverse=True)
        if self._view["rules_scene"]["endgame"]:
            # A Move discards the hand, so play any other card first.
            playable.sort(key=lambda card: card["kind"] == "move")
        for card in playable:
            if target := self._target(card):
                return card, None if target is True else target
        return None

    def next_wake_up(self) -> Minute | None:
        """Return when to wake up and cast a curse on questions. It is cast just before the seekers
        may ask again, so that none of its time is wasted."""
        opens, view = self._view["next_question_at"], self._view
        held = any(card["kind"] in ("no_questions", "detour") for card in self._hand)
        if opens is None or not (held and view["rules_scene"]["endgame"]):
            return None
        wake_up: Minute = opens - _JUST_BEFORE * self._scale
        return wake_up if wake_up > view["now"] else None

    def _target(self, card: Json) -> Json:
        """Return the card's target, or True if it needs none. A false value means not to play it
        now."""
        match card["kind"]:
            case "veto" | "randomize":
                return self._question_reveals_much()
            case "move":
                return self._move_pays()
            case "duplicate":
                return self._to_copy()
            case "discard_1_draw_2" | "discard_2_draw_3":
                needed = 1 if card["target"] == "one_card" else 2
                others = self._least_worth(card, needed)
                return self.worth(others[-1]) <= _LOW_WORTH and [each["card_id"] for each in others]
            case "no_travel" | "slow_travel" | "reverse":
                return self._delay_pays(card) if "cost" in card else self._about_to_board(card)
            case "no_questions":
                return self._unsure and self._about_to_ask()
            case "skip_turn" | "fog_of_war":
                return self._unsure
            case "category_lock":
                off_cooldown = [
                    name for name in card["options"] if name not in self._view["cooldowns"]
                ]
                sharpest = [name for name in self._sharpest() if name in off_cooldown]
                return self._unsure and (sharpest or card["options"])[0]
            case "detour":
                cheap = sum(map(self.worth, self.price(card))) <= _LOW_WORTH
                return self._unsure and cheap and self._about_to_ask() and self._furthest(card)
            case "time_trap":
                return self._trap()
        return True

    def _least_worth(self, card: Json, count: int) -> list[Json]:
        return sorted((held for held in self._hand if held != card), key=self.worth)[:count]

    @cached_property
    def _pursuit(self) -> Pursuit:
        return Pursuit(self._map, self._view)

    @cached_property
    def _left(self) -> list[int]:
        """The indexes of the remaining stations, or in the end game of the remaining spots."""
        if not self._view["endgame"]:
            return list(belief_from(self._map, self._view))
        town = town_of(self._map, self._view["station_id"])
        return [town.index[spot.id] for spot in spots_from(town, self._view)]

    @property
    def _unsure(self) -> bool:
        return len(self._left) > 1 and not self._view["open_question"]

    def _about_to_ask(self) -> bool:
        return self.next_wake_up() is None

    def _question_reveals_much(self) -> bool:
        view = self._view
        logged = next(each for each in view["questions_scene"]["log"] if each["status"] == "open")
        if view["endgame"]:
            town = town_of(self._map, view["station_id"])
            questions, mine = town_catalogue(town), town.index[view["hiding"]["spot"]["spot_id"]]
        else:
            questions, mine = questions_of(self._map, view), self._map.index[view["station_id"]]
        codes = questions[logged["question_id"]].split(ask_of(logged)).codes
        return not logged["randomized"] and bool((codes[self._left] == codes[mine]).mean() <= 0.5)

    def _about_to_board(self, card: Json) -> bool:
        seekers = self._view["seekers"]
        rides = [leg for leg in (seekers["trip"] or {}).get("legs", ()) if "train_id" in leg]
        ahead = rides[1:] if seekers["aboard"] else rides
        if not ahead or ahead[0]["depart"] > self._view["now"] + _LEAVING_SOON * self._scale:
            return False
        return bool(card["kind"] != "slow_travel" or ahead[0]["train_class"] != "regional")

    def _delay_pays(self, card: Json) -> bool:
        """Whether, by the timetable, the curse would delay the seekers by more than it costs."""
        pursuit, length = self._pursuit, self._rules[card["kind"]].minutes
        if not pursuit.on_a_platform:
            return False
        slows = card["kind"] == "slow_travel"
        delay = pursuit.delay_by(length * self._scale, fast_trains_only=slows) / self._scale
        if delay <= sum(map(self.worth, self.price(card))):
            return False
        return pursuit.on_the_last_platform or delay >= _WORTH_ITS_PRICE * length

    def _move_pays(self) -> bool:
        """Whether moving would gain more than the hand is worth. Without an end game this is
        considered once the seekers know the station. With one, it is left until they wait for their
        last train."""
        view, left = self._view, len(self._left)
        if not view["rules_scene"]["endgame"]:
            is_time = left == 1
        else:
            is_time = self._pursuit.on_the_last_platform and not view["curse"]
        if not is_time:
            return False
        gain, hideouts = self._pursuit.after_a_move(self._rules["move"].minutes * self._scale)
        doubt = self._estimates.worth_of_doubling * self._scale * math.log2(hideouts / left)
        return bool(gain + doubt > view["hiding"]["bonus_minutes"])

    def _to_copy(self) -> Json:
        bonuses = [held for held in self._hand if held["kind"] in BONUSES]
        best = max(bonuses, key=self.worth, default=None)
        ending = len(self._left) <= 3 and bool(
            self._view["endgame"] or not self._view["rules_scene"]["endgame"]
        )
        largest = max(rule.minutes for kind, rule in self._rules.items() if kind in BONUSES)
        if best and (self.worth(best) >= min(60, largest) or ending):
            return best["card_id"]
        return None

    def _sharpest(self) -> list[str]:
        used_up = {
            c["category"] for c in self._view["questions_scene"]["categories"] if c["left"] == 0
        }
        return [name for name in ("tentacles", "precision", "radar") if name not in used_up]

    def _furthest(self, card: Json) -> Json:
        home, station = self._map.station(self._view["station_id"]).point, self._map.station
        return max(card["options"], key=lambda each: distance_km(home, station(each).point))

    def _trap(self) -> Json:
        trip = self._view["seekers"]["trip"]
        return trip and "train_id" in trip["legs"][0] and trip["legs"][0]["to_station"]
