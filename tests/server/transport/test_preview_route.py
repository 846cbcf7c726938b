"""Previews over HTTP, and their limits."""

import pytest

from fogline.core import Refusal
from fogline.server.limits import AddressLimit
from tests.support.server import ok, refusal

ROUTE = "/api/games/hideseek/preview"


def test_anybody_may_preview_a_match(server):
    settings = {"map": "classic", "start_station": "Paris", "lines_off": ["operator:Eurostar"]}
    shown = ok(server.post(ROUTE, settings=settings))
    assert shown["starts"] == [
        {"station_id": "paris", "name": "Paris", "in_reach": len(shown["in_reach"])}
    ]
    assert "lyon-part-dieu" in shown["in_reach"]
    assert "london" not in shown["in_reach"]


def test_refused_previews_say_why_and_give_their_place_in_the_queue_back(server):
    for _ in range(70):
        two_corners = server.post(ROUTE, settings={"play_area": [[1, 1], [2, 2]]})
        assert refusal(two_corners) == (422, "invalid_settings")
    assert refusal(server.post("/api/games/vault/preview")) == (404, "not_found")
    assert refusal(server.post("/api/games/chess/preview")) == (404, "unknown_game")
    assert refusal(server.post(ROUTE, settings={"lines_off": ["x" * 99] * 999}))[0] == 413


def test_costly_work_counts_against_the_next_request_from_that_address():
    limit = AddressLimit(1, "previews")
    limit.take("here")
    limit.charge("here", 100)
    limit.take("there")
    with pytest.raises(Refusal, match="Too many previews from your address"):
        limit.take("here")
