"""The rules of My Game. `Ruleset`'s docstrings say what each method must do, and which others you may override."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit import Chance, Event, Move, Options, Ruleset, ScoreLine, ScoreSheet, View, score_sheet

MOST_TAKEN = 3


class MyGameOptions(Options, frozen=True):
    """What the creator of a game may choose. Every option needs a default."""

    stones: Annotated[int, Meta(ge=5, le=40, description="The stones in the heap at the start.")] = 15


class MyGameTake(Move, frozen=True, tag="take"):
    """Take stones from the heap."""

    count: int


class MyGameState(Struct, frozen=True):
    """The whole game, secrets included. It is stored after each turn, and never sent to a player."""

    options: MyGameOptions
    seats: int
    stones: int
    to_play: int
    winner: int | None = None


class MyGameView(View, frozen=True, tag="my-game"):
    """What one seat, or a spectator, is shown. Leave a secret out of it, and write `imagine` to draw it again."""

    options: MyGameOptions
    legal_moves: Sequence[MyGameTake]
    seats: int
    stones: int
    to_play: int
    winner: int | None


class MyGameRules(Ruleset[MyGameOptions, MyGameState, MyGameTake, MyGameView]):
    id = "my-game"
    title = "My Game"
    summary = "Take one, two or three stones. Whoever takes the last one wins."
    min_seats = 2
    max_seats = 4

    def setup(self, seats: int, options: MyGameOptions, chance: Chance) -> MyGameState:
        # Take every draw from `chance`, so that a replay can repeat the game.
        return MyGameState(options, seats, options.stones, to_play=chance.below(seats))

    def to_move(self, state: MyGameState) -> tuple[int, ...]:
        return (state.to_play,) if state.stones else ()

    def legal_moves(self, state: MyGameState, seat: int) -> list[MyGameTake]:
        return [MyGameTake(count) for count in range(1, min(MOST_TAKEN, state.stones) + 1)]

    def apply(
        self, state: MyGameState, moves: Mapping[int, MyGameTake], chance: Chance
    ) -> tuple[MyGameState, Sequence[Event]]:
        seat = state.to_play
        stones = state.stones - moves[seat].count
        winner = None if stones else seat
        # The referee logs the move. Events are for what follows from it, such as a roll of the dice.
        return MyGameState(state.options, state.seats, stones, (seat + 1) % state.seats, winner), []

    def view(self, state: MyGameState, seat: int | None) -> MyGameView:
        return MyGameView(
            seat=seat,
            options=state.options,
            legal_moves=self.legal_moves(state, seat) if seat is not None and seat in self.to_move(state) else [],
            move_ranges=[],
            seats=state.seats,
            stones=state.stones,
            to_play=state.to_play,
            winner=state.winner,
        )

    def score(self, state: MyGameState) -> ScoreSheet:
        lines = [] if state.winner is None else [ScoreLine("Game", "Took the last stone", (state.winner,), 1)]
        return score_sheet(state.seats, lines, "points")
