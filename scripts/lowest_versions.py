"""Runs the tests with each of Fogline's dependencies at its lower bound in pyproject.toml.

python3 run.py python -m scripts.lowest_versions [PYTEST OPTIONS]

Use Python 3.11, since the oldest versions have no wheels for the newest Pythons.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from scripts.venvs import ROOT, make_venv


def main(pytest_options: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    bounds = project["project"]["dependencies"]
    bounds += project["project"]["optional-dependencies"]["cluster"]
    # Exact pins make the install fail if a bound is one that the other dependencies rule out.
    pins = [requirement.replace(">=", "==", 1) for requirement in bounds]
    with tempfile.TemporaryDirectory() as folder:
        tools = f"--group={ROOT / 'pyproject.toml'}:dev"
        python = make_venv(Path(folder), [*pins, f"--editable={ROOT}[cluster]", tools])
        # These two install the locked versions for themselves.
        skipped = ["--ignore=tests/test_installing.py", "--ignore=tests/env/test_light_install.py"]
        options = pytest_options or ["-m", "not browser and not long", *skipped]
        return subprocess.call([python, "-m", "pytest", *options], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
