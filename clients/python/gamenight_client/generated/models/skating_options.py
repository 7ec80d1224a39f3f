from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="SkatingOptions")


@_attrs_define
class SkatingOptions:
    """The options of Competitive Figure Skating.

    Attributes:
        teams (bool | Unset): Everyone secretly backs a nation, and the top nation wins. Default: False.
        youngest_first (list[int] | None | Unset): Every seat, the youngest player first. By default a later seat is
            younger.
        shake (int | Unset): How much hands shake, in per cent. Default: 100.
        drawn_blocks (bool | Unset): Our addition: each block's size and sway are drawn by chance, once for the whole
            game. Default: False.
    """

    teams: bool | Unset = False
    youngest_first: list[int] | None | Unset = UNSET
    shake: int | Unset = 100
    drawn_blocks: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        teams = self.teams

        youngest_first: list[int] | None | Unset
        if isinstance(self.youngest_first, Unset):
            youngest_first = UNSET
        elif isinstance(self.youngest_first, list):
            youngest_first = self.youngest_first

        else:
            youngest_first = self.youngest_first

        shake = self.shake

        drawn_blocks = self.drawn_blocks

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if teams is not UNSET:
            field_dict["teams"] = teams
        if youngest_first is not UNSET:
            field_dict["youngest_first"] = youngest_first
        if shake is not UNSET:
            field_dict["shake"] = shake
        if drawn_blocks is not UNSET:
            field_dict["drawn_blocks"] = drawn_blocks

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        teams = d.pop("teams", UNSET)

        def _parse_youngest_first(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                youngest_first_type_0 = cast(list[int], data)

                return youngest_first_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        youngest_first = _parse_youngest_first(d.pop("youngest_first", UNSET))

        shake = d.pop("shake", UNSET)

        drawn_blocks = d.pop("drawn_blocks", UNSET)

        skating_options = cls(
            teams=teams,
            youngest_first=youngest_first,
            shake=shake,
            drawn_blocks=drawn_blocks,
        )

        return skating_options
