from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.ladder_score import LadderScore


T = TypeVar("T", bound="HeadToHead")


@_attrs_define
class HeadToHead:
    """How some neighbours in the standings have done against each other.

    Attributes:
        names (list[str]): In the order of the standings.
        versions (list[int | None]): Their current versions; null for a house bot.
        scores (list[list[LadderScore]]): `scores[a][b]` is how `a` did against `b`.
        next_ (None | str): Send this as `?cursor=` for more; null on the last page.
    """

    names: list[str]
    versions: list[int | None]
    scores: list[list[LadderScore]]
    next_: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        names = self.names

        versions = []
        for versions_item_data in self.versions:
            versions_item: int | None
            versions_item = versions_item_data
            versions.append(versions_item)

        scores = []
        for scores_item_data in self.scores:
            scores_item = []
            for scores_item_item_data in scores_item_data:
                scores_item_item = scores_item_item_data.to_dict()
                scores_item.append(scores_item_item)

            scores.append(scores_item)

        next_: None | str
        next_ = self.next_

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "names": names,
                "versions": versions,
                "scores": scores,
                "next": next_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ladder_score import LadderScore  # noqa: PLC0415

        d = dict(src_dict)
        names = cast(list[str], d.pop("names"))

        versions = []
        _versions = d.pop("versions")
        for versions_item_data in _versions:

            def _parse_versions_item(data: object) -> int | None:
                if data is None:
                    return data
                return cast(int | None, data)

            versions_item = _parse_versions_item(versions_item_data)

            versions.append(versions_item)

        scores = []
        _scores = d.pop("scores")
        for scores_item_data in _scores:
            scores_item = []
            _scores_item = scores_item_data
            for scores_item_item_data in _scores_item:
                scores_item_item = LadderScore.from_dict(scores_item_item_data)

                scores_item.append(scores_item_item)

            scores.append(scores_item)

        def _parse_next_(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_ = _parse_next_(d.pop("next"))

        head_to_head = cls(
            names=names,
            versions=versions,
            scores=scores,
            next_=next_,
        )

        head_to_head.additional_properties = d
        return head_to_head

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
