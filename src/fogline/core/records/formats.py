"""Versioned JSON formats for stored data, with migrations from each older version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from fogline.core.contract.values import Json

T = TypeVar("T")


class Unreadable(ValueError):
    """Stored data is damaged, or comes from a newer Fogline. It must not be overwritten.

    As in a `Refusal`, the message is for a person. The hint is the decoder's own error.
    """

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message} {hint}".rstrip())
        self.message = message
        self.hint = hint


class _Versioned(msgspec.Struct):
    version: int


@dataclass(frozen=True)
class Format:
    """A versioned format. `name` appears in error messages, and `version` is the current one."""

    name: str
    version: int
    migrations: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)
    """`migrations[n]` turns the JSON of version `n` into that of version `n + 1`."""

    def decode(self, data: bytes, kind: type[T], version: int | None = None) -> T:
        """Migrate stored JSON and decode it as `kind`, or raise `Unreadable`.

        `version` is the version that it was stored in. By default it is read from the JSON's own
        `version` field.
        """
        try:
            if version is None:
                version = msgspec.json.decode(data, type=_Versioned).version
            if version > self.version:
                raise Unreadable(
                    f"This {self.name} has format version {version}, from a newer Fogline; "
                    f"this one reads up to version {self.version}. Upgrade to open it."
                )
            for step in range(version, self.version):
                if step not in self.migrations:
                    raise Unreadable(f"This {self.name} has the unknown format version {step}.")
                data = msgspec.json.encode(self.migrations[step](msgspec.json.decode(data)))
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Unreadable(f"This {self.name} is damaged.", f"{error}.") from error
