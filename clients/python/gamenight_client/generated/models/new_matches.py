from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.new_match import NewMatch


T = TypeVar("T", bound="NewMatches")


@_attrs_define
class NewMatches:
    """Matches to schedule together.

    Attributes:
        matches (list[NewMatch]): Nobody may be in two of one round.
    """

    matches: list[NewMatch]

    def to_dict(self) -> dict[str, Any]:
        matches = []
        for matches_item_data in self.matches:
            matches_item = matches_item_data.to_dict()
            matches.append(matches_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "matches": matches,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_match import NewMatch  # noqa: PLC0415

        d = dict(src_dict)
        matches = []
        _matches = d.pop("matches")
        for matches_item_data in _matches:
            matches_item = NewMatch.from_dict(matches_item_data)

            matches.append(matches_item)

        new_matches = cls(
            matches=matches,
        )

        return new_matches
