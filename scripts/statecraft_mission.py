"""Plays Statecraft's first mission with a player who only follows its instructions.

python -m scripts.statecraft_mission [--matches 300] [--bot bot:easy] [--slower 2] [--show SEED]

The player's pace is a model of a newcomer, and was not measured on people: the match runs on at
normal speed while it reads each new text and looks for each control.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any

from fogline.core import Bot, CallTool, Match, Player, Refusal, Seat, Time
from fogline.core.play.playout import make_bot, steps
from fogline.core.play.table import Table
from fogline.games.statecraft import GAME, HOURS_A_SECOND
from fogline.games.statecraft.mission import progress
from fogline.games.statecraft.mission.records import STEPS, MissionView
from fogline.games.statecraft.state import World

WORDS_A_SECOND = 3.0
SECONDS_FOR_AN_ORDER = 10
SECONDS_FOR_A_DEAL = 25
FIRST_SEED = 100_000
"""The mission was tuned on seeds below 10,000."""


@dataclass
class Newcomer:
    """A simulated player who reads only the `mission` field of its view."""

    slower: float = 1.0
    read: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    ready_at: Time = 0
    intent: object = None

    def __call__(self, view: Any, call: CallTool) -> Time | None:
        now: Time = view["now"]
        mission: MissionView = view["mission"]
        if now < self.ready_at:
            return self.ready_at
        order, seconds = mission["call"], self._read(mission)
        if order and order != self.intent:
            seconds += (
                SECONDS_FOR_A_DEAL if order["tool"] == "propose_deal" else SECONDS_FOR_AN_ORDER
            )
        self.intent = order
        if order and not seconds:
            self.intent = None
            try:
                call(order["tool"], **order["arguments"])
            except Refusal as refusal:
                self.refusals.append(refusal.message)
        self.ready_at = now + max(1, round(seconds * self.slower * HOURS_A_SECOND))
        return self.ready_at

    def _read(self, mission: MissionView) -> float:
        outcomes = (step["outcome"] for step in mission["steps"])
        texts = [*outcomes, mission["story"], mission["instruction"]]
        new = [text for text in texts if text and text not in self.read]
        self.read += new
        return sum(len(text.split()) for text in new) / WORDS_A_SECOND


def new_mission(seed: int, seat: Seat = 0, bot: str = "bot:easy") -> Match[World]:
    players = [Player(f"Player {each}", "open" if each == seat else bot) for each in range(3)]
    return Match(GAME, players, seed, {"start": "mission"})


def play(
    match: Match[World], player: Bot, watch: Callable[[Table], None] = lambda table: None
) -> None:
    """Plays the match to its end, with `player` in the seat that has no bot."""
    bots = {
        seat: player if each.kind == "open" else make_bot(match, seat, each.kind)
        for seat, each in enumerate(match.players)
    }
    table = Table(match)
    for _ in steps(table, bots):
        watch(table)


def events_of(world: World, player: Newcomer) -> Iterator[str]:
    mission = world.mission
    assert mission is not None
    yield "accomplished" if mission.accomplished else "not accomplished"
    for step in STEPS:
        result = mission.results.get(step)
        yield f"{step}: {'unfinished' if result is None else 'done' if result.done else 'missed'}"
    if (charge := progress.charge_on_scapegoat(world, mission)) and charge["denial"]:
        yield "false_flag: accused and denied"
    if world.nations[mission.rival].relations[mission.neighbour] != "alliance":
        yield "false_flag: the alliance ended"
    yield f"false_flag: tries {len(progress.sabotages(world, mission))}"
    yield f"deal: refusals {len(mission.refused_deals)}"
    if player.refusals:
        yield "an instruction was refused by the rules"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--bot", default="bot:easy", choices=list(GAME.bots))
    parser.add_argument("--slower", type=float, default=1.0, help="multiplies the player's times")
    parser.add_argument("--show", type=int, metavar="SEED", help="print what one player read")
    options = parser.parse_args(arguments)
    if options.show is not None:
        player = Newcomer(options.slower)
        play(new_mission(options.show, options.show % 3, options.bot), player)
        print(*player.read, sep="\n")
        return
    if options.matches < 2:
        parser.error("--matches must be 2 or more")
    minutes, counts = [], Counter[str]()
    for seed in range(options.first_seed, options.first_seed + options.matches):
        match, player = new_mission(seed, seed % 3, options.bot), Newcomer(options.slower)
        play(match, player)
        minutes.append(match.now / HOURS_A_SECOND / 60)
        counts.update(events_of(match.state, player))
    low, _, _, _, median, _, _, _, high = quantiles(minutes, n=10, method="inclusive")
    print(f"{options.matches} missions against {options.bot}, with the seats rotated")
    print(f"minutes: median {median:.1f}, 80% in {low:.1f} to {high:.1f}, most {max(minutes):.1f}")
    for event, count in sorted(counts.items()):
        print(f"{event}: {count}")


if __name__ == "__main__":
    main()
