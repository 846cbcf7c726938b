"""`fogline maps import`: one map from feeds on disk or on the web."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from fogline.cli.maps.output import AsJson, print_json, shown_progress


def import_(
    feeds: Annotated[
        list[str],
        typer.Argument(
            metavar="FEED...",
            help="GTFS zips, folders, or http(s) addresses of zips of up to 2 GB.",
        ),
    ],
    name: Annotated[str, typer.Option(help="The map's name.")],
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help="Replace the map of that name. Matches under way and replays keep the old one.",
        ),
    ] = False,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="The service day. Default: a typical weekday."),
    ] = None,
    modes: Annotated[
        str | None,
        typer.Option(
            help="Some of rail,metro,tram,bus,ferry, or all. Default: what most people ride. "
            "That is what runs on rails, or everything if that is a small part of the network."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make one map from one day of one or more GTFS feeds."""
    from fogline.cli.maps.download import download, parse_url
    from fogline.rail.gtfs import import_feeds, parse_modes
    from fogline.rail.gtfs.importer import MAX_FEEDS
    from fogline.rail.gtfs.user_input import parse_day

    # A mistake in any argument is reported before the first download, which may take minutes.
    _check_name(name, replace=replace)
    day = None if date is None else parse_day(date)
    if modes is not None:
        parse_modes(modes)
    if len(feeds) > MAX_FEEDS:
        raise ValueError(f"Give up to {MAX_FEEDS} feeds, not {len(feeds)}.")
    sources = [parse_url(feed) or _existing_path(feed) for feed in feeds]
    with TemporaryDirectory(prefix="fogline-") as downloads, shown_progress() as progress:
        paths = [
            source if isinstance(source, Path) else download(source, Path(downloads), progress)
            for source in sources
        ]
        summary = import_feeds(paths, name, day, modes, progress, replace=replace)
    if as_json:
        print_json(summary)
    else:
        print("\n".join(summary.lines()))


def _check_name(name: str, *, replace: bool) -> None:
    from fogline.rail import builtin, library

    if not replace and name in library.map_names() and name not in builtin.TITLES:
        raise ValueError(
            f"There is already a map called {name!r}. Choose another name, or add --replace."
        )
    library.check_new_name(name, replace=replace)


def _existing_path(feed: str) -> Path:
    path = Path(feed).expanduser()
    if not path.exists():
        # An address that was typed without its scheme may hold a key in its query.
        shown, query, _ = feed.partition("?")
        hint = " An address starts with https:// or http://." if query else ""
        raise ValueError(f"There is no file or folder {shown}.{hint}")
    return path
