"""Lists and tables as people type them and as school systems export them. All are invented."""

from pathlib import Path

import pytest

from tests.support.rosters import read

FILES = Path(__file__).parent / "files"
NAMES = ["Zoë", "José", "Mary Ann"]
TABLE = "First name,Last name\nZoë,Adams\nJosé,Núñez\nMary Ann,O'Neil\n"
GREEK = "Ελένη Νίκος Σοφία Πέτρος"


def lines(*rows):
    return "\n".join(rows)


def under(heading, row):
    """The three children, each in a `row` with `{first}`, `{last}` and a number `{n}`."""
    people = zip(NAMES, ["Adams", "Núñez", "O'Neil"], strict=True)
    rows = (row.format(n=n, first=first, last=last) for n, (first, last) in enumerate(people, 1))
    return lines(heading, *rows)


@pytest.mark.parametrize(
    ("file", "names", "unsure", "choices"),
    [
        ("preferred-first-blank.csv", "Robert Kit Imran", "", {}),
        ("siecle.csv", "Inès Hugo Léa", "column", {}),
        ("student-twice.csv", "Robert Kit Imran", "", {}),
        ("greek-header.csv", GREEK, "column header", {"header": True, "column": 1}),
        ("canvas.csv", "Robert Kit", "", {}),
        ("teacher-role.csv", "Robert Kit Imran", "", {}),
        ("last-first-suffix.csv", "Robert Kit Imran Ada Tom", "column header", {}),
        ("gbk.csv", "王小雨 李明轩 陈思涵 赵子豪", "encoding", {}),
        ("turkish-1254.csv", "Ayşe Çağla Işıl İlker", "encoding", {}),
        ("roster.xlsx", "Robert Kit Imran", "", {}),
    ],
)
def test_a_sample_file_is_right_at_once_or_after_its_questions(file, names, unsure, choices):
    data = (FILES / file).read_bytes()
    assert read(data).unsure == unsure.split()
    assert read(data, **choices).names == names.split()


