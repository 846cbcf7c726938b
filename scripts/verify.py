"""Every check and test, as `python3 run.py test` runs them. With arguments, only pytest runs."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent

CHECKS = [
    "ruff check",
    "ruff format --check",
    "lint-imports",
    "mypy --num-workers=auto",
    "npm --prefix web run --silent lint",
    "npm --prefix web run --silent types",
    "npm --prefix web run --silent test",
]
# One more than there are cores, because tests spend much of their time waiting for a clock.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
PYTEST = ["pytest", f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]


def passes(command: list[str]) -> bool:
    print(f"\n== {' '.join(command)}", flush=True)
    began = time.monotonic()
    status = subprocess.call([shutil.which(command[0]) or command[0], *command[1:]], cwd=ROOT)
    print(f"== {'FAILED' if status else 'ok'} in {time.monotonic() - began:.0f} s", flush=True)
    return status == 0


def main(arguments: list[str]) -> int:
    # The tests start a hundred servers, and each would compile all its libraries anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    commands = [] if arguments else [check.split() for check in CHECKS]
    failed = [" ".join(each) for each in [*commands, PYTEST + arguments] if not passes(each)]
    for command in failed:
        print(f"Failed: {command}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
