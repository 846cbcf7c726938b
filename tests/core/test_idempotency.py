import msgspec
from hypothesis import given
from hypothesis import strategies as st

from fogline.core.play.idempotency import IdempotencyCache

awkward = st.text('a",[]\n\\é', max_size=4)


def found(replies, tool, key):
    result = replies.find(tool, key)
    return result and msgspec.json.decode(result)


@given(st.dictionaries(st.tuples(awkward, awkward), st.lists(awkward)), awkward, awkward)
def test_a_result_is_found_by_its_tool_and_key_alone_before_and_after_a_save(given, tool, key):
    replies = IdempotencyCache()
    for names, result in given.items():
        replies.add(*names, result)
    for each in (replies, IdempotencyCache(replies.stored())):
        assert {names: found(each, *names) for names in given} == given
        assert found(each, tool, key) == given.get((tool, key))


def test_only_the_last_256_results_are_cached():
    replies = IdempotencyCache()
    for count in range(300):
        replies = IdempotencyCache(replies.stored()) if count == 200 else replies
        replies.add("say", str(count), count)
    assert [found(replies, "say", key) for key in ("43", "44", "299")] == [None, 44, 299]
