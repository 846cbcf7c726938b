"""What can be checked on any one machine about installing and running on the others."""

import json
import re
import subprocess

import pytest
import typer

import run
from fogline.agents.models.providers import read_providers
from fogline.cli import app
from tests.support.server import ROOT, fogline

# For each: uv's name for it, what Python's `platform` module reports, and npm's name for it.
PLATFORMS = [
    ("x86_64-apple-darwin", ("Darwin", "x86_64"), ("darwin", "x64")),
    ("aarch64-apple-darwin", ("Darwin", "arm64"), ("darwin", "arm64")),
    ("x86_64-pc-windows-msvc", ("Windows", "AMD64"), ("win32", "x64")),
    ("x86_64-unknown-linux-gnu", ("Linux", "x86_64"), ("linux", "x64")),
    ("aarch64-unknown-linux-gnu", ("Linux", "aarch64"), ("linux", "arm64")),
]
each_platform = pytest.mark.parametrize(
    ("target", "machine", "npm_name"), PLATFORMS, ids=[row[0] for row in PLATFORMS]
)


@pytest.fixture(scope="module")
def install_wheels(uv, tmp_path_factory):
    """A dry run that installs the whole lock from wheels, for some platform and Python."""
    folder = tmp_path_factory.mktemp("wheels")
    lock = folder / "pylock.toml"
    export = [uv, "export", "--frozen", "--all-extras", "--no-emit-project", "-o", lock]
    subprocess.run(export, cwd=ROOT, check=True, capture_output=True)

    def install(target, python):
        options = ["--dry-run", "--offline", "--no-build", f"--target={folder / 'unused'}"]
        platform = [f"--python-platform={target}", f"--python-version={python}"]
        command = [uv, "pip", "install", *options, *platform, "-r", lock]
        return subprocess.run(command, capture_output=True, text=True)

    return install


@each_platform
def test_the_lock_has_wheels_for_each_python_that_run_py_may_choose(
    install_wheels, target, machine, npm_name
):
    for minor in run.python_minors(*machine):
        tried = install_wheels(target, f"3.{minor}")
        assert tried.returncode == 0, f"Python 3.{minor}: {tried.stderr}"
        assert " + numba==" in tried.stderr


def test_a_missing_wheel_is_noticed(install_wheels):
    assert "no binary distribution" in install_wheels("x86_64-apple-darwin", "3.14").stderr


@each_platform
def test_the_web_apps_native_build_tools_are_locked_for_each_platform(target, machine, npm_name):
    packages = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    by_name = {path.rpartition("node_modules/")[2]: each for path, each in packages.items()}

    def builds(package):
        optional = (by_name.get(name, {}) for name in package.get("optionalDependencies", ()))
        return {
            (system, cpu)
            for each in optional
            for cpu in each.get("cpu", ())
            for system in each.get("os", ())
        }

    # What exists for one system only, such as macOS's file watcher, is not needed on the others.
    native = {name: builds(each) for name, each in by_name.items() if len(dict(builds(each))) > 1}
    assert "rolldown" in native
    assert [name for name, found in native.items() if npm_name not in found] == []


def test_output_in_a_legacy_encoding_escapes_the_letters_that_it_lacks(tmp_path):
    command = "maps route europe dresden-hbf wroclaw --at 08:00"
    ran = fogline(*command.split(), data=tmp_path, PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert r"Arrive at Wroc\u0142aw G\u0142\xf3wny" in ran.stdout


def test_compose_passes_on_the_model_keys_and_only_options_that_exist():
    passed = set(re.findall(r"^ +([A-Z_]+):", (ROOT / "compose.yaml").read_text("utf-8"), re.M))
    assert {provider.key_variable for provider in read_providers({}).values()} < passed
    options = {option.envvar for option in typer.main.get_command(app).commands["serve"].params}
    ours = {name for name in passed if name.startswith("FOGLINE_")}
    assert {"FOGLINE_PUBLIC_URL", "FOGLINE_TRUSTED_PROXIES"} < ours < options
