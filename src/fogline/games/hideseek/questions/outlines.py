"""The line that a question would draw on the map, as shapes for a screen and in words."""

from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.views.scene_types import Overlay, TownOverlay


def map_shapes(question: Question, ask: Ask) -> list[Overlay]:
    """Return the area of each answer except the first, which is "no", the opposite side or "out of
    reach"."""
    if question.category == "thermometer":
        radius = question.radius_km or 0
        return [{"inside": True, "circle": {"centre": ask.standpoint.point, "radius_km": radius}}]
    if question.category == "precision":
        return []
    overlays = (question.overlay(ask, answer) for answer in question.split(ask).answers[1:])
    return [overlay for overlay in overlays if overlay]


def town_shape(question: Question, ask: Ask) -> TownOverlay | None:
    overlay = question.town_overlay(ask, question.split(ask).answers[-1])
    return overlay and (overlay | {"inside": True})


def in_words(question: Question, ask: Ask) -> str | None:
    """What the shapes show that the question's own wording does not."""
    if town := town_shape(question, ask):
        x, y = town["circle"]["centre"] if "circle" in town else town["side"]["through"]
        return f"Measured from x {x}, y {y}."
    if question.category == "tentacles" and ask.standpoint.in_town is None:
        return f"In reach: {', '.join(question.split(ask).answers[1:])}."
    if question.category == "relative" and (drawn := map_shapes(question, ask)):
        (lat, lon), side = drawn[0]["side"]["through"], drawn[0]["side"]["side"]
        return f"The line is lat {lat:.3f}." if side == "north" else f"The line is lon {lon:.3f}."
    return None
