"""PettingZoo's turn-based interface over `gamenight.engine`."""

from typing import Any

from pettingzoo import AECEnv

from gamenight.learning.codec import Codec
from gamenight.learning.rewards import earned
from gamenight.pettingzoo.table import AgentsTable

Observation = dict[str, Any]


class GameEnv(AgentsTable, AECEnv[str, Observation, Any]):
    """Actions are discrete and masked, as `Codec` describes.

    The reward comes at the end: the share of rival seats beaten, less the share lost to.
    """

    def __init__(
        self,
        ruleset: str,
        seats: int | None = None,
        options: object = None,
        *,
        levels: int = 101,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Codec(ruleset, seats, options, levels=levels), options, render_mode)
        self._select_agent()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed decides this deal and all that follow. The game's options are the constructor's, not these."""
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def _select_agent(self) -> None:
        if not self.game.over:
            self.agent_selection = self.possible_agents[self.game.to_move[0]]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        decision = self._decision(seat)
        mask = decision.mask()
        if seat not in self.game.to_move[:1]:  # in a sealed turn, it waits for the seats before it
            mask[:] = 0
        return {"observation": decision.observation(), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Also takes a whole move, in any form that `Game.after` takes. Raises `IllegalMove`, changing nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        before = self.game
        if hasattr(action, "__index__"):
            self._act(before.to_move[0], action)
        else:
            self._play(before.to_move[0], action)
        if self.game is before:
            return
        self._select_agent()
        if self.game.over:
            self.rewards = dict(zip(self.agents, earned("result", self.game.rules, self.game.state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
