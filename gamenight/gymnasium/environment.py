"""Gymnasium's interface over the referee, with the arena's bots in the other seats."""

import sys
import time
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import Any

import gymnasium
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from gamenight.arena.bots import BotLike, as_bot
from gamenight.arena.entrants import Entrant, build_entrant, house_name, load_entrant
from gamenight.arena.players import Player
from gamenight.arena.runner import TimeLimits
from gamenight.arena.terms import find_table
from gamenight.kit.chance import Chance
from gamenight.kit.errors import Invalid
from gamenight.learning import spaces
from gamenight.learning.codec import Codec, Decision, Observation, whole_move
from gamenight.learning.rendering import RENDER_MODES, check_render_mode, render
from gamenight.learning.rewards import Reward, check_reward, earned
from service.domain.game import Now, Seat
from service.domain.games import usual_rival
from service.domain.referee import Referee

_DEALS_TO_TRY = 100
"""A game may end before the agent has had a turn. `reset` then deals again, up to this often."""


class SeatEnv(gymnasium.Env[Observation, Any]):
    """One episode is one game. After each of the agent's moves the bots play, until it is to move again.

    `against` is a bot as the arena takes it, or a list of them, which is shuffled and dealt to the rival sides for
    each game. The agent plays every seat of its side, unless a `partner` takes the others. `seat` is by default drawn
    for each game. `Codec` describes the observations and actions.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        ruleset: str,
        seats: int | None = None,
        options: object = None,
        *,
        against: BotLike | Sequence[BotLike] | None = None,
        partner: BotLike | None = None,
        seat: int | None = None,
        contest: bool = False,
        levels: int = 101,
        continuous: bool = False,
        reward: Reward = "result",
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        check_reward(reward)
        check_render_mode(render_mode)
        self._table = table = find_table(ruleset, seats, options, contest=contest)
        if seat is not None and seat not in range(table.seats):
            raise Invalid("seat", f"This table has seats 0 to {table.seats - 1}, not {seat!r}.")
        self.codec = Codec(ruleset, table.seats, table.options, levels=levels, continuous=continuous)
        self.action_space = spaces.action_space(self.codec)
        self.observation_space = spaces.observation_space(self.codec)
        self.render_mode = render_mode
        self._fixed_seat, self._reward, self._strict = seat, reward, strict

        against = usual_rival(ruleset) if against is None else against
        rivals = against if isinstance(against, Sequence) and not isinstance(against, str) else [against]
        if not rivals:
            raise Invalid("against", "Name at least one bot.")
        self._rivals = len(rivals)
        self._bots = [as_bot(bot) for bot in (*rivals, *([] if partner is None else [partner]))]
        """The rivals, and then the partner if there is one."""
        for bot in self._bots:
            build_entrant(ruleset, bot, partial(print, file=sys.stderr))
        self._entrants: list[Entrant] = []
        """Programs start at the first `reset`, since a vector of environments makes one that never plays."""
        self._players: dict[int, Player] = {}
        self._referee: Referee | None = None
        self._games = 0

    @property
    def view(self) -> Any:
        """What the seat that the agent is playing may know, as the engine gives it."""
        self._started()
        return self._decision.view

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib looks for."""
        self._started()
        return self._decision.mask().astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed decides this game and all that follow. The game's options are the constructor's, not these."""
        super().reset(seed=seed)
        for bot in self._bots[len(self._entrants) :]:
            self._entrants.append(load_entrant(self._table.ruleset, bot, TimeLimits(), in_process=False))
        if self._referee and not self._referee.game.over:
            self._referee.end("aborted")
            self._dismiss_bots()
        for _ in range(_DEALS_TO_TRY):
            referee = self._referee = self._deal()
            self._play_bots(referee)
            if not referee.game.over:
                self._earned = 0.0
                return self._observe(referee)
        raise RuntimeError(f"{_DEALS_TO_TRY} games in a row ended before the agent had a turn. Try another seat.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Also takes a whole move. Raises `IllegalMove`, changing nothing, and `BotFailed` if another bot fails.

        An action that the mask forbids plays the game's default move, or with `strict` raises `IllegalMove`.
        """
        referee = self._started()
        game, rules, seat = referee.game, referee.game.rules, self._decision.view.seat
        if game.over:
            raise gymnasium.error.ResetNeeded("The game is over. Call `reset` for another.")
        move = whole_move(rules, action)
        masked = move is None and not self._strict and self._decision.is_masked(action)
        if move is None:
            move = rules.default_move(game.state, seat) if masked else self._decision.act(action)
        reward = 0.0
        if move is not None:
            referee.play(seat, game.turn, move)
            self._play_bots(referee)
            total = earned(self._reward, rules, referee.game.state)[self._seat]
            reward, self._earned = total - self._earned, total
        observation, info = self._observe(referee, new_view=move is not None)
        return observation, reward, referee.game.over, False, info | {"illegal_action": masked}

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        referee = self._started()
        game, rules = referee.game, referee.game.rules
        latest = [e for e in referee.events if e.turn == game.turn - 1 and isinstance(e, rules.event_type)]
        events, names = [rules.view_event(event, None) for event in latest], [seat.name or "" for seat in game.seats]
        return render(self.render_mode, rules, rules.view(game.state, None), names, events, game.turn)

    def close(self) -> None:
        """End the bots' processes."""
        while self._entrants:
            self._entrants.pop().close()
        self._players, self._referee = {}, None

    def _started(self) -> Referee:
        if self._referee is None:
            raise gymnasium.error.ResetNeeded("Call `reset` first.")
        return self._referee

    def _deal(self) -> Referee:
        table, luck = self._table, Chance(self.np_random.bytes(32), "environment")
        seed, self._bot_seed = luck.new_seed(), luck.new_seed()
        self._seat = luck.below(table.seats) if self._fixed_seat is None else self._fixed_seat
        rivals = cycle(luck.shuffled(range(self._rivals)))
        holders: dict[int, int] = {}
        for side in table.sides(seed):
            if self._seat not in side:
                holders |= dict.fromkeys(side, next(rivals))
            elif len(self._bots) > self._rivals:
                holders |= {seat: self._rivals for seat in side if seat != self._seat}
        seats = [Seat(name="agent", player="agent")] * table.seats
        for seat, holder in holders.items():
            bot = self._bots[holder]
            seats[seat] = Seat(name=str(bot), player=str(bot), house=house_name(table.ruleset, bot))
        self._games += 1
        now = Now(int(time.time() * 1000))
        referee = Referee.open(f"game-{self._games}", table.rules, seats, table.options, seed, now, seed_chosen=True)
        self._players = {seat: self._entrants[bot].sit(referee, seat, luck.new_seed()) for seat, bot in holders.items()}
        return referee

    def _play_bots(self, referee: Referee) -> None:
        """Play on until only the agent is to move. A sealed move of a bot's does not show in the agent's view."""
        while due := [seat for seat in referee.game.to_move if seat in self._players]:
            seat, turn = due[0], referee.game.turn
            referee.play(seat, turn, self._players[seat].choose(Chance(self._bot_seed, f"seat {seat}", turn)))
        if referee.game.over:
            self._dismiss_bots()

    def _dismiss_bots(self) -> None:
        players, self._players = self._players, {}
        for player in players.values():
            player.finish()

    def _observe(self, referee: Referee, *, new_view: bool = True) -> tuple[Observation, dict[str, Any]]:
        game = referee.game
        if new_view:
            view = game.rules.view(game.state, self._seat if game.over else game.to_move[0])
            self._decision = Decision(self.codec, replace(view, legal_moves=(), move_ranges=()) if game.over else view)
            if self.render_mode == "human":
                self.render()
        info = {"action_mask": self._decision.mask(), "seat": self._decision.view.seat}
        if game.result:
            info |= {"rank": game.result.ranks[self._seat], "score": game.result.scores[self._seat]}
        return self._decision.observation(), info