SURE = {
    "plain": TABLE,
    "sep line": "sep=;\n" + TABLE.replace(",", ";"),
    "titles": "Busy Bees\nExported 2026-09-01\n\n" + TABLE.replace(",", "\t"),
    "numbered": "1. Zoë\n2) José\n- Mary Ann",
    "numbered under an unknown heading": under("Μαθητές", "{n}. {first}"),
    "one column": under("Students\nName", "{first}"),
    "typed with a heading": under("Last, First", "{last}, {first}"),
    "fenced": "```csv\nName\nZoë\x00\nJosé\nMary Ann\n```",
    "markdown": under("| No | Name |\n|---|---|", "| {n} | {first} |"),
    "a heading on each page": "Nom;Prénom\nADAMS;Zoë\nNÚÑEZ;José\nNom;Prénom\nO'NEIL;Mary Ann",
    "Spanish": under("Apellidos,Nombre", "{last},{first}"),
    "German": under("Klasse 3b;;\n;;\nNr.;Name;Vorname", "{n};{last};{first}\n;;"),
    "a parent first": under("Parent name,student_first_name", "Jo {last},{first}"),
    "numbers and no heading": under("", "{n};{last}, {first}"),
    "numbers and an unknown heading": under("Α/Α;Μαθητής;Τάξη", "{n};{first};Β2"),
    "a wide title": under("Osztály,2b,\nTanuló,Kor,Terem", "{first},{n},12"),
    "Google Classroom": under(
        "Last Name,First Name,Email Address,Quiz 1\nDate,,,1 Sep 2026\nPoints,,,100",
        "{last},{first},p{n}@example.org,8{n}",
    )
    + "\nClass average,,,82",
    "Canvas": under(
        "Student,ID,SIS User ID,Section,Quiz (5)\n,,,,Manual Posting\n  Points Possible,,,,10.00",
        '"{last}, {first}",1{n},s{n},2B,{n}',
    )
    + '\n"Student, Test",99,,2B,',
    "Moodle": under('"First name",Surname,"ID number",Groups', '"{first}",{last},,Blue'),
    "PowerSchool": under(
        "Student_Number\tLastFirst\tGrade_Level", "400{n}\t{last}, Jr., {first} J\t2"
    ),
    "SIMS": under(
        "Legal Surname,Legal Forename,Preferred Forename,Reg", "{last},Legal{last},{first},2B"
    ),
    "Untis": under("name\tlongName\tforeName\tgender", "Kid{n}\t{last}\t{first}\tw"),
    "OneRoster": under(
        "sourcedId,role,givenName,familyName\nt1,teacher,Margaret,Bell\nt2,aide,Al,Day",
        "s{n},student,{first},{last}",
    ),
    "a row for each parent": under(
        "Id,First name,Last name,Contact", "7{n},{first},{last},Mother\n7{n},{first},{last},Father"
    ),
}
GUESSED = {
    "a list": "Zoë\nJosé\nMary Ann",
    "untidy": "Zoe\u0308\r\n\r\n  Jose\u0301\u00a0\r\n\r\n\r\nMary  Ann\u200b\r\n",
    "old Mac": "Zoë\rJosé\rMary Ann\r",
    "one line": "Zoë, José, Mary Ann",
    "one line of addresses": "Zoë <z@example.org>, José <j@example.org>, Mary Ann <m@example.org>",
    "a title and a total": "Class 3B, autumn\nZoë\nJosé\nMary Ann\nTotal: 3",
    "a title set apart": "The Busy Bees\n\nZoë\nJosé\nMary Ann",
    "last, first": under("", "{last}, {first}"),
    "last, first under a heading": under("Student", "{last}, {first}"),
    "last, first under a title": under("Class 3B, autumn", "{last}, {first}"),
    "last, first but for one": "Adams, Zoë\nJosé\nO'Neil, Mary Ann",
    "typed with ages": under("", "{first}, {n}"),
    "a role and no heading": under("", "{first},pupil"),
    "no heading": under("", "{n}\t3B\t{first}\t{last}"),
    "last names in capitals": "ADAMS;Zoë\nNÚÑEZ;José\nO'NEIL;Mary Ann",
    "notes": 'Name,Notes\nZoë,"two\nlines"\nJosé,"a; b; c"\nMary Ann,',
    "SIECLE": under("Nom;Premier prénom;Né(e) le", "{last};{first};0{n}/03/2019"),
    "Hungarian": under("Osztály:;2.b\nSorszám;Keresztnév;Vezetéknév", "{n};{first};{last}"),
    "a blank corner": under(",Tanuló,Nem", "{n},{first},L"),
}


@pytest.mark.parametrize("case", SURE)
def test_a_clear_roster_needs_no_question(case):
    roster = read(SURE[case])
    assert (roster.names, roster.unsure) == (NAMES, [])


@pytest.mark.parametrize("case", GUESSED)
def test_an_unclear_roster_is_guessed_well_and_says_so(case):
    roster = read(GUESSED[case])
    assert roster.names == NAMES
    assert 0 < len(roster.unsure) <= len(roster.notes)


@pytest.mark.parametrize(
    ("text", "choices", "names"),
    [
        ("Όνομα\nΕλένη\nΝίκος", {"header": True}, "Ελένη Νίκος"),
        ("出席番号,姓,名\n1,佐藤,花子\n2,林,蓮\n3,田中,葵", {"column": 2}, "花子 蓮 葵"),
        (
            "الاسم;الجنس\nأحمد;ذكر\nليلى;أنثى\nسارة;أنثى",
            {"header": True},
            "أحمد ليلى سارة",
        ),
        ("Nimi,1.9.,2.9.\nAino,1,1\nEino,0,1", {"header": True}, "Aino Eino"),
        ("Ada,absent\nBen,7\nCy,8", {"header": False}, "Ada Ben Cy"),
        ("Ada, Moss\nBen, Hale", {"column": 0}, "Ada Ben"),
        ("Ada, Ben\nCy, Dee", {"column": "all"}, "Ada Ben Cy Dee"),
        ("Ada\nBen, Cy, Dee\nEve", {"column": "all"}, "Ada Ben Cy Dee Eve"),
        ("Lovelace, Ada", {"column": 1}, "Ada"),
        ("Ada, Mary, Moss\nBen, Tom, Hale", {"column": 0}, "Ada Ben"),
    ],
)
def test_a_wrong_guess_is_reported_and_one_choice_corrects_it(text, choices, names):
    guessed, mended = read(text), read(text, **choices)
    assert guessed.names != mended.names == names.split()
    assert choices.keys() <= set(guessed.unsure)
    assert not choices.keys() & set(mended.unsure)


