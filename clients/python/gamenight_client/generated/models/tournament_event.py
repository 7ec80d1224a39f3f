from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TournamentEvent")


@_attrs_define
class TournamentEvent:
    """Something that happened in a tournament. Those with a `by` make up the audit log.

    Attributes:
        id (int): 1, 2, 3 and so on.
        type_ (str): Such as `round_paired` or `result_corrected`; the guide lists them.
        at (datetime.datetime):
        text (str): What happened, in a sentence.
        by (None | str): Who did it; null for what the tournament did by itself.
        round_ (int | None):
        match (None | str): The id of the match that it is about.
        entrant (None | str): The id of the entrant that it is about.
        games (list[str]): The ids of the games that have started.
    """

    id: int
    type_: str
    at: datetime.datetime
    text: str
    by: None | str
    round_: int | None
    match: None | str
    entrant: None | str
    games: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        type_ = self.type_

        at = self.at.isoformat()

        text = self.text

        by: None | str
        by = self.by

        round_: int | None
        round_ = self.round_

        match: None | str
        match = self.match

        entrant: None | str
        entrant = self.entrant

        games = self.games

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "type": type_,
                "at": at,
                "text": text,
                "by": by,
                "round": round_,
                "match": match,
                "entrant": entrant,
                "games": games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        type_ = d.pop("type")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        text = d.pop("text")

        def _parse_by(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        by = _parse_by(d.pop("by"))

        def _parse_round_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        round_ = _parse_round_(d.pop("round"))

        def _parse_match(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        match = _parse_match(d.pop("match"))

        def _parse_entrant(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        entrant = _parse_entrant(d.pop("entrant"))

        games = cast(list[str], d.pop("games"))

        tournament_event = cls(
            id=id,
            type_=type_,
            at=at,
            text=text,
            by=by,
            round_=round_,
            match=match,
            entrant=entrant,
            games=games,
        )

        tournament_event.additional_properties = d
        return tournament_event

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key] if key in self.additional_properties else self.to_dict()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        if key in type(self).__annotations__:
            setattr(self, key, value)
        else:
            self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.to_dict()

    if not TYPE_CHECKING:  # so that a type checker still catches a misspelt field

        def __getattr__(self, name: str) -> Any:
            if name != "additional_properties" and name in self.additional_properties:
                return self.additional_properties[name]
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")
