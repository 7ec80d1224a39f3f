"""One program through all its offline games: its limits, and what it has yet to be told."""

from msgspec import Struct

from gamenight.programs.errors import Fault
from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Answer, Ended, Program, Turn

_NO_LIMIT = 1e6
_LEAST_IDLE_SECONDS = 2
_PROGRAM_IDLE_SECONDS = 5
_LOADING_IDLE_SECONDS = 60
_STALLS_BEFORE_GIVING_UP = 2
"""A program that has never moved and stalls this often is asked no more. Each further game would be a long wait."""


class TimeLimits(Struct, frozen=True):
    """For one move of a program. House bots have none."""

    move_seconds: float | None = None
    """Of CPU time."""
    idle_seconds: float | None = None
    """Of waiting without using the CPU. By default it follows from `move_seconds`."""

    def allowance(self, *, is_bot_file: bool) -> Allowance:
        cpu_seconds = self.move_seconds or _NO_LIMIT
        idle_seconds = max(cpu_seconds, _LEAST_IDLE_SECONDS)
        if not is_bot_file:
            # A program that is silent has most likely forgotten to flush, and its author should hear of it soon.
            idle_seconds = min(idle_seconds, _PROGRAM_IDLE_SECONDS)
        return Allowance(cpu_seconds, self.idle_seconds or idle_seconds)


class ProgramRunner:
    def __init__(self, program: Program, limits: TimeLimits) -> None:
        self.program = program
        is_bot_file = bool(program.manifest.bot_file)
        self._allowance = limits.allowance(is_bot_file=is_bot_file)
        self.seconds_left = None if is_bot_file else limits.move_seconds
        """A bot file is told that there is no clock, as on a server without one."""
        self.seed: bytes | None = None
        """Set it before a game, to seed a bot file's random generators with its next turn."""
        self._ended: list[Ended] = []
        self._has_moved = False
        self._stalls: list[Fault] = []

    def start(self) -> Fault | None:
        return self.program.start(max(self._allowance.idle_seconds, _LOADING_IDLE_SECONDS)).fault

    def take_ended(self) -> list[Ended]:
        ended, self._ended = self._ended, []
        return ended

    def take_seed(self) -> str | None:
        seed, self.seed = self.seed, None
        return seed.hex() if seed and self.program.manifest.bot_file else None

    def ask(self, turn: Turn) -> Answer:
        if not self._has_moved and len(self._stalls) >= _STALLS_BEFORE_GIVING_UP:
            return Answer(None, self._stalls[0], "", 0)
        answer = self.program.ask(turn, self._allowance)
        if not answer.fault:
            self._has_moved = True
        elif answer.fault.kind == "stalled" and not self._has_moved:
            self._stalls.append(answer.fault)
        return answer

    def end(self, ended: Ended) -> Answer | None:
        """A bot file's `on_end` runs now, and gives an answer. Any other program is told with its next turn."""
        if not self.program.running:
            return None
        if self.program.has_on_end:
            return self.program.run_on_end(ended, self._allowance)
        self._ended.append(ended)
        return None

    def explain(self, fault: Fault) -> str:
        """The fault's message, with the arena's flag that set the limit."""
        if self._allowance.cpu_seconds < _NO_LIMIT:
            if fault.kind == "timeout":
                return f"{fault.message} The limit is --move-seconds {self._allowance.cpu_seconds:g}."
            if fault.kind == "stalled":
                return f"{fault.message} If it means to wait, raise --idle-seconds."
        return fault.message
