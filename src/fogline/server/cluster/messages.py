"""The messages that nodes exchange over Redis. They are never stored."""

from typing import TypeAlias

import msgspec

from fogline.server.rooms.hub import Request


class _Message(msgspec.Struct, array_like=True, tag=True):
    id: int
    """The forwarding node's id for the request or socket."""


class Ask(_Message):
    request: Request


class Open(_Message):
    """A socket on the forwarding node wants to join a room. The reply is an `Answer`."""

    code: str | None
    token: str | None
    address: str


class Answer(_Message):
    result: bytes = b"null"
    refusal: tuple[str, str] | None = None
    """The refusal's code and message."""
    hint: str = ""
    """The refusal's hint. It is a separate field so that nodes of earlier releases can ignore
    it."""


class NotHere(_Message):
    """The receiving node does not run the room, and has ignored the request."""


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
