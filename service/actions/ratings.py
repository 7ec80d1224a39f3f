"""Rating games, and reading leaderboards and a player's ratings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.pages import Cursor
from service.domain.errors import NotFound
from service.domain.game import AnyGame
from service.domain.games import RULESETS
from service.domain.ratings import RatedGame
from service.store import rating_log, ratings
from service.store.players import Player
from service.store.ratings import Rated
from service.store.store import Store
from service.store.voids import load_voids
from service.store.write import Write

_ARCHIVE_AFTER_MILLISECONDS = 10_000

Ordinal = Annotated[float, Meta(description="`mu` less three times `sigma`. Leaderboards are in this order.")]
Mu = Annotated[float, Meta(description="The estimate of skill; 25 at first.")]
Sigma = Annotated[float, Meta(description="Its uncertainty, as a standard deviation; 8.33 at first.")]


class ShownRating(Struct, frozen=True):
    """A player's OpenSkill rating in one ruleset."""

    rank: Annotated[int, Meta(description="The place on the ruleset's leaderboard.")]
    name: Annotated[str, Meta(description="The player's name.")]
    ruleset: str
    ordinal: Ordinal
    mu: Mu
    sigma: Sigma
    games: Annotated[int, Meta(description="How many games have counted.")]


class Leaderboard(Struct, frozen=True):
    """Everybody who has a rating in a ruleset, best first."""

    items: list[ShownRating]
    next: Cursor


class RatingStep(Struct, frozen=True):
    """A rating as one game left it."""

    game: Annotated[str, Meta(description="The game's id.")]
    at: Time
    ordinal: Ordinal
    mu: Mu
    sigma: Sigma
    games: Annotated[int, Meta(description="How many games had counted, this one included.")]


class RatingHistory(Struct, frozen=True):
    """A player's rating after each game that counted, newest first."""

    items: list[RatingStep]
    next: Cursor


def rate_games(store: Store, games: Sequence[AnyGame]) -> None:
    """Rate finished games in this order. One that has been rated before is passed over."""
    by_ruleset: dict[str, list[RatedGame]] = defaultdict(list)
    for game in games:
        by_ruleset[game.ruleset].append(RatedGame.of(game))
    for ruleset, rated in by_ruleset.items():
        while (write := _rating_write(store, ruleset, rated)) and not store.commit([write])[0]:
            pass


def _rating_write(store: Store, ruleset: str, games: Sequence[RatedGame]) -> Write | None:
    edition, rev = ratings.load_edition(store, ruleset)
    new, write = rating_log.logging_write(store, ruleset, games)
    if not new:
        return None
    voids, _ = load_voids(store)
    valid = [game for game in new if not voids.cover(game.tournament, game.names, game.created_at)]
    write.add(ratings.edition_write(edition, rev)).add(ratings.rating_write(store, edition, valid))
    return write.add(rating_log.upkeep_write(ruleset, store.now().wall + _ARCHIVE_AFTER_MILLISECONDS))


def _show(rank: int, ruleset: str, rated: Rated) -> ShownRating:
    rating = rated.rating
    return ShownRating(rank, rated.name, ruleset, rating.ordinal, rating.mu, rating.sigma, rating.games)


def ratings_of(store: Store, player: Player) -> list[ShownRating]:
    found = ratings.load_ratings(store, player.id, RULESETS)
    return [_show(rank, ruleset, Rated(player.name, rated.rating)) for ruleset, (rank, rated) in found.items()]


def _require_ruleset(ruleset: str) -> None:
    if ruleset not in RULESETS:
        raise NotFound("ruleset_not_found", f"There is no ruleset {ruleset!r}. Choose from {', '.join(RULESETS)}.")


def leaderboard(backend: Backend, ruleset: str, skip: int, limit: int) -> Leaderboard:
    _require_ruleset(ruleset)
    found = ratings.load_board(backend.store, ruleset, skip, limit + 1)
    items = [_show(rank, ruleset, rated) for rank, rated in enumerate(found[:limit], skip + 1)]
    return Leaderboard(items, str(skip + limit) if len(found) > limit else None)


def history(backend: Backend, player: Player, ruleset: str, before: int | None, limit: int) -> RatingHistory:
    _require_ruleset(ruleset)
    edition, _ = ratings.load_edition(backend.store, ruleset)
    steps, archived = ratings.load_history(backend.store, edition, player.id, before, limit)
    if archived and backend.archive:
        from service.archive.ratings import read_steps

        records = backend.archive.read(read_steps, ruleset, edition.number, player.id, archived)
        steps = [*map(ratings.decode_change, records), *steps]
    items = [
        RatingStep(step.game, step.at, step.rating.ordinal, step.rating.mu, step.rating.sigma, step.rating.games)
        for step in reversed(steps)
    ]
    return RatingHistory(items, str(items[-1].games) if items and items[-1].games > 1 else None)
