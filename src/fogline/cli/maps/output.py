"""How the map commands print results and progress."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value)))


@contextmanager
def shown_progress() -> Iterator[Callable[[str, float], None]]:
    """Show a progress bar on a terminal. Otherwise print a line per stage, and per 10% within
    it."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Opening the feed", total=1)
            yield lambda stage, share: bar.update(task, description=escape(stage), completed=share)
        return
    said: set[tuple[str, int]] = set()

    def say(stage: str, share: float) -> None:
        if (step := (stage, int(share * 10))) not in said:
            said.add(step)
            print(f"{share:4.0%} {stage}", file=sys.stderr)

    yield say
