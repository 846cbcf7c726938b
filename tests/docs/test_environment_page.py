"""The page's agent plays in the environment, and in the arena by the page's own command."""

import json
import re
import shlex

from tests.support.server import ROOT, fogline

PAGE = (ROOT / "docs/environment.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_example_plays_a_match_to_its_end():
    names = {}
    exec(EXAMPLE, names)
    assert not names["step"].truncated
    assert sum(names["step"].rewards.values()) == 0
    assert names["step"].scores[0] > 0


def test_its_agent_enters_the_arena(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_agent.py").write_text(EXAMPLE.partition("\nenv = ")[0])
    command = shlex.split(re.search(r"^python3 run\.py (arena .*)", PAGE, re.MULTILINE)[1])
    ran = fogline(*command, "--matches=3", data=tmp_path / "data")
    assert ran.returncode == 0, ran.stderr
    assert json.loads((tmp_path / "mine/report.json").read_bytes())["uncounted"] == []
    lines = (tmp_path / "mine/trajectories.jsonl").read_bytes().splitlines()
    assert {json.loads(line)["kind"] for line in lines} == {"agent", "bot"}
    fields = re.findall(r"`(\w+)`", (ROOT / "docs/trajectories.md").read_text("utf-8"))
    assert set(json.loads(lines[0])) <= set(fields)
