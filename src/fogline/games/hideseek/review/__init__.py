"""The arena's measures of a seeker's play, which use what the engine knows and the seekers did
not."""

from collections.abc import Sequence

from fogline.core import Analyst, Json, Seat, Time
from fogline.games.hideseek.review.disputes import DisputeReview
from fogline.games.hideseek.review.moves import MoveReview
from fogline.games.hideseek.review.questions import QuestionReview
from fogline.games.hideseek.state import HideSeek


class Review:
    def __init__(self) -> None:
        self._parts: list[Analyst[HideSeek]] = [QuestionReview(), MoveReview(), DisputeReview()]

    def observe(
        self, state: HideSeek, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        for part in self._parts:
            part.observe(state, now, caller, events)

    def tallies(self, seat: Seat) -> dict[str, float]:
        return {name: value for part in self._parts for name, value in part.tallies(seat).items()}
