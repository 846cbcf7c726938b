"""Reads and checks `Game.screen`, the JavaScript module that a game's package may include."""

import re

from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import Refusal

INTERFACE_VERSION = 1
"""The version of the interface in web/src/shell/packaged/screen.d.ts."""

_DECLARED_VERSION = re.compile(r"\bexport\s+const\s+interfaceVersion\s*=\s*(\d+)")
_STATIC_IMPORT = re.compile(
    r"""^import\b\s*(?:[\w\s{},*$]+from\s*)?["']([^"']+)["']""", re.MULTILINE
)


def read_screen(game: AnyGame) -> bytes:
    """The file is read for each request, so that its author sees an edit by reloading the page."""
    if game.screen is None:
        raise Refusal("not_found", f"{game.title} has no screen file.")
    try:
        return game.screen.read_bytes()
    except OSError as error:
        # Any visitor can get this message, so it does not give the folder.
        message = f"The screen file {game.screen.name} cannot be read: {error.strerror}."
        hint = "Check that the game's package includes it, and that Game.screen is its path."
        raise Refusal("not_found", message, hint) from error


def find_screen_fault(game: AnyGame) -> str | None:
    """Look for mistakes that show in the module's text. Only a browser can run it."""
    try:
        source = read_screen(game).decode()
    except Refusal as refusal:
        return f"{refusal.message} {refusal.hint}"
    except UnicodeDecodeError:
        return "the screen file is not UTF-8"
    for name in ("interfaceVersion", "mount"):
        # A bundler may write `export{a as mount}`.
        if not re.search(
            rf"\bexport\b\s*(?:(?:const|let|var|function)\s+|{{[^}}]*\b){name}\b", source
        ):
            return f"the screen does not export {name}"
    declared = _DECLARED_VERSION.search(source)
    if declared and int(declared[1]) != INTERFACE_VERSION:
        return f"the screen needs interface version {declared[1]}, not {INTERFACE_VERSION}"
    if imported := _STATIC_IMPORT.search(source):
        return f"the screen imports {imported[1]}, but only one file is served: bundle them"
    return None
