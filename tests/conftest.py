import gc
import os
import shutil

import pytest
from hypothesis import settings

from tests.support.providers import MockProvider
from tests.support.server import Server

pytest_plugins = [
    "tests.support.browser",
    "tests.support.services",
    "tests.support.selenium_browser",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests allocate a lot, and by default the garbage collector would take a tenth of their time.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def _scratch_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOGLINE_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by many tests. One that stops its server makes a `Server` of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def uv():
    return os.environ.get("UV") or shutil.which("uv") or pytest.skip("uv is not installed")


@pytest.fixture(scope="module")
def mock_provider():
    with MockProvider() as running:
        yield running
    assert running.rejected == []


def pytest_collection_modifyitems(items):
    in_browser = [item for item in items if "browser" in item.fixturenames]
    for item in in_browser:
        item.add_marker(pytest.mark.browser)
    # Slow files start first, and the many short files of rules fill the gaps at the end.
    slow_fixtures = {"browser", "visit", "installed"}
    slow = {item.path for item in items if slow_fixtures & set(item.fixturenames)}
    short = ("tests/games", "tests/rail")
    items.sort(key=lambda item: (item.path not in slow, item.nodeid.startswith(short)))
