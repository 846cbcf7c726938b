"""How much each question told the seekers, credited to the seat that proposed it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from fogline.core import Json, Seat, Time
from fogline.games.hideseek.state import Asked, HideSeek


def bits_gained(asked: Asked) -> float:
    """Return the information gained: one bit if the answer halves the candidates, and none without
    an answer."""
    if not asked.candidates_left:
        return 0.0
    return math.log2(1 + len(asked.ruled_out) / asked.candidates_left)


class QuestionReview:
    def __init__(self) -> None:
        self._proposed: dict[Seat, list[Asked]] = defaultdict(list)
        """References to the state's questions, which the rules fill in when the answer comes."""

    def observe(
        self, state: HideSeek, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        for event in events:
            if event["kind"] == "agreed" and event["data"]["type"] == "ask_question":
                self._proposed[event["data"]["seat"]].append(state.round.asked[-1])

    def tallies(self, seat: Seat) -> dict[str, float]:
        if not self._proposed[seat]:
            return {}
        return {"bits_per_question": fmean(map(bits_gained, self._proposed[seat]))}
