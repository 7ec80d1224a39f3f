from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.match_bracket_type_0 import MatchBracketType0, check_match_bracket_type_0
from ..models.match_status import MatchStatus, check_match_status

if TYPE_CHECKING:
    from ..models.match_result import MatchResult


T = TypeVar("T", bound="Match")


@_attrs_define
class Match:
    """The games of one table in one round.

    Attributes:
        id (str):
        round_ (int):
        position (int): Its table, from 1; in a knockout, its place down its bracket.
        bracket (MatchBracketType0 | None): Only in a knockout.
        advancing (int | None): In a knockout, how many places escape defeat.
        status (MatchStatus):
        entrants (list[str]): Ids, in the first game's seat order. One alone is a bye.
        names (list[str]): The names of `entrants`.
        starts_at (datetime.datetime | None): In a manual tournament, the earliest that it begins.
        games (list[str]): The ids of the games that have started.
        result (MatchResult | None):
        third_place (bool): It is the match for third place.
        struck_out (list[str]): Those of `entrants` whose results do not count.
    """

    id: str
    round_: int
    position: int
    bracket: MatchBracketType0 | None
    advancing: int | None
    status: MatchStatus
    entrants: list[str]
    names: list[str]
    starts_at: datetime.datetime | None
    games: list[str]
    result: MatchResult | None
    third_place: bool
    struck_out: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.match_result import MatchResult  # noqa: PLC0415

        id = self.id

        round_ = self.round_

        position = self.position

        bracket: None | str
        if isinstance(self.bracket, str):
            bracket = self.bracket
        else:
            bracket = self.bracket

        advancing: int | None
        advancing = self.advancing

        status: str = self.status

        entrants = self.entrants

        names = self.names

        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        games = self.games

        result: dict[str, Any] | None
        if isinstance(self.result, MatchResult):
            result = self.result.to_dict()
        else:
            result = self.result

        third_place = self.third_place

        struck_out = self.struck_out

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "round": round_,
                "position": position,
                "bracket": bracket,
                "advancing": advancing,
                "status": status,
                "entrants": entrants,
                "names": names,
                "starts_at": starts_at,
                "games": games,
                "result": result,
                "third_place": third_place,
                "struck_out": struck_out,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.match_result import MatchResult  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        round_ = d.pop("round")

        position = d.pop("position")

        def _parse_bracket(data: object) -> MatchBracketType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                bracket_type_0 = check_match_bracket_type_0(data)

                return bracket_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(MatchBracketType0 | None, data)

        bracket = _parse_bracket(d.pop("bracket"))

        def _parse_advancing(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        advancing = _parse_advancing(d.pop("advancing"))

        status = check_match_status(d.pop("status"))

        entrants = cast(list[str], d.pop("entrants"))

        names = cast(list[str], d.pop("names"))

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(d.pop("starts_at"))

        games = cast(list[str], d.pop("games"))

        def _parse_result(data: object) -> MatchResult | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                result_type_0 = MatchResult.from_dict(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(MatchResult | None, data)

        result = _parse_result(d.pop("result"))

        third_place = d.pop("third_place")

        struck_out = cast(list[str], d.pop("struck_out"))

        match = cls(
            id=id,
            round_=round_,
            position=position,
            bracket=bracket,
            advancing=advancing,
            status=status,
            entrants=entrants,
            names=names,
            starts_at=starts_at,
            games=games,
            result=result,
            third_place=third_place,
            struck_out=struck_out,
        )

        match.additional_properties = d
        return match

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
