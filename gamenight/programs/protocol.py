"""Asking a program for moves: one line of JSON for each turn, and one line back.

A Python bot file is run by `bot_file`, which speaks the same protocol with a few additions. It announces itself with
a `Greeting`, is sent what a `Context` needs, and wraps its move in a `Reply`.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

from gamenight.programs.errors import Fault
from gamenight.programs.manifest import Manifest
from gamenight.programs.process import Allowance, Log

T = TypeVar("T")

START_SECONDS = 5.0
"""The CPU time that starting may take, besides the first turn's own."""


class Ended(Struct, frozen=True, omit_defaults=True):
    """A game of this bot's that has ended."""

    game: str
    seat: int
    result: Any
    details: Any = None
    """For a bot file's `on_end`: the API's game as this seat sees it, with its view and last events."""


class Turn(Struct, frozen=True, omit_defaults=True):
    """One line to a program. A field of type `Any` takes whatever msgspec encodes as the API's JSON."""

    game: str
    ruleset: str
    seat: int
    turn: int
    view: Any
    events: Sequence[Any]
    """From the seat's last move on, or from the start if the program does not yet know this seat's game."""
    seconds_left: float | None
    ended: Sequence[Ended]
    details: Any = None
    """For a bot file's `context.game`: the API's game as this seat sees it. Its view and events may be left out."""
    seed: str | None = None
    """For a bot file: seeds `random` and numpy before this turn."""


class Greeting(Struct, frozen=True):
    """What a bot file says once it is loaded."""

    ruleset: str | None = None
    wants_context: bool = False
    has_on_end: bool = False
    error: str | None = None


class Reply(Struct, frozen=True):
    """What a bot file answers."""

    move: dict[str, Any] | None = None
    said: Annotated[list[tuple[Any, Any]], Meta(max_length=100)] = []
    error: str | None = None


class Answer(Struct, frozen=True):
    """What came of one line."""

    move: dict[str, Any] | None
    """Not yet checked against the rules. None if there was a fault."""
    fault: Fault | None
    log: str
    cpu_seconds: float
    """All that was used since the last answer, so the first one includes starting."""
    said: Sequence[tuple[Any, Any]] = ()
    """A bot file's table talk, unchecked: each text, and whom it is for."""


class Channel(Protocol):
    """What `Program` needs of a `Process`."""

    log: Log
    cpu_used: float

    def exchange(self, line: bytes, allowance: Allowance) -> bytes: ...

    def unread_output(self) -> bytes: ...

    def output_at_exit(self) -> bytes: ...

    def close(self) -> None: ...


_encode = msgspec.json.Encoder().encode


