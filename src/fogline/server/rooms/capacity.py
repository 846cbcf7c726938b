"""Limits how many matches run at once, in total and per address. Paused ones do not count."""

from fogline.core import Refusal
from fogline.server.config import Config
from fogline.server.limits import AddressCount


class RunningMatches:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._addresses: dict[object, str] = {}
        """For each room, the address of the request that started or resumed its match."""
        self._counts = AddressCount(config.matches_per_address)

    def __len__(self) -> int:
        return len(self._addresses)

    def check(self, address: str) -> None:
        """Raise a refusal if this address cannot run another match now."""
        if refusal := self._refusal(address):
            raise refusal.copy()

    def admit(self, room: object, address: str) -> bool:
        if room not in self._addresses and not self._refusal(address):
            self._addresses[room] = address
            self._counts.add(address)
        return room in self._addresses

    def release(self, room: object) -> None:
        if (address := self._addresses.pop(room, None)) is not None:
            self._counts.remove(address)

    def _refusal(self, address: str) -> Refusal | None:
        config = self._config
        if len(self._addresses) >= config.max_matches:
            message = "This server is full: it cannot run another match now. Try again later."
            return Refusal("server_full", message, "Its operator can raise --max-matches.")
        if self._counts.is_full(address):
            message = (
                f"Your address has as many running matches as it may ({config.matches_per_address})"
                ". Finish or pause one first."
            )
            hint = "The server's operator can raise --matches-per-address."
            return Refusal("too_many_matches", message, hint)
        return None
