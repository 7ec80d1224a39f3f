from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.ladder_status import LadderStatus, check_ladder_status

if TYPE_CHECKING:
    from ..models.clock import Clock
    from ..models.ladder_options import LadderOptions


T = TypeVar("T", bound="Ladder")


@_attrs_define
class Ladder:
    """A standing contest in one game, which schedules its own games and ranks bots' versions.

    Attributes:
        id (str): A game's public ladder has the game's id.
        name (str):
        ruleset (str):
        options (LadderOptions):
        entrants_per_table (int):
        clock (Clock): A seat has `move_seconds` for each move, and then draws on `bank_seconds`, which last the whole
            game.
        cpu_seconds (float | None): For a hosted bot's turn. Null stands for the server's.
        precision (float): A version is placed once its interval is within this many Elo.
        max_simultaneous_games (int):
        max_bots_per_owner (int | None):
        ends_at (datetime.datetime | None): When the versions are frozen.
        final_games_per_entrant (int): The budget of games after that.
        status (LadderStatus): It is `closing` while it plays its final games.
        version (int): It rises with each change. Send it as `after` to wait for the next.
        organiser (None | str): Null for a game's public ladder.
        anchor (str): The house bot that is rated 1000.
        entrants (int):
        games (int): How many have been counted.
        games_in_play (int): With none, the ladder is resting.
        created_at (datetime.datetime | None):
        ended_at (datetime.datetime | None):
        club (None | str): The id of the club that holds it.
        private (bool): Only its club, or else those invited, see it and its games.
    """

    id: str
    name: str
    ruleset: str
    options: LadderOptions
    entrants_per_table: int
    clock: Clock
    cpu_seconds: float | None
    precision: float
    max_simultaneous_games: int
    max_bots_per_owner: int | None
    ends_at: datetime.datetime | None
    final_games_per_entrant: int
    status: LadderStatus
    version: int
    organiser: None | str
    anchor: str
    entrants: int
    games: int
    games_in_play: int
    created_at: datetime.datetime | None
    ended_at: datetime.datetime | None
    club: None | str
    private: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        ruleset = self.ruleset

        options = self.options.to_dict()

        entrants_per_table = self.entrants_per_table

        clock = self.clock.to_dict()

        cpu_seconds: float | None
        cpu_seconds = self.cpu_seconds

        precision = self.precision

        max_simultaneous_games = self.max_simultaneous_games

        max_bots_per_owner: int | None
        max_bots_per_owner = self.max_bots_per_owner

        ends_at: None | str
        if isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        final_games_per_entrant = self.final_games_per_entrant

        status: str = self.status

        version = self.version

        organiser: None | str
        organiser = self.organiser

        anchor = self.anchor

        entrants = self.entrants

        games = self.games

        games_in_play = self.games_in_play

        created_at: None | str
        if isinstance(self.created_at, datetime.datetime):
            created_at = self.created_at.isoformat()
        else:
            created_at = self.created_at

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        club: None | str
        club = self.club

        private = self.private

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "ruleset": ruleset,
                "options": options,
                "entrants_per_table": entrants_per_table,
                "clock": clock,
                "cpu_seconds": cpu_seconds,
                "precision": precision,
                "max_simultaneous_games": max_simultaneous_games,
                "max_bots_per_owner": max_bots_per_owner,
                "ends_at": ends_at,
                "final_games_per_entrant": final_games_per_entrant,
                "status": status,
                "version": version,
                "organiser": organiser,
                "anchor": anchor,
                "entrants": entrants,
                "games": games,
                "games_in_play": games_in_play,
                "created_at": created_at,
                "ended_at": ended_at,
                "club": club,
                "private": private,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.ladder_options import LadderOptions  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        ruleset = d.pop("ruleset")

        options = LadderOptions.from_dict(d.pop("options"))

        entrants_per_table = d.pop("entrants_per_table")

        clock = Clock.from_dict(d.pop("clock"))

        def _parse_cpu_seconds(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        cpu_seconds = _parse_cpu_seconds(d.pop("cpu_seconds"))

        precision = d.pop("precision")

        max_simultaneous_games = d.pop("max_simultaneous_games")

        def _parse_max_bots_per_owner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_bots_per_owner = _parse_max_bots_per_owner(d.pop("max_bots_per_owner"))

        def _parse_ends_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ends_at_type_0 = datetime.datetime.fromisoformat(data)

                return ends_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ends_at = _parse_ends_at(d.pop("ends_at"))

        final_games_per_entrant = d.pop("final_games_per_entrant")

        status = check_ladder_status(d.pop("status"))

        version = d.pop("version")

        def _parse_organiser(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        organiser = _parse_organiser(d.pop("organiser"))

        anchor = d.pop("anchor")

        entrants = d.pop("entrants")

        games = d.pop("games")

        games_in_play = d.pop("games_in_play")

        def _parse_created_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                created_at_type_0 = datetime.datetime.fromisoformat(data)

                return created_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        created_at = _parse_created_at(d.pop("created_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        def _parse_club(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        club = _parse_club(d.pop("club"))

        private = d.pop("private")

        ladder = cls(
            id=id,
            name=name,
            ruleset=ruleset,
            options=options,
            entrants_per_table=entrants_per_table,
            clock=clock,
            cpu_seconds=cpu_seconds,
            precision=precision,
            max_simultaneous_games=max_simultaneous_games,
            max_bots_per_owner=max_bots_per_owner,
            ends_at=ends_at,
            final_games_per_entrant=final_games_per_entrant,
            status=status,
            version=version,
            organiser=organiser,
            anchor=anchor,
            entrants=entrants,
            games=games,
            games_in_play=games_in_play,
            created_at=created_at,
            ended_at=ended_at,
            club=club,
            private=private,
        )

        ladder.additional_properties = d
        return ladder

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
