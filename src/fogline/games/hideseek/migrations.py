"""Brings the state of a match that an earlier release stored up to date."""

from fogline.core import Json


def _from_version_1(state: Json) -> Json:
    """Version 1 knew only the `simple` rules, and its proposals had no id and no backers."""
    state["rules"] |= {"ruleset": "simple", "show_splits": True}
    round_ = state["round"]
    round_["seeker_seats"] = [seat for seat in range(3) if seat != round_["hider_seat"]]
    if discussion := round_["discussion"]:
        discussion["disputed"] = discussion["round"] > 0
        for number, proposal in enumerate(discussion["proposals"], 1):
            proposal |= {"id": number, "backers": [proposal["seat"]]}
        round_["proposals_made"] = len(discussion["proposals"])
    if solved := [minute for minute, count in round_["candidate_counts"] if count == 1]:
        # A Move postpones `score_runs_from`, which affects only what happened after the Move.
        before_move = solved[0] <= round_["getaway"]["started"]
        hiding_ends = state["rules"]["starts_at"] + state["rules"]["hiding_minutes"]
        began = hiding_ends if before_move else round_["score_runs_from"]
        round_["solved_minutes"] = round(solved[0] - began, 2)
    return state


def _from_version_2(state: Json) -> Json:
    """Version 2 stored only the map's name. The digest is filled in when the map is found."""
    state["rules"] |= {"map_digest": "", "play_area": [], "lines_are_off": False}
    return state


MIGRATIONS = {1: _from_version_1, 2: _from_version_2}
