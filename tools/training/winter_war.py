"""Solve Winter War for two seats, for its `expert`: `python -m tools.training.winter_war`.

Every position that a game can reach is solved as a matrix game, from the last round back.
"""

import struct
import zlib

from gamenight.games.winter_war.bots import matrix_game
from gamenight.games.winter_war.bots.duel import (
    FACE_TO_FACE,
    FULL_HAND,
    HANDS,
    SOLVED_SHAKES,
    UNIT,
    Duel,
    Hand,
    number_of,
    values_file,
)


def solve(shake: int) -> dict[tuple[Hand, Hand], float]:
    solved: dict[tuple[Hand, Hand], float] = {}

    def value(first: Hand, second: Hand) -> float:
        if (known := solved.get((first, second))) is None:
            over = first.is_spent and second.is_spent
            known = solved[first, second] = 0.0 if over else matrix_game.solve(duel.payoffs(first, second))[0]
        return known

    duel = Duel(FACE_TO_FACE, shake, value)
    value(FULL_HAND, FULL_HAND)
    return solved


def store(shake: int) -> None:
    solved, values = solve(shake), [0] * HANDS**2
    for (first, second), value in solved.items():
        values[number_of(first) * HANDS + number_of(second)] = round(value / UNIT)
    values_file(shake).write_bytes(zlib.compress(struct.pack(f"<{len(values)}h", *values), 9))
    print(f"shake {shake}: {len(solved):,} positions; seat 0 gains {solved[FULL_HAND, FULL_HAND]:.3f} hits", flush=True)


if __name__ == "__main__":
    for solved_shake in SOLVED_SHAKES:
        store(solved_shake)
