"""The checks that every game must pass. `fogline check` runs them."""

import math
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from fogline.core.checks.recorded_match import RecordedMatch
from fogline.core.contract.game import AnyGame, Attention
from fogline.core.contract.refusal import Refusal
from fogline.core.contract.screens import find_screen_fault
from fogline.core.contract.values import Json, Seat
from fogline.core.play.match import Match, RulesFault
from fogline.core.play.playout import default_bots, play_out
from fogline.core.play.table import Table
from fogline.core.records.inputs import Called, Ticked
from fogline.core.records.patches import diff, patched

_encode = msgspec.json.encode


@dataclass(frozen=True)
class Finding:
    check: str
    fault: str | None
    """None if the check passed."""


def check_game(game: AnyGame, seeds: Sequence[int] = (1, 2)) -> Iterator[Finding]:
    """Odd seeds are played by `bot:random` and even ones by `bot`.

    If the seat limits depend on the settings, one more match is played at each limit. To save time,
    those matches go through only the checks in which the number of seats matters most.
    """
    trials, resized = [], []
    try:
        for index, settings in enumerate(game.quick_settings):
            usual = len(default_bots(game, settings))
            trials += [_trial(game, usual, seed, settings) for seed in seeds]
            if game.seating.limits:
                others = sorted({*game.seating.limits(game.parse_settings(settings))} - {usual})
                for turn, seats in enumerate(others, index):
                    resized.append(_trial(game, seats, seeds[turn % len(seeds)], settings))
    except Exception as error:
        yield Finding("random play", _describe_error(error))
        return
    for name, check in _CHECKS.items():
        more = resized if check in (_random_play, _non_interference) else []
        yield Finding(name, _first_fault(check, trials + more))
    if game.screen:
        yield Finding("screen", find_screen_fault(game))


def _trial(game: AnyGame, seats: int, seed: int, settings: Mapping[str, Json]) -> RecordedMatch:
    return RecordedMatch(game, ["bot:random" if seed % 2 else "bot"] * seats, seed, settings)


def _first_fault(
    check: Callable[[RecordedMatch], None], trials: Sequence[RecordedMatch]
) -> str | None:
    for trial in trials:
        try:
            check(trial)
        except Exception as error:
            return f"{_describe_error(error)} ({trial})"
    return None


def _describe_error(error: Exception) -> str:
    if isinstance(error, RulesFault | Refusal):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} in {where.name}, {where.filename} line {where.lineno}"


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise RulesFault(fault)


def _require_same(first: Json, second: Json, fault: str) -> None:
    if first != second:
        changes = diff(msgspec.to_builtins(first), msgspec.to_builtins(second))
        where = ".".join(map(str, changes[0][0])) if changes else ""
        raise RulesFault(f"{fault}, at {where}" if where else fault)


def _json_round_trip(value: Json) -> Json:
    return msgspec.json.decode(_encode(value))


def _final_result(table: Table) -> Json:
    match = table.match
    events = [event.to_json() for event in table.events]
    return {
        "events": _json_round_trip(events),
        "state": _json_round_trip(match.state),
        "digest": match.digest(),
    }


def _random_play(trial: RecordedMatch) -> None:
    """Views are plain JSON and can be patched. No call crashes, and a refusal changes nothing."""
    outcome, seats = trial.played.match.outcome, len(trial.bots)
    _require(outcome and len(outcome.scores) == len(outcome.ranks) == seats, "a seat has no score")
    earlier: list[tuple[Json, Json]] = []
    for table, later_inputs in trial.checkpoints():
        match = table.match
        views = [match.view(seat) for seat in match.seats]
        for (old, sent), new in zip(earlier, views, strict=False):
            _require_same(sent, _json_round_trip(old), "a view changed after it was handed out")
            rebuilt = patched(sent, _json_round_trip(diff(old, new)))
            _require_same(
                _json_round_trip(new), rebuilt, "a view holds something that is not plain JSON"
            )
        earlier = [(view, _json_round_trip(view)) for view in views]
        seat = trial.rng.choice(match.seats)
        duplicated = match.shared_view().keys() & match.seat_view(seat).keys()
        _require(not duplicated, f"both the shared view and a seat's hold {sorted(duplicated)}")
        _try_calls(match.copy(), seat, trial.probes(match, seat, later_inputs))


def _try_calls(match: Match[Any], seat: Seat, calls: Sequence[tuple[str, Json]]) -> None:
    for name, arguments in calls:
        before = match.snapshot(), len(match.events)
        try:
            _encode(match.call(seat, name, arguments))
            if not match.game.tools_by_name[name].reads:
                continue
        except Refusal:
            pass
        except Exception as error:
            raise RulesFault(f"{name}({arguments}) crashed: {_describe_error(error)}") from error
        after = match.snapshot(), len(match.events)
        _require(
            after == before, f"{name}({arguments}) was refused or only reads, yet changed the match"
        )


