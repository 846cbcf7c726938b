import pytest
from typer.testing import CliRunner

from fogline.cli import app
from fogline.core.registry import find_game
from tests.support.games import VAULT


@pytest.fixture
def arena(mock_provider, monkeypatch):
    """Run the command in this process, where the providers' libraries are already loaded."""

    def run(arguments, vault=VAULT, **env):
        monkeypatch.setattr(
            "fogline.cli.arena.find_game", lambda id: vault if id == "vault" else find_game(id)
        )
        return CliRunner().invoke(
            app, arguments, env=mock_provider.environment() | env, catch_exceptions=False
        )

    return run
