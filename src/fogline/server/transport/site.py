"""The state of a running server that its routes need."""

import secrets
from dataclasses import dataclass, field

from fogline.server.config import Config
from fogline.server.limits import AddressLimit
from fogline.server.rooms.hub import Hub
from fogline.server.transport.addresses import Addresses
from fogline.storage.store import Store


@dataclass(frozen=True)
class Site:
    config: Config
    addresses: Addresses
    hub: Hub
    operator_key: str
    model_tests: AddressLimit = field(default_factory=lambda: AddressLimit(6, "tests of models"))
    previews: AddressLimit = field(default_factory=lambda: AddressLimit(120, "previews"))

    def is_operator(self, key: str | None) -> bool:
        given = (key or "").encode(errors="replace")
        return secrets.compare_digest(given, self.operator_key.encode())


def load_operator_key(store: Store) -> str:
    """Load the operator's key, creating it the first time, so that their link survives a
    restart."""
    store.add_document("server", "operator_key", secrets.token_urlsafe(18).encode())
    return (store.document("server", "operator_key") or b"").decode()
