"""`fogline check`."""

from typing import Annotated

import typer

from fogline.core.checks.conformance import check_game
from fogline.core.registry import find_game, game_ids


def check(
    game_id: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Default: all.")] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Matches for each set of settings.")] = 2,
) -> None:
    """Play test matches to check that games follow the `Game` contract."""
    failed = False
    for game in map(find_game, [game_id] if game_id else game_ids()):
        print(game.title, flush=True)
        for finding in check_game(game, range(1, seeds + 1)):
            failed |= finding.fault is not None
            verdict = f"FAIL {finding.check}: {finding.fault}" if finding.fault else None
            print(f"  {verdict or 'ok   ' + finding.check}", flush=True)
        if game.disguise is None:
            print(
                "  note: the game defines no disguise, so leaks of secrets were not tested",
                flush=True,
            )
    raise typer.Exit(int(failed))
