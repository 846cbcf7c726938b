"""Upgrades the state of a match that an earlier release stored."""

from collections import Counter

from fogline.core import Json


def _from_version_1(world: Json) -> Json:
    """Version 1 had no standing orders, and woke a nation for each piece of news as it came."""
    for nation in world["nations"]:
        nation |= {"research_queue": [], "governor": False, "reserve": 0, "quotas": []}
        nation |= {"woken_at": world["hour"], "has_news": True}
    return world


def _from_version_2(world: Json) -> Json:
    """Version 2 had no deals. It kept chat in two lists with no order within an hour, and worked
    out the tallies from the timeline."""
    for seat, nation in enumerate(world["nations"]):
        lines = sorted([*world["public_chat"], *nation["cables"]], key=lambda line: line["at"])
        own = [secret for secret in world["timeline"] if secret["actor"] == seat]
        misled = {secret["report"]["id"] for secret in own if secret["truth"]}
        tallies = Counter(secret["kind"] for secret in own)
        tallies["lies_told"] = sum(secret["framed"] is not None for secret in own)
        nation |= {
            "chat": _numbered(lines),
            "cables": [{k: v for k, v in c.items() if k != "player"} for c in nation["cables"]],
            "conduct": [{} for _ in world["nations"]],
            "false_reports": {str(r["id"]): None for r in nation["reports"] if r["id"] in misled},
            "guilt": {f"sabotage:{s['target']}": s["at"] for s in own if s["kind"] == "sabotage"},
            "tallies": dict(tallies),
        }
    world["public_chat"] = _numbered(world["public_chat"])
    return world


def _numbered(lines: list[Json]) -> list[Json]:
    return [{**line, "number": number} for number, line in enumerate(lines, 1)]


MIGRATIONS = {1: _from_version_1, 2: _from_version_2}
