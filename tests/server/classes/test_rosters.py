import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from fogline.core import Refusal
from fogline.core.text import appearance
from fogline.server.classes.roster import read_roster
from fogline.server.transport.http.bodies import Name

NAMES = ["Zoë", "José", "Mary Ann"]
TABLE = "First name,Last name\nZoë,Adams\nJosé,Núñez\nMary Ann,O'Neil\n"
FUZZ = settings(max_examples=150)


def names(text, encoding="utf-8", **options):
    return read_roster(text.encode(encoding), **options).names


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\nJosé\nMary Ann",
        "Zoe\u0308\r\n\r\n  Jose\u0301\u00a0\r\n\r\n\r\nMary  Ann\u200b\r\n",
        "Zoë\rJosé\rMary Ann\r",
        "Zoë, José, Mary Ann",
        "1. Zoë\n2) José\n- Mary Ann",
        "Name\nZoë\nJosé\nMary Ann",
        "Class 3B, autumn\nZoë\nJosé\nMary Ann\nTotal: 3",
        "The Busy Bees\n\nZoë\nJosé\nMary Ann",
        "Students\nName\nZoë\nJosé\nMary Ann",
        "Adams, Zoë\nNúñez, José\nO'Neil, Mary Ann",
        'Student Name,Grade\n"Adams, Zoë",1\n"Núñez, José",1\n"O\'Neil, Mary Ann",2',
        "Last, First\nAdams, Zoë\nNúñez, José\nO'Neil, Mary Ann",
        "7;Adams, Zoë\n8;Núñez, José\n9;O'Neil, Mary Ann",
        "1\t3B\tZoë\tAdams\n2\t3B\tJosé\tNúñez\n3\t3B\tMary Ann\tO'Neil",
        "Zoë,pupil\nJosé,pupil\nMary Ann,pupil",
        "Klasse 3b;;\n;;\nNr.;Name;Vorname\n1;Adams;Zoë\n;;\n2;Núñez;José\n3;O'Neil;Mary Ann",
        "Nom;Prénom\nADAMS;Zoë\nNÚÑEZ;José\nNom;Prénom\nO'NEIL;Mary Ann",
        "Apellidos,Nombre\nAdams,Zoë\nNúñez,José\nO'Neil,Mary Ann",
        "Parent name,student_first_name\nJo Adams,Zoë\nAl Núñez,José\nEd O'Neil,Mary Ann",
        'Name,Notes\nZoë,"two\nlines"\nJosé,"a; b; c"\nMary Ann,',
        "```csv\nName\nZoë\x00\nJosé\nMary Ann\n```",
        "sep=;\n" + TABLE.replace(",", ";"),
        "Busy Bees\nExported 2026-09-01\n\n" + TABLE.replace(",", "\t"),
    ],
)
def test_a_roster_as_people_save_it_gives_the_first_names(text):
    assert names(text) == NAMES


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_accents_survive_each_encoding(encoding):
    assert names(TABLE, encoding) == NAMES


@pytest.mark.parametrize(
    ("listed", "encoding", "told"),
    [
        (["Łukasz", "Michał", "Małgorzata"], "cp1250", "Central European"),
        (["Анна", "Иван", "Мария"], "cp1251", "Cyrillic"),
        (["Søren", "Åsa", "D\u2019Arcy", "Jürgen", "Éloïse"], "cp1252", "Western European"),
    ],
)
def test_a_guessed_encoding_is_named(listed, encoding, told):
    roster = read_roster("\n".join(listed).encode(encoding))
    assert roster.names == listed
    assert told in roster.notes[0]


def test_two_children_with_one_name_are_both_kept_and_told_apart():
    table = "First;Last\nEmma;Smith\nEmma;Stone\nemma;Young\nLi;Wu\nLi;Wu"
    roster = read_roster(table.encode())
    assert roster.names == ["Emma Sm.", "Emma St.", "emma Y.", "Li Wu", "Li Wu 2"]
    assert roster.notes == ["Line 6: another 'Li Wu' became 'Li Wu 2'."]
    assert names("Emma\nEmma\nEmma 2") == ["Emma", "Emma 2", "Emma 2 2"]


def test_what_is_left_out_or_guessed_is_told():
    roster = read_roster(f"Year 2\nFirst,Last\nAda,L\n,Byron\n{'x' * 41},Y\nZo?,A".encode())
    assert roster.names == ["Ada", "Zo?"]
    assert [note[:6] for note in roster.notes] == ["Line 1", "Line 4", "Line 5", "Line 6"]
    bare = "Adams,Zoë\nNúñez,José\nO'Neil,Mary Ann"
    assert "no header" in read_roster(bare.encode()).notes[0]
    assert names(bare, column=1) == NAMES
    assert "Last, First" in read_roster(bare.replace(",", ", ").encode()).notes[0]
    assert "two children" in read_roster(b"Lovelace, Ada").notes[0]


@pytest.mark.parametrize(
    ("data", "trouble"),
    [
        (b"PK\x03\x04" + bytes(300_000), ".xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", "not a text file"),
        (b"", "no names"),
        (b"First name;Last name\n", "no names"),
        (b'Ada\n"Bo\nCy\n', "Line 2"),
        (b"Ada\n" * 501, "501 lines"),
        (b"x" * 300_000, "256 KB"),
        (b"x" * 200_000, "Line 1"),
        (b"x," * 100_000, "names on one line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_roster_is_refused_with_the_reason(data, trouble):
    with pytest.raises(Refusal, match=trouble):
        read_roster(data)


_PIECES = [*",;\t|\"\n\n\r \x00\ufeff\u2028=1.'é李", "Name", "First name", "Ada", "Class", "x" * 39]


@FUZZ
@given(
    st.binary(max_size=60)
    | st.text(max_size=60).map(str.encode)
    | st.builds(
        lambda pieces, encoding: "".join(pieces).encode(encoding, "replace"),
        st.lists(st.sampled_from(_PIECES), max_size=40),
        st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    ),
    st.none() | st.integers(0, 3),
)
def test_any_bytes_give_distinct_valid_names_or_a_refusal(data, column):
    try:
        found = read_roster(data, column).names
    except Refusal as refusal:
        found = [refusal.code]
    assert TypeAdapter(list[Name]).validate_python(found) == found
    assert 0 < len(set(map(appearance, found))) == len(found)


_WORD = st.from_regex(r"Q[a-zéñü]{2,8}", fullmatch=True)


@FUZZ
@given(
    st.dictionaries(_WORD, _WORD, min_size=1, max_size=8),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([[], [["Class 3B"]]]),
)
def test_a_table_with_a_header_is_read_back_exactly(people, separator, newline, encoding, title):
    rows = [*title, ["Surname", "Forename"], *([last, first] for first, last in people.items())]
    assert names(newline.join(map(separator.join, rows)), encoding) == list(people)
