"""Host and Origin checks, the client's address behind proxies, and the address for joining."""

import ipaddress
import socket
from urllib.parse import urlsplit

import psutil

from fogline.core import Refusal
from fogline.core.contract.refusal import quoted
from fogline.server.config import Config

_EVERYWHERE = ("0.0.0.0", "::", "")
# How the names of interfaces to containers, virtual machines and VPNs begin.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("tun", "utun", "wg", "tailscale", "zerotier", "bluetooth"),
)


class Addresses:
    def __init__(self, config: Config) -> None:
        self._config = config
        public = urlsplit(config.public_url or "")
        machine = socket.gethostname().lower()
        self._public_origin = f"{public.scheme}://{public.netloc}".lower()
        self._names = {"localhost", config.host.lower(), machine, f"{machine}.local"}
        self._names |= {public.hostname} if public.hostname else set()
        proxies = filter(None, (part.strip() for part in config.trusted_proxies.split(",")))
        try:
            self._proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in proxies]
        except ValueError as error:
            raise ValueError(f"--trusted-proxies: {error}.") from None

    def check(self, host: str | None, origin: str | None) -> None:
        """Refuse requests from other sites' pages, including those that use DNS rebinding."""
        name = _host_name(host or "")
        if name not in self._names and _ip(name) is None:
            message = f"This server does not answer to {quoted(name)}."
            raise Refusal("wrong_host", message, "Start it with --public-url.")
        own = self._public_origin, f"http://{host}".lower(), f"https://{host}".lower()
        if origin is not None and origin.lower() not in own:
            raise Refusal("wrong_origin", f"Pages at {quoted(origin)} may not use this server.")

    def client(self, peer: str, forwarded_for: str | None) -> str:
        """The client's address for rate limits: the last hop that is not a trusted proxy."""
        hops = [hop.strip() for hop in forwarded_for.split(",")] if forwarded_for else []
        address = _ip(peer)
        while hops and address and any(address in proxy for proxy in self._proxies):
            address = _ip(hops.pop())
        if address and address.version == 6:
            # One household or phone holds a whole /64.
            return str(ipaddress.ip_network((address, 64), strict=False))
        return str(address or peer)

    def local_url(self) -> str:
        host = self._config.host
        return self._config.public_url or self._url("127.0.0.1" if host in _EVERYWHERE else host)

    def join_url(self) -> tuple[str, bool]:
        """The address for other devices, and whether they can reach it."""
        url = self.local_url()
        use_own_address = not self._config.public_url and self._config.host in _EVERYWHERE
        if use_own_address and (address := _home_network_address()):
            url = self._url(address)
        return url, not _is_loopback(urlsplit(url).hostname or "")

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._config.port}"


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_loopback(host: str) -> bool:
    address = _ip(host)
    return address.is_loopback if address else host == "localhost"


def _home_network_address() -> str | None:
    """This machine's likeliest LAN address. It is read from the interfaces; no packet is sent."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None
