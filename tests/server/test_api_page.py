"""The script that docs/api.md starts with."""

import re

from tests.support.server import ROOT


def test_the_script_on_the_api_page_wins_its_race(server, capsys):
    page = (ROOT / "docs/api.md").read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(script.replace("http://localhost:8420", server.url), {})
    assert capsys.readouterr().out == "My place: 1\n"
