"""`fogline backup`."""

import shutil
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from fogline.cli.terminal import progress_bar


def backup(
    destination: Annotated[
        str, typer.Argument(help="A new folder, or an empty postgresql:// database.")
    ],
    data: Annotated[Path | None, typer.Option(help="The server's data folder.")] = None,
    database: Annotated[
        str | None,
        typer.Option(envvar="FOGLINE_DATABASE", help="The server's PostgreSQL, if it has one."),
    ] = None,
) -> None:
    """Copy a server's data, even while it runs. A server can be started on the copy."""
    from fogline.rail.library import data_folder
    from fogline.server.cluster.shared_maps import SharedMaps
    from fogline.storage.copying import copy_data
    from fogline.storage.opening import open_database
    from fogline.storage.store import Store

    folder = (data or data_folder()).expanduser()
    url, copy = (
        (destination, folder) if "://" in destination else (None, Path(destination).expanduser())
    )
    if url is None and copy.exists() and (copy.is_file() or any(copy.iterdir())):
        raise ValueError(f"{copy} is not empty. Choose a new folder.")
    with (
        closing(open_database(folder, database, read_only=True)) as source,
        closing(open_database(copy, url)) as target,
        progress_bar() as progress,
    ):
        task = progress.add_task("Copying", total=None)
        copy_data(
            source,
            target,
            lambda table, rows: progress.update(task, advance=rows, description=table),
        )
        if url is None:
            _copy_maps(folder, copy)
        if url or database:
            SharedMaps(Store(target), copy).sync()
    option = "--database URL" if url else f'--data "{copy}"'
    print(f"Copied. To use the copy, start the server with {option}")


def _copy_maps(data: Path, copy: Path) -> None:
    """Copy the imported map files. The maps that matches were played on are in the database."""
    from fogline.rail.library import maps_folder, maps_lock

    if maps_folder(data).is_dir():
        with maps_lock(data):
            drafts = shutil.ignore_patterns(".draft-*")
            shutil.copytree(maps_folder(data), maps_folder(copy), ignore=drafts)
