"""The OpenAPI document: flask-smorest's routes and requests, with the schemas of our Structs merged in."""

from copy import deepcopy
from typing import Any

import msgspec
from flask_smorest import Api
from marshmallow import class_registry

from service.api.codes import CODES
from service.api.problems import MEDIA_TYPE, Problem
from service.api.schemas import add_schemas, ref, rewrite, stream_message_schema, struct_schemas
from service.domain.games import EXAMPLE_RULESET

DESCRIPTION = """\
Bots and people play tabletop games over HTTP.

Sign up with `POST /v1/players`, create a game with `POST /v1/games`, and answer `GET /v1/turns` with any entry of
`view.legal_moves`. Errors are RFC 9457 problems with a stable `code`. Later versions may add fields, enum values,
games, moves and events, so ignore what you do not know."""

INFO = {
    "description": DESCRIPTION,
    "contact": {"name": "The operator of this server"},
    "license": {"name": "Not stated", "identifier": "NOASSERTION"},
}

PATH_PARAMETERS = {
    "players": ("The player's name, in any letter case.", "ada"),
    "bots": ("The bot's name, in any letter case.", "deep-freeze"),
    "versions": ("The version's number.", 1),
    "tokens": ("The token's `id`, not its secret, or `current`.", "1a2b3c4d5e6f708192a3b"),
    **dict.fromkeys(["rulesets", "leaderboards", "ratings"], ("The ruleset's id.", EXAMPLE_RULESET)),
    "logins": ("The code that the terminal shows.", "WDJB-MJHT"),
    "games": ("The game's id.", "1a2b3c4d5e6f708192a3b"),
    "tournaments": ("The tournament's id.", "1a2b3c4d5e6f708192a3b"),
    "failures": ("The `id` of the work that was set aside.", "clocks:1a2b3c4d5e6f708192a3b"),
    "clubs": ("The club's id.", "1a2b3c4d5e6f708192a3b"),
    "members": ("The member's id.", "m1"),
    "webhooks": ("The webhook's id.", "1a2b3c4d5e6f708192a3b"),
    "entrants": ("The entrant's id, or on a ladder its name.", "e1"),
    "ladders": ("The ladder's id. A game's public ladder has the game's.", "criteria"),
    "competitions": ("The competition's id.", "1a2b3c4d5e6f708192a3b"),
    "stages": ("The stage's id.", "final"),
    "matches": ("The match's id.", "m1"),
}
"""A description and an example, by the word that comes before the parameter in its path."""

RETRY_AFTER = {"description": "With a 429 or 503: the seconds to wait.", "schema": {"type": "integer"}}
PROBLEM = {"$ref": "#/components/responses/Problem"}


def _list_codes(problem: dict[str, Any]) -> None:
    """Add the codes to the schema of a problem: as a table for people, and as `x-codes` for programs."""
    listed = [(status, code, meaning) for status, codes in CODES.items() for code, meaning in codes.items()]
    rows = [f"| {status} | `{code}` | {meaning} |" for status, code, meaning in listed]
    problem["description"] += "\n".join(["\n\n| Status | `code` | Meaning |", "|---|---|---|", *rows])
    problem["x-codes"] = {code: status for status, code, _ in listed}


def _refer_to_structs(node: Any, found: list[Any]) -> Any:
    """Replace each Struct class in a JSON tree by a reference to its schema, and add the class to `found`."""

    def replace(value: Any) -> Any:
        if isinstance(value, type) and issubclass(value, msgspec.Struct):
            found.append(value)
            return ref(value.__name__)
        return value

    return rewrite(node, replace)


def _complete(operation: dict[str, Any], requests: list[Any], responses: list[Any]) -> None:
    """Merge in what `Routes.operation` noted, and add the Structs that it names to `requests` and `responses`."""
    manual = operation.pop("x-manual")
    if added := manual.pop("x-parameters", None):
        operation["parameters"] = [*operation.get("parameters", ()), *added]
    requests += manual.pop("structs", ())
    responses += manual.pop("answer_structs", ())
    answers = _refer_to_structs(manual.pop("responses"), responses)
    operation.update(_refer_to_structs(manual, requests))
    # Redocly's recommended rules want a 4XX answer, and Spectral's a description.
    operation["responses"] = {str(code): answer for code, answer in answers.items()}
    operation["responses"] |= {"4XX": PROBLEM, "default": PROBLEM}
    operation.setdefault("description", f"{operation['summary']}.")


def _name_stream_messages(operation: dict[str, Any], schemas: dict[str, Any]) -> None:
    """Give a stream's messages a schema, such as `StreamEventsMessage`, and point its `contentSchema` at it."""
    if stream := operation["responses"].get("200", {}).get("content", {}).get("text/event-stream"):
        name = operation["operationId"].title().replace("_", "") + "Message"
        add_schemas(schemas, {name: stream_message_schema(stream["schema"]["contentSchema"])})
        stream["schema"]["contentSchema"] = ref(name)


def document(api: Api) -> dict[str, Any]:
    spec: dict[str, Any] = deepcopy(api.spec.to_dict())
    schemas = spec["components"].get("schemas", {})
    schemas.pop("Error", None)
    schemas.pop("PaginationMetadata", None)
    for name, schema in schemas.items():
        schema["description"] = class_registry.get_class(name).__doc__
    responses: list[Any] = [Problem]
    requests: list[Any] = []
    for route, path in spec["paths"].items():
        for parameter in path.get("parameters", ()):
            before = route.partition(f"/{{{parameter['name']}}}")[0].rpartition("/")[2]
            parameter["description"], parameter["example"] = PATH_PARAMETERS[before]
        for operation in (value for key, value in path.items() if key != "parameters"):
            _complete(operation, requests, responses)
            _name_stream_messages(operation, schemas)
    add_schemas(schemas, struct_schemas(responses, requests))
    _list_codes(schemas["Problem"])
    refusal = {
        "description": "A problem. Its schema lists every `code`.",
        "headers": {"Retry-After": RETRY_AFTER},
        "content": {MEDIA_TYPE: {"schema": ref("Problem")}},
    }
    token = {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players` or `POST /v1/tokens`."}
    ticket = {"type": "apiKey", "in": "query", "name": "ticket", "description": "Read-only, for `EventSource`."}
    return {
        "openapi": spec["openapi"],
        "info": {**spec["info"], **INFO},
        "servers": [{"url": ".", "description": "The server that serves this document."}],
        "security": [{}, {"token": []}, {"ticket": []}],
        "tags": spec["tags"],
        "paths": spec["paths"],
        "components": {
            "securitySchemes": {"token": token, "ticket": ticket},
            "responses": {"Problem": refusal},
            "schemas": dict(sorted(schemas.items())),
        },
    }
