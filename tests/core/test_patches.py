import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from fogline.core.patches import diff, patched

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | KEYS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner),
)


@given(VALUES, VALUES)
def test_a_patch_turns_the_old_into_the_new_and_leaves_the_old_alone(old, new):
    kept = copy.deepcopy(old)
    assert patched(old, json.loads(json.dumps(diff(old, new)))) == new
    assert old == kept


def test_a_change_deep_in_a_large_view_is_one_small_operation():
    old = {"tiles": {str(n): {"owner": None, "kind": "sea"} for n in range(1000)}}
    new = copy.deepcopy(old)
    new["tiles"]["7"]["owner"] = 1
    assert diff(old, new) == [(("tiles", "7"), {"owner": 1, "kind": "sea"})]


def test_a_feed_that_slides_sends_only_what_is_new():
    assert diff({"feed": list(range(10))}, {"feed": list(range(2, 12))}) == [
        (("feed",), 2, [10, 11])
    ]


def test_null_is_a_value_and_not_a_deletion():
    assert diff({"a": 1, "b": 1}, {"a": None}) == [(("a",), None), (("b",),)]
