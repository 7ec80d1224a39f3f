from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="WinterWarSnowball")


@_attrs_define
class WinterWarSnowball:
    """Throw a snowball. Your defence is 1d12.

    Attributes:
        type_ (Literal['snowball']):  Default: 'snowball'.
        target (int): The seat to throw at.
        short (int | Unset): How far short of the middle of the target's area to aim: 0 to 200 mm. Default: 100.
        ally (int | None | Unset): Another seat, to call your ally. It binds nobody.
        secret (bool | Unset): Show the alliance to `ally` alone. Default: False.
    """

    target: int
    type_: Literal["snowball"] = "snowball"
    short: int | Unset = 100
    ally: int | None | Unset = UNSET
    secret: bool | Unset = False

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        target = self.target

        short = self.short

        ally: int | None | Unset
        if isinstance(self.ally, Unset):
            ally = UNSET
        else:
            ally = self.ally

        secret = self.secret

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "target": target,
            }
        )
        if short is not UNSET:
            field_dict["short"] = short
        if ally is not UNSET:
            field_dict["ally"] = ally
        if secret is not UNSET:
            field_dict["secret"] = secret

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["snowball"], d.pop("type"))
        if type_ != "snowball":
            raise ValueError(f"type must match const 'snowball', got '{type_}'")

        target = d.pop("target")

        short = d.pop("short", UNSET)

        def _parse_ally(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        ally = _parse_ally(d.pop("ally", UNSET))

        secret = d.pop("secret", UNSET)

        winter_war_snowball = cls(
            type_=type_,
            target=target,
            short=short,
            ally=ally,
            secret=secret,
        )

        return winter_war_snowball
