"""A program as a bot of the SDK's, so that `gamenight bot run` can play it against a server."""

import os
import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any

from gamenight.programs.errors import BadProgram
from gamenight.programs.local import find_bot
from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Ended, Program, Turn
from gamenight_client import Client, Context
from gamenight_client.bots import BadBot, Bot, load_bot
from gamenight_client.generated.api.events import list_events

_WITHOUT_A_CLOCK = Allowance(cpu_seconds=3600, idle_seconds=10)
_GRACE_SECONDS = 1
"""Added to the clock. Ending a process that is only a little late would make its next move late too."""


def load_any_bot(path: Path, client: Client) -> Bot:
    """A bot from a file, a folder or a zip, built if its source has changed. Raises `BadBot`."""
    if not path.exists():
        raise BadBot(f"There is no file {path}. `gamenight bot new RULESET` writes one.")
    try:
        local = find_bot(path)
        local.build(partial(print, file=sys.stderr))
        if not local.manifest.bot_file:
            program = local.program()
            program.start()
            adapter = _Adapter(program, client)
            return Bot(adapter.choose, program.ruleset, adapter.on_end)
    except BadProgram as error:
        raise BadBot(f"{path}: {error}") from None
    # A bot file is the only bot in this process, so it runs right here, where the runner can overlap its slow turns.
    os.chdir(local.folder)
    bot = load_bot(Path(local.manifest.bot_file))
    bot.ruleset = bot.ruleset or local.manifest.ruleset
    return bot


class _Adapter:
    def __init__(self, program: Program, client: Client) -> None:
        self._program, self._client = program, client
        self._one_turn_at_a_time = threading.Lock()
        self._ended: list[Ended] = []

    def choose(self, view: object, context: Context) -> Any:
        data = context.data
        with self._one_turn_at_a_time:
            events, seconds = self._events(context), context.seconds_left
            ended = [self._ended.pop(0) for _ in range(len(self._ended))]  # another thread may be adding to it
            turn = Turn(data["id"], data["ruleset"], data["seat"], data["turn"], data["view"], events, seconds, ended)
            limit = None if seconds is None else max(seconds, 0) + _GRACE_SECONDS
            # A program at home may use all its cores, and may wait for as long as the clock allows.
            allowance = Allowance(_WITHOUT_A_CLOCK.cpu_seconds, limit) if limit else _WITHOUT_A_CLOCK
            answer = self._program.ask(turn, allowance)
        if answer.log:
            context.log(answer.log.rstrip("\n"))
        if answer.fault:
            context.fault = answer.fault.kind
            raise BadBot(answer.fault.message)
        return answer.move

    def on_end(self, context: Context) -> None:
        self._ended.append(Ended(context.game_id, context.seat, context.data["result"]))

    def _events(self, context: Context) -> list[Any]:
        """The server sends those since the seat's last move. A process that is new to the game needs all."""
        recent: list[Any] = context.data["events"] or []
        if self._program.knows(context.game_id, context.seat) or not recent or recent[0]["id"] == 1:
            return recent
        earlier: list[Any] = []
        while len(earlier) < recent[0]["id"] - 1:
            page = self._client.fetch(list_events, context.game_id, after=len(earlier), seat=context.seat)
            earlier += page.json()["items"]
        return earlier[: recent[0]["id"] - 1] + recent
