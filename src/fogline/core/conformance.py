"""The checks that every game must pass. `fogline check` runs them."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from fogline.core.game import AnyGame
from fogline.core.inputs import Called, Ticked
from fogline.core.match import Match, RulesFault
from fogline.core.patches import diff, patched
from fogline.core.playout import default_bots, play_out
from fogline.core.refusal import Refusal
from fogline.core.table import Table
from fogline.core.trial import Trial
from fogline.core.values import Json, Seat

_encode = msgspec.json.encode


@dataclass(frozen=True)
class Finding:
    check: str
    fault: str | None
    """None if the check passed."""


def check_game(game: AnyGame, seeds: Sequence[int] = (1, 2)) -> Iterator[Finding]:
    """Odd seeds are played by `bot:random` and even ones by `bot`."""
    trials = []
    try:
        for settings in game.quick_settings:
            seats = len(default_bots(game, settings))
            for seed in seeds:
                bots = ["bot:random" if seed % 2 else "bot"] * seats
                trials.append(Trial(game, bots, seed, settings))
    except Exception as error:
        yield Finding("random play", _explained(error))
        return
    for name, check in _CHECKS.items():
        yield Finding(name, _first_fault(check, trials))


def _first_fault(check: Callable[[Trial], None], trials: Sequence[Trial]) -> str | None:
    for trial in trials:
        try:
            check(trial)
        except Exception as error:
            return f"{_explained(error)} ({trial})"
    return None


def _explained(error: Exception) -> str:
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


def _as_sent(value: Json) -> Json:
    return msgspec.json.decode(_encode(value))


def _ending(table: Table) -> Json:
    match = table.match
    events = [event.to_json() for event in table.events]
    return {"events": _as_sent(events), "state": _as_sent(match.state), "digest": match.digest()}


def _random_play(trial: Trial) -> None:
    """Views are plain and can be patched, and no call crashes or half happens."""
    outcome, seats = trial.played.match.outcome, len(trial.bots)
    _require(outcome and len(outcome.scores) == len(outcome.ranks) == seats, "a seat has no score")
    earlier: list[tuple[Json, Json]] = []
    for table, to_come in trial.checkpoints():
        match = table.match
        views = [match.view(seat) for seat in match.seats]
        for (old, sent), new in zip(earlier, views, strict=False):
            _require_same(sent, _as_sent(old), "a view changed after it was handed out")
            rebuilt = patched(sent, _as_sent(diff(old, new)))
            _require_same(_as_sent(new), rebuilt, "a view holds something that is not plain JSON")
        earlier = [(view, _as_sent(view)) for view in views]
        seat = trial.rng.choice(match.seats)
        twice = match.shared_view().keys() & match.seat_view(seat).keys()
        _require(not twice, f"both the shared view and a seat's hold {sorted(twice)}")
        _try_calls(match.copy(), seat, trial.probes(match, seat, to_come))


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
            raise RulesFault(f"{name}({arguments}) crashed: {_explained(error)}") from error
        after = match.snapshot(), len(match.events)
        _require(after == before, f"{name}({arguments}) was refused or only reads, yet changed it")


def _same_seed(trial: Trial) -> None:
    again = play_out(trial.fresh())
    _require_same(_ending(trial.played), _ending(again), "one seed gave two matches")


def _step_size(trial: Trial) -> None:
    """The same calls, with the time between them passed in one step, and in many."""
    inputs = trial.played.inputs
    calls = [recorded for recorded in inputs[:-1] if isinstance(recorded, Called)] + inputs[-1:]
    for pieces in (1, 4):
        table = Table(trial.fresh())
        for recorded in calls:
            now = table.match.now
            for at in sorted(trial.rng.uniform(now, recorded.at) for _ in range(pieces - 1)):
                table.replay(Ticked(min(at, recorded.at), 0.0))
            table.replay(recorded)
        _require_same(_ending(trial.played), _ending(table), "the step size changed the match")


def _save_and_load(trial: Trial) -> None:
    table = Table(trial.fresh())
    for _ in trial.checkpoints(table):
        saved, loaded = table.match, table.match.copy()
        for seat in saved.seats:
            views = _as_sent(saved.view(seat)), _as_sent(loaded.view(seat))
            _require_same(*views, "a view changed in a save")
        table.match = table.attendance.match = loaded
    _require_same(_ending(trial.played), _ending(table), "a save changed the match")


def _non_interference(trial: Trial) -> None:
    """Changing what is hidden from a seat changes nothing that it receives."""
    disguise = trial.game.disguise
    if disguise is None:
        return
    disguised = False
    for table, to_come in trial.checkpoints():
        for seat in table.match.seats:
            real, twin = table.match.copy(), table.match.copy()
            disguise(twin.state, seat, trial.rng)
            twin = twin.copy()
            if twin.snapshot() != real.snapshot():
                disguised = True
                _compare_twins(real, twin, seat, trial.probes(real, seat, to_come))
    _require(disguised, "disguise never changed anything, so this check could not fail")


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
        return {"result": _as_sent(match.call(seat, name, arguments))}
    except Refusal as refusal:
        return {"error": refusal.to_json()}


def _seen(match: Match[Any], seat: Seat) -> Json:
    events = [[e.to_json(), e.wakes(seat)] for e in match.events if e.reaches(seat)]
    return _as_sent({"view": match.view(seat), "events": events})


_CHECKS: dict[str, Callable[[Trial], None]] = {
    "random play": _random_play,
    "same seed, same match": _same_seed,
    "step size": _step_size,
    "save and load": _save_and_load,
    "non-interference": _non_interference,
}
