from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.ladder_entrant_ladder_status import (
    LadderEntrantLadderStatus,
    check_ladder_entrant_ladder_status,
)
from ..models.ladder_entrant_status import (
    LadderEntrantStatus,
    check_ladder_entrant_status,
)

if TYPE_CHECKING:
    from ..models.ladder_rival import LadderRival
    from ..models.ladder_side import LadderSide
    from ..models.ladder_version import LadderVersion


T = TypeVar("T", bound="LadderEntrant")


@_attrs_define
class LadderEntrant:
    """A bot on a ladder. All but `versions` is about its current version.

    Attributes:
        ladder (str):
        ladder_version (int): Send it as `after` to wait for a change.
        ladder_status (LadderEntrantLadderStatus):
        name (str):
        owner (str):
        hosted (bool):
        status (LadderEntrantStatus):
        version (int):
        rank (int | None): Null unless it is `active`.
        rating (float):
        low (float):
        high (float):
        games (int):
        placed (bool): Its interval has been as narrow as the ladder asks, or as it can get.
        held_up (bool): It is not placed, but gets no games for now. `summary` says why.
        summary (str): Where it stands, or why it is benched, in a sentence.
        versions (list[LadderVersion]): Oldest first; at most the last 100.
        by_rival (list[LadderRival]): The most often met first; at most 100.
        by_seat (list[LadderSide]):
    """

    ladder: str
    ladder_version: int
    ladder_status: LadderEntrantLadderStatus
    name: str
    owner: str
    hosted: bool
    status: LadderEntrantStatus
    version: int
    rank: int | None
    rating: float
    low: float
    high: float
    games: int
    placed: bool
    held_up: bool
    summary: str
    versions: list[LadderVersion]
    by_rival: list[LadderRival]
    by_seat: list[LadderSide]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ladder = self.ladder

        ladder_version = self.ladder_version

        ladder_status: str = self.ladder_status

        name = self.name

        owner = self.owner

        hosted = self.hosted

        status: str = self.status

        version = self.version

        rank: int | None
        rank = self.rank

        rating = self.rating

        low = self.low

        high = self.high

        games = self.games

        placed = self.placed

        held_up = self.held_up

        summary = self.summary

        versions = []
        for versions_item_data in self.versions:
            versions_item = versions_item_data.to_dict()
            versions.append(versions_item)

        by_rival = []
        for by_rival_item_data in self.by_rival:
            by_rival_item = by_rival_item_data.to_dict()
            by_rival.append(by_rival_item)

        by_seat = []
        for by_seat_item_data in self.by_seat:
            by_seat_item = by_seat_item_data.to_dict()
            by_seat.append(by_seat_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ladder": ladder,
                "ladder_version": ladder_version,
                "ladder_status": ladder_status,
                "name": name,
                "owner": owner,
                "hosted": hosted,
                "status": status,
                "version": version,
                "rank": rank,
                "rating": rating,
                "low": low,
                "high": high,
                "games": games,
                "placed": placed,
                "held_up": held_up,
                "summary": summary,
                "versions": versions,
                "by_rival": by_rival,
                "by_seat": by_seat,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ladder_rival import LadderRival  # noqa: PLC0415
        from ..models.ladder_side import LadderSide  # noqa: PLC0415
        from ..models.ladder_version import LadderVersion  # noqa: PLC0415

        d = dict(src_dict)
        ladder = d.pop("ladder")

        ladder_version = d.pop("ladder_version")

        ladder_status = check_ladder_entrant_ladder_status(d.pop("ladder_status"))

        name = d.pop("name")

        owner = d.pop("owner")

        hosted = d.pop("hosted")

        status = check_ladder_entrant_status(d.pop("status"))

        version = d.pop("version")

        def _parse_rank(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rank = _parse_rank(d.pop("rank"))

        rating = d.pop("rating")

        low = d.pop("low")

        high = d.pop("high")

        games = d.pop("games")

        placed = d.pop("placed")

        held_up = d.pop("held_up")

        summary = d.pop("summary")

        versions = []
        _versions = d.pop("versions")
        for versions_item_data in _versions:
            versions_item = LadderVersion.from_dict(versions_item_data)

            versions.append(versions_item)

        by_rival = []
        _by_rival = d.pop("by_rival")
        for by_rival_item_data in _by_rival:
            by_rival_item = LadderRival.from_dict(by_rival_item_data)

            by_rival.append(by_rival_item)

        by_seat = []
        _by_seat = d.pop("by_seat")
        for by_seat_item_data in _by_seat:
            by_seat_item = LadderSide.from_dict(by_seat_item_data)

            by_seat.append(by_seat_item)

        ladder_entrant = cls(
            ladder=ladder,
            ladder_version=ladder_version,
            ladder_status=ladder_status,
            name=name,
            owner=owner,
            hosted=hosted,
            status=status,
            version=version,
            rank=rank,
            rating=rating,
            low=low,
            high=high,
            games=games,
            placed=placed,
            held_up=held_up,
            summary=summary,
            versions=versions,
            by_rival=by_rival,
            by_seat=by_seat,
        )

        ladder_entrant.additional_properties = d
        return ladder_entrant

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
