"""Starts and stops a server."""

import asyncio
import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

import uvicorn

from fogline.server.config import Config
from fogline.server.persistence.resource_backfill import backfill_resources
from fogline.server.retention import remove_old_rooms
from fogline.server.rooms.hub import Hub
from fogline.server.transport.addresses import Addresses
from fogline.server.transport.http.app import make_app
from fogline.server.transport.http.connection import BoundedHttp
from fogline.server.transport.site import Site, load_operator_key
from fogline.server.transport.socket_session import SocketSession
from fogline.server.transport.websocket import socket_protocol
from fogline.storage.opening import NEEDS_EXTRA, open_database
from fogline.storage.store import Store


def serve(config: Config, on_ready: Callable[[Site], None]) -> None:
    """Blocks until the server is told to stop, and all its rooms are saved."""
    # Games and their subprocesses find the data folder there.
    os.environ["FOGLINE_DATA"] = str(config.data)
    # The event loop gets its turn sooner while a bot thinks in another thread.
    sys.setswitchinterval(0.001)
    # Rooms make few reference cycles, and looking for them often would stall every room.
    gc.set_threshold(10_000, 10, 100)
    # uvicorn raises the signal again after its shutdown. By default that would end the process
    # there and then, with the database still open.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _allow_many_sockets()
    with (
        _listen(config.host, config.port) as listener,
        closing(open_database(config.data, config.database)) as database,
    ):
        config = replace(config, port=listener.getsockname()[1])
        with asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(_serve(config, Store(database), listener, on_ready))


def _allow_many_sockets() -> None:
    """The usual limit of 256 or 1,024 open files is less than one school's tablets."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
                return


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # The links that are printed for "::" have IPv4 addresses.
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. Stop what is using it, or choose another --port."
            )
            raise OSError(message) from None
        raise OSError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, site: Site, on_ready: Callable[[Site], None]
    ) -> None:
        super().__init__(config)
        self._site = site
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()
        if self.started:
            self._on_ready(self._site)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since it ends the calls of `wait` that uvicorn would wait for.
        await self._site.hub.close()
        await super().shutdown(sockets)


async def _open_hub(config: Config, store: Store) -> Hub:
    if not config.database:
        return Hub(config, store, SocketSession)
    try:
        from fogline.server.cluster.node import Node
    except ImportError:
        raise ValueError(f"--database {NEEDS_EXTRA}") from None
    node = Node(config, store, SocketSession)
    await node.open()
    return node


async def _serve(
    config: Config, store: Store, listener: socket.socket, on_ready: Callable[[Site], None]
) -> None:
    operator_key = config.operator_key or load_operator_key(store)
    site = Site(config, Addresses(config), await _open_hub(config, store), operator_key)
    await asyncio.to_thread(backfill_resources, store)
    retention = asyncio.create_task(remove_old_rooms(site.hub, config.keep_days))
    options = uvicorn.Config(
        make_app(site),
        http=BoundedHttp,
        ws=socket_protocol(site.hub, site.addresses),
        log_config=None,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_keep_alive=75,
    )
    await _Server(options, site, on_ready).serve([listener])
    retention.cancel()
