"""Rating histories and the operator's voids, as `client.ratings`."""

from collections.abc import Iterator

from gamenight_client.connection import Connection
from gamenight_client.generated.api.ratings import (
    get_rating_history,
    lift_player_void,
    lift_tournament_void,
    list_voids,
    void_player,
    void_tournament,
)
from gamenight_client.generated.models import RatingStep, VoidList


class Ratings:
    """All but `history` need the operator's token."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def history(self, name: str, ruleset: str) -> Iterator[RatingStep]:
        """A player's rating after each game that counted, newest first."""
        return self._client.items(get_rating_history, name, ruleset)

    def void_player(self, name: str) -> VoidList:
        """Make the player's games so far change no rating."""
        return self._client.send(void_player, name)

    def void_tournament(self, id: str) -> VoidList:
        return self._client.send(void_tournament, id)

    def lift_player_void(self, name: str) -> VoidList:
        """Let the player's games count again."""
        return self._client.send(lift_player_void, name)

    def lift_tournament_void(self, id: str) -> VoidList:
        return self._client.send(lift_tournament_void, id)

    def voids(self) -> VoidList:
        """Every void. Ratings are up to date once its `recomputing` is empty."""
        return self._client.send(list_voids)
