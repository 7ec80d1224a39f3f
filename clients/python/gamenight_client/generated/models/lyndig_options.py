from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.lyndig_options_partners import (
    LyndigOptionsPartners,
    check_lyndig_options_partners,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="LyndigOptions")


@_attrs_define
class LyndigOptions:
    """The options of Triple Lyndig.

    Attributes:
        partners (LyndigOptionsPartners | Unset): Pair the first two seats, the next two and so on, or draw the pairs.
            Default: 'by_seat'.
        singles (bool | Unset): Everyone skates alone, with the Skater deck. Default: False.
        programs (list[int] | None | Unset): The flags for each program. By default one program of 20, or of 10 in
            singles.
        shake (int | Unset): Hand shake, as a percentage of the usual. Default: 100.
    """

    partners: LyndigOptionsPartners | Unset = "by_seat"
    singles: bool | Unset = False
    programs: list[int] | None | Unset = UNSET
    shake: int | Unset = 100

    def to_dict(self) -> dict[str, Any]:
        partners: str | Unset = UNSET
        if not isinstance(self.partners, Unset):
            partners = self.partners

        singles = self.singles

        programs: list[int] | None | Unset
        if isinstance(self.programs, Unset):
            programs = UNSET
        elif isinstance(self.programs, list):
            programs = self.programs

        else:
            programs = self.programs

        shake = self.shake

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if partners is not UNSET:
            field_dict["partners"] = partners
        if singles is not UNSET:
            field_dict["singles"] = singles
        if programs is not UNSET:
            field_dict["programs"] = programs
        if shake is not UNSET:
            field_dict["shake"] = shake

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _partners = d.pop("partners", UNSET)
        partners: LyndigOptionsPartners | Unset
        if isinstance(_partners, Unset):
            partners = UNSET
        else:
            partners = check_lyndig_options_partners(_partners)

        singles = d.pop("singles", UNSET)

        def _parse_programs(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                programs_type_0 = cast(list[int], data)

                return programs_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        programs = _parse_programs(d.pop("programs", UNSET))

        shake = d.pop("shake", UNSET)

        lyndig_options = cls(
            partners=partners,
            singles=singles,
            programs=programs,
            shake=shake,
        )

        return lyndig_options
