"""Every game as a PettingZoo environment. It needs the extra: `pip install '.[pettingzoo]'`."""

from typing import Any

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install Gamenight with its extra: pip install '.[pettingzoo]'") from None

from gamenight.pettingzoo.environment import GameEnv
from gamenight.pettingzoo.parallel import ParallelGameEnv

__all__ = ["GameEnv", "ParallelGameEnv", "env", "parallel_env"]

parallel_env = ParallelGameEnv


def env(
    ruleset: str, seats: int | None = None, options: object = None, *, levels: int = 101, render_mode: str | None = None
) -> AECEnv[str, Any, Any]:
    """A `GameEnv` that also refuses to be stepped before it is reset."""
    return OrderEnforcingWrapper(GameEnv(ruleset, seats, options, levels=levels, render_mode=render_mode))
