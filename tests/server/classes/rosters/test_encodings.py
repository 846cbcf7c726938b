import pytest

from tests.support.rosters import read

TABLE = "First name,Last name\nZoë,Adams\nJosé,Núñez\nMary Ann,O'Neil\n"
NAMES = ["Zoë", "José", "Mary Ann"]
LEGACY = {
    "cp1252": "Søren Åsa D\u2019Arcy Jürgen Éloïse",
    "mac_roman": "Zoë José Anaïs",
    "cp850": "Zoë José Jürgen",
    "cp1250": "Łukasz Michał Małgorzata",
    "iso8859_2": "Šárka Tomáš Žofie",
    "cp1251": "Анна Иван Мария",
    "koi8_r": "Анна Иван Мария",
    "cp1253": "Ελένη Νίκος Σοφία",
    "cp1254": "Ayşe Çağla Işıl",
    "cp1255": "נועה דוד תמר",
    "cp1256": "أحمد فاطمة ليلى",
    "cp1257": "Jānis Līga Artūrs",
    "cp874": "สมชาย มาลี อนันต์",
    "shift_jis": "花子 太郎 さくら",
    "euc_jp": "花子 太郎 さくら",
    "euc_kr": "김민준 이서연 박지호",
    "gbk": "王小雨 李明轩 陈思涵",
    "big5": "王小雨 李明軒 陳思涵",
}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
)
def test_unicode_is_read_without_a_question(encoding):
    roster = read(TABLE.encode(encoding))
    assert (roster.names, roster.unsure, roster.readings) == (NAMES, [], [])


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_legacy_encoding_is_a_question_with_the_right_reading_among_its_answers(encoding):
    names = LEGACY[encoding].split()
    data = "\n".join(["Name", *names]).encode(encoding)
    guessed = read(data)
    assert guessed.unsure == ["encoding"]
    assert guessed.readings[0].encoding == guessed.encoding
    right = next(each for each in guessed.readings if set(each.sample) <= set(names))
    for choice in (right.encoding, encoding):
        chosen = read(data, encoding=choice)
        assert (chosen.names, chosen.unsure) == (names, [])


def test_a_file_may_end_in_its_only_accent():
    roster = read("Name\nAda\nJosé".encode("cp1252"))
    assert roster.unsure == ["encoding"]
    assert ["José"] in [each.sample for each in roster.readings]


def test_utf_8_with_one_damaged_byte_can_be_chosen():
    data = TABLE.encode() + b"Ren\xe9e,Roy\n"
    assert "utf-8" in [each.encoding for each in read(data).readings]
    roster = read(data, encoding="utf-8")
    assert roster.names[:3] == NAMES
    assert roster.rows[-1].doubt == "lost_letter"
