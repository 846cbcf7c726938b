"""The basic type aliases that the whole contract uses."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""Dicts with string keys, lists, strings, finite numbers, booleans and None."""

Seat: TypeAlias = int
"""A player's position in a match, counted from 0."""

Time: TypeAlias = float
"""Game time, in the game's own unit."""

View: TypeAlias = Mapping[str, Any]
"""What a seat sees: a JSON object that must not be mutated after it is returned."""
