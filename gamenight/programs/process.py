"""Talking to a running program a line at a time, within limits on its CPU time and its output."""

import math
import os
import select
import signal
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress

import psutil
from msgspec import Struct

from gamenight.programs.errors import Fault

MAX_LINE_BYTES = 65_536
LOG_BYTES = 4_096
"""How much of a turn's standard error is kept: its start and its end."""
_READ_BYTES = 65_536
_CHECK_SECONDS = 0.02
"""How often a program that is thinking has its limits checked."""
_WALL_FACTOR = 30
"""A turn may last this many times its CPU allowance. That much slack lets a very busy machine still be fair."""
_PROGRESS_SECONDS = 0.05
"""Less CPU time than this is no sign of work, since a runtime's own timers use a little."""


class Allowance(Struct, frozen=True):
    """What a program may use before it answers."""

    cpu_seconds: float
    idle_seconds: float = 5
    """How long it may wait without using the CPU."""


class Log:
    """The start and the end of a stream of text, in bounded memory."""

    def __init__(self, limit: int = LOG_BYTES) -> None:
        self._half = limit // 2
        self._kept = b""
        self.size = 0
        """The bytes added since the last `take`."""

    def add(self, data: bytes) -> None:
        self.size += len(data)
        self._kept += data
        if len(self._kept) > 2 * self._half:
            self._kept = self._kept[: self._half] + self._kept[-self._half :]

    def take(self) -> str:
        kept, left_out = self._kept, self.size - len(self._kept)
        self._kept, self.size = b"", 0
        if left_out:
            kept = b"%b\n[%d bytes left out]\n%b" % (kept[: self._half], left_out, kept[self._half :])
        return kept.decode(errors="replace")


def cpu_clock(pid: int) -> int:
    """Linux's clock for all the threads of a process, as from `clock_getcpuclockid`, which Python does not offer."""
    return (~pid << 3) | 2


def total_cpu(processes: Iterable[psutil.Process]) -> float:
    """The CPU time of these processes, and of their children that have ended. It is exact to about 10 ms."""
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


