import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from fogline.core.arguments.text import appearance
from fogline.server.classes.rosters.formats.decoding import likely_encodings
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.transport.http.bodies import Name
from tests.support.rosters import read

FUZZ = settings(max_examples=150)
NAMES = TypeAdapter(list[Name])


@pytest.mark.parametrize(
    ("data", "choices", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", {}, "not_a_table"),
        (b"%PDF-1.7\n" + b"x" * 300_000, {}, "not_a_table"),
        (b"{\\rtf1 Ada}", {}, "not_a_table"),
        (b"<!DOCTYPE html>\n<p>Ada", {}, "not_a_table"),
        (b"x" * 200_000, {}, "not_a_table"),
        (b"", {}, "no_names"),
        (b"First name;Last name\n", {}, "no_names"),
        (b'Ada\n"Bo\nCy\n', {}, "open_quote"),
        (b"Ada\n" * 501, {}, "too_many_rows"),
        (b"x" * 300_000, {}, "too_much_text"),
        (b"x" * 3_000_000, {}, "file_too_large"),
        (b"x," * 100_000, {}, "too_many_on_a_line"),
        (b"Ada", {"column": 1}, "unknown_column"),
        (b"Ada", {"encoding": "klingon"}, "unknown_encoding"),
        (b"Ada", {"encoding": "zlib"}, "unknown_encoding"),
        (b"Ada", {"encoding": "a\0"}, "unknown_encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_roster_is_refused_with_the_reason(data, choices, reason):
    with pytest.raises(InvalidRoster) as refused:
        read(data, **choices)
    assert refused.value.to_json().items() >= {"code": "invalid_roster", "reason": reason}.items()


_PIECES = [
    *",,;\t|\"\n\n\n\r \x00\ufeff\u2028\u202e\u3164=1.:'é李、",
    *(", ", "Name", "First name", "Surname", "Nickname", "pupil", "Ada", "Jr.", "Class", "x" * 39),
]


@FUZZ
@given(
    st.binary(max_size=60)
    | st.builds(
        lambda pieces, encoding: "".join(pieces).encode(encoding, "replace"),
        st.lists(st.sampled_from(_PIECES), max_size=40),
        st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    ),
    st.fixed_dictionaries(
        {},
        optional={
            "column": st.sampled_from([0, 1, 2, "all"]),
            "header": st.booleans(),
            "encoding": st.sampled_from(["utf-8", "utf-16", "gbk"]),
        },
    ),
)
def test_any_bytes_give_distinct_valid_names_or_a_refusal(data, choices):
    try:
        roster = read(data, **choices)
    except InvalidRoster:
        return
    assert NAMES.validate_python(roster.names) == roster.names
    assert 0 < len(set(map(appearance, roster.names))) == len(roster.names)
    assert roster.names == [row.name for row in roster.rows if not row.left_out]
    assert not choices.keys() & set(roster.unsure)


@FUZZ
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from("\n\t,+~{}")))
def test_utf_8_is_never_misread(text):
    assert text.encode().decode(likely_encodings(text.encode())[0]) == text.removeprefix("\ufeff")


_WORD = st.text("aeiouéñüλж", min_size=2, max_size=8).map("Q{}".format)


@FUZZ
@given(
    st.lists(_WORD, min_size=20, max_size=20, unique=True),
    st.integers(1, 6),
    st.lists(st.sampled_from(["last", "id", "mail", "class"]), unique=True).flatmap(
        lambda others: st.permutations(["first", *others])
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from([[], [["Class 3B"]]]),
)
def test_an_unknown_heading_never_becomes_a_child_silently(
    words, count, kinds, separator, newline, title
):
    heading, firsts, lasts = words[: len(kinds)], words[5 : 5 + count], words[12:]
    people = [
        {"first": first, "last": lasts[n], "id": str(n + 1), "mail": f"p{n}@x.org", "class": "Owls"}
        for n, first in enumerate(firsts)
    ]
    rows = [*title, heading, *([person[kind] for kind in kinds] for person in people)]
    text = newline.join(map(separator.join, rows))
    guessed = read(text)
    assert "header" in guessed.unsure or not set(guessed.names) & set(heading)
    assert guessed.unsure or guessed.names == firsts
    assert read(text, header=True, column=kinds.index("first")).names == firsts
