"""The difference between two views, as a list of operations.

[path, value]        set; an empty path replaces the whole
[path]               delete a key
[path, drop, items]  drop that many items from the front of a list, then append
"""

from itertools import compress, count, filterfalse
from operator import is_not
from typing import Any, TypeAlias

from fogline.core.contract.values import Json

Path: TypeAlias = tuple[str | int, ...]
Operation: TypeAlias = tuple[Any, ...]

_NESTED = frozenset({dict, list, tuple})
_FEW = 8
_SHORTEST_SPLIT = 4
_FURTHEST_SLIDE = 12
_ABSENT = object()
_all_plain = _NESTED.isdisjoint


def diff(old: Json, new: Json) -> list[Operation]:
    operations: list[Operation] = []
    if type(old) is dict and type(new) is dict:
        _changed_object(old, new, (), operations)
    elif not _same(old, new):
        operations.append(((), new))
    return operations


def _same(old: Json, new: Json) -> bool:
    return bool(old == new) and (old is new or _booleans_match(old, new))


def _booleans_match(old: Json, new: Json) -> bool:
    """For two values that are equal in Python, where True == 1 and False == 0, check that they are
    equal in JSON too. Parts that are the same object are skipped."""
    if isinstance(new, dict):
        for key, value in new.items():
            if old[key] is not value and not _booleans_match(old[key], value):
                return False
    elif isinstance(new, (list, tuple)):
        for index, value in enumerate(new):
            if old[index] is not value and not _booleans_match(old[index], value):
                return False
    else:
        return (type(old) is bool) == (type(new) is bool)
    return True


def _changed(old: Json, new: Json, path: Path, out: list[Operation]) -> None:
    kind = type(new)
    if kind not in _NESTED or kind is not type(old) or not old:
        out.append((path, new))
    elif _is_small(new):
        out.append(_small_change(old, new, path))
    elif kind is dict:
        _changed_object(old, new, path, out)
    else:
        _changed_list(old, new, path, out)


def _is_small(value: Json) -> bool:
    """Whether the value is a scalar, or a container of only a few scalars."""
    kind = type(value)
    return kind not in _NESTED or (
        len(value) <= _FEW and _all_plain(map(type, value.values() if kind is dict else value))
    )


def _small_change(old: Json, new: Json, path: Path) -> Operation:
    """Replace a small value whole, since each operation repeats the path. The exception is a list
    in which only one item changed."""
    if type(new) is not dict and len(old) == len(new) >= _SHORTEST_SPLIT:
        changed = _changed_indexes(old, new)
        if len(changed) == 1:
            return (*path, changed[0]), new[changed[0]]
    return path, new


def _changed_indexes(old: Json, new: Json) -> list[int]:
    replaced = compress(count(), map(is_not, old, new))
    return [index for index in replaced if not _same(old[index], new[index])]


def _changed_object(old: Json, new: Json, path: Path, out: list[Operation]) -> None:
    for key, value in new.items():
        before = old.get(key, _ABSENT)
        if before is not value and (before != value or not _booleans_match(before, value)):
            if type(value) in _NESTED:
                _changed(before, value, (*path, key), out)
            else:
                out.append(((*path, key), value))
    for key in filterfalse(new.__contains__, old):
        out.append(((*path, key),))


def _changed_list(old: Json, new: Json, path: Path, out: list[Operation]) -> None:
    if new[0] in old[: _FURTHEST_SLIDE + 1]:
        drop = old.index(new[0])
        kept = len(old) - drop
        if kept * 2 >= min(len(old), len(new)) and _same(old[drop:], new[:kept]):
            out.append((path, drop, new[kept:]))
            return
    changed = _changed_indexes(old, new)
    if (
        len(new) < len(old)
        or (len(changed) * 2 > len(new) and type(new[0]) not in _NESTED)
        or (len(changed) == len(new) and all(map(_is_small, new)))
    ):
        out.append((path, new))
        return
    for index in changed:
        _changed(old[index], new[index], (*path, index), out)
    if len(new) > len(old):
        out.append((path, 0, new[len(old) :]))


def patched(document: Json, operations: list[Operation]) -> Json:
    """Return a copy of the document with the operations applied. The original is unchanged."""
    for path, *change in operations:
        document = _applied(document, path, change)
    return document


def _applied(node: Json, path: Path, change: list[Json]) -> Json:
    if not path:
        return change[0] if len(change) == 1 else [*node[change[0] :], *change[1]]
    copy: Json = dict(node) if isinstance(node, dict) else list(node)
    key = path[0]
    if len(path) == 1 and not change:
        del copy[key]
    else:
        child = copy.get(key) if isinstance(copy, dict) else copy[key]
        copy[key] = _applied(child, path[1:], change)
    return copy
