"""Ladders, as `client.ladders`."""

from collections.abc import Iterator
from typing import Any

from gamenight_client.connection import Connection, without_none
from gamenight_client.generated.api.ladders import (
    change_ladder,
    create_ladder,
    delete_ladder,
    end_ladder,
    enter_ladder,
    get_head_to_head,
    get_ladder,
    get_ladder_entrant,
    get_ladder_standings,
    invite_to_ladder,
    list_ladders,
    set_ladder_presence,
    uninvite_from_ladder,
    withdraw_from_ladder,
)
from gamenight_client.generated.models import HeadToHead, Ladder, LadderEntrant, LadderPresence, LadderStanding

_WAIT_SECONDS = 30


class Ladders:
    """Each method takes the ladder's id first. A game's public ladder has the game's id, such as "criteria"."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def create(self, name: str, ruleset: str, **terms: Any) -> Ladder:
        """For example `create("Winter Ladder", "criteria", entrants_per_table=3)`. An `ends_at` needs a time zone."""
        return self._client.send(create_ladder, body={"name": name, "ruleset": ruleset, **terms})

    def find(self, **filters: str | None) -> Iterator[Ladder]:
        """By `ruleset`, `club` and `player` (a name, or "me")."""
        return self._client.items(list_ladders, **filters)

    def set_invited(self, id: str, player: str, invited: bool = True) -> None:
        """Let a player in to a private ladder that no club holds, or shut them out again."""
        self._client.send(invite_to_ladder if invited else uninvite_from_ladder, id, player)

    def get(self, id: str, *, after: int | None = None, wait: float | None = None) -> Ladder:
        return self._client.send(get_ladder, id, after=after, wait=wait)

    def change(self, id: str, **terms: Any) -> Ladder:
        return self._client.send(change_ladder, id, body=terms)

    def end(self, id: str) -> Ladder:
        """Freeze the versions now. `wait_for_end` waits for the final games."""
        return self._client.send(end_ladder, id)

    def wait_for_end(self, id: str) -> Ladder:
        ladder = self.get(id)
        while ladder.status != "ended":
            ladder = self.get(id, after=ladder.version, wait=_WAIT_SECONDS)
        return ladder

    def delete(self, id: str) -> None:
        self._client.fetch(delete_ladder, id)

    def enter(self, id: str, player: str = "me", *, label: str | None = None) -> LadderEntrant:
        """Enter a bot of yours. For a remote bot, a `label` that is new begins a new version."""
        return self._client.send(enter_ladder, id, body=without_none(player=player, label=label))

    def withdraw(self, id: str, player: str = "me") -> None:
        self._client.fetch(withdraw_from_ladder, id, player)

    def entrant(
        self, id: str, player: str = "me", *, after: int | None = None, wait: float | None = None
    ) -> LadderEntrant:
        return self._client.send(get_ladder_entrant, id, player, after=after, wait=wait)

    def follow_placement(self, id: str, player: str = "me") -> Iterator[LadderEntrant]:
        """The bot's record as it changes, until it is placed or can play no more. The last one has the `summary`."""
        entrant = self.entrant(id, player)
        while True:
            yield entrant
            if entrant.placed or entrant.held_up or entrant.status != "active" or entrant.ladder_status == "ended":
                return
            entrant = self.entrant(id, player, after=entrant.ladder_version, wait=_WAIT_SECONDS)

    def set_presence(self, id: str, games: int) -> LadderPresence:
        """As a remote bot, ask for up to this many games at once. Repeat it within the answer's `seconds`."""
        return self._client.send(set_ladder_presence, id, body={"games": games})

    def standings(self, id: str) -> list[LadderStanding]:
        return list(self._client.items(get_ladder_standings, id, limit=2000))

    def export(self, id: str) -> bytes:
        """The standings as a CSV file for a spreadsheet."""
        return self._client.fetch(get_ladder_standings, id, format_="csv").content

    def head_to_head(self, id: str, *, skip: int = 0, limit: int | None = None) -> HeadToHead:
        return self._client.send(get_head_to_head, id, cursor=skip, limit=limit)
