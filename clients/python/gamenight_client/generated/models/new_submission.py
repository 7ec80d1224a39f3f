from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewSubmission")


@_attrs_define
class NewSubmission:
    """The bot that is to play for you.

    Attributes:
        bot (str): The name of a hosted bot of yours.
        version (int | None | Unset): By default its latest working one, as of the deadline.
        ruleset (str | Unset): By default it plays every game of the competition that it can.
    """

    bot: str
    version: int | None | Unset = UNSET
    ruleset: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        bot = self.bot

        version: int | None | Unset
        if isinstance(self.version, Unset):
            version = UNSET
        else:
            version = self.version

        ruleset = self.ruleset

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "bot": bot,
            }
        )
        if version is not UNSET:
            field_dict["version"] = version
        if ruleset is not UNSET:
            field_dict["ruleset"] = ruleset

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        bot = d.pop("bot")

        def _parse_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        version = _parse_version(d.pop("version", UNSET))

        ruleset = d.pop("ruleset", UNSET)

        new_submission = cls(
            bot=bot,
            version=version,
            ruleset=ruleset,
        )

        return new_submission
