from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.stage_part import StagePart


T = TypeVar("T", bound="StagePlace")


@_attrs_define
class StagePlace:
    """Where an entrant stands in a stage that it plays in.

    Attributes:
        stage (str):
        part (StagePart): A stage's ladder or tournament, one of its groups, or a play-off for a place in it.
        rank (int | None): In that part, so far. Null for a bot that is benched.
        of (int):
    """

    stage: str
    part: StagePart
    rank: int | None
    of: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        stage = self.stage

        part = self.part.to_dict()

        rank: int | None
        rank = self.rank

        of = self.of

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "stage": stage,
                "part": part,
                "rank": rank,
                "of": of,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.stage_part import StagePart  # noqa: PLC0415

        d = dict(src_dict)
        stage = d.pop("stage")

        part = StagePart.from_dict(d.pop("part"))

        def _parse_rank(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rank = _parse_rank(d.pop("rank"))

        of = d.pop("of")

        stage_place = cls(
            stage=stage,
            part=part,
            rank=rank,
            of=of,
        )

        stage_place.additional_properties = d
        return stage_place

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
