"""Naming a bot for the arena: what it is, and the parameters that it is given."""

import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from gamenight.programs.errors import BadProgram
from gamenight.programs.parameters import parameter_text

Source = str | os.PathLike[str] | Callable[..., Any]

_WITH_PARAMETERS = re.compile(r"(.+?):(\w+=.*)", re.DOTALL)
_BEFORE_A_NAME = re.compile(r",(?=\w+=)")


class Bot(Struct, frozen=True):
    """A bot with parameters, or with a name of your choice."""

    source: Source
    """A house bot's name, the path of a file, folder or zip, or a function like a bot file's `choose`."""
    parameters: Mapping[str, Any] = {}
    """Values that JSON can hold."""
    name: str | None = None
    """For the results. By default, the source and the parameters as the command takes them."""

    def __str__(self) -> str:
        if self.name:
            return self.name
        source = self.source
        name = getattr(source, "__name__", type(source).__name__) if callable(source) else os.fspath(source)
        return f"{name}:{show_parameters(self.parameters)}" if self.parameters else name


BotLike = Bot | Source


def as_bot(bot: BotLike) -> Bot:
    """Text may end with parameters, as in `bot.py:depth=3,style=bold`. Raises `BadProgram`."""
    if isinstance(bot, str) and not os.path.exists(bot) and (parts := _WITH_PARAMETERS.fullmatch(bot)):
        settings = [setting.split("=", 1) for setting in _BEFORE_A_NAME.split(parts[2])]
        parameters = {name: read_value(value) for name, value in settings}
        if len(parameters) < len(settings):
            raise BadProgram(f"{bot} sets a parameter twice.")
        return Bot(parts[1], parameters)
    bot = bot if isinstance(bot, Bot) else Bot(bot)
    if not (isinstance(bot.source, str | os.PathLike) or callable(bot.source)):
        raise BadProgram(f"{bot.source!r:.200} is not a bot. Give a house bot's name, a path or a function.")
    return Bot(bot.source, _plain_parameters(bot.parameters), bot.name)


def read_value(text: str) -> Any:
    """What the text means in JSON or as Python's `True`, `False` or `None`. Anything else stays text."""
    with suppress(ValueError):
        return json.loads(text)
    with suppress(ValueError):
        if re.fullmatch(r"-?[\d.]+", text):
            return float(text)  # such as .5, which JSON refuses
    return {"True": True, "False": False, "None": None}.get(text, text)


def show_parameters(parameters: Mapping[str, Any]) -> str:
    return ",".join(f"{name}={parameter_text(value)}" for name, value in parameters.items())


def _plain_parameters(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters as they come out of JSON, so that every kind of bot gets the same. numpy's numbers are taken."""
    plain = {}
    for name, value in parameters.items():
        if not (isinstance(name, str) and name.isidentifier()):
            raise BadProgram(f"{name!r} cannot name a parameter. Use letters, digits and _, and start with a letter.")
        try:
            plain[name] = json.loads(json.dumps(value, default=lambda array: array.tolist()))
        except (AttributeError, TypeError, ValueError):
            raise BadProgram(f"The parameter {name} is {value!r:.200}, which has no form in JSON.") from None
    return plain
