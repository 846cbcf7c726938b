"""A person who meets one of the server's refusals in the web app reads it in their language."""

import ast
import re

from tests.support.server import ROOT

SERVER = ROOT / "src/fogline/server"
SENTENCES = [
    ROOT / "web/src/shell/server/refusalSentences.ts",
    ROOT / "web/src/games/race/classroom/codes.ts",
    *(ROOT / "web/src/games/race/classroom").rglob("refusals.ts"),
]

# The web app never causes these.
FOR_PROGRAMS = {
    "invalid_message",
    "invalid_speed",
    "malformed_json",
    "no_classes",
    "no_history",
    "no_practice",
    "not_your_seat",
    "too_deep",
    "unknown_player",
    "unreachable",
    "wrong_method",
}
# These carry details for whoever runs the server, sets up a model or imports a timetable.
FOR_ENGLISH_PAGES = {"invalid_feed", "no_key", "wrong_host", "wrong_origin"}


def raised_codes():
    return {
        node.args[0].value
        for path in SERVER.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("Refusal", "invalid")
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }


def test_every_code_is_translated_or_listed_as_not_for_visitors():
    source = "".join(path.read_text(encoding="utf-8") for path in SENTENCES)
    translated = set(re.findall(r"(\w+): ", source))
    assert raised_codes() - translated == FOR_PROGRAMS | FOR_ENGLISH_PAGES