@pytest.mark.parametrize(
    "text",
    [
        "Ada, Ben, Cy, Dee\nEve, Fay, Gus, Hal",
        "Ada,Ben,Cy,Dee\nEve,Fay,Gus,Hal",
        "Ada, Ben, Cy,\nDee, Eve, Fay,\nGus, Hal",
        "Ada、Ben、Cy、Dee\nEve، Fay، Gus، Hal",
        "Class 2B\nTable 1: Ada, Ben, Cy, Dee\nTable 2: Eve, Fay, Gus, Hal",
        "Ada, Ben\nCy, Dee, Eve, Fay\nGus, Hal",
        "Ada; Ben; Cy; Dee; Eve; Fay; Gus; Hal",
    ],
)
def test_a_line_may_hold_several_children(text):
    roster = read(text)
    assert " ".join(roster.names) == "Ada Ben Cy Dee Eve Fay Gus Hal"
    assert roster.all_cells
    assert "column" in roster.unsure


def test_names_already_in_the_class_settle_the_questions():
    table = "Adams,Zoë\nNúñez,José\nO'Neil,Mary Ann"
    roster = read(table, known=["zoë", "José"])
    assert (roster.names, roster.unsure) == (NAMES, [])


def test_the_teacher_may_say_that_a_known_heading_is_a_child():
    assert read("Nome\nAda", header=False).names == ["Nome", "Ada"]


def test_a_last_name_that_is_also_a_heading_word_does_not_begin_the_table():
    assert read("Ada,Moss\nBen,Child\nCy,Vale").names == ["Ada", "Ben", "Cy"]


def test_a_label_among_the_children_is_doubted():
    roster = read("First,Last\nAda,Moss\nRed team\nBen,Hale")
    assert [row.name for row in roster.rows if row.doubt] == ["Red team"]


def test_two_children_with_one_name_are_both_kept_and_told_apart():
    roster = read("First;Last\nEmma;Smith\nEmma;Stone\nemma;Young\nLi;Wu\nLi;Wu")
    assert roster.names == ["Emma Sm.", "Emma St.", "emma Y.", "Li Wu", "Li Wu 2"]
    assert [note[:17] for note in roster.notes] == ["Line 6: 'Li Wu 2'"]
    assert read("Emma\nEmma\nEmma 2").names == ["Emma", "Emma 2", "Emma 2 2"]
    assert read("Id,First\n1,Emma\n2,Emma").names == ["Emma", "Emma 2"]


def test_every_row_is_shown_with_why_it_is_left_out_or_doubted():
    roster = read(
        lines(
            "Year 2",
            "Id,First,Last,Rolle",
            "1,Ada,Moss,Kind",
            "2,,Byron,Kind",
            f"3,{'x' * 41},Young,Kind",
            "4,Zo?,Adams,Kind",
            "1,Ada,Moss,Kind",
            "5,Greta,Bell,Lehrkraft",
        )
    )
    assert roster.names == ["Ada", "Zo?", "Greta"]
    assert [row.left_out or row.doubt for row in roster.rows] == [
        *("title", "heading", None, "no_name", "too_long"),
        *("lost_letter", "repeated", "unlike_others"),
    ]
    assert [note[:6] for note in roster.notes] == [f"Line {n}" for n in (1, 4, 5, 6, 7, 8)]


def test_a_word_that_heads_a_group_of_names_is_doubted():
    roster = read("Boys\nBen\nCy\nDev\n\nGirls\nAda\nEva\nFay")
    assert "header" in roster.unsure
    assert [row.name for row in roster.rows if row.doubt] == ["Girls"]
    assert not any(row.doubt for row in read("Ben\n\nCy\n\nDev\n\nAda").rows)
