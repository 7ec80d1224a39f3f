"""Running a bot file in this process, so that a debugger can stop in it."""

import random
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from gamenight.programs.bot_file import BotFile
from gamenight.programs.process import Allowance, Log, timeout_fault


class _TooSlow(BaseException):
    """Not an `Exception`, so that a bot's own `except` lets it through."""


class InProcess:
    """Stands in for a `Process`. The bot's folder, modules and random state are swapped in for each call."""

    def __init__(self, folder: Path, bot_file: str) -> None:
        self._folder, self._home = folder, (folder / bot_file).parent
        self._bot = BotFile(folder / bot_file)
        self._path = list(sys.path)
        self._modules: dict[str, ModuleType] = {}
        self._random_state: Any = None
        self._numpy_state: Any = None
        self.log = Log()
        self.cpu_used = 0.0

    def exchange(self, line: bytes, allowance: Allowance) -> bytes:
        began = time.process_time()
        try:
            with chdir(self._folder), self._own_imports(), self._own_random_state(), _cpu_limit(allowance):
                return self._bot.answer(line) if line else self._bot.load()
        except _TooSlow:
            raise timeout_fault(allowance) from None
        finally:
            self.cpu_used += time.process_time() - began

    def unread_output(self) -> bytes:
        return b""

    def output_at_exit(self) -> bytes:
        return b""

    def close(self) -> None:
        """There is no process to end."""

    @contextmanager
    def _own_imports(self) -> Iterator[None]:
        shared_path, sys.path = sys.path, self._path
        sys.modules.update(self._modules)
        count = len(sys.modules)
        try:
            yield
        finally:
            if len(sys.modules) > count:
                # Dictionaries keep their order, so the modules that were just imported come last.
                # Sorting them puts each package before its own modules.
                for name, module in sorted(list(sys.modules.items())[count:]):
                    if self._is_own(name, module):
                        self._modules[name] = module
            for name in self._modules:
                sys.modules.pop(name, None)
            self._path, sys.path = sys.path, shared_path

    @contextmanager
    def _own_random_state(self) -> Iterator[None]:
        """Keep two bots from drawing each other's numbers, so that a seed gives the same games as with processes."""
        if self._random_state:
            random.setstate(self._random_state)
        if self._numpy_state:
            sys.modules["numpy.random"].set_state(self._numpy_state)
        yield
        self._random_state = random.getstate()
        if numpy_random := sys.modules.get("numpy.random"):
            self._numpy_state = numpy_random.get_state()

    def _is_own(self, name: str, module: ModuleType) -> bool:
        """Whether a module that was just imported came from the bot's folder, or from a package there."""
        top, dot, _ = name.partition(".")
        if dot:
            return top in self._modules
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        return any(Path(place).parent == self._home for place in places)


@contextmanager
def _cpu_limit(allowance: Allowance) -> Iterator[None]:
    """It counts CPU time, so that neither a busy machine nor a debugger sets it off."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> NoReturn:
        raise _TooSlow

    signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, allowance.cpu_seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
