"""Decides whose API key pays for a model's seat.

The key's owner authorizes spending for one seat and one match: the operator for the server's keys,
a host for their own. Someone who later becomes the host does not inherit that permission.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypedDict

from fogline.agents.models.providers import Model, Provider, Providers, find_model, find_provider
from fogline.core import Refusal
from fogline.server.limits import only_for_operator
from fogline.server.persistence.room_record import Payer, SeatRecord


class Credentials(TypedDict):
    """The keys that came with a request. Only routes build this, so `operator` can be trusted."""

    keys: dict[str, str]
    operator: bool


NO_CREDENTIALS = Credentials(keys={}, operator=False)


@dataclass(frozen=True)
class Access:
    model: Model
    key: str | None = field(repr=False)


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
    """Hosts' API keys. They are kept only in memory, and are lost when the room is unloaded.

    A `lender` is the host who supplied a key, as a `RoomRecord.identity`. Each lender has at most
    one key per provider, which pays only for the models that this lender seated.
    """

    def __init__(self, providers: Providers) -> None:
        self._providers = providers
        self._keys: dict[tuple[str, str], str] = {}
        """Keys by (lender, provider name)."""
        self._rejected: set[tuple[str, str]] = set()
        """Keys that the provider rejected. A browser that resends one changes nothing."""

    def __bool__(self) -> bool:
        return bool(self._keys)

    def key_for(self, lender: str, provider: Provider) -> str | None:
        slot = lender, provider.name
        return None if slot in self._rejected else self._keys.get(slot)

    def mark_rejected(self, lender: str, provider: Provider) -> None:
        """Stop using this key until the lender sends another, or seats a model with this one."""
        self._rejected.add((lender, provider.name))

    def assign_payers(
        self, seats: Iterable[SeatRecord], lender: str, credentials: Credentials
    ) -> None:
        """Find a payer for each model among these seats, or refuse and change nothing."""
        given = keys_in(self._providers, credentials)
        payers = []
        for seat in seats:
            if seat.model:
                provider = find_model(self._providers, seat.player).provider
                has_key = provider.name in given or bool(self.key_for(lender, provider))
                payer = payer_for(provider, has_key=has_key, operator=credentials["operator"])
                payers.append((seat.model, payer))
        for model, payer in payers:
            model.payer, model.lender = payer, lender
        for name, key in given.items():
            if payers or self._keys.get((lender, name)) != key:
                self._rejected.discard((lender, name))
            self._keys[lender, name] = key

    def restore(self, seats: Iterable[SeatRecord], lender: str, credentials: Credentials) -> None:
        """Accept keys that a host has resent. If the host seated no model of a key's provider, the
        key pays for the seats whose original lender's key is missing."""
        self.assign_payers([], lender, credentials)
        paid = [(s.model, self._model_of(s)) for s in seats if s.model and s.model.payer == "host"]
        for name in keys_in(self._providers, credentials):
            records = [record for record, model in paid if model and model.provider.name == name]
            if not any(record.lender == lender for record in records):
                for record in records:
                    if (record.lender, name) not in self._keys:
                        record.lender = lender

    def forget(self, credentials: Credentials) -> None:
        """Delete exactly these keys, whoever supplied them."""
        for name, key in keys_in(self._providers, credentials).items():
            self._keys = {
                (lender, provider): held
                for (lender, provider), held in self._keys.items()
                if not (provider == name and secrets.compare_digest(held, key))
            }

    def access(self, seat: SeatRecord) -> Access | None:
        """Return the seat's model and its key, or None if the payer's key is not available."""
        if seat.model is None or (model := self._model_of(seat)) is None:
            return None
        model = replace(model, options=seat.model.options)
        if seat.model.payer == "server" and model.provider.server_pays:
            return Access(model, model.provider.key)
        if seat.model.payer == "host" and (key := self.key_for(seat.model.lender, model.provider)):
            return Access(model, key)
        return None

    def _model_of(self, seat: SeatRecord) -> Model | None:
        """Return None if the server was restarted without the model's endpoint."""
        try:
            return find_model(self._providers, seat.player)
        except Refusal:
            return None
