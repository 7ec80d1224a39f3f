from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Points")


@_attrs_define
class Points:
    """What a match is worth: `win`, `draw` or `loss` against each rival, averaged over them; or else `places`.

    Attributes:
        win (float):
        draw (float | None):
        loss (float):
        bye (float | None):
        places (list[float] | None):
    """

    win: float
    draw: float | None
    loss: float
    bye: float | None
    places: list[float] | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        win = self.win

        draw: float | None
        draw = self.draw

        loss = self.loss

        bye: float | None
        bye = self.bye

        places: list[float] | None
        if isinstance(self.places, list):
            places = self.places

        else:
            places = self.places

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "win": win,
                "draw": draw,
                "loss": loss,
                "bye": bye,
                "places": places,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        win = d.pop("win")

        def _parse_draw(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        draw = _parse_draw(d.pop("draw"))

        loss = d.pop("loss")

        def _parse_bye(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        bye = _parse_bye(d.pop("bye"))

        def _parse_places(data: object) -> list[float] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                places_type_0 = cast(list[float], data)

                return places_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[float] | None, data)

        places = _parse_places(d.pop("places"))

        points = cls(
            win=win,
            draw=draw,
            loss=loss,
            bye=bye,
            places=places,
        )

        points.additional_properties = d
        return points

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
