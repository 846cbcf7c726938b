"""Any registered game, stepped from Python in the caller's own process. These names are public."""

from fogline.agents.steps import Step
from fogline.env.environment import Env, make

__all__ = ["Env", "Step", "make"]
