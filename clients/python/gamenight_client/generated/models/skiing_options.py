from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="SkiingOptions")


@_attrs_define
class SkiingOptions:
    """The options of Downdraft Skiing.

    Attributes:
        cans (int | Unset): Each further can makes the table 400 mm longer. Default: 5.
        stagger (int | Unset): Millimetres by which each can stands off the middle, towards its gate. Default: 0.
        shake (int | Unset): Shake and wobble, as a percentage of the usual. Default: 100.
        drawn_course (bool | Unset): Our addition: each can's place is drawn by chance, once for the whole game.
            Default: False.
    """

    cans: int | Unset = 5
    stagger: int | Unset = 0
    shake: int | Unset = 100
    drawn_course: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        cans = self.cans

        stagger = self.stagger

        shake = self.shake

        drawn_course = self.drawn_course

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if cans is not UNSET:
            field_dict["cans"] = cans
        if stagger is not UNSET:
            field_dict["stagger"] = stagger
        if shake is not UNSET:
            field_dict["shake"] = shake
        if drawn_course is not UNSET:
            field_dict["drawn_course"] = drawn_course

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        cans = d.pop("cans", UNSET)

        stagger = d.pop("stagger", UNSET)

        shake = d.pop("shake", UNSET)

        drawn_course = d.pop("drawn_course", UNSET)

        skiing_options = cls(
            cans=cans,
            stagger=stagger,
            shake=shake,
            drawn_course=drawn_course,
        )

        return skiing_options
