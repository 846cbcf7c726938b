import csv
import re

import pytest

from fogline.agents.arena.config import read_config
from fogline.agents.arena.schedule import Configuration
from fogline.agents.models.options import ModelOptions
from tests.support.arena import command, report, standing
from tests.support.providers import vault_player
from tests.support.server import ROOT

MARKUP = 'a <b onclick="x">&'
FILE = """
[players.careful]
model = "openai:{model}"
system_prompt = "Be <careful>."
temperature = 0.25
max_output_tokens = 900

[players.'a <b onclick="x">&']
model = "openai:{model}"

[players.floor]
bot = "bot:random"

[players.mine]
agent = "py:mine:act"
"""


def test_each_named_player_plays_with_its_own_options(arena, mock_provider, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model, out = mock_provider.add(vault_player), tmp_path / "out"
    (tmp_path / "mine.py").write_text("def act(step):\n    return 'wait', {}\n")
    (tmp_path / "players.toml").write_text(FILE.format(model=model))
    arena(command(out, "", "--config", "players.toml", "--no-anchors", "--seeds", 1))
    assert report(out)["plan"]["players"] == ["careful", MARKUP, "floor", "mine"]
    assert (len(report(out)["matches"]), report(out)["uncounted"]) == (12, [])
    assert standing(out, "floor")["usage"] is None
    assert standing(out, "mine")["usage"]["calls"] > 0

    careful = [
        each for each in mock_provider.prompts[model] if each.system.endswith("Be <careful>.")
    ]
    plain = [each for each in mock_provider.prompts[model] if each not in careful]
    assert {(each.body["temperature"], each.cap) for each in careful} == {(0.25, 900)}
    assert {each.body.get("temperature") for each in plain} == {None}
    assert standing(out, "careful")["usage"]["requests"] == len(careful)
    assert standing(out, MARKUP)["usage"]["requests"] == len(plain)

    page = (out / "report.html").read_text(encoding="utf-8")
    assert "a &lt;b onclick=&quot;x&quot;&gt;&amp;" in page
    assert "<b onclick" not in page
    assert "Be &lt;careful&gt;." in page
    rows = csv.DictReader((out / "players.csv").read_text().splitlines())
    assert MARKUP in [row["player"] for row in rows]


def test_a_folder_refuses_a_player_whose_configuration_has_changed(arena, mock_provider, tmp_path):
    model, file = mock_provider.add(vault_player), tmp_path / "players.toml"
    began = f'[players.a]\nmodel = "openai:{model}"\ntemperature = 1\n'

    def run(text):
        file.write_text(text)
        return arena(command(tmp_path / "out", "", "--config", file, "--matches", 1))

    run(began)
    changes = {
        "the temperature 1.0 for 'a'": began.replace("= 1", "= 0.5"),
        "no system_prompt for 'a'": began + 'system_prompt = "Win."',
        f"the player 'openai:{model}' for 'a'": began.replace("openai", "anthropic"),
        'the players ["a"': began.replace(".a]", ".b]"),
    }
    for words, text in changes.items():
        with pytest.raises(ValueError, match=re.escape(f"another tournament, with {words}")):
            run(text)
    assert run("# The same, in other words.\n" + began.replace("= 1", "= 1.0")).exit_code == 0
    with pytest.raises(ValueError, match="The player 'a': There is no model provider 'opnai'"):
        run(began.replace("openai", "opnai"))


def test_a_file_from_notepad_reads_the_same(tmp_path):
    text = '[players."Zoë 4.1"]\nmodel = "openai:m"\nsystem_prompt = """\nOne.\nTwo."""\n'
    (tmp_path / "a.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    options = ModelOptions(system_prompt="One.\nTwo.")
    assert read_config(tmp_path / "a.toml") == {"Zoë 4.1": Configuration("openai:m", options)}


def test_the_manuals_example_is_read_as_it_says(tmp_path):
    page = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    (tmp_path / "a.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    players = read_config(tmp_path / "a.toml")
    assert list(players) == ["careful", "plain 5.5", "cool", "mine", "floor"]
    assert players["careful"].options.reasoning_effort == "low"


MODEL = '[players.a]\nmodel = "openai:m"\n'
MISTAKES = {
    "names no players": "",
    "not valid TOML: Invalid value (at line 2": "[players.a]\nmodel = openai:m",
    "Cannot declare": MODEL + MODEL,
    "'player' is not known here": MODEL.replace("players", "player"),
    "players is a list": '[[players]]\nname = "a"',
    "'model' under [players] is not a table": '[players]\nmodel = "openai:m"',
    'a dot as [players."gpt-4.1"]': MODEL.replace(".a]", ".gpt-4.1]"),
    "unknown key 'temp'. Choose from": MODEL + "temp = 1",
    "needs exactly one of": MODEL + 'bot = "bot"',
    "has model = 'm'. Write it as \"PROVIDER:MODEL\"": MODEL.replace("openai:", ""),
    "has agent = 'mine:act'": '[players.a]\nagent = "mine:act"',
    "has temperature = 3. Give a number from 0 to 2": MODEL + "temperature = 3",
    "has temperature = nan": MODEL + "temperature = nan",
    "has reasoning_effort = 'max'": MODEL + 'reasoning_effort = "max"',
    "has max_output_tokens = 0": MODEL + "max_output_tokens = 0",
    "which only a model takes": '[players.a]\nbot = "bot"\ntemperature = 1',
    "cannot be named bot": MODEL.replace(".a]", ".bot]"),
    "cannot be named '=1+1'": MODEL.replace(".a]", '."=1+1"]'),
    "cannot be named 'bot:easy'": MODEL.replace(".a]", '."bot:easy"]'),
    "cannot be named 'a\\x1b'": MODEL.replace(".a]", '."a\\u001b"]'),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_each_mistake_in_the_file_gets_a_specific_error(tmp_path, words):
    (tmp_path / "a.toml").write_text(MISTAKES[words])
    with pytest.raises(ValueError, match=r"a\.toml.*" + re.escape(words)):
        read_config(tmp_path / "a.toml")


def test_an_unreadable_file_gets_a_clear_error(tmp_path):
    with pytest.raises(ValueError, match=r"a\.toml cannot be read: No such file"):
        read_config(tmp_path / "a.toml")
    (tmp_path / "a.toml").write_text(MODEL, encoding="utf-16")
    with pytest.raises(ValueError, match="Save it as UTF-8"):
        read_config(tmp_path / "a.toml")
