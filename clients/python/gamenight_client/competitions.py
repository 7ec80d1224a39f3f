"""Competitions, as `client.competitions`."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, BinaryIO

from gamenight_client.connection import Connection, without_none
from gamenight_client.generated.api.competitions import (
    amend_competition,
    cancel_competition,
    confirm_stage,
    create_competition,
    delete_competition,
    download_competition_replays,
    download_marks,
    download_sources,
    enter_competition,
    get_competition,
    get_competition_entrant,
    get_competition_standings,
    grant_extension,
    list_competition_entrants,
    list_competition_events,
    list_competitions,
    plan_competition,
    start_stage,
    submit_bot,
    withdraw_from_competition,
)
from gamenight_client.generated.models import (
    Competition,
    CompetitionEntrant,
    CompetitionEvent,
    CompetitionPlan,
    CompetitionStanding,
    CompetitionSummary,
)

_WAIT_SECONDS = 30


class Competitions:
    """A definition is a dict in the shape of a competition's file. Its times need a time zone."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def plan(self, definition: Mapping[str, Any], *, entrants: int | None = None) -> CompetitionPlan:
        """The timetable, the number of games and every problem. It changes nothing."""
        return self._client.send(plan_competition, body=without_none(definition=definition, entrants=entrants))

    def apply(self, definition: Mapping[str, Any]) -> Competition:
        """Amend the competition that has this definition's `key`, or create it if there is none."""
        id = self.plan(definition).competition
        return self.amend(id, definition) if isinstance(id, str) else self.create(definition)

    def create(self, definition: Mapping[str, Any]) -> Competition:
        return self._client.send(create_competition, body=definition)

    def amend(self, id: str, definition: Mapping[str, Any]) -> Competition:
        return self._client.send(amend_competition, id, body=definition)

    def find(self, *, club: str | None = None, mine: bool | None = None) -> Iterator[CompetitionSummary]:
        return self._client.items(list_competitions, club=club, mine=mine)

    def get(self, id: str, *, after: int | None = None, wait: float | None = None) -> Competition:
        return self._client.send(get_competition, id, after=after, wait=wait)

    def follow(self, id: str, *, after: int = 0) -> Iterator[CompetitionEvent]:
        """Its events as they happen, until it is over."""
        while True:
            competition = self.get(id, after=after, wait=_WAIT_SECONDS)
            for event in self._client.items(list_competition_events, id, cursor=after):
                after = event.id
                yield event
            if competition.ended_at:
                return

    def start_stage(self, id: str, stage: str) -> Competition:
        return self._client.send(start_stage, id, stage)

    def confirm_stage(self, id: str, stage: str) -> Competition:
        return self._client.send(confirm_stage, id, stage)

    def cancel(self, id: str) -> Competition:
        return self._client.send(cancel_competition, id)

    def delete(self, id: str) -> None:
        self._client.fetch(delete_competition, id)

    def enter(
        self,
        id: str,
        members: Sequence[str] | None = None,
        *,
        house: str | None = None,
        name: str | None = None,
        seed: int | None = None,
    ) -> CompetitionEntrant:
        """Enter yourself or accept an invitation. An organiser may enter other players, or a house bot."""
        body = without_none(members=members or None, house=house, name=name, seed=seed)
        return self._client.send(enter_competition, id, body=body)

    def submit(
        self, id: str, bot: str, *, version: int | None = None, ruleset: str | None = None
    ) -> CompetitionEntrant:
        """Let a hosted bot of yours play for you: this version, or else its latest working one at the deadline."""
        return self._client.send(submit_bot, id, body=without_none(bot=bot, version=version, ruleset=ruleset))

    def withdraw(self, id: str, entrant: str = "me") -> None:
        self._client.fetch(withdraw_from_competition, id, entrant)

    def extend(self, id: str, entrant: str, until: datetime) -> CompetitionEntrant:
        return self._client.send(grant_extension, id, entrant, body={"until": until})

    def entrant(self, id: str, entrant: str = "me") -> CompetitionEntrant:
        """By its id, its name or a member's name. It says where the entrant stands in each stage."""
        return self._client.send(get_competition_entrant, id, entrant)

    def entrants(self, id: str) -> Iterator[CompetitionEntrant]:
        return self._client.items(list_competition_entrants, id)

    def standings(self, id: str) -> list[CompetitionStanding]:
        return list(self._client.items(get_competition_standings, id))

    def marks(self, id: str) -> bytes:
        """A CSV file with a row for each person. For the organisers."""
        return self._client.fetch(download_marks, id, format_="csv").content

    def download_sources(self, id: str, file: BinaryIO) -> None:
        """Write a zip of the frozen versions. For the organisers."""
        file.writelines(self._client.download(download_sources, id))

    def download_replays(self, id: str, file: BinaryIO, *, stage: str | None = None, frames: bool = False) -> None:
        """Write the replays as gzip, with a line of JSON for each."""
        file.writelines(self._client.download(download_competition_replays, id, stage=stage, frames=frames))
