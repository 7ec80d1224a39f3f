from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.contest_table import ContestTable
    from ..models.ruleset_assets import RulesetAssets
    from ..models.ruleset_data import RulesetData
    from ..models.ruleset_event_schema import RulesetEventSchema
    from ..models.ruleset_move_schema import RulesetMoveSchema
    from ..models.ruleset_options_schema import RulesetOptionsSchema
    from ..models.ruleset_view_schema import RulesetViewSchema


T = TypeVar("T", bound="Ruleset")


@_attrs_define
class Ruleset:
    """A game that can be played here.

    Attributes:
        id (str):
        rules_version (int):
        title (str):
        summary (str):
        credit (str): Who designed the game.
        rules (str): In Markdown.
        min_seats (int):
        max_seats (int):
        usual_seats (int): The smallest table at which rival sides meet, by default.
        house_bots (list[str]): The names that a seat's `house` takes.
        options_schema (RulesetOptionsSchema): The JSON Schema of its options.
        move_schema (RulesetMoveSchema): The JSON Schema of its moves.
        data (RulesetData): What never changes: decks, sizes, the amount of shake.
        view_schema (RulesetViewSchema | Unset): The JSON Schema of its views. Left out of the list.
        event_schema (RulesetEventSchema | Unset): The JSON Schema of all the events that its log can hold. Left out of
            the list.
        assets (RulesetAssets | Unset): Where the server has the files that show a game in a browser. A game that brings
            none gets plain ones.
        contest_table (ContestTable | Unset): The seats and options at which skill shows best. Ladders use them by
            default.
        usual_sides (list[list[int]] | None | Unset): The seats of each side, with `usual_seats` and default options.
            Null if chance decides.
    """

    id: str
    rules_version: int
    title: str
    summary: str
    credit: str
    rules: str
    min_seats: int
    max_seats: int
    usual_seats: int
    house_bots: list[str]
    options_schema: RulesetOptionsSchema
    move_schema: RulesetMoveSchema
    data: RulesetData
    view_schema: RulesetViewSchema | Unset = UNSET
    event_schema: RulesetEventSchema | Unset = UNSET
    assets: RulesetAssets | Unset = UNSET
    contest_table: ContestTable | Unset = UNSET
    usual_sides: list[list[int]] | None | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        rules_version = self.rules_version

        title = self.title

        summary = self.summary

        credit = self.credit

        rules = self.rules

        min_seats = self.min_seats

        max_seats = self.max_seats

        usual_seats = self.usual_seats

        house_bots = self.house_bots

        options_schema = self.options_schema.to_dict()

        move_schema = self.move_schema.to_dict()

        data = self.data.to_dict()

        view_schema: dict[str, Any] | Unset = UNSET
        if not isinstance(self.view_schema, Unset):
            view_schema = self.view_schema.to_dict()

        event_schema: dict[str, Any] | Unset = UNSET
        if not isinstance(self.event_schema, Unset):
            event_schema = self.event_schema.to_dict()

        assets: dict[str, Any] | Unset = UNSET
        if not isinstance(self.assets, Unset):
            assets = self.assets.to_dict()

        contest_table: dict[str, Any] | Unset = UNSET
        if not isinstance(self.contest_table, Unset):
            contest_table = self.contest_table.to_dict()

        usual_sides: list[list[int]] | None | Unset
        if isinstance(self.usual_sides, Unset):
            usual_sides = UNSET
        elif isinstance(self.usual_sides, list):
            usual_sides = []
            for usual_sides_type_0_item_data in self.usual_sides:
                usual_sides_type_0_item = usual_sides_type_0_item_data

                usual_sides.append(usual_sides_type_0_item)

        else:
            usual_sides = self.usual_sides

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "rules_version": rules_version,
                "title": title,
                "summary": summary,
                "credit": credit,
                "rules": rules,
                "min_seats": min_seats,
                "max_seats": max_seats,
                "usual_seats": usual_seats,
                "house_bots": house_bots,
                "options_schema": options_schema,
                "move_schema": move_schema,
                "data": data,
            }
        )
        if view_schema is not UNSET:
            field_dict["view_schema"] = view_schema
        if event_schema is not UNSET:
            field_dict["event_schema"] = event_schema
        if assets is not UNSET:
            field_dict["assets"] = assets
        if contest_table is not UNSET:
            field_dict["contest_table"] = contest_table
        if usual_sides is not UNSET:
            field_dict["usual_sides"] = usual_sides

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.contest_table import ContestTable  # noqa: PLC0415
        from ..models.ruleset_assets import RulesetAssets  # noqa: PLC0415
        from ..models.ruleset_data import RulesetData  # noqa: PLC0415
        from ..models.ruleset_event_schema import RulesetEventSchema  # noqa: PLC0415
        from ..models.ruleset_move_schema import RulesetMoveSchema  # noqa: PLC0415
        from ..models.ruleset_options_schema import RulesetOptionsSchema  # noqa: PLC0415
        from ..models.ruleset_view_schema import RulesetViewSchema  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        rules_version = d.pop("rules_version")

        title = d.pop("title")

        summary = d.pop("summary")

        credit = d.pop("credit")

        rules = d.pop("rules")

        min_seats = d.pop("min_seats")

        max_seats = d.pop("max_seats")

        usual_seats = d.pop("usual_seats")

        house_bots = cast(list[str], d.pop("house_bots"))

        options_schema = RulesetOptionsSchema.from_dict(d.pop("options_schema"))

        move_schema = RulesetMoveSchema.from_dict(d.pop("move_schema"))

        data = RulesetData.from_dict(d.pop("data"))

        _view_schema = d.pop("view_schema", UNSET)
        view_schema: RulesetViewSchema | Unset
        if isinstance(_view_schema, Unset):
            view_schema = UNSET
        else:
            view_schema = RulesetViewSchema.from_dict(_view_schema)

        _event_schema = d.pop("event_schema", UNSET)
        event_schema: RulesetEventSchema | Unset
        if isinstance(_event_schema, Unset):
            event_schema = UNSET
        else:
            event_schema = RulesetEventSchema.from_dict(_event_schema)

        _assets = d.pop("assets", UNSET)
        assets: RulesetAssets | Unset
        if isinstance(_assets, Unset):
            assets = UNSET
        else:
            assets = RulesetAssets.from_dict(_assets)

        _contest_table = d.pop("contest_table", UNSET)
        contest_table: ContestTable | Unset
        if isinstance(_contest_table, Unset):
            contest_table = UNSET
        else:
            contest_table = ContestTable.from_dict(_contest_table)

        def _parse_usual_sides(data: object) -> list[list[int]] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                usual_sides_type_0 = []
                _usual_sides_type_0 = data
                for usual_sides_type_0_item_data in _usual_sides_type_0:
                    usual_sides_type_0_item = cast(list[int], usual_sides_type_0_item_data)

                    usual_sides_type_0.append(usual_sides_type_0_item)

                return usual_sides_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[list[int]] | None | Unset, data)

        usual_sides = _parse_usual_sides(d.pop("usual_sides", UNSET))

        ruleset = cls(
            id=id,
            rules_version=rules_version,
            title=title,
            summary=summary,
            credit=credit,
            rules=rules,
            min_seats=min_seats,
            max_seats=max_seats,
            usual_seats=usual_seats,
            house_bots=house_bots,
            options_schema=options_schema,
            move_schema=move_schema,
            data=data,
            view_schema=view_schema,
            event_schema=event_schema,
            assets=assets,
            contest_table=contest_table,
            usual_sides=usual_sides,
        )

        ruleset.additional_properties = d
        return ruleset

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
