"""A process in the sandbox: metering it, stopping it between turns, and killing it."""

import os
import re
import select
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from gamenight.programs.errors import Fault
from gamenight.programs.process import Allowance, Log, Process, cpu_clock, total_cpu
from service.sandbox.bubblewrap import BOT_FOLDER, java_options
from service.sandbox.errors import SandboxError
from service.sandbox.limits import MB, Limits

_SETUP_SECONDS = 60
_CPU_BETWEEN_CHECKS = 0.005
"""Memory and disk are checked once this much CPU time has been used, since filling either takes CPU time."""
_BUILD_LOG_BYTES = 16_384
_MEMORY_FIELDS = re.compile(rb"^(?:RssAnon|RssShmem|VmPTE|VmSwap):\s+(\d+) kB", re.M)


class SandboxedProcess(Process):
    """Three processes make a sandbox: bubblewrap outside it, bubblewrap's init inside it, and the program."""

    _writable_folders: tuple[str, ...] = ("/tmp",)
    _free_cpu_between_turns = 0.05
    """It is stopped then, but stopping takes a moment, and the kernel reports CPU time a little late."""

    def __init__(self, popen: "subprocess.Popen[bytes]", limits: Limits) -> None:
        super().__init__(popen)
        self._limits = limits
        self._cpu_at_check = 0.0
        self._java_notice = f"Picked up JAVA_TOOL_OPTIONS: {java_options(limits)}\n".encode()
        self._folders: dict[str, int] = {}
        # A pidfd names a process for good, so no signal can reach another process that has been given its id.
        self._pidfds: list[int] = []
        try:
            self._shake_hands()
        except (OSError, ValueError, psutil.Error) as error:
            self.close()
            raise SandboxError(self.log.take().strip() or f"The sandbox did not start: {error}") from None

    def _shake_hands(self) -> None:
        give_up = time.monotonic() + _SETUP_SECONDS
        while not self._output:
            if self._output_ended or time.monotonic() > give_up:
                raise OSError("bubblewrap said nothing.")
            self._transfer()
        self._init, program = psutil.Process(self._popen.pid).children(recursive=True)
        self._pid = program.pid
        for process in self._init, program:
            self._pidfds.append(os.pidfd_open(process.pid))
        for folder in self._writable_folders:
            self._folders[folder] = os.open(f"/proc/{self._pid}/root{folder}", os.O_RDONLY | os.O_DIRECTORY)
        for pipe in self._stdin, self._stdout, self._stderr:
            os.fchmod(pipe, 0o666)  # so that a program that runs as another user can open /dev/stdin
        self._output = b""
        self._send(b"\n")

    def close(self) -> None:
        super().close()
        while self._folders:
            os.close(self._folders.popitem()[1])

    def _measure_cpu(self) -> float:
        return time.clock_gettime(cpu_clock(self._pid)) if self._pidfds else 0

    def _pause(self) -> None:
        _signal(self._pidfds[1], signal.SIGSTOP)

    def _resume(self) -> None:
        _signal(self._pidfds[1], signal.SIGCONT)

    def _kill(self) -> None:
        """When the init of a PID namespace dies, the kernel kills all in it. The init ends last, so wait for it."""
        if self._pidfds:
            _signal(self._pidfds[0], signal.SIGKILL)
            ended = select.poll()
            ended.register(self._pidfds[0], select.POLLIN)
            ended.poll(_SETUP_SECONDS * 1000)
        else:
            self._popen.kill()
        while self._pidfds:
            os.close(self._pidfds.pop())

    def _exit_status(self) -> int | None:
        status = super()._exit_status()
        if status is not None and status < 0:
            raise SandboxError("The sandbox was killed from outside.")
        # bubblewrap reports a signal as a shell does.
        return 128 - status if status and status - 128 in signal.valid_signals() else status

    def _add_to_log(self, data: bytes) -> None:
        super()._add_to_log(data.replace(self._java_notice, b""))

    def _check_limits(self) -> None:
        limits = self._limits
        if self.log.size > limits.log_mb * MB:
            raise Fault("bad_output", f"The program wrote more than {limits.log_mb} MB to standard error.")
        if self.cpu_used - self._cpu_at_check < _CPU_BETWEEN_CHECKS and not self._output_ended:
            return
        self._cpu_at_check = self.cpu_used
        for folder, descriptor in self._folders.items():
            disk = os.fstatvfs(descriptor)
            if not disk.f_bavail or disk.f_files - disk.f_ffree > limits.files:
                room = f"{limits.disk_mb} MB and {limits.files:,} files"
                raise Fault("disk", f"The program filled {folder}, which has room for {room}.")
        if self._measure_memory() > limits.memory_mb * MB:
            raise Fault("memory", f"The program used more than its {limits.memory_mb} MB of memory.")

    def _measure_memory(self) -> int:
        return _memory_of(self._pid)


class BuildProcess(SandboxedProcess):
    """A build may start other processes, so all of them are metered together."""

    _writable_folders = ("/tmp", BOT_FOLDER)

    def __init__(self, popen: "subprocess.Popen[bytes]", limits: Limits) -> None:
        self._processes: list[psutil.Process] = []
        super().__init__(popen, limits)
        self.log = Log(_BUILD_LOG_BYTES)

    @property
    def folder(self) -> Path:
        """The bot's folder as the build left it. It can be read until `close`."""
        return Path(f"/proc/self/fd/{self._folders[BOT_FOLDER]}")

    def finish(self, allowance: Allowance) -> int | None:
        """Wait for the build, end whatever it left running, and return its exit status. Raises `Fault`."""
        self._wait_until(lambda: self._popen.poll() is not None, allowance, 0)
        self._transfer()
        Process.close(self)  # this leaves the folders open
        self._check_limits()
        return self._exit_status()

    def _transfer(self) -> None:
        super()._transfer()
        if self._pidfds:  # after the handshake, standard output belongs in the log too
            self._add_to_log(self._output)
            self._output = b""

    def _measure_cpu(self) -> float:
        if self._pidfds:
            with suppress(psutil.Error):
                self._processes = [self._init, *self._init.children(recursive=True)]
        return total_cpu(self._processes)

    def _measure_memory(self) -> int:
        return sum(_memory_of(process.pid) for process in self._processes)

    def _check_limits(self) -> None:
        self._cpu_at_check = -1  # check every time, since the CPU time of short-lived processes can go unseen
        super()._check_limits()


def _signal(pidfd: int, number: int) -> None:
    with suppress(ProcessLookupError):
        signal.pidfd_send_signal(pidfd, number)


def _memory_of(pid: int) -> int:
    """The bytes that a process really holds. Any of its threads can tell, unless that thread has ended."""
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError):
                if sizes := _MEMORY_FIELDS.findall(Path(f"/proc/{pid}/task/{thread}/status").read_bytes()):
                    return 1024 * sum(map(int, sizes))
    return 0
