from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.roster_column import RosterColumn
    from ..models.row_error import RowError


T = TypeVar("T", bound="RosterProblem")


@_attrs_define
class RosterProblem:
    """Why a roster was refused. Nothing was imported.

    Attributes:
        title (str): The name of the HTTP status.
        status (int):
        code (str): Stable, for programs.
        detail (str): What was wrong, and what to do.
        field (None | str): The path of the field at fault, such as `seats[1].house`.
        errors (list[RowError] | Unset): Only with the code `invalid_roster`.
        columns (list[RosterColumn] | Unset): To choose from, if they were found.
    """

    title: str
    status: int
    code: str
    detail: str
    field: None | str
    errors: list[RowError] | Unset = UNSET
    columns: list[RosterColumn] | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        title = self.title

        status = self.status

        code = self.code

        detail = self.detail

        field: None | str
        field = self.field

        errors: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.errors, Unset):
            errors = []
            for errors_item_data in self.errors:
                errors_item = errors_item_data.to_dict()
                errors.append(errors_item)

        columns: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.columns, Unset):
            columns = []
            for columns_item_data in self.columns:
                columns_item = columns_item_data.to_dict()
                columns.append(columns_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "title": title,
                "status": status,
                "code": code,
                "detail": detail,
                "field": field,
            }
        )
        if errors is not UNSET:
            field_dict["errors"] = errors
        if columns is not UNSET:
            field_dict["columns"] = columns

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.roster_column import RosterColumn  # noqa: PLC0415
        from ..models.row_error import RowError  # noqa: PLC0415

        d = dict(src_dict)
        title = d.pop("title")

        status = d.pop("status")

        code = d.pop("code")

        detail = d.pop("detail")

        def _parse_field(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        field = _parse_field(d.pop("field"))

        _errors = d.pop("errors", UNSET)
        errors: list[RowError] | Unset = UNSET
        if _errors is not UNSET:
            errors = []
            for errors_item_data in _errors:
                errors_item = RowError.from_dict(errors_item_data)

                errors.append(errors_item)

        _columns = d.pop("columns", UNSET)
        columns: list[RosterColumn] | Unset = UNSET
        if _columns is not UNSET:
            columns = []
            for columns_item_data in _columns:
                columns_item = RosterColumn.from_dict(columns_item_data)

                columns.append(columns_item)

        roster_problem = cls(
            title=title,
            status=status,
            code=code,
            detail=detail,
            field=field,
            errors=errors,
            columns=columns,
        )

        roster_problem.additional_properties = d
        return roster_problem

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
