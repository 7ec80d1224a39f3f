from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewPoints")


@_attrs_define
class NewPoints:
    """A match is worth `win`, `draw` or `loss` against each rival, averaged over the rivals; or else `places`.

    Attributes:
        win (float | Unset): By default 1.
        draw (float | Unset): By default half way between `win` and `loss`.
        loss (float | Unset): By default 0.
        bye (float | Unset): By default as much as first place.
        places (list[float] | Unset): For first, second and so on. A tie shares its places.
    """

    win: float | Unset = UNSET
    draw: float | Unset = UNSET
    loss: float | Unset = UNSET
    bye: float | Unset = UNSET
    places: list[float] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        win = self.win

        draw = self.draw

        loss = self.loss

        bye = self.bye

        places: list[float] | Unset = UNSET
        if not isinstance(self.places, Unset):
            places = self.places

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if win is not UNSET:
            field_dict["win"] = win
        if draw is not UNSET:
            field_dict["draw"] = draw
        if loss is not UNSET:
            field_dict["loss"] = loss
        if bye is not UNSET:
            field_dict["bye"] = bye
        if places is not UNSET:
            field_dict["places"] = places

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        win = d.pop("win", UNSET)

        draw = d.pop("draw", UNSET)

        loss = d.pop("loss", UNSET)

        bye = d.pop("bye", UNSET)

        places = cast(list[float], d.pop("places", UNSET))

        new_points = cls(
            win=win,
            draw=draw,
            loss=loss,
            bye=bye,
            places=places,
        )

        return new_points
