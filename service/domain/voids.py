"""The players and tournaments whose rated games the operator has voided."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.domain.game import AnyGame

VoidKind = Literal["player", "tournament"]


class Void(Struct, frozen=True):
    """Rated games that change no rating: all of a tournament's, or those that a player was given until `at`."""

    kind: VoidKind
    id: Annotated[str, Meta(description="The id of the player or the tournament.")]
    name: str
    at: Time


class Voids(Struct, frozen=True):
    by_id: dict[str, Void] = {}
    versions: dict[str, int] = {}
    """By ruleset, how often its voids have changed. Ratings that were worked out for a lower number are stale."""

    def cover(self, tournament: str | None, players: Iterable[str | None], created_at: datetime) -> bool:
        """Whether a game is void."""
        if tournament in self.by_id:
            return True
        return any(created_at <= self.by_id[player].at for player in players if player and player in self.by_id)

    def applied_to(self, game: AnyGame) -> AnyGame:
        """The game as it is shown. Voids are never written into games, so that they can be lifted."""
        if game.counts and self.cover(game.tournament, (seat.player for seat in game.seats), game.created_at):
            return replace(game, verdict="voided")
        return game

    def changed(self, id: str, void: Void | None, rulesets: Iterable[str]) -> "Voids":
        """These voids with one added or, given None, lifted. `rulesets` are those whose ratings that may change."""
        by_id = {other: kept for other, kept in self.by_id.items() if other != id}
        if void:
            by_id[id] = void
        return Voids(by_id, self.versions | {ruleset: self.versions.get(ruleset, 0) + 1 for ruleset in rulesets})
