"""The lines of `trajectories.jsonl`: one for each decision of a finished match."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from fogline.agents.models.transcript import Transcript
from fogline.agents.steps import rewards_of
from fogline.core import Json, Match, Seat, Time

VERSION = 1


class Trajectory(msgspec.Struct, kw_only=True):
    version: int = VERSION
    game: str
    match: int
    seed: int
    counts: bool
    """False if a bot stepped in at any seat of the match."""
    seat: Seat
    player: str
    kind: Literal["model", "agent", "bot"]
    decision: int
    """Counted from 1 for each seat."""
    time: Time
    role: str
    messages: list[Json]
    tools: list[Json]
    reward: float
    score: float
    rank: int


def trajectories(
    match: Match[Any], seat: Seat, transcript: Transcript, /, **labels: Any
) -> Iterator[Trajectory]:
    """`labels` are the fields that only the tournament knows."""
    outcome, reward = match.outcome, rewards_of(match)[seat]
    assert outcome
    answered = (decision for decision in transcript.decisions if decision.exchanges)
    for number, decision in enumerate(answered, 1):
        # Drop a final request that was prepared but never answered.
        del decision.news[len(decision.exchanges) :]
        chat = decision.chat()
        yield Trajectory(
            game=match.game.id,
            seed=int(match.seed),
            seat=seat,
            decision=number,
            time=decision.view["now"],
            role=decision.view["role"],
            messages=chat["messages"],
            tools=chat["tools"],
            reward=reward,
            score=outcome.scores[seat],
            rank=outcome.ranks[seat],
            **labels,
        )
