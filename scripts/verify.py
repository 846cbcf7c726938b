"""Runs every check and test for `python3 run.py test`. With arguments, only pytest runs."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
CORES = os.cpu_count() or 1

# These run side by side, so the slowest come first.
CHECKS = [
    "mypy",
    "npm --prefix web run --silent test",
    "npm --prefix web run --silent types",
    "npm --prefix web run --silent lint",
    "lint-imports",
    "ruff check",
    "ruff format --check",
]
# These fill Numba's cache and Python's bytecode cache. In a fresh checkout, pytest's workers would
# otherwise all compile the same code at the same time.
WARM_UPS = [
    "fogline simulate hideseek --matches 1",
    "pytest --collect-only -qqq",
]
# There are more workers than cores, because many tests spend their time waiting for a timer.
WORKERS = min(2 * CORES, 4)
PYTEST = ["pytest", f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]


def passes(command: list[str], *, quiet: bool) -> bool:
    """With `quiet`, the command's output is printed only if it fails, after it has ended."""
    heading = f"\n== {' '.join(command)}\n"
    if not quiet:
        print(heading, end="", flush=True)
    started = time.monotonic()
    result = subprocess.run(
        [shutil.which(command[0]) or command[0], *command[1:]],
        cwd=ROOT,
        stdout=subprocess.PIPE if quiet else None,
        stderr=subprocess.STDOUT if quiet else None,
    )
    verdict = (
        f"== {'FAILED' if result.returncode else 'ok'} in {time.monotonic() - started:.0f} s\n"
    )
    details = result.stdout if quiet and result.returncode else b""
    # One write, so that the reports of commands that end together do not mix.
    sys.stdout.buffer.write((heading.encode() if quiet else b"") + details + verdict.encode())
    sys.stdout.buffer.flush()
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    # The tests start over a hundred servers. Without these two settings, each would compile its
    # libraries again, and NumPy would start threads that use CPU time while they wait for work.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    commands = [] if arguments else [*CHECKS, *WARM_UPS]
    with ThreadPoolExecutor(CORES) as pool:
        results = pool.map(lambda command: passes(command.split(), quiet=True), commands)
        failed = [command for command, ok in zip(commands, results, strict=True) if not ok]
    if not passes(PYTEST + arguments, quiet=False):
        failed.append("pytest")
    for command in failed:
        print(f"Failed: {command}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
