"""`fogline serve`. Each option is also a `FOGLINE_*` environment variable."""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from fogline.agents.models.providers import read_providers
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.cli import model_options
from fogline.core.registry import find_game, game_ids
from fogline.rail.library import data_folder
from fogline.server.config import Config
from fogline.server.logs import set_up_logging

if TYPE_CHECKING:
    from fogline.server.transport.site import Site


def _option(name: str, explanation: str, **more: Any) -> Any:
    variable = f"FOGLINE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=explanation, envvar=variable, **more)


def _limit(name: str, explanation: str) -> Any:
    return _option(name, explanation, min=0.01, rich_help_panel="Limits")


def _count(name: str, explanation: str) -> Any:
    return _option(name, explanation, min=1, rich_help_panel="Limits")


def serve(
    host: Annotated[str, _option("host", "0.0.0.0 lets other devices join.")] = Config.host,
    port: Annotated[int, _option("port", "0 takes any free one.", min=0, max=65535)] = Config.port,
    data: Annotated[Path | None, _option("data", "Default: your user data folder.")] = None,
    no_browser: Annotated[bool, _option("no-browser", "Only print the link.")] = False,
    public_url: Annotated[
        str | None, _option("public-url", "The address that players use, behind a proxy.")
    ] = None,
    database: Annotated[
        str | None, _option("database", "A postgresql:// URL. Default: SQLite.")
    ] = None,
    redis: Annotated[str | None, _option("redis", "A redis:// URL, for several nodes.")] = None,
    keep_days: Annotated[
        float | None,
        _option("keep-days", "Remove rooms unused for this long, with their replays.", min=0),
    ] = None,
    json_logs: Annotated[bool, _option("json-logs", "Log lines of JSON.")] = False,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "Proxies whose X-Forwarded-For header is trusted.")
    ] = Config.trusted_proxies,
    operator_key: Annotated[
        str | None, _option("operator-key", "Default: one is generated and stored.")
    ] = None,
    calls_per_second: Annotated[
        float, _limit("calls-per-second", "By one seat; five times that in a burst.")
    ] = Config.calls_per_second,
    rooms_per_minute: Annotated[
        float, _limit("rooms-per-minute", "From one address; five times that in a burst.")
    ] = Config.rooms_per_minute,
    wrong_codes_per_minute: Annotated[
        float, _limit("wrong-codes-per-minute", "From one address; five times that in a burst.")
    ] = Config.wrong_codes_per_minute,
    max_matches: Annotated[
        int, _count("max-matches", "Running at once. Paused ones do not count.")
    ] = Config.max_matches,
    matches_per_address: Annotated[
        int, _count("matches-per-address", "Running at once for one address.")
    ] = Config.matches_per_address,
    sockets_per_address: Annotated[
        int, _count("sockets-per-address", "WebSockets open at once from one address.")
    ] = Config.sockets_per_address,
    unattended_cpu: Annotated[
        float, _limit("unattended-cpu", "The share of a core for all matches with no person.")
    ] = Config.unattended_cpu,
    bot_seconds: Annotated[
        float, _limit("bot-seconds", "For one turn of a bot. Past it, the match is stopped.")
    ] = Config.bot_seconds,
    quiet_seconds: Annotated[
        float, _limit("quiet-seconds", "Until a player with no socket counts as gone; 90 at most.")
    ] = Config.quiet_seconds,
    silent_seconds: Annotated[
        float, _limit("silent-seconds", "Until a bot plays a silent seat in lockstep.")
    ] = Config.silent_seconds,
    idle_seconds: Annotated[
        float, _limit("idle-seconds", "Until an unused room leaves memory.")
    ] = Config.idle_seconds,
    endpoints: model_options.Endpoints = None,
    seat_tokens: model_options.SeatTokens = model_options.DEFAULT_BUDGET.tokens,
    seat_dollars: model_options.SeatDollars = model_options.DEFAULT_BUDGET.dollars,
    model_timeout: model_options.ModelTimeout = RetryPolicy.timeout_s,
    model_backoff: model_options.ModelBackoff = RetryPolicy.backoff_s,
) -> None:
    """Serve the games on one port, and print the link."""
    from fogline.server import main

    if redis and not database:
        raise ValueError(
            "--redis is for several nodes, which also need --database postgresql://..."
        )
    config = Config(
        data=(data or data_folder()).expanduser().resolve(),
        host=host,
        port=port,
        public_url=_checked_url(public_url),
        database=database,
        redis=redis,
        keep_days=keep_days,
        trusted_proxies=trusted_proxies,
        operator_key=operator_key,
        calls_per_second=calls_per_second,
        rooms_per_minute=rooms_per_minute,
        wrong_codes_per_minute=wrong_codes_per_minute,
        max_matches=max_matches,
        matches_per_address=matches_per_address,
        sockets_per_address=sockets_per_address,
        unattended_cpu=unattended_cpu,
        bot_seconds=bot_seconds,
        quiet_seconds=quiet_seconds,
        silent_seconds=silent_seconds,
        idle_seconds=idle_seconds,
        providers=read_providers(os.environ, endpoints or ()),
        budget=Budget(seat_tokens, seat_dollars),
        retry_policy=RetryPolicy(model_timeout, model_backoff),
    )
    set_up_logging(as_json=json_logs)
    main.serve(config, lambda site: _announce(site, open_browser=not no_browser))


def _checked_url(url: str | None) -> str | None:
    if not url:
        return None
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise ValueError(f"--public-url must be like https://play.example.org, with no path: {url}")
    return f"{parts.scheme}://{parts.netloc}"


def _announce(site: "Site", *, open_browser: bool) -> None:
    link = f"{site.addresses.local_url()}/#operator={site.operator_key}"
    join_url, reachable = site.addresses.join_url()
    remedy = (
        "this machine's address as --public-url" if site.config.public_url else "--host 0.0.0.0"
    )
    friends = join_url if reachable else f"start with {remedy} to let other devices in"
    print(f"Fogline is running: {link}")
    print("  That link makes you the operator, so keep it to yourself.")
    print(f"  For friends: {friends}")
    print(f"  Data: {site.config.data}", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        threading.Thread(target=_prepare_games, daemon=True).start()


def _prepare_games() -> None:
    """Warm up each game in the background. After an install, one may have code to compile."""
    for game_id in game_ids():
        # A game that can't be prepared says why when somebody asks for a room.
        with suppress(Exception):
            game = find_game(game_id)
            game.load_for(game.parse_settings({}))
