"""What the checks covered, so that an author can tell a pass from a check that had nothing to look at."""

from collections import Counter
from dataclasses import dataclass, field

from gamenight.testing.tables import Table


@dataclass
class Report:
    """The coverage of checks that passed."""

    tables: list[Table] = field(default_factory=list)
    secrets: set[str] = field(default_factory=set)
    """The fields of the state that were hidden from some viewer. It is empty for a game that hides nothing."""
    comparisons: Counter[str] = field(default_factory=Counter)
    """How many `views`, `refusals`, `events` and `moves` were compared between games that really differed in a secret.

    `change_secrets` and `is_face_down` count the comparisons that those functions led to.
    """
    seen_events: set[str] = field(default_factory=set)
    """The types of event that occurred while there were secrets."""
    compared_events: set[str] = field(default_factory=set)

    @property
    def unchecked_events(self) -> set[str]:
        """The types of event that never were compared, because their turn always brought a secret into view."""
        return self.seen_events - self.compared_events

    def add(self, other: "Report") -> None:
        self.secrets |= other.secrets
        self.comparisons += other.comparisons
        self.seen_events |= other.seen_events
        self.compared_events |= other.compared_events

    def __str__(self) -> str:
        played = f"Conformance: passed at {len(self.tables)} different tables."
        if not self.secrets:
            return f"{played}\nSecrecy: this game hides nothing. Every view, a spectator's too, gives the whole state."
        counts = ", ".join(f"{self.comparisons[kind]} {kind}" for kind in ("views", "refusals", "events", "moves"))
        lines = [
            played,
            f"Secrecy: passed, comparing {counts}.",
            f"The state's secret fields are: {', '.join(sorted(self.secrets))}. All the others are public.",
        ]
        if unchecked := ", ".join(sorted(self.unchecked_events)):
            lines.append(f"Not checked, since a secret came into view each time they occurred: {unchecked}.")
        return "\n".join(lines)