def _same_seed(trial: RecordedMatch) -> None:
    again = play_out(trial.fresh())
    _require_same(_final_result(trial.played), _final_result(again), "one seed gave two matches")


def _step_size(trial: RecordedMatch) -> None:
    """The result is the same whether the time between calls passes in one step or in several."""
    inputs = trial.played.inputs
    calls = [recorded for recorded in inputs[:-1] if isinstance(recorded, Called)] + inputs[-1:]
    for pieces in (1, 4):
        table = Table(trial.fresh())
        for recorded in calls:
            now = table.match.now
            for at in sorted(trial.rng.uniform(now, recorded.at) for _ in range(pieces - 1)):
                table.replay(Ticked(min(at, recorded.at), 0.0))
            table.replay(recorded)
        _require_same(
            _final_result(trial.played), _final_result(table), "the step size changed the match"
        )


def _save_and_load(trial: RecordedMatch) -> None:
    table = Table(trial.fresh())
    for _ in trial.checkpoints(table):
        saved, loaded = table.match, table.match.copy()
        for seat in saved.seats:
            views = _json_round_trip(saved.view(seat)), _json_round_trip(loaded.view(seat))
            _require_same(*views, "a view changed in a save")
        table.match = table.wakeups.match = loaded
    _require_same(_final_result(trial.played), _final_result(table), "a save changed the match")


def _non_interference(trial: RecordedMatch) -> None:
    """Changing what is hidden from a seat changes nothing that it receives."""
    disguise = trial.game.disguise
    if disguise is None:
        return
    disguised = False
    for table, later_inputs in trial.checkpoints():
        for seat in table.match.seats:
            real, twin = table.match.copy(), table.match.copy()
            disguise(twin.state, seat, trial.rng)
            twin = twin.copy()
            if twin.snapshot() != real.snapshot():
                disguised = True
                _compare_twins(real, twin, seat, trial.probes(real, seat, later_inputs))
    alone = len(trial.bots) == 1
    _require(disguised or alone, "disguise never changed anything, so this check could not fail")


def _compare_twins(
    real: Match[Any], twin: Match[Any], seat: Seat, calls: Sequence[tuple[str, Json]]
) -> None:
    _require_same(_seen(real, seat), _seen(twin, seat), f"seat {seat} sees a secret")
    for name, arguments in calls:
        replies = _reply(real, seat, name, arguments), _reply(twin, seat, name, arguments)
        accepted = all("result" in reply for reply in replies)
        tool = real.game.tools_by_name[name]
        if accepted and tool.reveals:
            return
        leak = f"{name}({arguments}) tells seat {seat} a secret"
        _require_same(*replies, leak)
        if accepted and not tool.reads:
            _require_same(_seen(real, seat), _seen(twin, seat), leak)


def _reply(match: Match[Any], seat: Seat, name: str, arguments: Json) -> Json:
    try:
        return {"result": _json_round_trip(match.call(seat, name, arguments))}
    except Refusal as refusal:
        return {"error": refusal.to_json()}


def _seen(match: Match[Any], seat: Seat) -> Json:
    events = [[e.to_json(), e.wakes(seat)] for e in match.events if e.reaches(seat)]
    return _json_round_trip(
        {"view": match.view(seat), "events": events, "clock": _clock(match, seat)}
    )


def _clock(match: Match[Any], seat: Seat) -> Json:
    """What a real-time clock would show the seat, for each mix of waiting and absent players."""
    if match.outcome:
        return None
    rules, frozen = match.game.clock, match.frozen_at(seat) is not None
    shown = {}
    for name, attention in _attentions(frozenset(match.seats), seat).items():
        speed = rules.speed(match.state, attention) if rules.speed else 1.0
        limits = rules.limits(match.state, attention) if rules.limits else ()
        shown[name] = {
            # Clients are sent an infinite speed as 0.
            "speed": 0 if frozen or speed == math.inf else speed,
            "limits": {limit.key: limit.seconds for limit in limits if seat in limit.seen_by},
        }
    return shown


def _attentions(everybody: frozenset[Seat], seat: Seat) -> dict[str, Attention]:
    others = everybody - {seat}
    return {
        "nobody waits": Attention(),
        "everybody waits": Attention(waiting=everybody),
        "only the seat waits": Attention(waiting=frozenset({seat})),
        "the others wait": Attention(waiting=others),
        "the others are away": Attention(away=others),
        "the others are waiting bots": Attention(waiting=others, bots=others),
        "the seat waits for bots": Attention(waiting=frozenset({seat}), bots=others),
    }


_CHECKS: dict[str, Callable[[RecordedMatch], None]] = {
    "random play": _random_play,
    "same seed, same match": _same_seed,
    "step size": _step_size,
    "save and load": _save_and_load,
    "non-interference": _non_interference,
}
