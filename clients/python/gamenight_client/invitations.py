"""A runner's invitations: to tournaments, and to the games that it has said yes to but has yet to join."""

import logging
from collections.abc import Callable, Iterable
from typing import Any

from gamenight_client.client import Client
from gamenight_client.errors import GamenightError
from gamenight_client.games_in_hand import GamesInHand
from gamenight_client.generated.models import Tournament

log = logging.getLogger("gamenight_client")


def answer_tournaments(
    client: Client, invitations: Iterable[dict[str, Any]], accept: Callable[[Tournament], bool | None]
) -> None:
    for invitation in invitations:
        tournament = Tournament.from_dict(invitation["tournament"])
        answer = accept(tournament)
        try:
            if answer:
                client.tournaments.accept(tournament.id, invitation["entrant"])
            elif answer is not None:
                client.tournaments.withdraw(tournament.id, invitation["entrant"])
        except GamenightError as error:
            log.warning("The invitation to tournament %s could not be answered: %s", tournament.id, error.detail)


class Invitations:
    """Accepted invitations wait here, oldest first, until the caps on games in hand leave room for them."""

    def __init__(self, in_hand: GamesInHand, max_games: float, max_rated_games: float) -> None:
        self._in_hand = in_hand
        self._max_games = max_games
        self._max_rated_games = max_rated_games
        self._waiting: dict[str, dict[str, Any]] = {}
        self.joining: list[str] = []
        """The ids of the games to join with the next request. They count as in hand already."""

    def add(self, game: dict[str, Any]) -> None:
        if game["id"] not in self.joining:
            self._waiting[game["id"]] = game

    def admit(self) -> None:
        """Move to `joining` as many as there is room for."""
        for id, game in list(self._waiting.items()):
            if len(self._in_hand) >= self._max_games:
                return
            if not game["rated"] or self._in_hand.rated_count < self._max_rated_games:
                self._in_hand.add(self._waiting.pop(id))
                self.joining.append(id)

    def record_results(self, results: list[dict[str, Any]]) -> None:
        """Take the server's answer for each of `joining`. Those that may succeed later stay in it."""
        sent, self.joining = self.joining, []
        for id, result in zip(sent, results, strict=True):
            if result["ok"]:
                continue
            if GamenightError(result["status"], result["code"], result["detail"]).temporary:
                self.joining.append(id)
            else:
                self._in_hand.remove(id)
                log.warning("The invitation to game %s could not be accepted: %s", id, result["detail"])
