"""Virtual environments with the light install, for the packages that Fogline does not depend on."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIGHT = str(ROOT / "light")
LIARS_DICE = str(ROOT / "examples/liars_dice")


def make_venv(folder: Path, requirements: Sequence[str]) -> Path:
    """Make or update one, and give its Python."""
    uv = os.environ.get("UV") or shutil.which("uv") or sys.exit("This needs uv on the PATH.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    subprocess.run([uv, "venv", "-q", "--allow-existing", "-p", sys.executable, folder], check=True)
    subprocess.run([uv, "pip", "install", "-q", "-p", python, *requirements], check=True)
    return python
