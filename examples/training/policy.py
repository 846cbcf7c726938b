"""A seeker for the simple rules of Hide & Seek, which learns what to ask and where to go.

Each choice is a softmax over its options, and an option's score is a weighted sum of its features.
`act` plays with the weights that `train` saved:

python3 run.py arena hideseek --suite seeking --out results \\
    --players py:examples.training.policy:act,bot:random
"""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fogline.env import Step

Call: TypeAlias = tuple[str, dict[str, Any]]
Option: TypeAlias = tuple[Call, dict[str, float]]
Vector: TypeAlias = NDArray[np.float64]

WEIGHTS = Path(__file__).with_name("weights.json")
CATEGORIES = ("matching", "relative", "radar", "precision", "photos", "tentacles")
FEATURES = (
    *("bits", "tells_nothing", *CATEGORIES, "ask_nothing"),
    *("hours_away", "hundreds_of_km", "share_in_country", "keeps_course"),
)


class Seeker:
    """With weights of zero it takes every option equally often."""

    def __init__(self, weights: Vector, random: np.random.Generator) -> None:
        self.gradient = np.zeros(len(FEATURES))
        """The gradient of the log-probability of all its choices so far."""
        self._weights = weights
        self._random = random

    def __call__(self, step: Step) -> Call:
        """Choose a call. The last result shows how far the turn has got, so no state is needed."""
        view, result = step.view, step.result or {}
        if view["phase"] == "round_end":
            return ("next_round" if view["todo"] else "wait"), {}
        if step.error:
            # A curse is in the way, and will pass.
            return "wait", {"until": view["now"] + 10}
        if view["role"] == "hider":
            return _hide(view, result)
        if discussion := view["discussion"]:
            return ("agree" if step.seat in discussion["awaiting"] else "wait"), {}
        if "questions" in result:
            return self._choose(_questions(result))
        if "candidates" in result:
            return self._choose(_destinations(view, result))
        if result and (view["seekers"]["trip"] or not view["todo"]):
            return "wait", {}
        return "list_questions", {}

    def _choose(self, options: list[Option]) -> Call:
        features = np.array([[values.get(name, 0) for name in FEATURES] for _, values in options])
        scores = features @ self._weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        chosen = self._random.choice(len(options), p=chances)
        self.gradient += features[chosen] - chances @ features
        return options[chosen][0]


def _questions(listing: dict[str, Any]) -> list[Option]:
    options: list[Option] = [(("get_candidates", {}), {"ask_nothing": 1})]
    for question in listing["questions"]:
        if question["available"] and "split" in question:
            shares = np.array(question["split"]) / sum(question["split"])
            bits = float(-shares @ np.log2(shares))
            features = {"bits": bits, "tells_nothing": bits == 0, question["category"]: 1}
            options.append(
                (_propose("ask_question", question_id=question["question_id"]), features)
            )
    return options


def _destinations(view: dict[str, Any], listing: dict[str, Any]) -> list[Option]:
    trip, options = view["seekers"]["trip"], list[Option]()
    for station in listing["candidates"]:
        if station["arrive"] is not None:
            keeps_course = bool(trip) and trip["destination_id"] == station["station_id"]
            features = {
                "hours_away": (station["arrive"] - view["now"]) / 60,
                "hundreds_of_km": station["km"] / 100,
                "share_in_country": listing["by_country"][station["country"]] / listing["count"],
                "keeps_course": keeps_course,
            }
            travel = _propose("travel", destination_id=station["station_id"])
            options.append((("wait", {}) if keeps_course else travel, features))
    return options or [(("wait", {"until": view["now"] + 10}), {})]


def _propose(kind: str, **details: str) -> Call:
    return "propose_action", {"action": {"type": kind, **details}}


def _hide(view: dict[str, Any], result: dict[str, Any]) -> Call:
    """Hiding is not learned. It goes as far as it can, so that it can play a whole match."""
    hiding = view["hiding"]
    if hiding["settled"] or hiding["trip"]:
        return "wait", {}
    if hiding["station_id"] != view["start_station"]:
        return "settle_here", {}
    if "candidates" not in result:
        return "get_reachable", {}
    farthest = max(result["candidates"], key=lambda station: station["km"])
    return "travel", {"destination_id": farthest["station_id"]}


@cache
def saved_weights() -> Vector:
    weights = json.loads(WEIGHTS.read_text("utf-8"))
    return np.array([weights[name] for name in FEATURES])


def act(step: Step) -> Call:
    """The random seed is derived from the view, so that the arena's matches are reproducible."""
    random = np.random.default_rng(zlib.crc32(json.dumps(step.view).encode()))
    return Seeker(saved_weights(), random)(step)
