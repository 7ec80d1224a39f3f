"""The count of the rated games that were dealt to the same players today."""

import hashlib
from collections.abc import Iterable

from service.domain.game import Now, Seat
from service.domain.verdicts import GAMES_A_DAY
from service.store.store import Store
from service.store.write import Write

_KEPT_SECONDS = 2 * 86_400


class DailyLimit:
    """Counts the games of one commit. `write` goes into that commit, which fails if another was counted meanwhile."""

    def __init__(self, store: Store, now: Now) -> None:
        self.write = Write()
        self._store, self._day = store, now.date.date()
        self._counts: dict[str, int] = {}

    def admit(self, ruleset: str, seats: Iterable[Seat]) -> bool:
        """Count one more game between these players, unless they have had their day's share."""
        players = " ".join(sorted({seat.player or "" for seat in seats}))
        key = f"gn:dealt-today:{ruleset}:{self._day}:{hashlib.sha256(players.encode()).hexdigest()[:32]}"
        if key not in self._counts:
            stored = self._store.execute("HGET", key, "rev")  # the count only rises, so it serves as the revision
            self._counts[key] = int(stored or 0)
            self.write.guards.append((key, stored or ""))
        if self._counts[key] >= GAMES_A_DAY:
            return False
        self._counts[key] += 1
        self.write.commands += [("HSET", key, "rev", self._counts[key]), ("EXPIRE", key, _KEPT_SECONDS)]
        return True
