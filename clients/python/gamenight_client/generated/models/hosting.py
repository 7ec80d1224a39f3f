from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.hosted_language import HostedLanguage
    from ..models.hosting_account import HostingAccount
    from ..models.hosting_limits import HostingLimits


T = TypeVar("T", bound="Hosting")


@_attrs_define
class Hosting:
    """Whether and how this server hosts bots.

    Attributes:
        available (bool):
        mode (str): Whose bots: `approved` players', `everyone`'s with a name, or `off`.
        reason (None | str): Why it is not available.
        remedy (None | str): What the operator can do about that.
        languages (list[HostedLanguage]): Empty until a worker has tested its sandbox.
        limits (HostingLimits): What one owner, upload, process and turn may use.
        account (HostingAccount | None): Null unless the caller is a player.
    """

    available: bool
    mode: str
    reason: None | str
    remedy: None | str
    languages: list[HostedLanguage]
    limits: HostingLimits
    account: HostingAccount | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.hosting_account import HostingAccount  # noqa: PLC0415

        available = self.available

        mode = self.mode

        reason: None | str
        reason = self.reason

        remedy: None | str
        remedy = self.remedy

        languages = []
        for languages_item_data in self.languages:
            languages_item = languages_item_data.to_dict()
            languages.append(languages_item)

        limits = self.limits.to_dict()

        account: dict[str, Any] | None
        if isinstance(self.account, HostingAccount):
            account = self.account.to_dict()
        else:
            account = self.account

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "available": available,
                "mode": mode,
                "reason": reason,
                "remedy": remedy,
                "languages": languages,
                "limits": limits,
                "account": account,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.hosted_language import HostedLanguage  # noqa: PLC0415
        from ..models.hosting_account import HostingAccount  # noqa: PLC0415
        from ..models.hosting_limits import HostingLimits  # noqa: PLC0415

        d = dict(src_dict)
        available = d.pop("available")

        mode = d.pop("mode")

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        def _parse_remedy(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        remedy = _parse_remedy(d.pop("remedy"))

        languages = []
        _languages = d.pop("languages")
        for languages_item_data in _languages:
            languages_item = HostedLanguage.from_dict(languages_item_data)

            languages.append(languages_item)

        limits = HostingLimits.from_dict(d.pop("limits"))

        def _parse_account(data: object) -> HostingAccount | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                account_type_0 = HostingAccount.from_dict(data)

                return account_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HostingAccount | None, data)

        account = _parse_account(d.pop("account"))

        hosting = cls(
            available=available,
            mode=mode,
            reason=reason,
            remedy=remedy,
            languages=languages,
            limits=limits,
            account=account,
        )

        hosting.additional_properties = d
        return hosting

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
