from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.season_definition_by import SeasonDefinitionBy, check_season_definition_by
from ..types import UNSET, Unset

T = TypeVar("T", bound="SeasonDefinition")


@_attrs_define
class SeasonDefinition:
    """How the stages are added up. `NewSeason` describes each field.

    Attributes:
        by (SeasonDefinitionBy | Unset):  Default: 'places'.
        stages (list[str] | None | Unset):
        drop_worst (int | Unset):  Default: 0.
    """

    by: SeasonDefinitionBy | Unset = "places"
    stages: list[str] | None | Unset = UNSET
    drop_worst: int | Unset = 0
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        by: str | Unset = UNSET
        if not isinstance(self.by, Unset):
            by = self.by

        stages: list[str] | None | Unset
        if isinstance(self.stages, Unset):
            stages = UNSET
        elif isinstance(self.stages, list):
            stages = self.stages

        else:
            stages = self.stages

        drop_worst = self.drop_worst

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update({})
        if by is not UNSET:
            field_dict["by"] = by
        if stages is not UNSET:
            field_dict["stages"] = stages
        if drop_worst is not UNSET:
            field_dict["drop_worst"] = drop_worst

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _by = d.pop("by", UNSET)
        by: SeasonDefinitionBy | Unset
        if isinstance(_by, Unset):
            by = UNSET
        else:
            by = check_season_definition_by(_by)

        def _parse_stages(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                stages_type_0 = cast(list[str], data)

                return stages_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        stages = _parse_stages(d.pop("stages", UNSET))

        drop_worst = d.pop("drop_worst", UNSET)

        season_definition = cls(
            by=by,
            stages=stages,
            drop_worst=drop_worst,
        )

        season_definition.additional_properties = d
        return season_definition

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
