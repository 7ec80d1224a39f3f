"""Lists of games, newest first, at a cost that does not grow with the number stored.

A game belongs to several *scopes*: the public one, each of its players' and its tournament's or ladder's. Each scope
has an index for each ruleset and status, in Redis for the games there and in the archive for the rest. A query merges
the tops of the indexes that fit it. Ids sort by the time of creation, so a range of ids is a range of time.
"""

from collections.abc import Sequence
from itertools import product
from typing import get_args

from msgspec import Struct

from service.archive import games as archived
from service.domain.game import AnyGame, Status
from service.domain.games import INSTALLED
from service.domain.matchups import PlayerOutcome, outcome_for, rivals_of
from service.store.store import Store
from service.store.write import Write

PUBLIC = "public"
AFTER_EVERY_ID = "g"
ENDED: tuple[Status, ...] = ("finished", "aborted", "expired")
_OPEN = "open"
"""In place of the status of a waiting game that has a seat for anyone."""
_RULESETS_PLAYED = "gn:rulesets-played"


class Selection(Struct, frozen=True, kw_only=True):
    """Which games to list."""

    scope: str
    rulesets: Sequence[str]
    statuses: Sequence[Status]
    open: bool | None = None
    rival: str | None = None
    """With a player as the scope: a player's id, or `house_rival(name)`."""
    outcome: PlayerOutcome | None = None
    """With a player as the scope."""
    first: str = ""
    """Ids are at least this."""
    before: str = AFTER_EVERY_ID
    """Ids are less than this."""

    def holds(self, game: AnyGame) -> bool:
        """Whether a game that `newest` gave really fits. Redis has no index of rivals or outcomes."""
        return (
            self.scope in scopes_of(game)
            and (self.rival is None or self.rival in rivals_of(game, self.scope))
            and (self.outcome is None or self.outcome == outcome_for(game, self.scope))
        )


def scopes_of(game: AnyGame) -> set[str]:
    """A scope only finds games. Whether the caller may see them is checked for each."""
    scopes = {game.tournament or game.creator, *(seat.player for seat in game.seats)}
    if game.ladder:  # and not the public list, which a ladder's thousands of games would swamp
        scopes.add(ladder_scope(game.ladder))
    elif not (game.private or game.embargoed):
        scopes.add(PUBLIC)
    return {scope for scope in scopes if scope}


def ladder_scope(id: str) -> str:
    return f"ladder:{id}"


def _name(scope: str, ruleset: str, status: str) -> str:
    return f"{scope}:{ruleset}:{status}"


def _key(scope: str, ruleset: str, status: str) -> str:
    return f"gn:games:{_name(scope, ruleset, status)}"


def index_keys(game: AnyGame | None) -> set[str]:
    """The indexes in Redis that hold this game."""
    if game is None:
        return set()
    is_open = game.status == "waiting" and any(seat.status == "open" for seat in game.seats)
    return {_key(scope, game.ruleset, _OPEN if is_open else game.status) for scope in scopes_of(game)}


def archive_lists(game: AnyGame) -> set[str]:
    """The indexes in the archive that hold this game. There, a player's are split by outcome, and also by rival."""
    return {
        _name(narrower, game.ruleset, outcome_for(game, scope) or game.status)
        for scope in scopes_of(game)
        for narrower in (scope, *(f"{scope}/{rival}" for rival in rivals_of(game, scope)))
    }


def update(write: Write, before: AnyGame | None, game: AnyGame) -> None:
    old, new = index_keys(before), index_keys(game)
    write.commands += [("ZREM", key, game.id) for key in old - new]
    write.commands += [("ZADD", key, 0, game.id) for key in new - old]
    if before is None:
        write.commands.append(("SADD", _RULESETS_PLAYED, game.ruleset))


def remove(write: Write, game: AnyGame) -> None:
    write.commands += [("ZREM", key, game.id) for key in index_keys(game)]


def known_rulesets(store: Store) -> list[str]:
    """Those that are installed, and those whose games are stored although their plug-ins are gone."""
    return sorted({*INSTALLED, *(id.decode() for id in store.execute("SMEMBERS", _RULESETS_PLAYED))})


def newest(store: Store, selection: Selection, count: int) -> list[str]:
    """The ids of the newest games that may fit.

    Redis is read first. A game is in the archive before it leaves Redis, so one that is moving cannot be missed.
    """
    ids = {*_newest_in_redis(store, selection, count), *_newest_in_archive(store, selection, count)}
    return sorted(ids, reverse=True)[:count]


def _newest_in_redis(store: Store, selection: Selection, count: int) -> list[str]:
    statuses: list[str] = [] if selection.open else list(selection.statuses)
    if "waiting" in selection.statuses and selection.open is not False:
        statuses.append(_OPEN)
    pipeline = store.redis.pipeline()
    for ruleset, status in product(selection.rulesets, statuses):
        key = _key(selection.scope, ruleset, status)
        pipeline.zrevrangebylex(key, f"({selection.before}", f"[{selection.first}", 0, count)
    return [id.decode() for index in pipeline.execute() for id in index]


def _newest_in_archive(store: Store, selection: Selection, count: int) -> list[str]:
    statuses: list[str] = [status for status in selection.statuses if status in ENDED]
    if store.archive is None or selection.open or not statuses:
        return []
    if selection.outcome:
        statuses = [selection.outcome]
    elif "finished" in statuses and selection.scope != PUBLIC:
        statuses += get_args(PlayerOutcome)
    scope = f"{selection.scope}/{selection.rival}" if selection.rival else selection.scope
    lists = [_name(scope, ruleset, status) for ruleset, status in product(selection.rulesets, statuses)]
    return store.archive.read(archived.newest, lists, selection.first, selection.before, count)
