"""`fogline arena`."""

import asyncio
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from fogline.agents.arena.schedule import ANCHORS, Plan
from fogline.agents.models.providers import Model, Providers, find_model, is_model, read_providers
from fogline.agents.models.retries import Patience
from fogline.agents.models.usage import Budget, Usage
from fogline.cli import model_options
from fogline.cli.terminal import (
    GameArgument,
    SetOption,
    parse_assignments,
    progress_bar,
    split_names,
)
from fogline.core.game import AnyGame
from fogline.core.registry import find_game

if TYPE_CHECKING:
    from fogline.agents.arena.folder import MatchResult
    from fogline.agents.arena.standings import Report
    from fogline.agents.arena.tournament import Tournament

_INTERRUPTED = 130


def arena(
    game_id: GameArgument,
    players: Annotated[str, typer.Option(help="Such as anthropic:MODEL,openai:MODEL,bot.")],
    out: Annotated[Path, typer.Option(help="The folder. Give it again to carry on.")],
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="How many in all.")] = 12,
    seed: Annotated[int, typer.Option(help="The first seed.")] = 1,
    seats: Annotated[int | None, typer.Option(help="Default: the game's usual number.")] = None,
    assignments: SetOption = None,
    anchors: Annotated[bool, typer.Option(help="Enter bot and bot:random too.")] = True,
    at_once: Annotated[int, typer.Option(min=1, max=64, help="Matches side by side.")] = 4,
    max_dollars: Annotated[float, typer.Option(min=0.000001, help="The cap on spending.")] = 10,
    max_tokens: Annotated[int, typer.Option(min=1, help="The same, in tokens.")] = 50_000_000,
    endpoints: model_options.Endpoints = None,
    seat_tokens: model_options.SeatTokens = model_options.USUAL_BUDGET.tokens,
    seat_dollars: model_options.SeatDollars = model_options.USUAL_BUDGET.dollars,
    model_timeout: model_options.ModelTimeout = Patience.timeout_s,
    model_backoff: model_options.ModelBackoff = Patience.backoff_s,
) -> None:
    """Play a tournament between models and bots, and write a report with ratings."""
    from fogline.agents.arena import exports, folder, standings
    from fogline.agents.arena.tournament import Tournament

    game = find_game(game_id)
    if not game.rated:
        raise ValueError(f"{game.title} is not a rated game, so it has no arena.")
    settings = game.parse_settings(parse_assignments(game, assignments))
    entered = [*filter(None, split_names(players)), *(ANCHORS if anchors else ())]
    names, models = _entrants(game, entered, read_providers(os.environ, endpoints or ()))
    seats = len(game.seating.default(settings)) if seats is None else seats
    game.check_seat_count(seats, settings)
    game.prepare(settings)
    plan = Plan(game.id, settings.model_dump(mode="json"), names, seats, seed)
    defaults = game.parse_settings({}).model_dump(mode="json")
    with folder.opened(out.expanduser(), plan, defaults) as kept:
        tournament = Tournament(
            game=game,
            folder=kept,
            models=models,
            matches=matches,
            at_once=at_once,
            cap=Budget(max_tokens, max_dollars),
            seat_budget=Budget(seat_tokens, seat_dollars),
            patience=Patience(model_timeout, model_backoff),
        )
        try:
            _play(tournament)
        finally:
            report = standings.summarise(game.title, kept)
            exports.write_report(kept, report)
        _show(report)
        print(f"Report: {kept.path / 'report.html'}")
        _explain_stop(tournament)


def _entrants(
    game: AnyGame, entered: list[str], providers: Providers
) -> tuple[list[str], dict[str, Model]]:
    models = {player: find_model(providers, player) for player in entered if is_model(player)}
    for player, model in models.items():
        if not model.provider.server_pays:
            raise ValueError(f"{player} needs a key. Set {model.provider.key_variable}.")
    names = list(dict.fromkeys(entered))
    for name in names:
        if name not in models:
            game.bot_named(name)
    if len(names) < 2:
        raise ValueError("A tournament needs two different players or more.")
    return names, models


def _play(tournament: "Tournament") -> None:
    total, title = tournament.matches, tournament.game.title
    done = total - len(tournament.unplayed())
    with progress_bar() as progress:
        task = progress.add_task(title, total=total, completed=done)

        def on_result(result: "MatchResult") -> None:
            spent = sum(tournament.folder.spent.values(), Usage())
            so_far = f", {spent.tokens:,} tokens, ${spent.dollars:.2f}" if spent.requests else ""
            progress.update(task, advance=1, description=title + so_far)
            if progress.disable:
                played = progress.tasks[0].completed
                print(f"{played:.0f} of {total} matches{so_far}", file=sys.stderr)
            for seat in result.seats:
                if seat.stand_in:
                    why = f"a bot stepped in for {seat.player}. {seat.stand_in}"
                    print(f"Match {result.number} does not count: {why}", file=sys.stderr)

        try:
            asyncio.run(tournament.run(on_result))
        except KeyboardInterrupt:
            print("Stopped. Run the same command to carry on.", file=sys.stderr)
            raise typer.Exit(_INTERRUPTED) from None


def _show(report: "Report") -> None:
    from fogline.agents.arena.page import cost

    figures = (Column(name, justify="right") for name in ("Rating", "Seats", "First", "Cost"))
    table = Table(Column("Player", overflow="fold"), *figures, box=None)
    for each in report.players:
        rating = f"{each.rating.value:.0f} ± {each.rating.margin:.0f}" if each.rating else "none"
        spent = cost(each.usage) if each.usage else ""
        table.add_row(each.player, rating, str(each.seats), str(each.wins), spent)
    Console(markup=False, emoji=False).print(table)


def _explain_stop(tournament: "Tournament") -> None:
    if left := len(tournament.unplayed()):
        print(
            f"fogline: The cap of {tournament.cap_reached()} is spent, with {left} of "
            f"{tournament.matches} matches left. Raise --max-dollars or --max-tokens to carry on.",
            file=sys.stderr,
        )
        raise typer.Exit(1)
