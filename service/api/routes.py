"""Our blueprint: a view returns a Struct, and its signature and docstring describe it in the spec."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_type_hints

import flask_smorest
from flask import Response, request
from msgspec import json

from service.api.parsing import Parser, read_query
from service.api.private import require_token_if_private

View = Callable[..., Any]

encode = json.Encoder().encode

IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A key of your own. For a day, the same request under it makes nothing new.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 200},
}


class Routes(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(self, name: str, description: str, url_prefix: str = "/v1") -> None:
        super().__init__(name, __name__, url_prefix=url_prefix, description=description)

    def operation(
        self, route: str, status: int = 200, *, signed_in: bool = False, idempotent: bool = False, **doc: Any
    ) -> Callable[[View], View]:
        """Serve a route such as "GET /games". The view's name is the `operationId`, and so the SDK's module.

        A view annotated with a Struct has it sent as JSON. One annotated with `None` answers with no body, and one
        annotated with `Response` describes itself in `responses=`. `doc` is merged into the OpenAPI operation, where
        a Struct class stands for its schema; `structs` and `answer_structs` list any that only a `$ref` names.
        """
        method, path = route.split()

        def register(view: View) -> View:
            returned = get_type_hints(view)["return"]

            @wraps(view)
            def serve(**arguments: Any) -> Response:
                require_token_if_private(view.__name__)
                answer = view(**arguments)
                if isinstance(answer, Response):
                    return answer
                return Response(b"" if answer is None else encode(answer), status, content_type="application/json")

            manual: dict[str, Any] = {"operationId": view.__name__, **doc}
            if returned is type(None):
                manual["responses"] = {status: {"description": "Done."}}
            elif returned is not Response:
                manual["responses"] = {status: json_response(returned), **doc.get("responses", {})}
            if signed_in:
                manual["security"] = [{"token": []}]
            if idempotent:
                manual["x-parameters"] = [IDEMPOTENCY_KEY]
            self.add_url_rule(path, view_func=self.doc(**{"x-manual": manual})(serve), methods=[method])
            return serve

        return register

    def body(self, schema: Any, example: object = None, **options: Any) -> Callable[[View], View]:
        """The JSON body, as the view's first argument."""
        schema = schema()  # given a class, webargs would build it anew for each request
        required = any(field.required for field in schema.fields.values())
        decorate: Callable[[View], View] = self.arguments(schema, example=example, required=required, **options)
        return decorate

    def query(self, schema: Any) -> Callable[[View], View]:
        """The query, as the view's next argument."""
        decorate: Callable[[View], View] = self.arguments(schema(), location="query")
        return decorate

    def fast_query(self, schema: Any) -> Callable[[View], View]:
        """Like `query`, for the routes of a move: flask-smorest describes it, and the cheaper `read_query` reads it."""
        schema = schema()

        def decorate(view: View) -> View:
            @wraps(self.arguments(schema, location="query")(view))
            def with_query(*earlier: Any, **path: Any) -> Any:
                return view(*earlier, read_query(request, schema), **path)

            return with_query

        return decorate


def json_response(struct: type) -> dict[str, Any]:
    return {"description": (struct.__doc__ or "").split("\n")[0], "content": {"application/json": {"schema": struct}}}
