import pytest

from tests.support.providers import StandIn
from tests.support.server import Server


@pytest.fixture(scope="session")
def running_stand_in():
    with StandIn() as running:
        yield running


@pytest.fixture
def stand_in(running_stand_in):
    """The mock provider. A test fails if any of its requests broke the provider's rules."""
    yield running_stand_in
    rejected, running_stand_in.rejected = running_stand_in.rejected, []
    assert rejected == []


@pytest.fixture(scope="session")
def model_server(running_stand_in, tmp_path_factory):
    """A server with its own key for each provider, and the keyless endpoint `local`."""
    with Server(tmp_path_factory.mktemp("models"), env=running_stand_in.environment()) as server:
        yield server
