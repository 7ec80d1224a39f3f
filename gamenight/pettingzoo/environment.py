"""PettingZoo's turn-based interface over `gamenight.engine`."""

import io
import operator
import secrets
from pkgutil import resolve_name
from typing import Any

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import AECEnv
from rich.console import Console

from gamenight import engine
from gamenight.kit.chance import Chance
from gamenight.kit.encoding import Encoding, one_hot
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Move, MoveRange
from gamenight.kit.scoring import devil_points
from gamenight.terminal.screen import Screen
from service.domain.games import box_for

MOST_FIELDS = 3
"""The continuous fields that one move may have."""
BOUND = 10.0
RENDER_MODES = ["ansi", "human"]

Observation = dict[str, Any]


def _encoding_class(rules: AnyRuleset) -> type[Encoding[Any, Any]]:
    name = box_for(rules).encoding
    if name is None:
        raise ValueError(
            f"{rules.title} has no encoding for PettingZoo. Its author can subclass `gamenight.kit.Encoding` and name "
            "the class in `Box(encoding=...)`. `gamenight.engine` plays the game without one."
        )
    encoding: type[Encoding[Any, Any]] = resolve_name(name)
    return encoding


class GameEnv(AECEnv[str, Observation, Any]):
    """Actions are discrete and masked. The first `len(actions)` pick a move. If it has continuous fields, the same
    agent then acts once for each, picking one of `levels` evenly spaced values by the actions that follow.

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
        super().__init__()  # type: ignore[no-untyped-call]
        if levels < 2:
            raise ValueError(f"levels must be at least 2, not {levels}.")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.game = engine.start(ruleset, seats, options, seed=0)
        """The whole table, hidden cards included. An agent should look only at `game.view(seat)`."""
        rules, count = self.game.rules, sum(map(len, self.game.sides))
        self.metadata = {"name": f"{rules.id.replace('-', '_')}_v{rules.version}", "render_modes": RENDER_MODES}
        self.render_mode = render_mode
        self.levels = levels
        self.possible_agents = [f"seat_{seat}" for seat in range(count)]
        self._options = options
        self._seeds = Chance(secrets.token_bytes(32))
        self._encoding = _encoding_class(rules)(count, self.game.view(0))
        self.actions = list(self._encoding.actions())
        """What each of the actions that pick a move means."""
        self._numbers = {key: number for number, key in enumerate(self.actions)}
        self._begin_move()
        size = len(self._features(0))
        choices = len(self.actions) + levels if self._encoding.has_ranges else len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._choices = choices

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed decides this deal and all that follow. The game's options are the constructor's, not these."""
        if seed is not None:
            self._seeds = Chance(engine.seed_bytes(int(seed)))
        self.game = engine.start(self.game.rules.id, self.max_num_agents, self._options, self._seeds.new_seed())
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._begin_move()

    def _begin_move(self) -> None:
        self._picked: int | None = None
        self._values: dict[str, int] = {}
        self._offers: dict[int, tuple[Move, list[MoveRange]]] = {}
        if self.game.over:
            return
        self.agent_selection = self.possible_agents[self.game.to_move[0]]
        view = self.game.view(self.game.to_move[0])
        for index, move in enumerate(view.legal_moves):
            spans = [span for span in view.move_ranges if span.move == index]
            self._offers.setdefault(self._numbers[self._encoding.key(move, view)], (move, spans))

    def _legal_actions(self) -> list[int] | range:
        return list(self._offers) if self._picked is None else range(len(self.actions), self._choices)

    def observe(self, agent: str) -> Observation:
        seat, mask = self.possible_agents.index(agent), np.zeros(self._choices, np.int8)
        if seat in self.game.to_move[:1]:
            mask[self._legal_actions()] = 1
        return {"observation": np.array(self._features(seat), np.float32).clip(-BOUND, BOUND), "action_mask": mask}

    def _features(self, seat: int) -> list[float]:
        """The view, and then the move that this seat is half way through, which no other seat is shown."""
        features = list(self._encoding.features(self.game.view(seat)))
        if self._encoding.has_ranges:
            picked = self._picked if seat in self.game.to_move[:1] else None
            spans = [] if picked is None else self._offers[picked][1][: len(self._values)]
            shares = [(self._values[span.field] - span.min) / max(1, span.max - span.min) for span in spans]
            features += one_hot(picked, range(len(self.actions)))
            features += one_hot(None if picked is None else len(spans), range(MOST_FIELDS))
            features += shares + [0] * (MOST_FIELDS - len(shares))
        return features

    def step(self, action: Any) -> None:
        """Also takes a whole move, in any form that `Game.after` takes. Raises `IllegalMove`, changing nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self._spell(operator.index(action)) if hasattr(action, "__index__") else action
        if move is None and action is not None:
            return
        self.game = self.game.after(move)
        self._begin_move()
        if self.game.over:
            self.rewards = dict(zip(self.agents, self._final_rewards(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _spell(self, action: int) -> Move | None:
        """Add an action to the move being built. Gives the move once it is complete, and None until then."""
        if action not in self._legal_actions():
            raise engine.IllegalMove(f"Action {action} is not legal now. See the observation's `action_mask`.")
        if self._picked is None:
            self._picked = action
        else:
            span = self._offers[self._picked][1][len(self._values)]
            share = (action - len(self.actions)) / (self.levels - 1)
            self._values[span.field] = round(span.min + share * (span.max - span.min))
        move, spans = self._offers[self._picked]
        return replace(move, **self._values) if len(self._values) == len(spans) else None

    def _final_rewards(self) -> list[float]:
        """Each seat's reward. With no rival side, that is its score, negated where the lowest wins."""
        outcome, sides = self.game.rules.outcome(self.game.state), self.game.sides
        if len(sides) == 1:
            return [float(-score if self.game.score.lowest_wins else score) for score in outcome.scores]
        return [points / (self.num_agents - len(sides[0])) for points in devil_points(outcome.ranks)]

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        text = io.StringIO()
        screen = Screen(self.game.rules, None if self.render_mode == "human" else Console(file=text, emoji=False))
        events = [self.game.rules.view_event(event, None) for event in self.game.events]
        screen.table(screen.scene(self.game.view(None), self.possible_agents, events), f"Turn {self.game.turn}")
        return None if self.render_mode == "human" else text.getvalue()

    def close(self) -> None:
        """There is nothing to release."""
