"""Who takes part in a tournament: models, custom agents and bots, each under a name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from fogline.agents.arena.custom_agents import AgentPool, is_custom_agent
from fogline.agents.arena.schedule import Configuration
from fogline.agents.models.providers import Model, Providers, find_model, is_model
from fogline.core import Refusal
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted


@dataclass(frozen=True)
class Entrants:
    """Each name is a key of exactly one of the three mappings."""

    names: list[str]
    models: dict[str, Model] = field(default_factory=dict)
    agents: dict[str, str] = field(default_factory=dict)
    """Each value is `py:MODULE:FUNCTION`."""
    bots: dict[str, str] = field(default_factory=dict)

    def check_keys(self) -> None:
        for name, model in self.models.items():
            if not model.provider.server_pays:
                raise ValueError(f"{name} needs a key. Set {model.provider.key_variable}.")

    async def check_agents(self, timeout_s: float) -> None:
        """Check that the agents load. Call this first, so a typo is not saved in the folder's
        plan."""
        async with AgentPool(timeout_s) as pool:
            for player in dict.fromkeys(self.agents.values()):
                await pool.check(player)


def enter(
    game: AnyGame,
    names: Sequence[str],
    configurations: Mapping[str, Configuration],
    providers: Providers,
) -> Entrants:
    """Resolve each name. One with no configuration is read as a bot, a model or a custom agent."""
    entrants = Entrants(list(dict.fromkeys(names)))
    for name in entrants.names:
        try:
            _add(entrants, game, name, configurations.get(name, Configuration(name)), providers)
        except Refusal as refusal:
            if name not in configurations:
                raise
            raise ValueError(f"The player {quoted(name)}: {refusal}") from None
    if len(entrants.names) < 2:
        raise ValueError("A tournament needs two different players or more.")
    return entrants


def _add(
    entrants: Entrants, game: AnyGame, name: str, given: Configuration, providers: Providers
) -> None:
    # For compatibility, an endpoint named `py` takes precedence over custom agents.
    if is_custom_agent(given.player) and "py" not in providers:
        if given != Configuration(given.player):
            raise ValueError(f"The player {quoted(name)} has options, which only a model takes.")
        entrants.agents[name] = given.player
    elif is_model(given.player):
        model = find_model(providers, given.player)
        entrants.models[name] = replace(model, options=given.options)
    else:
        game.bot_named(given.player)
        entrants.bots[name] = given.player
