import pytest

from tests.support.providers import MockProvider
from tests.support.server import Server


@pytest.fixture(scope="session")
def running_provider():
    with MockProvider() as running:
        yield running


@pytest.fixture
def mock_provider(running_provider):
    """The mock provider. A test fails if any of its requests broke the provider's rules."""
    yield running_provider
    rejected, running_provider.rejected = running_provider.rejected, []
    assert rejected == []


@pytest.fixture(scope="session")
def model_server(running_provider, tmp_path_factory):
    """A server with its own key for each provider, and the keyless endpoint `local`."""
    with Server(tmp_path_factory.mktemp("models"), env=running_provider.environment()) as server:
        yield server
