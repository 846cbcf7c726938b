import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.core.records.patches import diff, patched

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | KEYS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner),
)


def encoded(value):
    """Unlike Python's `==`, JSON text tells 1 from true."""
    return json.dumps(value, sort_keys=True)


def after_patching(old, new):
    return patched(old, json.loads(json.dumps(diff(old, new))))


def lookalike(value, random):
    """A copy that is equal in Python, with 0 and 1 swapped for booleans here and there."""
    if isinstance(value, dict):
        return {key: lookalike(each, random) for key, each in value.items()}
    if isinstance(value, list):
        return [lookalike(each, random) for each in value]
    return random.choice((int, bool))(value) if value in (0, 1) else value


@given(VALUES, VALUES)
def test_a_patch_turns_the_old_into_the_new_and_leaves_the_old_alone(old, new):
    kept = copy.deepcopy(old)
    assert encoded(after_patching(old, new)) == encoded(new)
    assert encoded(old) == encoded(kept)


@given(VALUES, st.randoms())
def test_a_boolean_is_not_a_number_at_any_depth(old, random):
    new = lookalike(old, random)
    assert encoded(after_patching(old, new)) == encoded(new)
    assert (diff(old, new) == []) == (encoded(old) == encoded(new))


@given(st.lists(VALUES, min_size=9, max_size=12), st.integers(0, 3), VALUES, st.randoms())
def test_a_boolean_is_not_a_number_in_a_list_that_slides(feed, drop, latest, random):
    old, new = {"feed": feed}, {"feed": [*lookalike(feed[drop:], random), latest]}
    assert encoded(after_patching(old, new)) == encoded(new)


@pytest.mark.parametrize("wrap", [lambda v: v, lambda v: {"a": v}, lambda v: {"a": [(0, v)]}])
def test_one_differs_from_true_but_not_from_one_point_zero(wrap):
    assert diff(wrap(1), wrap(1.0)) == []
    for old, new in ((1, True), (True, 1), (0.0, False), (False, 0)):
        assert encoded(after_patching(wrap(old), wrap(new))) == encoded(wrap(new))


def test_a_change_deep_in_a_large_view_is_one_small_operation():
    old = {"tiles": {str(n): {"owner": None, "kind": "sea"} for n in range(1000)}}
    new = copy.deepcopy(old)
    new["tiles"]["7"]["owner"] = 1
    assert diff(old, new) == [(("tiles", "7"), {"owner": 1, "kind": "sea"})]


def test_a_sliding_list_sends_only_its_new_items():
    assert diff({"feed": list(range(10))}, {"feed": list(range(2, 12))}) == [
        (("feed",), 2, [10, 11])
    ]


def test_a_short_list_is_sent_whole_unless_only_one_item_changed():
    assert diff({"a": [0, 0, 0, 0]}, {"a": [0, 5, 0, 0]}) == [(("a", 1), 5)]
    assert diff({"a": [0, 0, 0, 0]}, {"a": [0, 5, 5, 0]}) == [(("a",), [0, 5, 5, 0])]
    assert diff({"a": [[1], [2]]}, {"a": [[3], [4]]}) == [(("a",), [[3], [4]])]


def test_null_is_a_value_and_not_a_deletion():
    assert diff({"a": 1, "b": 1}, {"a": None}) == [(("a",), None), (("b",),)]
