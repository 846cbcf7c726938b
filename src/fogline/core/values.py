"""The few types that every part of the contract speaks in."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""Dicts with string keys, lists, strings, finite numbers, booleans and None."""

Seat: TypeAlias = int
"""A place at the table, counted from 0."""

Time: TypeAlias = float
"""Game time, in the game's own unit."""

View: TypeAlias = Mapping[str, Any]
"""What a seat sees: a JSON object that is never changed once it has been handed out."""
