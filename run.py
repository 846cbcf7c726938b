"""Runs or tests Fogline on a machine that has only Python. It sets up all the rest by itself.

python3 run.py [OPTIONS]        serve; the options are those of `fogline serve`
python3 run.py test [OPTIONS]   lint, check types and test; the options go to pytest
python3 run.py python ...       the project's own Python, with the development tools
python3 run.py uv ...           uv, the package manager, working on the project's environment
python3 run.py COMMAND ...      any other `fogline` command, such as `maps list`
"""

# Any Python from 3.8 on can run this file: uv then finds or fetches the one that Fogline needs.
from __future__ import annotations

import hashlib
import io
import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import urllib.parse
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
UV = "uv.exe" if os.name == "nt" else "uv"


def find_uv() -> str:
    fetched = TOOLS / "bin" / UV
    if found := shutil.which(UV):
        return found
    if not fetched.exists():
        print("Fetching uv into .tools ...", file=sys.stderr)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS), "uv"]
        if subprocess.run(pip, capture_output=True).returncode or not fetched.exists():
            try:
                unpack_uv(fetched)
            except (OSError, LookupError) as error:
                sys.exit(f"Could not fetch uv ({error}). Install it: https://docs.astral.sh/uv/")
    return str(fetched)


def unpack_uv(target: Path) -> None:
    """For a Python without pip: take the program out of its newest wheel on PyPI."""
    system = {"Windows": "win_", "Darwin": "macosx"}.get(platform.system(), "manylinux")
    if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        system = "musllinux"
    ending = platform.machine().lower() + ".whl"
    index = "https://pypi.org/simple/uv/"
    request = urllib.request.Request(
        index, headers={"Accept": "application/vnd.pypi.simple.v1+json"}
    )
    with urllib.request.urlopen(request, timeout=60) as reply:
        files = json.load(reply)["files"]
    matching = [f for f in files if system in f["filename"] and f["filename"].endswith(ending)]
    wheel = [file for file in matching if not file.get("yanked")][-1]
    with urllib.request.urlopen(urllib.parse.urljoin(index, wheel["url"]), timeout=300) as reply:
        data = reply.read()
    if hashlib.sha256(data).hexdigest() != wheel["hashes"]["sha256"]:
        raise OSError("the download is damaged")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        program = archive.read(next(n for n in archive.namelist() if n.endswith(f"/scripts/{UV}")))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(program)
    target.chmod(0o755)


def python_minors(system: str, machine: str) -> range:
    """The versions of Python 3 for which every locked package has a wheel on that platform."""
    # Numba's last release for Intel Macs supports nothing newer than Python 3.13.
    return range(11, 14 if (system, machine) == ("Darwin", "x86_64") else 16)


def uv_arguments(arguments: list[str]) -> list[str]:
    first, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if first == "test":
        # Paths in other commands are the caller's, so only the tests move to the project.
        return ["run", f"--directory={ROOT}", "--locked", "python", "-m", "scripts.verify", *rest]
    if first == "python":
        return ["run", f"--project={ROOT}", "python", *rest]
    if first == "uv":
        return rest
    serve = ["serve"] if not first or first.startswith("-") else []
    return [
        "run",
        f"--project={ROOT}",
        "--no-dev",
        "--extra=cluster",
        "fogline",
        *serve,
        *arguments,
    ]


def main(arguments: list[str]) -> int:
    uv = find_uv()
    command = [uv, *uv_arguments(arguments)]
    minors = python_minors(platform.system(), platform.machine())
    os.environ.setdefault("UV_PYTHON", f">=3.{minors.start},<3.{minors.stop}")
    if arguments[:1] == ["uv"]:
        # Otherwise `uv pip` would use whichever environment is active, or is in the current folder.
        os.environ["VIRTUAL_ENV"] = str(ROOT / ".venv")
    if os.name == "posix":
        os.execv(uv, command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
