"""What nodes say to each other. Nothing of it is stored."""

from typing import TypeAlias

import msgspec

from fogline.server.rooms.hub import Request


class _Message(msgspec.Struct, array_like=True, tag=True):
    id: int
    """The asking node's number for a request or a socket."""


class Ask(_Message):
    request: Request


class Open(_Message):
    """A socket at the asking node wants to join a room. It is answered like an `Ask`."""

    code: str | None
    token: str | None
    address: str


class Answer(_Message):
    result: bytes = b"null"
    refusal: tuple[str, str] | None = None
    """Its code and message."""
    hint: str = ""
    """The refusal's hint. It stands apart, so that a node of an earlier release can ignore it."""


class NotHere(_Message):
    """The room is not run by this node, which has done nothing about it."""


class FromClient(_Message):
    data: bytes


class ToClient(_Message):
    data: bytes


class ClientGone(_Message):
    pass


class CloseClient(_Message):
    code: int


ToOwner: TypeAlias = Ask | Open | FromClient | ClientGone
ToForwarder: TypeAlias = Answer | NotHere | ToClient | CloseClient
Message: TypeAlias = ToOwner | ToForwarder
