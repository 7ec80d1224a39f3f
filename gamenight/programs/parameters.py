"""Giving a bot parameters: to Python as constants or arguments of `choose`, and to other programs as variables."""

import ast
import inspect
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from gamenight.programs.errors import BadProgram

Parameters = Mapping[str, Any]
"""Values that JSON can hold, by name."""


def parameter_text(value: object) -> str:
    """Text as it is, and anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def environment_variables(parameters: Parameters) -> dict[str, str]:
    """`depth` becomes `BOT_DEPTH`."""
    return {f"BOT_{name.upper()}": parameter_text(value) for name, value in parameters.items()}


def set_constants(module: ast.Module, parameters: Parameters) -> dict[str, Any]:
    """Rewrite each top-level `NAME = ...` that a parameter names, and return the parameters that are left.

    The source is changed before it runs, so that whatever the file works out from a constant follows it.
    """
    left = dict(parameters)
    for statement in module.body:
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)) if name in left:
                statement.value = ast.copy_location(_expression(left.pop(name)), statement)
    ast.fix_missing_locations(module)
    return left


def _expression(value: object) -> ast.expr:
    if isinstance(value, list):
        return ast.List([_expression(item) for item in value], ast.Load())
    if isinstance(value, dict):
        return ast.Dict([ast.Constant(key) for key in value], [_expression(item) for item in value.values()])
    assert value is None or isinstance(value, str | int | float)
    return ast.Constant(value)


def with_arguments(choose: Callable[..., Any], parameters: Parameters) -> Callable[..., Any]:
    """`choose`, with the parameters as its keyword arguments. Raises `BadProgram` for one that it does not take."""
    for name, value in parameters.items():
        try:
            inspect.signature(choose).bind_partial(None, **{name: value})
        except TypeError:
            raise BadProgram(
                f"It has no parameter {name}. That must be an argument of `choose`, or a constant that a bot file "
                f"sets on a line of its own, as in `{name} = 1`."
            ) from None
    return partial(choose, **parameters) if parameters else choose
