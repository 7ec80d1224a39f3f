"""Runs a Python file that defines `choose` as a program: `python -m gamenight.programs.bot_file FILE [PARAMETERS]`.

This is the far end of `protocol`. It is started for every such bot, so it imports as little as it can.
"""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from gamenight.programs.errors import BadProgram
from gamenight.programs.parameters import Parameters, set_constants, with_arguments
from gamenight_client.bots import BadBot, Bot, describe_error, load_bot
from gamenight_client.context import Context


def load_with_parameters(path: Path, parameters: Parameters) -> Bot:
    """Each parameter sets the file's constant of that name, or else an argument of its `choose`."""
    if not parameters:
        return load_bot(path)
    arguments: dict[str, Any] = {}
    bot = load_bot(path, lambda source: arguments.update(set_constants(source, parameters)))
    return replace(bot, choose=with_arguments(bot.choose, arguments))


class BotFile:
    """Turns each line into calls of the file's `choose` and `on_end`."""

    def __init__(self, load: Callable[[], Bot]) -> None:
        self._load = load
        self._memories: dict[tuple[str, int], dict[str, Any]] = {}
        self._said: list[tuple[str, str | int]] = []

    def load(self) -> bytes:
        """Run the file, and return the greeting."""
        try:
            bot = self._bot = self._load()
        except (BadBot, BadProgram) as error:
            return _encode({"error": str(error)})
        ruleset = None if bot.ruleset is None else str(bot.ruleset)
        return _encode({"ruleset": ruleset, "wants_context": bot.wants_context, "has_on_end": bool(bot.on_end)})

    def answer(self, line: bytes) -> bytes:
        request, self._said = msgspec.json.decode(line), []
        try:
            for ended in request["ended"]:
                self._end(ended)
            return _encode({"move": self._choose(request) if "view" in request else None, "said": self._said})
        except (Exception, SystemExit) as error:
            return _encode({"error": describe_error(error)})

    def _choose(self, turn: dict[str, Any]) -> dict[str, Any]:
        if seed := turn.get("seed"):
            _seed_global_generators(bytes.fromhex(seed))
        context = None
        if self._bot.wants_context:
            data = turn.get("details", {}) | {key: turn[key] for key in ("ruleset", "seat", "turn", "view", "events")}
            memory = self._memories.setdefault((turn["game"], turn["seat"]), {})
            context = self._context(data | {"id": turn["game"]}, memory, turn["seconds_left"])
        return self._bot.decide(turn["view"], context)

    def _end(self, ended: dict[str, Any]) -> None:
        memory = self._memories.pop((ended["game"], ended["seat"]), {})
        if self._bot.on_end:
            known = {"id": ended["game"], "seat": ended["seat"], "result": ended["result"], "turn": 0, "events": []}
            self._bot.on_end(self._context(known | ended.get("details", {}), memory, None))

    def _context(self, data: dict[str, Any], memory: dict[str, Any], seconds: float | None) -> Context:
        """The SDK's own class, as on a server, except that a program's log is its standard error."""
        context = Context(data, memory, self._speak, _cpu_countdown(seconds))
        context.log = partial(print, file=sys.stderr)  # type: ignore[method-assign]
        return context

    def _speak(self, context: Context, text: str, to: str | int) -> None:
        self._said.append((text, to))


def _cpu_countdown(seconds: float | None) -> Callable[[], float | None]:
    """A program's allowance is of CPU time, so that is what `context.seconds_left` counts down."""
    began = time.process_time()
    return lambda: None if seconds is None else seconds - (time.process_time() - began)


def _encode(message: dict[str, Any]) -> bytes:
    if "error" in message:
        # Keep the end, where a traceback names the error. A longer line would be refused as a flood.
        message["error"] = message["error"][-8000:].encode(errors="replace").decode()
    return msgspec.json.encode(message) + b"\n"


def _seed_global_generators(seed: bytes) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(list(seed))


def main() -> None:
    # The protocol moves to descriptors of its own, so that the bot's `print` goes to its log and `input` reads nothing.
    with open(os.dup(0), "rb") as turns, open(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

        def send(line: bytes) -> None:
            sys.stderr.flush()
            answers.write(line)
            answers.flush()

        parameters = json.loads(sys.argv[2]) if len(sys.argv) > 2 else {}
        bot = BotFile(partial(load_with_parameters, Path(sys.argv[1]), parameters))
        send(bot.load())
        for line in turns:
            send(bot.answer(line))


if __name__ == "__main__":
    main()
