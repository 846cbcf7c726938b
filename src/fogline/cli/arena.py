"""`fogline arena`."""

import asyncio
import os
import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fogline.agents.arena.config import read_config
from fogline.agents.arena.schedule import ANCHORS, line_ups, make_plan, scheduled_matches
from fogline.agents.models.providers import read_providers
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.cli import model_options
from fogline.cli.terminal import GameArgument, SetOption, parse_assignments, split_names
from fogline.core.registry import find_game

if TYPE_CHECKING:
    from fogline.agents.arena.stats.pairs import Scoring
    from fogline.agents.arena.tournament import Tournament

_INTERRUPTED = 130
_DEFAULT_MATCHES = 12
_DEFAULT_STOP_EARLY_SEEDS = 100
_MAX_MATCHES = 100_000


def arena(
    game_id: GameArgument,
    out: Annotated[Path, typer.Option(help="The results folder. Use it again to resume.")],
    players: Annotated[
        str, typer.Option(help="Comma-separated, such as anthropic:MODEL,py:MODULE:FUNCTION,bot.")
    ] = "",
    config: Annotated[
        Path | None, typer.Option(help="A TOML file of named players, who all take part.")
    ] = None,
    suite: Annotated[
        str | None, typer.Option(help="Test one role against fixed bots, such as seeking.")
    ] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, max=_MAX_MATCHES, help="Total matches. Default: 12.")
    ] = None,
    seeds: Annotated[
        int | None, typer.Option(min=1, help="Play every line-up on this many seeds.")
    ] = None,
    stop_early: Annotated[
        bool, typer.Option("--stop-early", help="Stop once the winner is clear, or at 100 seeds.")
    ] = False,
    only_estimate: Annotated[
        bool, typer.Option("--estimate", help="Only print what all the matches would cost.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The first seed.")] = 1,
    seats: Annotated[
        int | None, typer.Option(help="Seats in each match. Default: the game's own.")
    ] = None,
    assignments: SetOption = None,
    anchors: Annotated[
        bool, typer.Option(help="Also enter bot and bot:random, as baselines.")
    ] = True,
    trajectories: Annotated[bool, typer.Option(help="Write trajectories.jsonl.")] = True,
    at_once: Annotated[int, typer.Option(min=1, max=64, help="Matches to play in parallel.")] = 4,
    max_dollars: Annotated[
        float, typer.Option(min=0.000001, help="The most to spend in total.")
    ] = 10,
    max_tokens: Annotated[
        int, typer.Option(min=1, help="The most tokens to use in total.")
    ] = 50_000_000,
    endpoints: model_options.Endpoints = None,
    seat_tokens: model_options.SeatTokens = model_options.DEFAULT_BUDGET.tokens,
    seat_dollars: model_options.SeatDollars = model_options.DEFAULT_BUDGET.dollars,
    model_timeout: model_options.ModelTimeout = RetryPolicy.timeout_s,
    model_backoff: model_options.ModelBackoff = RetryPolicy.backoff_s,
) -> None:
    """Play a tournament between models, your own agents and bots, and report who is better."""
    from fogline.agents.arena import folder
    from fogline.agents.arena.entrants import enter
    from fogline.agents.arena.estimate import estimate
    from fogline.agents.arena.stats.pairs import Scoring
    from fogline.agents.arena.stats.stopping import StoppingRule
    from fogline.agents.arena.tournament import Tournament
    from fogline.cli.arena_output import show_estimates

    game = find_game(game_id)
    if not game.rated:
        raise ValueError(f"{game.title} is not a rated game, so it has no arena.")
    settings = parse_assignments(game, assignments)
    configurations = read_config(config.expanduser()) if config else {}
    named = list(dict.fromkeys([*filter(None, split_names(players)), *configurations]))
    if not (players or config):
        raise ValueError("Name the players with --players, or in a file with --config.")
    providers = read_providers(os.environ, endpoints or ())
    entrants = enter(game, [*named, *(ANCHORS if anchors else ())], configurations, providers)
    plan = make_plan(game, settings, entrants.names, seats, seed, configurations, suite)
    total = _total_matches(matches, seeds, len(line_ups(plan)), stop_early=stop_early)
    cap, seat_budget = Budget(max_tokens, max_dollars), Budget(seat_tokens, seat_dollars)
    resource = folder.resource_for(out.expanduser(), game, plan)
    if only_estimate:
        planned = list(islice(scheduled_matches(plan), total))
        estimates = estimate(game, plan, entrants.models, planned, [], resource)
        show_estimates(estimates, total, cap, seat_budget, at_most=stop_early)
        return
    entrants.check_keys()
    asyncio.run(entrants.check_agents(model_timeout))
    scoring = Scoring.of(game, plan)
    # Wait for a verdict on an anchor bot only if there is no second player to compare with.
    awaited = named if len(named) > 1 else entrants.names[:2]
    defaults = game.parse_settings({}).model_dump(mode="json")

    with folder.open_folder(out.expanduser(), plan, defaults) as results_folder:
        results_folder.store_resource(resource)
        if stop_early:
            results_folder.await_verdict(awaited)
        tournament = Tournament(
            game=game,
            folder=results_folder,
            entrants=entrants,
            matches=total,
            at_once=at_once,
            cap=cap,
            seat_budget=seat_budget,
            retry_policy=RetryPolicy(model_timeout, model_backoff),
            rule=StoppingRule(scoring, awaited) if stop_early else None,
            record=trajectories,
        )
        unplayed = tournament.unplayed()
        played = results_folder.results.values()
        if estimates := estimate(game, plan, entrants.models, unplayed, played, resource):
            left = tournament.cap_left()
            show_estimates(estimates, len(unplayed), left, seat_budget, at_most=stop_early)
        _play_and_report(tournament, scoring, awaited)


def _total_matches(
    matches: int | None, seeds: int | None, matches_per_seed: int, *, stop_early: bool
) -> int:
    if matches and seeds:
        raise ValueError("Give either --matches or --seeds.")
    if seeds and seeds * matches_per_seed > _MAX_MATCHES:
        raise ValueError(
            f"{seeds:,} seeds of {matches_per_seed:,} matches are too many: "
            f"a tournament has {_MAX_MATCHES:,} matches at most."
        )
    if seeds or (stop_early and not matches):
        return min((seeds or _DEFAULT_STOP_EARLY_SEEDS) * matches_per_seed, _MAX_MATCHES)
    return matches or _DEFAULT_MATCHES


def _play_and_report(tournament: "Tournament", scoring: "Scoring", awaited: list[str]) -> None:
    from fogline.agents.arena.report import exports, page, standings
    from fogline.cli import arena_output

    game, results_folder = tournament.game, tournament.folder
    try:
        with arena_output.showing_progress(tournament) as on_result:
            asyncio.run(tournament.run(on_result))
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        report = standings.summarise(game.title, results_folder, scoring, tournament.rule)
        exports.write_report(
            results_folder,
            report,
            page.Legend.of(game, results_folder.plan, results_folder.resource),
        )
        if tournament.record:
            exports.write_trajectories(results_folder)
    arena_output.show_report(report, awaited, results_folder.path)
    arena_output.explain_stop(tournament)
