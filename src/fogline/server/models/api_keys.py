"""Whose key pays for a model's seat.

Permission to spend is given for one seat and one match, by whoever holds the key: the operator for
the server's keys, a host for their own. Becoming host of a room never inherits it.
"""

from collections.abc import Iterable
from typing import TypedDict

from fogline.agents.models.providers import Model, Provider, Providers, find_model, find_provider
from fogline.core import Refusal
from fogline.server.limits import only_for_operator
from fogline.server.persistence.room_record import Payer, SeatRecord


class Credentials(TypedDict):
    """What came with a request. Only a route makes one, so `operator` can be trusted."""

    keys: dict[str, str]
    operator: bool


NO_CREDENTIALS = Credentials(keys={}, operator=False)


def keys_in(providers: Providers, credentials: Credentials) -> dict[str, str]:
    named = ((find_provider(providers, name), key) for name, key in credentials["keys"].items())
    return {provider.name: key for provider, key in named if provider.takes_keys}


def payer_for(provider: Provider, *, has_key: bool, operator: bool) -> Payer:
    if has_key:
        return "host"
    if operator and provider.server_pays:
        return "server"
    if not provider.takes_keys:
        raise only_for_operator(f"use {provider.title}")
    if operator:
        other_way = "give the server one when you start it"
        hint = f"Send it in `keys`, or start the server with {provider.key_variable} set."
    else:
        other_way = "use the operator's link if the server has one"
        hint = "Send it in `keys`, or send the X-Operator-Key header."
    message = f"That model needs a key for {provider.title}. Bring your own, or {other_way}."
    raise Refusal("no_key", message, hint)


class ApiKeys:
    """Hosts' keys are held here, in memory, and go when the room leaves it."""

    def __init__(self, providers: Providers) -> None:
        self._providers = providers
        self._keys: dict[str, str] = {}
        self._owners: dict[str, set[str | None]] = {}

    def __bool__(self) -> bool:
        return bool(self._keys)

    def assign_payers(
        self, seats: Iterable[SeatRecord], person: str | None, credentials: Credentials
    ) -> None:
        """Find a payer for each model among these seats, or refuse and change nothing."""
        given = keys_in(self._providers, credentials)
        payers = []
        for seat in seats:
            if seat.model:
                provider = find_model(self._providers, seat.player).provider
                has_key = provider.name in given or person in self._owners.get(provider.name, ())
                payer = payer_for(provider, has_key=has_key, operator=credentials["operator"])
                payers.append((seat.model, payer))
        for model, payer in payers:
            model.payer = payer
        for name, key in given.items():
            if self._keys.get(name) != key:
                self._keys[name], self._owners[name] = key, set()
            self._owners[name].add(person)

    def same_person(self, known_as: str, also: str) -> None:
        for owners in self._owners.values():
            if known_as in owners:
                owners.add(also)

    def access(self, seat: SeatRecord) -> tuple[Model, str | None] | None:
        """The seat's model and the key to use, if whoever is to pay still can."""
        try:
            model = find_model(self._providers, seat.player)
        except Refusal:
            return None
        provider, payer = model.provider, seat.model and seat.model.payer
        if payer == "server" and provider.server_pays:
            return model, provider.key
        if payer == "host" and provider.name in self._keys:
            return model, self._keys[provider.name]
        return None
