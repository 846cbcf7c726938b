"""Simulated children, and races between them and the bots. They see only their view."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fogline.core import Bot, CallTool, Json, Match, Player, Time
from fogline.core.play.playout import make_bot, steps
from fogline.core.play.table import Table
from fogline.games.race import GAME
from fogline.games.race.paces import PACES, PaceName
from fogline.games.race.state import Race
from fogline.games.race.views.schema import Question, answer_to


@dataclass(frozen=True)
class Child:
    """A simulated child. The defaults play like the steady bot."""

    pace: PaceName | None = None
    """The child's own pace, or None for the room's."""
    time: float = 1.0
    """The time to answer, as a multiple of the pace's interval."""
    spread: float = 0.05
    accuracy: float = 0.95
    guesses: bool = False
    weak: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """Their accuracy for some facts, by number and target."""
    profile: Json = None


GUESSER = Child(time=0.05, guesses=True)


@dataclass
class _Playing:
    child: Child
    rng: random.Random
    asked: list[Question] = field(default_factory=list)
    answer_at: Time = 0.0

    def __call__(self, view: Any, call: CallTool) -> Time | None:
        question, child = view["question"], self.child
        if question is None:
            return None
        if not self.asked or self.asked[-1]["id"] != question["id"]:
            self.asked.append(question)
            interval = PACES[view["racers"][view["seat"]]["pace"]].interval
            share = child.time * (1 + self.rng.uniform(-child.spread, child.spread))
            self.answer_at = view["now"] + share * interval
        if view["now"] < self.answer_at:
            return self.answer_at
        number, target = question["number"], question["target"]
        if child.guesses:
            value = self.rng.randrange(1, target)
        else:
            knows = self.rng.random() < child.weak.get((number, target), child.accuracy)
            value = answer_to(question) + (not knows)
        call("answer", question_id=question["id"], value=value, watching_since=0.0)
        return None

    def closed_by(self, end: Time) -> int:
        still_open = bool(self.asked) and min(self.answer_at, self.asked[-1]["due_at"]) > end
        return len(self.asked) - still_open


@dataclass(frozen=True)
class Raced:
    match: Match[Race]
    asked: list[list[Question]]
    """For each child, the questions that they were given."""
    closed: list[int]
    """How many of them they answered or let run out, whether or not the record counts them."""

    @property
    def progress(self) -> list[float]:
        return [racer.progress for racer in self.match.state.racers]

    def win(self, seat: int) -> float:
        """1 for a win, and an equal share of it in a dead heat."""
        ranks = self.match.state.ranks
        return (ranks[seat] == 1) / ranks.count(1)


def race(
    children: Sequence[Child],
    seed: int,
    settings: Mapping[str, Json],
    watch: Callable[[Match[Race]], None] | None = None,
) -> Raced:
    """The children take the first seats, and the bots that the settings ask for the rest."""
    players = [
        Player(f"Child {seat + 1}", "open", {"pace": child.pace or "room"}, child.profile)
        for seat, child in enumerate(children)
    ]
    assert GAME.seating.extras
    extras = GAME.seating.extras(GAME.parse_settings(settings), len(players))
    match = Match(GAME, [*players, *[Player(kind, kind) for kind in extras]], seed, settings)
    playing = [_Playing(c, random.Random(f"{seed}/{seat}")) for seat, c in enumerate(children)]
    seats: dict[int, Bot] = dict(enumerate(playing))
    for seat in match.seats[len(children) :]:
        seats[seat] = make_bot(match, seat, match.players[seat].kind)
    for _ in steps(Table(match), seats):
        if watch:
            watch(match)
    closed = [each.closed_by(match.now) for each in playing]
    return Raced(match, [each.asked for each in playing], closed)
