"""Estimates the cost of the unplayed matches, before anything is spent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import msgspec

from fogline.agents.arena.folder import MatchResult
from fogline.agents.arena.schedule import Plan, ScheduledMatch
from fogline.agents.models.conversation import ToolCall
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.prices import dollars_for
from fogline.agents.models.providers import Model
from fogline.agents.models.transcript import Decision, Transcript
from fogline.agents.models.usage import Usage
from fogline.agents.turns import is_action, look_at
from fogline.core import Bot, CallTool, Json, Resource, Seat, Time
from fogline.core.contract.game import AnyGame
from fogline.core.play.lockstep import Lockstep
from fogline.core.play.playout import bot_match, make_bot, take_turn
from fogline.core.play.table import Table

_TRIAL_MATCHES = 3
_TRIAL_DECISIONS = 200
"""Stop the trial matches after this many decisions, which are enough and take only seconds."""
_CHARACTERS_PER_TOKEN = 3.3
_REQUESTS_PER_DECISION = 1.7
_REPLY_TOKENS = {None: 500, "none": 100, "low": 300, "medium": 800, "high": 2000}
"""Guessed reply lengths by reasoning effort. Real usage replaces them once matches are played."""


@dataclass(frozen=True)
class Estimate:
    player: str
    seats: int
    input_tokens: int
    output_tokens: int
    dollars: float | None
    """None for a model with no known price."""
    measured: bool
    """Whether the estimate is based on the model's own matches, rather than trials between bots."""


def estimate(
    game: AnyGame,
    plan: Plan,
    models: Mapping[str, Model],
    unplayed: Sequence[ScheduledMatch],
    played: Iterable[MatchResult],
    resource: Resource | None = None,
) -> list[Estimate]:
    """Return an estimate for each model that has a match left to play."""
    used = defaultdict(list)
    for match in played:
        for seat in match.seats:
            if seat.usage and seat.usage.tokens and not seat.stand_in:
                used[seat.player].append(seat.usage)
    seats = Counter(player for scheduled in unplayed for player in scheduled.players)
    wanted = [player for player in models if seats[player]]
    trials = [] if all(used[player] for player in wanted) else _trial_seats(game, plan, resource)
    return [
        _from_usage(player, seats[player], used[player])
        if used[player]
        else _from_trials(player, seats[player], models[player], trials)
        for player in wanted
    ]


def _from_usage(player: str, seats: int, used: Sequence[Usage]) -> Estimate:
    total, times = sum(used, Usage()), seats / len(used)
    tokens = round(total.input_tokens * times), round(total.output_tokens * times)
    dollars = None if total.unpriced else total.dollars * times
    return Estimate(player, seats, *tokens, dollars, measured=True)


def _from_trials(
    player: str, seats: int, model: Model, trials: Sequence[Sequence[Decision]]
) -> Estimate:
    """Priced as if nothing were read from the provider's cache."""
    options = model.options
    sizes = [
        len(msgspec.json.encode(replace(decision, options=options).chat()))
        for decisions in trials
        for decision in decisions
    ]
    requests = seats * len(sizes) / len(trials) * _REQUESTS_PER_DECISION
    prompt = round(fmean(sizes or [0]) / _CHARACTERS_PER_TOKEN)
    reply = _REPLY_TOKENS[options.reasoning_effort]
    reply = min(reply, options.max_output_tokens or reply)
    price = dollars_for(model, prompt, reply)
    dollars = None if price is None else price * requests
    tokens = round(prompt * requests), round(reply * requests)
    return Estimate(player, seats, *tokens, dollars, measured=False)


def _trial_seats(game: AnyGame, plan: Plan, resource: Resource | None) -> list[list[Decision]]:
    """Play a few matches between bots, and return the prompts that each tested seat would get."""
    names = ["bot" if name == "open" else name for name in plan.suite.seats] if plan.suite else None
    seats: list[list[Decision]] = []
    for seed in range(plan.seed, plan.seed + _TRIAL_MATCHES):
        table = Table(bot_match(game, names or ["bot"] * plan.seats, seed, plan.settings, resource))
        seats += [each for seat, each in enumerate(_play(table)) if plan.is_tested(seat)]
        if sum(map(len, seats)) >= _TRIAL_DECISIONS:
            break
    return seats


def _play(table: Table) -> list[list[Decision]]:
    match, lockstep = table.match, Lockstep(table)
    transcripts = [Transcript(match, ModelOptions(), record=True) for _ in match.seats]
    bots = [_recording_bot(table, seat, transcripts[seat]) for seat in match.seats]
    while not match.outcome:
        if turn := lockstep.next_turn():
            # Ignore wake-ups from the bot's own timers, since a model would not have set them.
            by_timer = table.wakeups.woken(turn.seat) == "time"
            transcript = transcripts[turn.seat]
            transcript.observe(look_at(table, turn.seat))
            if not by_timer and transcript.is_due():
                transcript.begin()
            take_turn(table, turn.seat, bots[turn.seat])
    return [transcript.decisions for transcript in transcripts]


def _recording_bot(table: Table, seat: Seat, transcript: Transcript) -> Bot:
    """Wrap the seat's bot to record its moves, since each prompt includes the latest ones."""
    bot = make_bot(table.match, seat, table.match.players[seat].kind)

    def act(view: Json, call: CallTool) -> Time | None:
        def remembering(tool: str, /, **arguments: Json) -> Json:
            result = call(tool, **arguments)
            if is_action(table.match.game, tool):
                transcript.remember_move(ToolCall("", tool, arguments), result)
            return result

        return bot(view, remembering)

    return act
