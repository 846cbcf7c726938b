"""`fogline watch`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from fogline.agents.arena.report.watch_page import WATCH_PORT


def watch(
    folder: Annotated[Path, typer.Argument(help="An arena's --out folder.")],
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 picks any free port.")
    ] = WATCH_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
) -> None:
    """Show an arena's report in the browser, with a player for its replays."""
    from fogline.server.transport.http.arena_viewer import serve_folder

    folder = folder.expanduser().resolve()
    if not (folder / "report.json").is_file():
        raise ValueError(f"{folder} has no report.json. Give an arena's --out folder.")

    def announce(url: str) -> None:
        print(f"The report and its replays are at {url}. Stop with Ctrl-C.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    serve_folder(folder, port, announce)
