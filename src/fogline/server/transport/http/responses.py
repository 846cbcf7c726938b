"""Results and refusals as HTTP responses."""

import msgspec
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fogline.core import Json, Refusal

_STATUS = {
    400: "malformed_json too_deep bad_request",
    401: "invalid_token invalid_card",
    403: "bad_invite door_shut no_key not_host not_operator wrong_role wrong_host wrong_origin",
    404: "not_found unknown_class unknown_child unknown_room unknown_game unknown_tool "
    "unknown_replay unknown_heat",
    405: "wrong_method",
    413: "too_large",
    422: "invalid_request invalid_arguments invalid_settings invalid_options invalid_seats "
    "invalid_roster invalid_speed unknown_player unknown_seat",
    429: "rate_limited too_many_matches",
    503: "storage_unavailable restarting server_full",
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes.split()}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


class Fault(BaseModel):
    code: str
    message: str = Field(description="For a person.")
    hint: str = Field("", description="For a program: what to call or send instead. May be absent.")
    reason: str = Field("", description="Tells apart the cases of one code. May be absent.")


class Refused(BaseModel):
    """Nothing was changed."""

    error: Fault


class JsonResponse(JSONResponse):
    def render(self, content: Json) -> bytes:
        return content if isinstance(content, bytes) else msgspec.json.encode(content)


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def refused(refusal: Refusal) -> Response:
    """Codes with no listed status are refusals by the rules or the room's state, and get a 409."""
    status = _STATUS_OF.get(refusal.code, 409)
    return JsonResponse({"error": refusal.to_json()}, status, _HEADERS.get(status))
