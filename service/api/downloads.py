"""Lists that can also be downloaded as CSV."""

import codecs
from collections.abc import Iterator
from itertools import chain
from typing import Any

from flask import Response, request
from marshmallow import fields
from marshmallow.validate import OneOf

from service.api.fields import doc
from service.api.routes import json_response


def format_field() -> fields.String:
    return fields.String(
        validate=OneOf(["json", "csv"]),
        metadata=doc("`csv` gives all of it as a file for a spreadsheet, as `Accept: text/csv` also does."),
    )


def json_or_csv(page: type) -> dict[int, Any]:
    response = json_response(page)
    response["content"]["text/csv"] = {"schema": {"type": "string"}}
    return {200: response}


def wants_csv(query: dict[str, Any]) -> bool:
    accepted = request.accept_mimetypes.best_match(["application/json", "text/csv"])
    return query["format"] == "csv" if "format" in query else accepted == "text/csv"


def csv_download(name: str, pieces: Iterator[bytes]) -> Response:
    """Stream a CSV file. `?format=csv` adds the byte order mark that Excel needs to read UTF-8; `Accept` does not."""
    if "format" in request.args:
        pieces = chain([codecs.BOM_UTF8], pieces)
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(pieces, headers=headers, content_type="text/csv; charset=utf-8")
