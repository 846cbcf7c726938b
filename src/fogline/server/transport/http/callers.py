"""FastAPI dependencies that identify the caller of a route."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from fogline.core import Json, Refusal
from fogline.server.rooms import hub
from fogline.server.transport.site import Site

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@dataclass(frozen=True)
class Caller:
    site: Site
    address: str
    token: str | None

    async def dispatch(self, operation: str, code: str | None, /, **body: Json) -> Json:
        return await self.site.hub.dispatch(
            hub.Request(operation, code, self.token, body, self.address)
        )


def caller_of(request: Request, token: str | None) -> Caller:
    site: Site = request.app.state.site
    peer = request.client.host if request.client else ""
    return Caller(site, site.addresses.client(peer, request.headers.get("x-forwarded-for")), token)


async def _anybody(request: Request) -> Caller:
    return caller_of(request, None)


async def _with_optional_token(request: Request, credentials: _Credentials) -> Caller:
    return caller_of(request, credentials.credentials if credentials else None)


async def _with_token(request: Request, credentials: _Credentials) -> Caller:
    if credentials is None:
        hint = "Send your token as 'Authorization: Bearer TOKEN'."
        raise Refusal("invalid_token", "You need to join before you can do that.", hint)
    return caller_of(request, credentials.credentials)


async def _is_operator(request: Request, x_operator_key: Annotated[str, Header()] = "") -> bool:
    site: Site = request.app.state.site
    return site.is_operator(x_operator_key)


Anybody = Annotated[Caller, Depends(_anybody)]
WithOptionalToken = Annotated[Caller, Depends(_with_optional_token)]
WithToken = Annotated[Caller, Depends(_with_token)]
IsOperator = Annotated[bool, Depends(_is_operator)]
IdempotencyKey = Annotated[str, Header(max_length=200)]
