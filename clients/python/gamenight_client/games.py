"""Finding games, fetching their replays in bulk, and what follows a game."""

import json
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, BinaryIO, Literal, TypedDict, Unpack

from gamenight_client.connection import Connection, without_none
from gamenight_client.errors import GamenightError
from gamenight_client.generated.api.after_games import ask_for_rematch, get_post_game_talk, send_post_game_message
from gamenight_client.generated.api.games import export_replays, list_games
from gamenight_client.generated.models import Game, PostGameMessage, PostGameTalk, Replay

_GZIP = 16 + zlib.MAX_WBITS


class Filters(TypedDict, total=False):
    """`rival` and `outcome` need `player`. `since` and `until` are about a game's creation."""

    ruleset: str | None
    status: str | Sequence[str] | None
    player: str | None
    rival: str | None
    outcome: Literal["win", "draw", "loss"] | None
    tournament: str | None
    since: datetime | None
    until: datetime | None


class Games:
    """`client.games`. Games come newest first, and private ones only with `player` or `tournament`."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def find(self, *, open: bool | None = None, **filters: Unpack[Filters]) -> Iterator[Game]:
        """For example `find(player="me", rival="greedy", outcome="loss")`. The games have no views."""
        return self._client.items(list_games, open_=open, **_query(filters))

    def rematch(self, id: str) -> Game:
        """Offer a rematch of an ended game, or accept the one that has been offered."""
        return self._client.send(ask_for_rematch, id)

    def say_after(self, id: str, text: str, *, seat: int | None = None) -> PostGameMessage:
        """Say something in the 15 minutes after a game has ended."""
        return self._client.send(send_post_game_message, id, body=without_none(text=text, seat=seat))

    def post_game_talk(self, id: str, *, after: int | None = None, wait: float | None = None) -> PostGameTalk:
        return self._client.send(get_post_game_talk, id, after=after, wait=wait)

    def replays(self, *, frames: bool = False, **filters: Unpack[Filters]) -> Iterator[Replay]:
        """The replay of each ended game, as it arrives."""
        unfinished = b""
        for _, text in self._download(frames, filters):
            *lines, unfinished = (unfinished + text).split(b"\n")
            yield from (Replay.from_dict(json.loads(line)) for line in lines)

    def export(self, file: BinaryIO, *, frames: bool = False, **filters: Unpack[Filters]) -> int:
        """Write the replays to a file, as gzip with a line of JSON for each. Gives their number."""
        count = 0
        for piece, text in self._download(frames, filters):
            file.write(piece)
            count += text.count(b"\n")
        return count

    def _download(self, frames: bool, filters: Filters) -> Iterator[tuple[bytes, bytes]]:
        """Each piece of the export, as it was sent and decompressed."""
        decompressor = zlib.decompressobj(_GZIP)
        for piece in self._client.download(export_replays, frames=frames, **_query(filters)):
            yield piece, decompressor.decompress(piece)
        if not decompressor.eof:
            raise GamenightError(503, "export_cut_short", "The server did not finish the export. Ask for it again.")


def _query(filters: Filters) -> dict[str, Any]:
    status = filters.get("status")
    return {**filters, "status": status if status is None or isinstance(status, str) else ",".join(status) or None}
