"""Tournaments and leaderboards, as `client.tournaments`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from gamenight_client.connection import Connection
from gamenight_client.generated.api.entrants import (
    accept_entry,
    check_tournament_claim,
    create_entrant,
    import_roster,
    list_entrants,
    list_tournament_invitations,
    reinstate_entrant,
    renew_claim_codes,
    withdraw_entrant,
)
from gamenight_client.generated.api.matches import correct_result, get_standings, list_matches, schedule_matches
from gamenight_client.generated.api.ratings import get_leaderboard
from gamenight_client.generated.api.tournaments import (
    cancel_tournament,
    change_tournament,
    create_tournament,
    delete_tournament,
    finish_tournament,
    get_audit_log,
    get_tournament,
    list_tournaments,
    pause_tournament,
    resume_tournament,
    start_tournament,
    stream_tournament_events,
)
from gamenight_client.generated.models import (
    Acceptance,
    Claim,
    Entrant,
    InvitationList,
    Match,
    Rating,
    RosterReport,
    Standing,
    Tournament,
    TournamentEvent,
)
from gamenight_client.rosters import upload


class Tournaments:
    """Each method takes the tournament's id first. Those that give a list fetch every page of it."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def create(self, name: str, ruleset: str, format: str, **terms: Any) -> Tournament:
        """For example `create("Winter Cup", "criteria", "swiss", rounds=5)`. A `starts_at` needs a time zone."""
        return self._client.send(create_tournament, body={"name": name, "ruleset": ruleset, "format": format, **terms})

    def find(self, **filters: str | None) -> Iterator[Tournament]:
        """Newest first, by `status`, `ruleset`, `club` and `player` (a name, or "me")."""
        return self._client.items(list_tournaments, **filters)

    def get(self, id: str, *, after: int | None = None, wait: float | None = None) -> Tournament:
        return self._client.send(get_tournament, id, after=after, wait=wait)

    def change(self, id: str, **terms: Any) -> Tournament:
        """Before the start: `name`, `rounds`, `starts_at` or `open_entry`."""
        return self._client.send(change_tournament, id, body=terms)

    def start(self, id: str) -> Tournament:
        return self._client.send(start_tournament, id)

    def pause(self, id: str) -> Tournament:
        return self._client.send(pause_tournament, id)

    def resume(self, id: str) -> Tournament:
        return self._client.send(resume_tournament, id)

    def finish(self, id: str) -> Tournament:
        """End a manual tournament whose matches are over."""
        return self._client.send(finish_tournament, id)

    def cancel(self, id: str) -> Tournament:
        return self._client.send(cancel_tournament, id)

    def delete(self, id: str) -> None:
        """Delete it and its games for good. One that is under way must be cancelled first."""
        self._client.send(delete_tournament, id)

    def enter(self, id: str, **entrant: Any) -> Entrant:
        """Join; or with `player`, `house`, `name`, `members` and `seed`, enter or invite somebody."""
        return self._client.send(create_entrant, id, body=entrant)

    def import_roster(
        self,
        id: str,
        roster: Path | bytes,
        *,
        dry_run: bool = False,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> RosterReport:
        """`columns` settles which column holds what, as in `{"name": "Full name", "team": ""}`."""
        return RosterReport.from_dict(upload(self._client, import_roster, id, roster, dry_run, encoding, columns))

    def invitations(self, id: str) -> InvitationList:
        """The links of those who have yet to claim their places. They are the same each time."""
        return self._client.send(list_tournament_invitations, id, base_url=self._client.url)

    def check_claim(self, id: str, claim_code: str) -> Claim:
        """Whose place a code is for, and whether it is used or too late."""
        return self._client.send(check_tournament_claim, id, body={"claim_code": claim_code})

    def accept(self, id: str, entrant: str, **codes: str) -> Acceptance:
        """With a `claim_code`, and no token or a `name`, the client becomes a new player. Keep the answer's `token`."""
        accepted = self._client.send(accept_entry, id, entrant, body=codes)
        self._client.token = accepted.token or self._client.token
        return accepted

    def renew_claim_codes(self, id: str, entrant: str) -> Entrant:
        return self._client.send(renew_claim_codes, id, entrant)

    def withdraw(self, id: str, entrant: str) -> Entrant:
        return self._client.send(withdraw_entrant, id, entrant)

    def reinstate(self, id: str, entrant: str) -> Entrant:
        """Bring back an entrant that withdrew or was dropped."""
        return self._client.send(reinstate_entrant, id, entrant)

    def schedule(self, id: str, matches: Sequence[Any]) -> list[Match]:
        """For example `schedule(id, [{"entrants": ["Ann", "Bob"], "round": 1}])`."""
        return self._client.send(schedule_matches, id, body={"matches": list(matches)}).items

    def correct(self, id: str, match: str, ranks: Sequence[int], **details: Any) -> Match:
        """`ranks` are in the order of the match's entrants. It also takes `scores` and a `reason`."""
        return self._client.send(correct_result, id, match, body={"ranks": ranks, **details})

    def entrants(self, id: str) -> list[Entrant]:
        return list(self._client.items(list_entrants, id))

    def standings(self, id: str) -> list[Standing]:
        return list(self._client.items(get_standings, id))

    def matches(self, id: str, *, round: int | None = None, entrant: str | None = None) -> list[Match]:
        return list(self._client.items(list_matches, id, round_=round, entrant=entrant))

    def audit(self, id: str) -> list[TournamentEvent]:
        return list(self._client.items(get_audit_log, id))

    def export(self, id: str, table: Literal["standings", "matches", "invitations"]) -> bytes:
        """A CSV file for a spreadsheet or a mail merge. An organiser's has the entrants' ids and addresses."""
        if table == "invitations":
            return self._client.fetch(list_tournament_invitations, id, base_url=self._client.url, format_="csv").content
        operation = {"standings": get_standings, "matches": list_matches}[table]
        return self._client.fetch(operation, id, format_="csv").content

    def events(self, id: str, *, after: int = 0) -> Iterator[TournamentEvent]:
        """Every event after `after`, once and in order, as it happens, until the tournament is over."""
        for name, data in self._client.stream(stream_tournament_events, id, after=after):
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
        return self._client.items(get_leaderboard, ruleset)
