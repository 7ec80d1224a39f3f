"""The common requests, as methods."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gamenight_client.account import Account
from gamenight_client.clubs import Clubs
from gamenight_client.competitions import Competitions
from gamenight_client.connection import Connection, without_none
from gamenight_client.errors import GamenightError
from gamenight_client.games import Games
from gamenight_client.generated.api.events import send_message, stream_events
from gamenight_client.generated.api.feed import get_feed
from gamenight_client.generated.api.games import create_game, get_game, get_replay, get_score, resign, take_seat
from gamenight_client.generated.api.moves import play_move
from gamenight_client.generated.api.players import create_player, get_player
from gamenight_client.generated.models import Game, MessageSent, Notice, Profile, Replay, ScoreSheet, SignedUp
from gamenight_client.hosting import Bots
from gamenight_client.ladders import Ladders
from gamenight_client.ratings import Ratings
from gamenight_client.tournaments import Tournaments
from gamenight_client.webhooks import Webhooks
from gamenight_client.wire import Model, parse_event

Json = Mapping[str, Any]


class Client(Connection):
    """The common requests as methods, and every other through `send`. A refusal raises `GamenightError`.

    `url` and `token` default to the variables GAMENIGHT_URL and GAMENIGHT_TOKEN. A request is tried again for up to
    `patience` seconds while the server is away or busy. A try is given up once the server has been silent for
    `timeout` seconds more than the request's `wait`.
    """

    @property
    def account(self) -> Account:
        return Account(self)

    @property
    def games(self) -> Games:
        return Games(self)

    @property
    def bots(self) -> Bots:
        return Bots(self)

    @property
    def tournaments(self) -> Tournaments:
        return Tournaments(self)

    @property
    def clubs(self) -> Clubs:
        return Clubs(self)

    @property
    def competitions(self) -> Competitions:
        return Competitions(self)

    @property
    def ladders(self) -> Ladders:
        return Ladders(self)

    @property
    def webhooks(self) -> Webhooks:
        return Webhooks(self)

    @property
    def ratings(self) -> Ratings:
        return Ratings(self)

    def sign_up(self, name: str | None = None, *, signup_code: str | None = None) -> SignedUp:
        """Become a new player, or without a name a guest. Keep the answer's `token`: it is shown only once."""
        self.token = None
        player = self.send(create_player, body=without_none(name=name, signup_code=signup_code))
        self.token = player.token
        return player

    def player(self, name: str = "me") -> Profile:
        return self.send(get_player, name)

    def create_game(
        self,
        ruleset: str,
        seats: Sequence[Json | Model],
        *,
        options: Json | Model | None = None,
        clock: Json | Model | None = None,
        private: bool = False,
        rated: bool = False,
        seed: int | str | None = None,
        take_open_seat: bool = False,
    ) -> Game:
        """For example `create_game("criteria", [{"player": "me"}, {"house": "greedy"}])`."""
        body = without_none(
            ruleset=ruleset, seats=seats, options=options, clock=clock, private=private, rated=rated, seed=seed
        )
        if take_open_seat:
            body["take_open_seat"] = True
        return self.send(create_game, body=body)

    def game(self, id: str, *, seat: int | None = None, after: int | None = None, wait: float | None = None) -> Game:
        return self.send(get_game, id, seat=seat, after=after, wait=wait)

    def take_seat(self, id: str, *, seat: int | None = None, invite_code: str | None = None) -> Game:
        """Accept an invitation, or take an open or reserved seat."""
        return self.send(take_seat, id, body=without_none(seat=seat, invite_code=invite_code))

    def decline(self, id: str) -> Game:
        return self.send(take_seat, id, body={"decline": True})

    def move(
        self,
        game: Game,
        move: Json | Model,
        *,
        wait: float | None = None,
        log: str | None = None,
        label: str | None = None,
    ) -> Game:
        """Play the turn that `game` shows. With `wait`, the answer is held until your next turn or the end.

        `log` is kept for your own eyes, and `label` names your bot's version on its seat.
        """
        body = without_none(turn=game.turn, seat=game.seat, move=move, log=log, label=label)
        return self.send(play_move, game.id, body=body, wait=wait)

    def say(self, id: str, text: str, *, to: str | int = "all", seat: int | None = None) -> MessageSent:
        return self.send(send_message, id, body=without_none(text=text, to=to, seat=seat))

    def resign(self, id: str, *, seat: int | None = None) -> Game:
        return self.send(resign, id, body=without_none(seat=seat))

    def score(self, id: str) -> ScoreSheet:
        return self.send(get_score, id)

    def replay(self, id: str, *, frames: bool = False) -> Replay:
        return self.send(get_replay, id, frames=frames)

    def feed(self, *, after: str | None = None) -> Iterator[Notice]:
        """Your news as it happens, for ever: from the cursor `after`, or by default from now."""
        cursor = after or self.send(get_feed).cursor
        while True:
            try:
                page = self.send(get_feed, after=cursor, wait=30)
            except GamenightError as error:
                if error.code != "resync":
                    raise
                page = self.send(get_feed)  # the store was restored or failed over, so some news may come twice
            yield from page.items
            cursor = page.cursor

    def events(self, id: str, *, after: int = 0, seat: int | None = None, games: bool = False) -> Iterator[Any]:
        """Every event after `after`, once and in order, as it happens, until the game ends.

        A broken connection is made again. With `games`, the `Game` as it stands follows each run of events.
        """
        for name, data in self.stream(stream_events, id, after=after, seat=seat):
            if name == "event":
                yield parse_event(data)
            elif name == "game" and games:
                yield Game.from_dict(data)
