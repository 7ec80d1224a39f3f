"""Checks that any game must pass. They are plain functions, so they run under any test runner, or none."""

from collections.abc import Iterable, Mapping

from gamenight.kit import Box
from gamenight.testing.conformance import check_conformance
from gamenight.testing.face_down import IsFaceDown
from gamenight.testing.failures import CheckFailed
from gamenight.testing.packaging import check_packaging
from gamenight.testing.report import Report
from gamenight.testing.secrecy import ChangeSecrets, check_secrecy
from gamenight.testing.tables import Table, tables_of

__all__ = ["CheckFailed", "Report", "Table", "check_conformance", "check_game", "check_secrecy", "tables_of"]

ROUNDS = 10
"""A game with fewer tables than this has each of them checked several times, with different seeds."""


def check_game(
    box: Box,
    *,
    tables: Iterable[tuple[int, Mapping[str, object]]] = (),
    change_secrets: ChangeSecrets | None = None,
    is_face_down: IsFaceDown | None = None,
) -> Report:
    """Run the conformance and secrecy suites at every seat count and option. Raises `CheckFailed` at the first fault.

    The box need not be installed. The other arguments are optional:

    - `tables`: further `(seats, options)` to play, beyond those that follow from the options' types.
    - `change_secrets(state, viewer, rng)`: the state with all that this viewer may not know drawn again. Without it,
      a secret is whatever `imagine` draws, so one that both `view` shows and `imagine` copies counts as public.
    - `is_face_down(move)`: whether rivals must learn nothing at all from this move, not even from their view.
    """
    check_packaging(box)
    report = Report(tables=tables_of(box.rules, tables))
    for seed in range(max(1, ROUNDS // len(report.tables))):
        for table in report.tables:
            check_conformance(box, table, seed=seed)
            report.add(check_secrecy(box, table, seed=seed, change_secrets=change_secrets, is_face_down=is_face_down))
    if change_secrets and not report.comparisons["change_secrets"]:
        raise CheckFailed(
            "`change_secrets` never changed a state, so it tests nothing. It must draw again all that the viewer may "
            "not know. For a game that hides nothing, leave it out."
        )
    if is_face_down and not report.comparisons["is_face_down"]:
        raise CheckFailed("`is_face_down` was never true of two moves in one turn, so it tests nothing.")
    return report
