"""The `fogline` command. Each command imports its heavy parts late, so that all start quickly."""

import io
import sys
from typing import cast

import typer

from fogline.cli import arena, backup, check, maps, mcp, serve, simulate, watch
from fogline.core import Refusal

app = typer.Typer(
    help="Real-time games with hidden information, for people, bots and language models.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(simulate.simulate)
app.command()(check.check)
app.command()(arena.arena)
app.command()(watch.watch)
app.command()(mcp.mcp)
app.command()(backup.backup)
app.add_typer(maps.app, name="maps")


def main() -> None:
    # Windows redirects output in a legacy encoding, which lacks letters such as the ł of Wrocław.
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    try:
        app()
    except BrokenPipeError:
        sys.exit(1)
    except (Refusal, ValueError, OSError) as error:
        print(f"fogline: {error}", file=sys.stderr)
        sys.exit(2)
