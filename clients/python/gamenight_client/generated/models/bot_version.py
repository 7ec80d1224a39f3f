from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="BotVersion")


@_attrs_define
class BotVersion:
    """One upload of a bot. Its files never change.

    Attributes:
        bot (str): The bot's name.
        version (int): 1, 2, 3 and so on.
        status (str): `building`, then `trial`, then `ready` or `failed`. Its owner may make it `retired`.
        current (bool): Whether it takes the bot's new seats.
        label (str):
        parent (int | None): The version that was current when this one was uploaded.
        language (str):
        ruleset (None | str): The one game that it plays; null if it may sit at any.
        created_at (datetime.datetime):
        size (int): Of its files, in bytes.
        digest (None | str): The same for the same files. Shown to the owner only.
        trial_game (None | str): The id of its trial game. Shown to the owner only.
        error (None | str): Why it failed. Shown to the owner only.
        build_log (None | str): The compiler's words. Shown to the owner only. Null in lists.
    """

    bot: str
    version: int
    status: str
    current: bool
    label: str
    parent: int | None
    language: str
    ruleset: None | str
    created_at: datetime.datetime
    size: int
    digest: None | str
    trial_game: None | str
    error: None | str
    build_log: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        bot = self.bot

        version = self.version

        status = self.status

        current = self.current

        label = self.label

        parent: int | None
        parent = self.parent

        language = self.language

        ruleset: None | str
        ruleset = self.ruleset

        created_at = self.created_at.isoformat()

        size = self.size

        digest: None | str
        digest = self.digest

        trial_game: None | str
        trial_game = self.trial_game

        error: None | str
        error = self.error

        build_log: None | str
        build_log = self.build_log

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "bot": bot,
                "version": version,
                "status": status,
                "current": current,
                "label": label,
                "parent": parent,
                "language": language,
                "ruleset": ruleset,
                "created_at": created_at,
                "size": size,
                "digest": digest,
                "trial_game": trial_game,
                "error": error,
                "build_log": build_log,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        bot = d.pop("bot")

        version = d.pop("version")

        status = d.pop("status")

        current = d.pop("current")

        label = d.pop("label")

        def _parse_parent(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        parent = _parse_parent(d.pop("parent"))

        language = d.pop("language")

        def _parse_ruleset(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ruleset = _parse_ruleset(d.pop("ruleset"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        size = d.pop("size")

        def _parse_digest(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        digest = _parse_digest(d.pop("digest"))

        def _parse_trial_game(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        trial_game = _parse_trial_game(d.pop("trial_game"))

        def _parse_error(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        error = _parse_error(d.pop("error"))

        def _parse_build_log(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        build_log = _parse_build_log(d.pop("build_log"))

        bot_version = cls(
            bot=bot,
            version=version,
            status=status,
            current=current,
            label=label,
            parent=parent,
            language=language,
            ruleset=ruleset,
            created_at=created_at,
            size=size,
            digest=digest,
            trial_game=trial_game,
            error=error,
            build_log=build_log,
        )

        bot_version.additional_properties = d
        return bot_version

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
