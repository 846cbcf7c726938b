"""Generates tool arguments from a tool's schema and a seat's view. Some are legal, and most are
not."""

import random
from collections.abc import Iterator

from fogline.core.contract.values import Json, View

_ODD_TEXT = ["", "nowhere", "=1+1", "<b>東京</b>", "x" * 200]
_ODD_NUMBERS = [-1, 0, 1, 2, 3, 7, 60, 10**6, -(10**9), 10**30]


class ArgumentFuzzer:
    def __init__(self, view: View, rng: random.Random) -> None:
        self._rng = rng
        leaves = list(_leaves(view))
        self._text = [leaf for leaf in leaves if isinstance(leaf, str)]
        self._numbers = [leaf for leaf in leaves if type(leaf) in (int, float)]

    def guess(self, schema: Json) -> Json:
        rng = self._rng
        if "const" in schema:
            return schema["const"]
        if "enum" in schema:
            return rng.choice(schema["enum"])
        if "anyOf" in schema:
            return self.guess(rng.choice(schema["anyOf"]))
        match schema.get("type"):
            case "object":
                return {
                    name: self.guess(field)
                    for name, field in schema.get("properties", {}).items()
                    if name in schema.get("required", ()) or "const" in field or rng.random() < 0.5
                }
            case "array":
                return [self.guess(schema.get("items", {})) for _ in range(rng.randrange(4))]
            case "string":
                return rng.choice(self._text if rng.random() < 0.75 else _ODD_TEXT)
            case "integer":
                return int(self._number(schema))
            case "number":
                return self._number(schema)
            case "boolean":
                return rng.random() < 0.5
        return None

    def _number(self, schema: Json) -> float:
        if "minimum" in schema and "maximum" in schema and self._rng.random() < 0.5:
            return self._rng.uniform(schema["minimum"], schema["maximum"] + 1) // 1
        pool = self._numbers if self._rng.random() < 0.6 else _ODD_NUMBERS
        number: float = self._rng.choice(pool)
        return number


def _leaves(node: Json) -> Iterator[Json]:
    if isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _leaves(child)
    else:
        yield node
