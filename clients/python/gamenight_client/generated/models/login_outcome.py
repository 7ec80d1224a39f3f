from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.signed_in import SignedIn


T = TypeVar("T", bound="LoginOutcome")


@_attrs_define
class LoginOutcome:
    """Whether a login has been approved.

    Attributes:
        player (None | SignedIn): Null while nobody has approved it.
    """

    player: None | SignedIn
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.signed_in import SignedIn  # noqa: PLC0415

        player: dict[str, Any] | None
        if isinstance(self.player, SignedIn):
            player = self.player.to_dict()
        else:
            player = self.player

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "player": player,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.signed_in import SignedIn  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_player(data: object) -> None | SignedIn:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                player_type_0 = SignedIn.from_dict(data)

                return player_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SignedIn, data)

        player = _parse_player(d.pop("player"))

        login_outcome = cls(
            player=player,
        )

        login_outcome.additional_properties = d
        return login_outcome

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
