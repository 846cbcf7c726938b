"""Scripted models for the real games. Like any model, they know only what their prompt says."""

import json

from tests.support.providers import Say, calling, view_in


def _read(prompt):
    """The result of this decision's first call, once it has been made."""
    results = [text for role, text in prompt.turns if role == "tool"]
    return json.loads(results[0]) if results else None


def hide_and_seek_player(prompt):
    view = view_in(prompt)
    if view["phase"] == "round_end":
        return calling("next_round")
    if sum(role == "model" for role, _ in prompt.turns) >= 2:
        return calling("wait", until=view["now"] + 30)
    return _hider(prompt, view) if view["role"] == "hider" else _seeker(prompt, view)


def _hider(prompt, view):
    hiding = view["hiding"]
    if hiding["draw"]:
        cards = [card["card_id"] for card in hiding["draw"]["cards"][: hiding["draw"]["keep"]]]
        extra = max(len(hiding["hand"]) + len(cards) - hiding["hand_limit"], 0)
        dropped = [card["card_id"] for card in hiding["hand"][:extra]]
        return calling("keep_cards", card_ids=cards, discard_ids=dropped)
    if view["open_question"]:
        return calling("release_answer")
    if view["phase"] != "hiding" or hiding["trip"] or hiding["settled"]:
        return calling("wait")
    if hiding["station_id"] != view["start_station"]:
        return calling("settle_here")
    if (reachable := _read(prompt)) is None:
        return calling("get_reachable")
    away = [
        each["station_id"]
        for each in reachable["candidates"]
        if each["station_id"] != view["start_station"]
    ]
    return calling("travel", destination_id=away[len(away) // 2])


def _seeker(prompt, view):
    if view["discussion"]:
        return calling("agree")
    if view["seekers"]["trip"]:
        return calling("wait")
    if not view["answers"]:
        action = {"type": "ask_question", "question_id": "relative_north_south"}
    elif (candidates := _read(prompt)) is None:
        return calling("get_candidates")
    else:
        action = {"type": "travel", "destination_id": candidates["candidates"][0]["station_id"]}
    talk = ("send_message", {"text": "Let us try this."})
    return Say([talk, ("propose_action", {"action": action})], "Nearest candidate first.")


def race_player(prompt):
    question = view_in(prompt)["question"]
    if question is None:
        return calling("wait")
    value = question["target"] - question["number"]
    return calling("answer", question_id=question["id"], value=value)


def statecraft_player(prompt):
    view = view_in(prompt)
    capital = int(view["digest"]["cities"][0].split()[0])
    if _read(prompt) is None:
        return calling("inspect_city", city_id=capital)
    orders = []
    if not view["research"]["current"] and view["research"]["available"]:
        orders.append(("research", {"technology": view["research"]["available"][0]}))
    if len(prompt.turns) <= 4 and "making nothing" in view["digest"]["cities"][0]:
        orders.append(("train", {"city_id": capital, "unit": "infantry"}))
    return Say([*orders, ("wait", {})])
