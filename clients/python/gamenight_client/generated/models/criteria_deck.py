from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

if TYPE_CHECKING:
    from ..models.criteria_axis import CriteriaAxis
    from ..models.criteria_deck_card import CriteriaDeckCard


T = TypeVar("T", bound="CriteriaDeck")


@_attrs_define
class CriteriaDeck:
    """Axes and cards. A card may meet both or neither side of an axis.

    Attributes:
        axes (list[CriteriaAxis]):
        cards (list[CriteriaDeckCard]):
    """

    axes: list[CriteriaAxis]
    cards: list[CriteriaDeckCard]

    def to_dict(self) -> dict[str, Any]:
        axes = []
        for axes_item_data in self.axes:
            axes_item = axes_item_data.to_dict()
            axes.append(axes_item)

        cards = []
        for cards_item_data in self.cards:
            cards_item = cards_item_data.to_dict()
            cards.append(cards_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "axes": axes,
                "cards": cards,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_axis import CriteriaAxis  # noqa: PLC0415
        from ..models.criteria_deck_card import CriteriaDeckCard  # noqa: PLC0415

        d = dict(src_dict)
        axes = []
        _axes = d.pop("axes")
        for axes_item_data in _axes:
            axes_item = CriteriaAxis.from_dict(axes_item_data)

            axes.append(axes_item)

        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = CriteriaDeckCard.from_dict(cards_item_data)

            cards.append(cards_item)

        criteria_deck = cls(
            axes=axes,
            cards=cards,
        )

        return criteria_deck
