"""Whether a club's organisers may let somebody into a member's account.

Whoever makes a recovery link could use it themselves. So they may only where it would give them nothing that is not
their club's already.
"""

from typing import get_args

from service.actions.pause import Pause
from service.domain.clubs.model import ClubMember
from service.domain.errors import Forbidden
from service.domain.game import AnyGame, Status
from service.store import clubs, competitions, listing
from service.store.accounts import account_of
from service.store.clubs import ClubRows
from service.store.games import NO_LOG, load_readable_games
from service.store.hosting.bots import bots_of
from service.store.ladders.keys import of_player
from service.store.listing import Selection
from service.store.players import find_player_by_id
from service.store.store import Store
from service.store.tournaments.keys import list_key

GAMES_CHECKED = 1000
_GAMES_AT_A_TIME = 10


def require_recoverable(store: Store, club: str, row: ClubMember | None) -> str:
    """Refuse unless the club made this row's account and it reaches nothing outside. Gives the player's id."""
    if not (row and row.player and row.account_made_by_club):
        why = "The club did not make this account."
    elif row.role != "member":
        why = "This member helps to run the club."
    elif _reaches_outside(store, club, row.player):
        why = "This account is also used outside the club."  # saying where would reveal private things
    else:
        return row.player
    raise Forbidden("operator_must_recover", f"{why} Only the server's operator can give it a recovery link.")


def _reaches_outside(store: Store, club: str, player: str) -> bool:
    if account_of(store, player).identity or any(other.id != club for other in clubs.newest_clubs(store, player)):
        return True
    players = [player, *(bot.id for bot in bots_of(store, player))]
    lists = [key(id) for id in players for key in (list_key, of_player, competitions.list_key)]
    contests = clubs.contests_among(store, club, lists)
    if clubs.lists_others(store, lists, contests):
        return True
    return _has_played_outside(store, club, player, contests)


def _has_played_outside(store: Store, club: str, player: str, contests: set[str]) -> bool:
    """Games with house bots, fellow members and their bots stay inside. More games than can be checked do not."""
    selection = Selection(scope=player, rulesets=listing.known_rulesets(store), statuses=get_args(Status))
    ids, pause = listing.newest(store, selection, GAMES_CHECKED + 1), Pause()
    if len(ids) > GAMES_CHECKED:
        return True
    met: set[str] = set()
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        found = load_readable_games(store, dict.fromkeys(ids[start : start + _GAMES_AT_A_TIME], NO_LOG))[1]
        met.update(*(_people_in(stored.game, contests) for stored in found.values()))
        pause()
    rows = ClubRows(store, club)
    for other in filter(None, (find_player_by_id(store, id) for id in met)):
        if not ((row := rows.member_of(other.owner or other.id)) and row.joined):
            return True
    return False


def _people_in(game: AnyGame, own_contests: set[str]) -> set[str]:
    """An invitation counts for nothing until it is accepted, or any stranger could put an account out of reach."""
    if (game.tournament or game.ladder) in own_contests or any(seat.status == "invited" for seat in game.seats):
        return set()
    return {seat.player for seat in game.seats if seat.player}
