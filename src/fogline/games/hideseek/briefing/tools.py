"""The tools that a model is offered. They are sent with every request, so they are kept short."""

from fogline.core import Json
from fogline.games.hideseek.briefing.rules import has_cards, seeks_in_a_team

_NOT_FOR_MODELS = {"get_visible_state", "fast_forward", "set_time_speed", "counter_propose"}
"""A model is sent its view automatically, and the clock speeds up by itself while a model waits. In
a discussion, `propose_action` does the same as `counter_propose`."""
_IN_TOWN = {"get_town", "choose_spot"}
_WITH_CARDS = {"keep_cards", "play_card"}
_IN_A_TEAM = {"agree", "decline", "insist", "request"}

_NOT_IN_RULESET = {"simple": {"spot_id", "walk", "search"}, "full": {"distance_km", "city"}}
"""Fields and kinds of action that a ruleset has no use for."""

_SANITY_LIMITS = {"maxLength", "maxItems", "minimum", "maximum"}
"""Schema limits that only reject absurd values. They are omitted, since a refusal names any that is
exceeded."""
_SELF_EXPLANATORY = {
    "limit",
    "station_id",
    "destination_id",
    "from_station",
    "to_station",
    "proposal_id",
}
_EXPLAINED_IN_RULES = {"from_time", "to_time", "depart_after", "question_id", "spot_id"}

_SHORTER = {
    "find_station": "Find stations' ids by name.",
    "get_connections": "Where one train or walk leads from a station.",
    "get_schedule": "A station's departures or arrivals, with delays. By default your next stop's.",
    "plan_route": "The quickest route, and any more direct or cheaper. To take one, travel with "
    "its travel_with. By default it starts where you are.",
    "get_past_departures": "The trains that left a station earlier, as they really ran.",
    "next_round": "Go on from `round_end`.",
    "list_questions": "The questions, and which can be asked now. A `split` is how many candidates "
    "would give each answer: the more even, the better.",
    "get_candidates": "Where the hider could still be, with your earliest arrival at each. A "
    "longer list than the limit is sampled evenly.",
    "propose_action": "Propose an action, or counter another's. You may do so on the move.",
    "agree": "Back the proposal with the id that you saw.",
    "decline": "Say no to a proposal and carry on as you are, or take back your own.",
    "insist": "Keep backing your proposal.",
}
"""Shorter descriptions, which omit what the rules or the tool's result already make clear."""


def tool_for(view: Json, listing: Json) -> Json | None:
    name = listing["name"]
    if (
        name in _NOT_FOR_MODELS
        or (name in _IN_TOWN and view["ruleset"] != "full")
        or (name in _WITH_CARDS and not has_cards(view))
        or (name in _IN_A_TEAM and not seeks_in_a_team(view))
    ):
        return None
    schema, unused = listing["input_schema"], _NOT_IN_RULESET[view["ruleset"]]
    return {
        "name": name,
        "description": _SHORTER.get(name) or listing["description"].partition("\nExample: ")[0],
        # Keep the length limit of `send_message`, since a model could well exceed it.
        "input_schema": schema if name == "send_message" else _shortened(schema, unused),
    }


def _shortened(schema: Json, unused: set[str], field: str = "") -> Json:
    short = {key: value for key, value in schema.items() if key not in _SANITY_LIMITS}
    if field in _SELF_EXPLANATORY or field in _EXPLAINED_IN_RULES:
        short.pop("description", None)
    if "properties" in short:
        fields = short["properties"].items()
        short["properties"] = {
            name: _shortened(each, unused, name) for name, each in fields if name not in unused
        }
    if "items" in short:
        short["items"] = _shortened(short["items"], unused)
    if "anyOf" in short:
        short["anyOf"] = [_shortened(option, unused) for option in short["anyOf"]]
    return _one_action(short["anyOf"], unused) if field == "action" else short


def _one_action(kinds: list[Json], unused: set[str]) -> Json:
    """Merge all kinds of action into one object schema. The rules text says which fields go
    together."""
    types = [kind["properties"]["type"] for kind in kinds]
    names = [name for each in types for name in each.get("enum") or [each["const"]]]
    fields = {name: field for kind in kinds for name, field in kind["properties"].items()}
    fields["type"] = {"enum": [name for name in names if name not in unused], "type": "string"}
    return {"properties": fields, "required": ["type"], "type": "object"}