class Process(ABC):
    """A program with pipes for its three streams. One thread at a time may use it."""

    _free_cpu_between_turns = math.inf
    """CPU time used between two turns comes out of the second one's allowance, apart from this much."""

    def __init__(self, popen: "subprocess.Popen[bytes]", echo: Callable[[bytes], object] | None = None) -> None:
        """`echo` is given all standard error as it comes."""
        assert popen.stdin and popen.stdout and popen.stderr
        self._popen, self._echo = popen, echo
        self._pipes = popen.stdin, popen.stdout, popen.stderr
        self._stdin, self._stdout, self._stderr = (pipe.fileno() for pipe in self._pipes)
        for descriptor in self._stdin, self._stdout, self._stderr:
            os.set_blocking(descriptor, False)
        # Standard error is polled second, so whatever was logged before an answer is seen along with it.
        self._poll = select.poll()
        self._poll.register(self._stdout, select.POLLIN)
        self._poll.register(self._stderr, select.POLLIN)
        self._unsent = self._output = b""
        self._output_ended = False
        self.closed = False
        self.log = Log()
        self.cpu_used = 0.0
        """Its CPU time in all, when last measured."""

    @abstractmethod
    def _measure_cpu(self) -> float:
        """Raises `OSError` once the process has gone."""

    @abstractmethod
    def _kill(self) -> None:
        """End the program and all that it started."""

    def _pause(self) -> None:  # noqa: B027
        """Called after each answer."""

    def _resume(self) -> None:  # noqa: B027
        """Called before each line."""

    def _check_limits(self) -> None:  # noqa: B027
        """Raise `Fault` if a limit other than CPU time is passed."""

    def _exit_status(self) -> int | None:
        """Negative for a signal. None if the process has not ended."""
        with suppress(subprocess.TimeoutExpired):
            return self._popen.wait(1)
        return None

    def exchange(self, line: bytes, allowance: Allowance) -> bytes:
        """Send a line, and return the line that answers it. After a `Fault` the process must be closed."""
        cpu_before = min(self.cpu_used + self._free_cpu_between_turns, self._update_cpu())
        self._resume()
        self._send(line)
        self._wait_until(self._has_answered, allowance, cpu_before)
        self._pause()
        self._check_cpu(allowance, cpu_before)
        self._check_limits()
        answer, newline, self._output = self._output.partition(b"\n")
        if not newline:
            raise Fault("crash", f"The program {describe_exit(self._exit_status())} before it answered.")
        return answer

    def unread_output(self) -> bytes:
        return self._output.strip()

    def output_at_exit(self) -> bytes:
        """Close the program's input, and return what it then writes. That is whatever it forgot to flush."""
        if self._unsent:
            return b""
        self._pipes[0].close()
        give_up = time.monotonic() + 1
        with suppress(Fault):
            while not self._has_answered() and time.monotonic() < give_up:
                self._transfer()
        return self.unread_output()

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        self._update_cpu()
        self._kill()
        self._popen.wait()
        with suppress(BlockingIOError):
            self._add_to_log(os.read(self._stderr, _READ_BYTES))
        for pipe in self._pipes:
            pipe.close()

    def _has_answered(self) -> bool:
        self._output = self._output.lstrip()  # blank lines are no answer
        if len(self._output) > MAX_LINE_BYTES:
            raise Fault("bad_output", f"The program wrote more than {MAX_LINE_BYTES:,} bytes to standard output.")
        return self._output_ended or b"\n" in self._output

    def _wait_until(self, done: Callable[[], bool], allowance: Allowance, cpu_before: float) -> None:
        last_check, cpu_at_progress = time.monotonic(), cpu_before
        waited = idle = 0.0
        while not done():
            self._transfer()
            now = time.monotonic()
            if now - last_check < _CHECK_SECONDS or done():
                continue
            # A long gap means that we were held up ourselves, and the program may have been waiting for us.
            gap, last_check = min(now - last_check, 0.5), now
            waited, idle = waited + gap, idle + gap
            self._check_cpu(allowance, cpu_before)
            self._check_limits()
            if self.cpu_used - cpu_at_progress >= _PROGRESS_SECONDS:
                idle, cpu_at_progress = 0, self.cpu_used
            if idle > allowance.idle_seconds or waited > allowance.idle_seconds + _WALL_FACTOR * allowance.cpu_seconds:
                raise Fault("stalled", f"The program sat idle, and had not answered after {waited:.0f} s.")

    def _check_cpu(self, allowance: Allowance, cpu_before: float) -> None:
        if self._update_cpu() - cpu_before > allowance.cpu_seconds:
            raise timeout_fault(allowance)

    def _update_cpu(self) -> float:
        with suppress(OSError):
            self.cpu_used = max(self.cpu_used, self._measure_cpu())
        return self.cpu_used

    def _send(self, line: bytes = b"") -> None:
        """Write as much as the pipe takes. A program that does not read must never block us."""
        was_waiting = bool(self._unsent)
        self._unsent += line
        try:
            self._unsent = self._unsent[os.write(self._stdin, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""
        if self._unsent and not was_waiting:
            self._poll.register(self._stdin, select.POLLOUT)
        elif was_waiting and not self._unsent:
            self._poll.unregister(self._stdin)

    def _transfer(self) -> None:
        """Move data through whichever pipes are ready, waiting briefly for one."""
        for descriptor, _ in self._poll.poll(_CHECK_SECONDS * 1000):
            if descriptor == self._stdin:
                self._send()
                continue
            try:
                data = os.read(descriptor, _READ_BYTES)
            except BlockingIOError:
                continue
            if not data:
                self._poll.unregister(descriptor)
            if descriptor == self._stdout:
                self._output += data
                self._output_ended = not data
            else:
                self._add_to_log(data)

    def _add_to_log(self, data: bytes) -> None:
        self.log.add(data)
        if self._echo and data:
            self._echo(data)


def timeout_fault(allowance: Allowance) -> Fault:
    return Fault("timeout", f"The program used more than its {allowance.cpu_seconds:g} s of CPU time.")


def describe_exit(status: int | None) -> str:
    if status is None:
        return "closed its standard output"
    if -status in signal.valid_signals():
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
