"""What PettingZoo's two interfaces share: a game of the engine's, with an agent in every seat."""

import secrets
from typing import Any

from gymnasium.spaces import Space

from gamenight import engine
from gamenight.kit.chance import Chance
from gamenight.learning import spaces
from gamenight.learning.codec import Codec, Decision
from gamenight.learning.rendering import RENDER_MODES, check_render_mode, render


class AgentsTable:
    def __init__(self, codec: Codec, options: object, render_mode: str | None) -> None:
        check_render_mode(render_mode)
        rules = codec.rules
        self.codec, self.actions, self.levels = codec, codec.actions, codec.levels
        self.game = engine.start(rules.id, codec.seats, options, seed=0)
        """The whole table, hidden cards included. An agent should look only at `game.view(seat)`."""
        self.metadata: dict[str, Any] = {
            "name": f"{rules.id.replace('-', '_')}_v{rules.version}",
            "render_modes": RENDER_MODES,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(codec.seats)]
        observed = spaces.observation_space if codec.continuous else spaces.masked_observation_space
        self.observation_spaces: dict[str, Space[Any]] = {agent: observed(codec) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.action_space(codec) for agent in self.possible_agents}
        self._options = options
        self._seeds = Chance(secrets.token_bytes(32))
        self._begun: dict[int, list[int]] = {}
        """The actions so far of each seat whose move takes several."""

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        game = self.game
        events = [game.rules.view_event(event, None) for event in game.events]
        return render(self.render_mode, game.rules, game.view(None), self.possible_agents, events, game.turn)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._seeds = Chance(engine.seed_bytes(int(seed)))
        self.game = engine.start(self.game.rules.id, self.codec.seats, self._options, self._seeds.new_seed())
        self.agents, self._begun = list(self.possible_agents), {}

    def _decision(self, seat: int) -> Decision:
        """The seat's view, and the move that it is half way through, which no other seat is shown."""
        decision = Decision(self.codec, self.game.view(seat))
        for action in self._begun.get(seat, ()):
            decision.act(action)
        return decision

    def _act(self, seat: int, action: Any) -> None:
        """Add to the seat's move, and play it once it is complete. Raises `IllegalMove`, changing nothing."""
        if (move := self._decision(seat).act(action)) is None:
            self._begun.setdefault(seat, []).append(int(action))
        else:
            self._play(seat, move)

    def _play(self, seat: int, move: object) -> None:
        self.game = self.game.after(move, seat)
        self._begun.pop(seat, None)
