"""Runs each adapter against its real framework, with the light install in a fresh environment.

python3 run.py python -m scripts.adapters [NAME ...] [--torch WHEEL]

The names are pettingzoo, openenv, verifiers, inspect and trl. By default it runs all but trl, which
needs PyTorch. It needs uv, and calls no provider.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.venvs import LIARS_DICE, LIGHT, ROOT, make_venv

REQUIREMENTS = {
    "pettingzoo": [f"{LIGHT}[pettingzoo]", LIARS_DICE],
    "openenv": [f"{LIGHT}[openenv]", LIARS_DICE],
    "verifiers": [LIGHT, LIARS_DICE, "verifiers[openenv]==0.4.*"],
    "inspect": [f"{LIGHT}[inspect]", LIARS_DICE, "openai"],
    "trl": [f"{LIGHT}[openenv]", LIARS_DICE, "trl"],
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[n for n in REQUIREMENTS if n != "trl"])
    parser.add_argument("--torch", default="torch", help="the requirement or wheel for PyTorch")
    parser.add_argument("--folder", type=Path, help="keep the environments here for the next run")
    given = parser.parse_args()
    if unknown := set(given.names) - set(REQUIREMENTS):
        parser.error(f"Choose from {', '.join(REQUIREMENTS)}, not {', '.join(unknown)}.")
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.folder or Path(scratch)
        for name in given.names:
            print(f"== {name}", flush=True)
            torch = [given.torch] if name == "trl" else []
            python = make_venv(folder / name, [*REQUIREMENTS[name], *torch])
            command = [str(python), "-m", f"scripts.adapters.with_{name}"]
            if name == "verifiers":
                # It can't be installed beside openenv 0.10, so the server runs in another.
                command.append(str(make_venv(folder / "openenv", REQUIREMENTS["openenv"])))
            env = os.environ | {"PYTHONPATH": "", "HF_HUB_DISABLE_TELEMETRY": "1"}
            if subprocess.call(command, cwd=ROOT, env=env):
                failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