class Program:
    """One bot, playing any number of games a turn at a time. One thread at a time may use it.

    `launch` starts its process. That happens on the first turn, and again after a fault that ended the process.
    """

    def __init__(self, manifest: Manifest, launch: Callable[[], Channel], start_seconds: float = START_SECONDS) -> None:
        self.manifest = manifest
        self._launch, self._start_seconds = launch, start_seconds
        self._process: Channel | None = None
        self._greeting: Greeting | None = None
        self._seats: set[tuple[str, int]] = set()
        self._has_answered = False
        self._cpu_reported = 0.0

    @property
    def running(self) -> bool:
        return self._process is not None

    @property
    def ruleset(self) -> str | None:
        """The one game that the bot says it plays. A bot file may work that out as it starts."""
        return (self._greeting.ruleset if self._greeting else None) or self.manifest.ruleset

    @property
    def wants_details(self) -> bool:
        """Whether `Turn.details` should be filled. For a bot file that has not started, it may be needed."""
        return bool(self.manifest.bot_file) and (not self._greeting or self._greeting.wants_context)

    @property
    def wants_events(self) -> bool:
        return not self.manifest.bot_file or self.wants_details

    @property
    def has_on_end(self) -> bool:
        """Whether `Ended.details` should be filled."""
        return bool(self._greeting and self._greeting.has_on_end)

    def knows(self, game: str, seat: int) -> bool:
        """Whether the present process has had a turn of this seat. If not, it needs the events from the start."""
        return (game, seat) in self._seats

    def start(self, idle_seconds: float = 5) -> Answer:
        """Start now, to learn whether a bot file loads and what it plays. The answer has no move."""
        return self._answer(None, Allowance(0, idle_seconds))

    def ask(self, turn: Turn, allowance: Allowance) -> Answer:
        """Whatever the program does wrong comes back as the answer's `fault`. What `launch` raises is passed on."""
        self._seats.difference_update((ended.game, ended.seat) for ended in turn.ended)
        self._seats.add((turn.game, turn.seat))
        return self._answer(_encode(turn) + b"\n", allowance)

    def run_on_end(self, ended: Ended, allowance: Allowance) -> Answer:
        """Tell a bot file of an ending now, and not with its next turn. Only for a bot that `has_on_end`."""
        self._seats.discard((ended.game, ended.seat))
        return self._answer(_encode({"ended": [ended]}) + b"\n", allowance)

    def close(self) -> None:
        """End the process. Another turn would start a new one."""
        if self._process:
            self._process.close()
        self._process, self._has_answered, self._cpu_reported = None, False, 0.0
        self._seats.clear()

    def _answer(self, line: bytes | None, allowance: Allowance) -> Answer:
        is_new, reported = self._process is None, self._cpu_reported
        process = self._process = self._process or self._launch()
        reply, fault = Reply(), None
        try:
            if is_new and self.manifest.bot_file:
                self._greet(process, allowance)
            if line:
                reply = self._exchange(process, line, allowance)
            self._cpu_reported = process.cpu_used
        except Fault as error:
            fault = self._with_advice(error, process)
            self.close()
        except BaseException:
            self.close()  # its answer may still come, and would be taken for the next turn's
            raise
        if reply.error is not None:
            fault = Fault("exception", _shortened(reply.error))
        return Answer(None if fault else reply.move, fault, process.log.take(), process.cpu_used - reported, reply.said)

    def _greet(self, process: Channel, allowance: Allowance) -> None:
        line = process.exchange(b"", Allowance(self._start_seconds, max(allowance.idle_seconds, self._start_seconds)))
        greeting = self._decode(line, Greeting)
        if greeting.error is not None:
            raise Fault("exception", _shortened(greeting.error))
        self._greeting = greeting

    def _exchange(self, process: Channel, line: bytes, allowance: Allowance) -> Reply:
        if self.manifest.bot_file:
            return self._decode(process.exchange(line, allowance), Reply)
        if not self._has_answered:
            # Other programs do not say when they have started, so their first turn includes it.
            allowance = Allowance(allowance.cpu_seconds + self._start_seconds, allowance.idle_seconds)
        move = self._decode(process.exchange(line, allowance), dict[str, Any])
        if extra := process.unread_output():
            raise self._stray_output(extra)
        self._has_answered = True
        return Reply(move)

    def _decode(self, line: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(line, type=kind)
        except (ValueError, RecursionError):
            raise self._stray_output(line) from None

    def _stray_output(self, output: bytes) -> Fault:
        return Fault(
            "bad_output",
            f"The program wrote {output[:200].decode(errors='replace').strip()!r} to standard output, which takes only "
            "the move: one JSON object on one line for each turn. Write debugging text to standard error, with "
            f"{self.manifest.conventions.log}.",
        )

    def _with_advice(self, fault: Fault, process: Channel) -> Fault:
        if self.manifest.bot_file or fault.kind not in ("stalled", "crash"):
            return fault
        how = f"End each answer with a newline and flush it, with {self.manifest.conventions.flush}."
        if fault.kind == "crash":
            advice = "It must keep reading turns until its input ends. Its standard error may say why it stopped."
        elif process.output_at_exit():
            advice = f"It wrote an answer but did not flush it. {how}"
        else:
            advice = f"It must answer each line as it comes, without waiting for the end of its input. {how}"
        return Fault(fault.kind, f"{fault.message} {advice}")


def _shortened(text: str) -> str:
    log = Log()
    log.add(text.encode())
    return log.take()
