"""What `fogline check` finds in a game's screen file."""

from dataclasses import replace

import pytest

from examples.liars_dice.liars_dice import GAME
from fogline.core.checks.conformance import check_game
from fogline.core.contract.screens import find_screen_fault

VERSION = b"export const interfaceVersion = 1;\n"
MOUNT = b"export function mount() {}\n"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (VERSION + MOUNT, None),
        (b"var a=1;function b(){}export{a as interfaceVersion,b as mount};", None),
        (b'/**\n * @import { Host } from "./screen"\n */\n' + VERSION + MOUNT, None),
        (MOUNT, "the screen does not export interfaceVersion"),
        (VERSION + b"function mount() {}", "the screen does not export mount"),
        (VERSION.replace(b"1", b"2") + MOUNT, "the screen needs interface version 2, not 1"),
        (
            b'import {\n  die,\n} from "./dice.js";\n' + VERSION + MOUNT,
            "the screen imports ./dice.js, but only one file is served: bundle them",
        ),
        (b"\xff" + VERSION + MOUNT, "the screen file is not UTF-8"),
    ],
)
def test_a_mistake_in_the_module_is_named(tmp_path, source, fault):
    (tmp_path / "screen.js").write_bytes(source)
    assert find_screen_fault(replace(GAME, screen=tmp_path / "screen.js")) == fault


def test_the_check_fails_if_the_file_is_missing(tmp_path):
    *others, screen = check_game(replace(GAME, screen=tmp_path / "gone.js"), seeds=[1])
    assert [finding.fault for finding in others] == [None] * 5
    assert screen.fault.startswith("The screen file gone.js cannot be read: No such file")
