from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Notice")


@_attrs_define
class Notice:
    """One piece of news for a player. It names what it is about, and holds nothing else of it.

    Attributes:
        type_ (str): Such as `your_turn` or `game_ended`. The API's guide lists them.
        at (datetime.datetime):
        text (str): What happened, in a sentence of plain text.
        game (None | str): The id of the game that it is about.
        ruleset (None | str):
        seat (int | None): With `your_turn`: the seat that is to move.
        turn (int | None): With `your_turn`: the game's turn.
        player (None | str): The name of the player or bot that it is about.
        tournament (None | str): The id of the tournament that it is about.
        ladder (None | str): The id of the ladder that it is about.
        competition (None | str): The id of the competition that it is about.
        club (None | str): The id of the club that it is about.
        version (int | None): The version of the bot that it is about.
    """

    type_: str
    at: datetime.datetime
    text: str
    game: None | str
    ruleset: None | str
    seat: int | None
    turn: int | None
    player: None | str
    tournament: None | str
    ladder: None | str
    competition: None | str
    club: None | str
    version: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        at = self.at.isoformat()

        text = self.text

        game: None | str
        game = self.game

        ruleset: None | str
        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        turn: int | None
        turn = self.turn

        player: None | str
        player = self.player

        tournament: None | str
        tournament = self.tournament

        ladder: None | str
        ladder = self.ladder

        competition: None | str
        competition = self.competition

        club: None | str
        club = self.club

        version: int | None
        version = self.version

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "at": at,
                "text": text,
                "game": game,
                "ruleset": ruleset,
                "seat": seat,
                "turn": turn,
                "player": player,
                "tournament": tournament,
                "ladder": ladder,
                "competition": competition,
                "club": club,
                "version": version,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = d.pop("type")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        text = d.pop("text")

        def _parse_game(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game = _parse_game(d.pop("game"))

        def _parse_ruleset(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ruleset = _parse_ruleset(d.pop("ruleset"))

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        def _parse_turn(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn = _parse_turn(d.pop("turn"))

        def _parse_player(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player = _parse_player(d.pop("player"))

        def _parse_tournament(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament = _parse_tournament(d.pop("tournament"))

        def _parse_ladder(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ladder = _parse_ladder(d.pop("ladder"))

        def _parse_competition(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        competition = _parse_competition(d.pop("competition"))

        def _parse_club(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        club = _parse_club(d.pop("club"))

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        notice = cls(
            type_=type_,
            at=at,
            text=text,
            game=game,
            ruleset=ruleset,
            seat=seat,
            turn=turn,
            player=player,
            tournament=tournament,
            ladder=ladder,
            competition=competition,
            club=club,
            version=version,
        )

        notice.additional_properties = d
        return notice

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
