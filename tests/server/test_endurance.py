import re
from xml.etree import ElementTree

from scripts.endurance.__main__ import main
from scripts.endurance.mix import PARTS


def test_a_brief_run_does_every_part_of_the_mix_and_plots_it(tmp_path, capsys):
    plot = tmp_path / "memory.svg"
    status = main(["--minutes=0.15", f"--plot={plot}"])
    printed = capsys.readouterr().out
    assert status == 0, printed
    assert "Errors\n  none" in printed
    for part in PARTS:
        assert re.search(rf" [1-9]\d*  {re.escape(part)}\n", printed)
    drawn = {element.get("id"): element for element in ElementTree.parse(plot).iter()}
    assert "cap" in drawn
    for curve in ("memory", "rooms"):
        heights = {point.split(",")[1] for point in drawn[curve].get("points").split()}
        assert len(heights) > 1


def test_a_server_that_passes_the_cap_is_killed_and_fails_the_run(tmp_path, capsys):
    plot = tmp_path / "memory.svg"
    assert main(["--minutes=1", "--cap-mb=10", f"--plot={plot}"]) == 1
    printed = capsys.readouterr().out
    assert "FAILED: the server passed the cap of 10 MB" in printed
    assert "FAILED: never happened: race: played to the end" in printed
    ElementTree.parse(plot)
