"""Tournaments and leaderboards, as `client.tournaments`."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import quote

import httpx

from gamenight_client import sse
from gamenight_client.errors import unreachable
from gamenight_client.generated.models import (
    Acceptance,
    Entrant,
    Match,
    Rating,
    RosterReport,
    Standing,
    Tournament,
    TournamentEvent,
)

if TYPE_CHECKING:
    from gamenight_client.client import Client


def _path(id: str, *parts: str) -> str:
    return "/".join(["/v1/tournaments", *(quote(part, safe="") for part in (id, *parts))])


def _json(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in fields.items()}


class Tournaments:
    """Each method takes the tournament's id first. Those that give a list fetch every page of it."""

    def __init__(self, client: "Client") -> None:
        self._client = client

    def _items(self, path: str, **query: Any) -> Iterator[Any]:
        cursor = None
        while True:
            page = self._client.request("GET", path, cursor=cursor, **query)
            yield from page["items"]
            if (cursor := page["next"]) is None:
                return

    def _send(self, method: str, path: str, **details: Any) -> httpx.Response:
        try:
            return self._client.http.request(method, path, **details)
        except httpx.TransportError as error:
            raise unreachable(self._client.url, error) from None

    def create(self, name: str, ruleset: str, format: str, **terms: Any) -> Tournament:
        """For example `create("Winter Cup", "criteria", "swiss", rounds=5)`. A `starts_at` needs a time zone."""
        body = {"name": name, "ruleset": ruleset, "format": format, **_json(terms)}
        return Tournament.from_dict(self._client.request("POST", "/v1/tournaments", body))

    def find(self, **filters: str | None) -> Iterator[Tournament]:
        """Newest first, by `status`, `ruleset` and `player` (a name, or "me")."""
        return map(Tournament.from_dict, self._items("/v1/tournaments", **filters))

    def get(self, id: str, *, after: int | None = None, wait: float | None = None) -> Tournament:
        return Tournament.from_dict(self._client.request("GET", _path(id), after=after, wait=wait))

    def change(self, id: str, **terms: Any) -> Tournament:
        """Before the start: `name`, `rounds`, `starts_at` or `open_entry`."""
        return Tournament.from_dict(self._client.request("PATCH", _path(id), _json(terms)))

    def _command(self, id: str, command: str) -> Tournament:
        return Tournament.from_dict(self._client.request("POST", _path(id, command)))

    def start(self, id: str) -> Tournament:
        return self._command(id, "start")

    def pause(self, id: str) -> Tournament:
        return self._command(id, "pause")

    def resume(self, id: str) -> Tournament:
        return self._command(id, "resume")

    def cancel(self, id: str) -> Tournament:
        return self._command(id, "cancel")

    def enter(self, id: str, **entrant: Any) -> Entrant:
        """Join; or with `player`, `house`, `name`, `members` and `seed`, enter or invite somebody."""
        return Entrant.from_dict(self._client.request("POST", _path(id, "entrants"), entrant))

    def import_roster(
        self, id: str, roster: Path | bytes, *, dry_run: bool = False, encoding: str | None = None
    ) -> RosterReport:
        """Keep the claim codes in the answer: they are shown only once."""
        content = roster if isinstance(roster, bytes) else roster.read_bytes()
        params = {"dry_run": dry_run, **({"encoding": encoding} if encoding else {})}
        answer = self._send(
            "POST", _path(id, "roster"), content=content, params=params, headers={"Content-Type": "text/csv"}
        )
        return RosterReport.from_dict(answer.json())

    def accept(self, id: str, entrant: str, **codes: str) -> Acceptance:
        """With a `claim_code`, a client that has no token becomes the new player. Keep the answer's `token`."""
        accepted = Acceptance.from_dict(
            self._client.request("POST", _path(id, "entrants", entrant, "acceptance"), codes)
        )
        self._client.token = accepted.token or self._client.token
        return accepted

    def renew_claim_codes(self, id: str, entrant: str) -> Entrant:
        return Entrant.from_dict(self._client.request("POST", _path(id, "entrants", entrant, "claim-codes")))

    def withdraw(self, id: str, entrant: str) -> Entrant:
        return Entrant.from_dict(self._client.request("DELETE", _path(id, "entrants", entrant)))

    def schedule(self, id: str, matches: Sequence[Any]) -> list[Match]:
        """For example `schedule(id, [{"entrants": ["Ann", "Bob"], "round": 1}])`."""
        body = {"matches": [_json(match.to_dict() if hasattr(match, "to_dict") else match) for match in matches]}
        return [Match.from_dict(match) for match in self._client.request("POST", _path(id, "matches"), body)["items"]]

    def correct(self, id: str, match: str, ranks: Sequence[int], **details: Any) -> Match:
        """`ranks` are in the order of the match's entrants. It also takes `scores` and a `reason`."""
        body = {"ranks": ranks, **details}
        return Match.from_dict(self._client.request("PUT", _path(id, "matches", match, "result"), body))

    def entrants(self, id: str) -> list[Entrant]:
        return list(map(Entrant.from_dict, self._items(_path(id, "entrants"))))

    def standings(self, id: str) -> list[Standing]:
        return list(map(Standing.from_dict, self._items(_path(id, "standings"))))

    def matches(self, id: str, *, round: int | None = None, entrant: str | None = None) -> list[Match]:
        return list(map(Match.from_dict, self._items(_path(id, "matches"), round=round, entrant=entrant)))

    def audit(self, id: str) -> list[TournamentEvent]:
        return list(map(TournamentEvent.from_dict, self._items(_path(id, "audit"))))

    def export(self, id: str, table: Literal["standings", "matches"]) -> bytes:
        """A CSV file for a spreadsheet."""
        return self._send("GET", _path(id, table), params={"format": "csv"}).content

    def events(self, id: str, *, after: int = 0) -> Iterator[TournamentEvent]:
        """Every event after `after`, once and in order, as it happens, until the tournament is over."""
        for name, data in sse.messages(
            self._client.http, _path(id, "events", "stream"), {}, after, self._client.patience
        ):
            if name == "event":
                yield TournamentEvent.from_dict(data)

    def wait(self, id: str) -> Tournament:
        """The tournament, once it has finished or been cancelled."""
        tournament = self.get(id)
        for _ in self.events(id, after=tournament.version):
            pass
        return self.get(id)

    def leaderboard(self, ruleset: str) -> Iterator[Rating]:
        """Best first."""
        return map(Rating.from_dict, self._items(f"/v1/leaderboards/{quote(ruleset, safe='')}"))
