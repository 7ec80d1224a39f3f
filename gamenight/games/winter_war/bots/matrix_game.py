"""The equilibrium of a zero-sum game in which two players choose at once, by the simplex method."""

from collections.abc import Sequence

TINY = 1e-10


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[float, list[float]]:
    """The most that the player who picks a row can be sure to gain on average, and the mix of rows that does so."""
    rows, columns = len(payoffs), len(payoffs[0])
    worst = [min(row) for row in payoffs]
    if (sure := max(worst)) >= min(map(max, zip(*payoffs, strict=True))):  # one row is enough
        return sure, [float(row == worst.index(sure)) for row in range(rows)]
    # With every payoff made positive, the other player's problem is to maximise sum(y) where payoffs @ y <= 1.
    shift = 1 - min(worst)
    tableau = [
        [*(payoff + shift for payoff in row), *(float(slack == number) for slack in range(rows)), 1.0]
        for number, row in enumerate(payoffs)
    ]
    tableau.append([-1.0] * columns + [0.0] * (rows + 1))
    basis = list(range(columns, columns + rows))
    # Bland's rule, which never cycles: of the variables that may enter or leave, take the first.
    while (entering := next((at for at, cost in enumerate(tableau[-1][:-1]) if cost < -TINY), None)) is not None:
        limits = {at: row[-1] / row[entering] for at, row in enumerate(tableau[:-1]) if row[entering] > TINY}
        leaving = min(limits, key=lambda at: (limits[at], basis[at]))
        basis[leaving], pivot = entering, [cell / tableau[leaving][entering] for cell in tableau[leaving]]
        tableau = [[cell - row[entering] * by for cell, by in zip(row, pivot, strict=True)] for row in tableau]
        tableau[leaving] = pivot
    total = tableau[-1][-1]
    return 1 / total - shift, [max(0, price) / total for price in tableau[-1][columns:-1]]
