"""Whether a rated game counts for ratings, and if not why."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GAMES_A_DAY = 5
"""Only the first so many games of a ruleset that are dealt to the same players in a day (UTC) count."""

OPEN_SEAT_MOVE_SECONDS = 5
OPEN_SEAT_BANK_SECONDS = 60
"""A game with an open seat counts only if its clock gives at least one of these."""

Verdict = Literal[
    "counts",
    "daily_limit",
    "short_clock",
    "house_bot",
    "guest",
    "private",
    "nobody_moved",
    "all_forfeited",
    "withdrawal",
    "entrant_removed",
    "tournament_cancelled",
    "voided",
]

_DETAILS: dict[Verdict, str] = {
    "daily_limit": f"These players have already had their {GAMES_A_DAY} rated games of the day (UTC).",
    "short_clock": (
        f"A game with an open seat needs {OPEN_SEAT_MOVE_SECONDS} seconds a move,"
        f" or a bank of {OPEN_SEAT_BANK_SECONDS}, to count."
    ),
    "house_bot": "A house bot plays in this game.",
    "guest": "A guest plays in this game.",
    "private": "The games of a private contest change no public rating.",
    "nobody_moved": "Nobody made a move.",
    "all_forfeited": "Every side forfeited.",
    "withdrawal": "An entrant withdrew, which costs one rated loss at most, in a game that is under way.",
    "entrant_removed": "The organiser removed an entrant.",
    "tournament_cancelled": "The tournament was cancelled before this game ended.",
    "voided": "The operator has voided this game.",
}


class RatingVerdict(Struct, frozen=True):
    """Whether a game that was asked to be rated counts for ratings."""

    counts: bool
    reason: Annotated[str | None, Meta(description="Why not, such as `daily_limit`; the guide lists the reasons.")]
    detail: Annotated[str | None, Meta(description="The reason as a sentence.")]


def show_verdict(verdict: Verdict) -> RatingVerdict:
    if verdict == "counts":
        return RatingVerdict(True, None, None)
    return RatingVerdict(False, verdict, _DETAILS[verdict])
