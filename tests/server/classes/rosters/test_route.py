from tests.support.classes import open_class
from tests.support.rosters import xlsx
from tests.support.server import auth_header, ok, refusal


def test_the_route_takes_the_teacher_s_choices_and_adds_nobody(server):
    teacher = open_class(server)

    def post(data, token=teacher.token, **query):
        headers = auth_header(token)
        return server.http.post("/api/class/roster", content=data, params=query, headers=headers)

    greek = "Επώνυμο,Όνομα\nΛάμπρου,Ελένη\nΖαφείρης,Νίκος".encode("cp1253")
    assert ok(post(greek))["unsure"] == ["column", "header", "encoding"]
    read = ok(post(greek, column=1, header=True, encoding="windows-1253"))
    assert [read[key] for key in ("names", "notes", "columns", "column", "unsure")] == [
        *(["Ελένη", "Νίκος"], [], ["Επώνυμο", "Όνομα"], 1, [])
    ]
    assert ok(post(b"Ada, Ben\nCy, Dee", column="all"))["names"] == ["Ada", "Ben", "Cy", "Dee"]
    assert ok(post(xlsx(A={"A1": "Ada"}, B={"A1": "Ben"}), sheet=1))["names"] == ["Ben"]
    assert teacher.describe()["children"] == []

    unknown = post(greek, encoding="klingon")
    assert refusal(unknown) == (422, "invalid_roster")
    assert unknown.json()["error"]["reason"] == "unknown_encoding"
    assert refusal(post(greek, column=-1)) == (422, "invalid_request")
    assert refusal(post(greek, teacher.admit("Ada").token)) == (401, "invalid_token")
