"""`fogline simulate`."""

from typing import Annotated, Any

import msgspec
import typer

from fogline.cli.terminal import (
    GameArgument,
    SetOption,
    parse_assignments,
    progress_bar,
    split_names,
)
from fogline.core import Json, Match
from fogline.core.play.playout import bot_match, default_bots, play_out
from fogline.core.registry import find_game


def simulate(
    game_id: GameArgument,
    seed: Annotated[int, typer.Option(help="The first match's seed.")] = 1,
    matches: Annotated[int, typer.Option(min=1, help="Matches to play, on consecutive seeds.")] = 1,
    seats: Annotated[
        str | None, typer.Option(help="Each seat's bot, such as bot,bot:random,bot.")
    ] = None,
    assignments: SetOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each match as a line of JSON.")
    ] = False,
) -> None:
    """Play matches between bots, with no server."""
    game = find_game(game_id)
    settings = parse_assignments(game, assignments)
    bots = split_names(seats) if seats is not None else default_bots(game, settings)
    with progress_bar() as progress:
        for each in progress.track(range(seed, seed + matches), description=game.title):
            report = _report(play_out(bot_match(game, bots, each, settings)).match, each)
            print(msgspec.json.encode(report).decode() if as_json else _line(report), flush=True)


def _report(match: Match[Any], seed: int) -> Json:
    outcome = match.outcome
    assert outcome
    results = zip(match.players, outcome.scores, outcome.ranks, strict=True)
    seats = [{"player": who.kind, "score": score, "rank": rank} for who, score, rank in results]
    return {"seed": seed, "digest": match.digest(), "seats": seats, "details": outcome.details}


def _line(report: Json) -> str:
    seats = (f"{seat['player']} {seat['score']:g} (#{seat['rank']})" for seat in report["seats"])
    return f"seed {report['seed']}: {', '.join(seats)}"
