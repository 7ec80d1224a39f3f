from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CompetitionSubmission")


@_attrs_define
class CompetitionSubmission:
    """The bot that plays one game for an entrant.

    Attributes:
        ruleset (str):
        bot (str):
        version (int | None): The one that plays, or would be frozen now. Null if none works.
        chosen (bool): If false, it follows the bot's latest working version.
        frozen (bool):
    """

    ruleset: str
    bot: str
    version: int | None
    chosen: bool
    frozen: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ruleset = self.ruleset

        bot = self.bot

        version: int | None
        version = self.version

        chosen = self.chosen

        frozen = self.frozen

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ruleset": ruleset,
                "bot": bot,
                "version": version,
                "chosen": chosen,
                "frozen": frozen,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ruleset = d.pop("ruleset")

        bot = d.pop("bot")

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        chosen = d.pop("chosen")

        frozen = d.pop("frozen")

        competition_submission = cls(
            ruleset=ruleset,
            bot=bot,
            version=version,
            chosen=chosen,
            frozen=frozen,
        )

        competition_submission.additional_properties = d
        return competition_submission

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
