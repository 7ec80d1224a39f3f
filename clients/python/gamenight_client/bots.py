"""A bot author's code: loading it from a file, asking it for a move, and reporting where it went wrong.

The runner and the arena both call bots through this module, which is why one file serves in both.
"""

import ast
import inspect
import itertools
import json
import sys
import sysconfig
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from gamenight_client.context import Context
from gamenight_client.wire import encode, parse_view

_numbers = itertools.count(1)


class BadBot(Exception):
    """A file is not a bot, or what a bot returned is not a move. The message says why."""


@dataclass
class Bot:
    choose: Callable[..., Any]
    """Takes a view, or a view and a `Context`."""
    ruleset: str | None = None
    on_end: Callable[[Context], object] | None = None

    def __post_init__(self) -> None:
        signature = inspect.signature(self.choose)
        # A second parameter with a default, as in `choose(view, depth=2)`, is the author's own.
        self.wants_context = any(
            second.name in ("context", "ctx")
            or (second.default is second.empty and second.kind is not second.VAR_KEYWORD)
            for second in list(signature.parameters.values())[1:2]
        )
        try:
            signature.bind(*[None] * (1 + self.wants_context))
        except TypeError:
            raise BadBot(f"`choose{signature}` must be `choose(view)` or `choose(view, context)`.") from None
        if inspect.iscoroutinefunction(self.choose):
            raise BadBot("`choose` must be a plain function. Call asynchronous code from it with `asyncio.run`.")

    def decide(self, view: Mapping[str, Any], context: Context | None) -> dict[str, Any]:
        """The JSON of the bot's move, given the JSON of its view."""
        move = self.choose(parse_view(view), context) if self.wants_context else self.choose(parse_view(view))
        try:
            fields = json.loads(encode(move))
        except (TypeError, ValueError):
            fields = None
        if not isinstance(fields, dict):
            raise BadBot(f"`choose` returned {move!r:.200}, which is not a move. Try one of `view.legal_moves`.")
        return fields


def load_bot(path: Path, edit: Callable[[ast.Module], object] | None = None) -> Bot:
    """Run a bot's file, and take its `choose`, and its `RULESET` and `on_end` if it has them.

    `edit` may change the parsed source before it runs, as the arena does to set a constant.
    """
    if not path.is_file():
        raise BadBot(f"There is no file {path}. `gamenight bot new RULESET` writes one.")
    try:
        module = _import(path.resolve(), edit)
    except (Exception, SystemExit) as error:
        raise BadBot(f"{path} cannot be loaded.\n{_traceback_of(error)}") from None
    if not callable(choose := getattr(module, "choose", None)):
        raise BadBot(f"{path} needs a function `choose(view)` or `choose(view, context)` that returns a move.")
    return Bot(choose, getattr(module, "RULESET", None), getattr(module, "on_end", None))


def _import(path: Path, edit: Callable[[ast.Module], object] | None) -> ModuleType:
    module = ModuleType(f"gamenight_bot_{next(_numbers)}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    # The standard library stays ahead, or a bot called random.py would break every process that inherits the path.
    sys.path[:0] = sysconfig.get_path("stdlib"), str(path.parent)
    # Not `import`, whose cache would miss an edit that keeps the file's length and comes within the same second.
    source: bytes | ast.Module = path.read_bytes()
    if edit:
        edit(source := ast.parse(path.read_bytes(), path))
    exec(compile(source, path, "exec"), module.__dict__)
    return module


def fault_report(heading: str, error: BaseException, view: Mapping[str, Any]) -> str:
    """What went wrong, and the view that caused it, as JSON that `gamenight.engine.imagine` accepts."""
    return f"{heading}\n{describe_error(error)}\nThe view was:\n{json.dumps(view)}"


def describe_error(error: BaseException) -> str:
    return str(error) if isinstance(error, BadBot) else _traceback_of(error)


def refused(move: Mapping[str, Any], detail: str) -> BadBot:
    return BadBot(f"`choose` returned {json.dumps(move)}, which was refused: {detail}")


def _traceback_of(error: BaseException) -> str:
    """It begins where this module hands over to the author's code."""
    trace = start = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == __file__:
            start = trace.tb_next
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, start)).rstrip()
