from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.ladder_score import LadderScore


T = TypeVar("T", bound="LadderRival")


@_attrs_define
class LadderRival:
    """Results against one version of a rival, or against a house bot.

    Attributes:
        name (str):
        version (int | None):
        score (LadderScore): Results against each other side of each game.
    """

    name: str
    version: int | None
    score: LadderScore
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        version: int | None
        version = self.version

        score = self.score.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "version": version,
                "score": score,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ladder_score import LadderScore  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        score = LadderScore.from_dict(d.pop("score"))

        ladder_rival = cls(
            name=name,
            version=version,
            score=score,
        )

        ladder_rival.additional_properties = d
        return ladder_rival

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
