import msgspec
from hypothesis import given
from hypothesis import strategies as st

from fogline.core.contract.turn import DECLASSIFIED
from fogline.core.records.log import LogReader, encode_rows

SEAT = 0
READERS = st.sampled_from([None, (), (0,), (1,), (0, 1)])
KINDS = st.sampled_from(["tool_call", "tool_result", "message", "state_filter", DECLASSIFIED])


def line(number, kind, readers):
    entry_type = "game_event" if kind == DECLASSIFIED else kind
    return encode_rows([(0, 0, 0.0, None, entry_type, {"kind": kind, "number": number}, readers)])


def numbers(entries):
    return [msgspec.json.decode(entry.data)["number"] for entry in entries]


def reference_reading(entries):
    """A simple reference reader. Return what is read during the match, and what at its end."""
    read, held = [], {}
    for number, (kind, readers) in enumerate(entries):
        if readers is not None and SEAT not in readers:
            held[number] = kind
            continue
        read.append(number)
        if kind == DECLASSIFIED:
            read += [n for n in held if held[n] not in ("tool_result", "state_filter")]
            held = {n: held[n] for n in held if n not in read}
    return read, list(held)


@given(st.lists(st.tuples(KINDS, READERS), max_size=30), st.sets(st.integers(0, 30)))
def test_each_entry_comes_once_and_in_one_order_whenever_the_reader_looks(entries, looks):
    reader, log, read = LogReader(SEAT), b"", []
    for number, entry in enumerate(entries):
        log += line(number, *entry)
        if number in looks:
            read += numbers(reader.read(log))
    read += numbers(reader.read(log))
    assert (read, numbers(reader.read(log, len(log)))) == reference_reading(entries)
    assert list(reader.read(log, len(log))) == []
