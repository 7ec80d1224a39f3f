from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.stage_part import StagePart


T = TypeVar("T", bound="CompetitionStage")


@_attrs_define
class CompetitionStage:
    """A line of the timetable, and how far that stage has come.

    Attributes:
        id (str):
        name (str):
        rules (str): Who plays it and how, in plain sentences.
        when (str): What it waits for, apart from `starts_at`.
        starts_at (datetime.datetime | None): The earliest time at which it can start.
        ends_at (datetime.datetime | None): For a ladder: when its versions are frozen.
        entrants (int):
        games (int): About how many. For a ladder: to place one version each, and to finish.
        status (str): `waiting`, perhaps `play_off`, `running`, `provisional`, `confirmed`.
        obstacle (None | str): Why it waits for an organiser, if something went wrong.
        parts (list[StagePart]):
        play_offs (list[StagePart]):
        started_at (datetime.datetime | None):
        ended_at (datetime.datetime | None):
    """

    id: str
    name: str
    rules: str
    when: str
    starts_at: datetime.datetime | None
    ends_at: datetime.datetime | None
    entrants: int
    games: int
    status: str
    obstacle: None | str
    parts: list[StagePart]
    play_offs: list[StagePart]
    started_at: datetime.datetime | None
    ended_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        rules = self.rules

        when = self.when

        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        ends_at: None | str
        if isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        entrants = self.entrants

        games = self.games

        status = self.status

        obstacle: None | str
        obstacle = self.obstacle

        parts = []
        for parts_item_data in self.parts:
            parts_item = parts_item_data.to_dict()
            parts.append(parts_item)

        play_offs = []
        for play_offs_item_data in self.play_offs:
            play_offs_item = play_offs_item_data.to_dict()
            play_offs.append(play_offs_item)

        started_at: None | str
        if isinstance(self.started_at, datetime.datetime):
            started_at = self.started_at.isoformat()
        else:
            started_at = self.started_at

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "rules": rules,
                "when": when,
                "starts_at": starts_at,
                "ends_at": ends_at,
                "entrants": entrants,
                "games": games,
                "status": status,
                "obstacle": obstacle,
                "parts": parts,
                "play_offs": play_offs,
                "started_at": started_at,
                "ended_at": ended_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.stage_part import StagePart  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        rules = d.pop("rules")

        when = d.pop("when")

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(d.pop("starts_at"))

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

        entrants = d.pop("entrants")

        games = d.pop("games")

        status = d.pop("status")

        def _parse_obstacle(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        obstacle = _parse_obstacle(d.pop("obstacle"))

        parts = []
        _parts = d.pop("parts")
        for parts_item_data in _parts:
            parts_item = StagePart.from_dict(parts_item_data)

            parts.append(parts_item)

        play_offs = []
        _play_offs = d.pop("play_offs")
        for play_offs_item_data in _play_offs:
            play_offs_item = StagePart.from_dict(play_offs_item_data)

            play_offs.append(play_offs_item)

        def _parse_started_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                started_at_type_0 = datetime.datetime.fromisoformat(data)

                return started_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started_at = _parse_started_at(d.pop("started_at"))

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

        competition_stage = cls(
            id=id,
            name=name,
            rules=rules,
            when=when,
            starts_at=starts_at,
            ends_at=ends_at,
            entrants=entrants,
            games=games,
            status=status,
            obstacle=obstacle,
            parts=parts,
            play_offs=play_offs,
            started_at=started_at,
            ended_at=ended_at,
        )

        competition_stage.additional_properties = d
        return competition_stage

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
