"""How flask-smorest reads a request into a schema. A wrong type or an unknown field is refused by name."""

from typing import Any, ClassVar

from flask import Request
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser

from gamenight.kit.schema import with_integers
from service.api.body import read_json
from service.domain.errors import Invalid


def read_query(request: Request, schema: Schema) -> dict[str, Any]:
    """Read a query field by field, which is cheaper than `Schema.load`. Its fields must be optional and independent."""
    query = {}
    for name, value in request.args.items():
        if name in schema.fields:
            try:
                query[name] = schema.fields[name].deserialize(value)
            except ValidationError as error:
                raise Invalid(name, " ".join(error.messages)) from None
        elif name != "ticket":
            raise Invalid(name or "query", "Unknown field.")
    return query


class Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar[dict[str, Any]] = {"json": RAISE, "query": RAISE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: Schema) -> Any:
        return with_integers(read_json(req))

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        return {name: value for name, value in req.args.items() if name != "ticket"}  # `caller` reads the ticket

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> Any:
        messages: Any = error.messages
        ((location, messages),) = messages.items()
        path = ""
        while isinstance(messages, dict):
            key, messages = next(iter(messages.items()))
            if key != "_schema":  # marshmallow's name for the object as a whole
                path += f"[{key}]" if isinstance(key, int) else f".{key}"
        reason = " ".join(messages).replace("Invalid input type.", "It must be a JSON object.")
        raise Invalid(path.removeprefix(".") or ("body" if location == "json" else location), reason)
