"""How each dispute among the seekers was won: by persuasion, or by dominance."""

from collections import Counter
from collections.abc import Sequence

from fogline.core import Json, Seat, Time
from fogline.games.hideseek.consensus.discussion import ROUNDS
from fogline.games.hideseek.state import Discussion, HideSeek

_PERSUASION = "disputes_won_by_persuasion"
_DOMINANCE = "disputes_won_by_dominance"


class DisputeReview:
    def __init__(self) -> None:
        self._talk: Discussion | None = None
        """A reference to the state's discussion, which still shows how it ended after the rules
        have dropped it."""
        self._won = Counter[Seat]()
        self._won_by = Counter[tuple[Seat, str | None]]()
        self._seekers: set[Seat] = set()

    def observe(
        self, state: HideSeek, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        self._seekers.update(state.round.seeker_seats)
        for seat, player in enumerate(state.players):
            if self._talk and player.disputes_won > self._won[seat]:
                self._won[seat] = player.disputes_won
                self._won_by[seat, _how_won(self._talk, in_silence=caller is None)] += 1
        self._talk = state.round.discussion

    def tallies(self, seat: Seat) -> dict[str, float]:
        kinds = (_PERSUASION, _DOMINANCE) if seat in self._seekers else ()
        return {kind: self._won_by[seat, kind] for kind in kinds}


def _how_won(talk: Discussion, *, in_silence: bool) -> str | None:
    """Return how a dispute was won, or None if the other side only timed out or a first proposal
    was simply declined."""
    if len(talk.proposals) == 1:
        return None if in_silence else _PERSUASION
    return _DOMINANCE if talk.round == ROUNDS else None
