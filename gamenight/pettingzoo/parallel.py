"""PettingZoo's parallel interface over `gamenight.engine`."""

from collections.abc import Mapping
from typing import Any

from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv

from gamenight.arena.terms import find_table
from gamenight.kit.errors import IllegalMove
from gamenight.kit.schema import Move
from gamenight.learning.codec import Codec, whole_move
from gamenight.learning.rewards import Reward, check_reward, earned
from gamenight.pettingzoo.table import AgentsTable

Infos = dict[str, dict[str, Any]]


class ParallelGameEnv(AgentsTable, ParallelEnv[str, Any, Any]):
    """In each step all the seats that are to move act together, and the others' actions are ignored.

    A sealed turn is played once every seat in it has made its move. `Codec` describes the observations and actions.
    """

    def __init__(
        self,
        ruleset: str,
        seats: int | None = None,
        options: object = None,
        *,
        contest: bool = False,
        levels: int = 101,
        continuous: bool = False,
        reward: Reward = "result",
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        check_reward(reward)
        table = find_table(ruleset, seats, options, contest=contest)
        codec = Codec(ruleset, table.seats, table.options, levels=levels, continuous=continuous)
        super().__init__(codec, table.options, render_mode)
        self.agents = []
        self._reward, self._strict = reward, strict

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Any], Infos]:
        """A seed decides this deal and all that follow. The game's options are the constructor's, not these."""
        self._deal(seed)
        self._earned = [0.0] * self.codec.seats
        return self._observe(masked=set())

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Any], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Also takes whole moves. Raises `IllegalMove`, changing nothing.

        An action that the mask forbids plays the game's default move, or with `strict` raises `IllegalMove`.
        """
        if not self.agents:
            raise ResetNeeded("No game is being played. Call `reset`.")
        given, masked = self._read(actions)
        for seat in self.game.to_move:
            if seat in given:
                self._play(seat, given[seat])
            else:
                self._act(seat, actions[self.agents[seat]])

        game, agents = self.game, self.agents
        totals = list(earned(self._reward, game.rules, game.state))
        rewards = {agent: now - before for agent, now, before in zip(agents, totals, self._earned, strict=True)}
        self._earned = totals
        observations, infos = self._observe(masked)
        if game.over:
            self.agents = []
        return observations, rewards, dict.fromkeys(agents, game.over), dict.fromkeys(agents, False), infos

    def _read(self, actions: Mapping[str, Any]) -> tuple[dict[int, Move], set[int]]:
        """Check all the actions before any is taken. Gives the whole moves, and the seats that broke the mask."""
        rules, state = self.game.rules, self.game.state
        moves: dict[int, Move] = {}
        masked: set[int] = set()
        for seat in self.game.to_move:
            agent = self.agents[seat]
            if agent not in actions:
                raise IllegalMove(f"{agent} is to move, and has no action.")
            if (move := whole_move(rules, actions[agent])) is not None:
                rules.check(state, seat, move)
                moves[seat] = move
            elif self._decision(seat).is_masked(actions[agent]):
                if self._strict:
                    raise IllegalMove(f"Action {actions[agent]} of {agent} is not legal now. See the `action_mask`.")
                moves[seat] = rules.default_move(state, seat)
                masked.add(seat)
        return moves, masked

    def _observe(self, masked: set[int]) -> tuple[dict[str, Any], Infos]:
        observations: dict[str, Any] = {}
        infos: Infos = {}
        for seat, agent in enumerate(self.possible_agents):
            decision, to_move = self._decision(seat), seat in self.game.to_move
            infos[agent] = {"to_move": to_move, "illegal_action": seat in masked}
            if self.codec.continuous:
                observations[agent] = decision.observation()
            else:
                mask = decision.mask()
                if not to_move:
                    mask[0] = 1  # a masked policy needs something to choose, though it is ignored
                observations[agent] = {"observation": decision.observation(), "action_mask": mask}
        if self.render_mode == "human":
            self.render()
        return observations, infos
