"""Running Python bots in this process: a bot file, so that a debugger can stop in it, or a plain function."""

import random
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from gamenight.programs.bot_file import BotFile, load_with_parameters
from gamenight.programs.languages import PYTHON
from gamenight.programs.manifest import Manifest
from gamenight.programs.parameters import Parameters, with_arguments
from gamenight.programs.process import Allowance, Log, timeout_fault
from gamenight.programs.protocol import Program
from gamenight_client.bots import Bot


class _TooSlow(BaseException):
    """Not an `Exception`, so that a bot's own `except` lets it through."""


def function_program(choose: Callable[..., Any], parameters: Parameters) -> Program:
    """A function that is called just as a bot file's `choose` is."""
    manifest = Manifest(PYTHON.id, (), bot_file="<function>")
    return Program(manifest, lambda: InProcess(lambda: Bot(with_arguments(choose, parameters))))


class InProcess:
    """Stands in for a `Process`. The bot's random state is swapped in for each call."""

    def __init__(self, load: Callable[[], Bot]) -> None:
        self._bot = BotFile(load)
        self._random_state: _RandomState | None = None
        self.log = Log()
        self.cpu_used = 0.0

    def exchange(self, line: bytes, allowance: Allowance) -> bytes:
        with self._surroundings(), self._own_random_state():
            began = time.process_time()
            try:
                with _cpu_limit(allowance):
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

    def _surroundings(self) -> AbstractContextManager[None]:
        """Whatever else is swapped in for each call."""
        return nullcontext()

    @contextmanager
    def _own_random_state(self) -> Iterator[None]:
        """Keep two bots from drawing each other's numbers, so that a seed gives the same games as with processes.

        The caller's numbers are kept apart too, since a bot is seeded anew for each game.
        """
        callers = _RandomState()
        if self._random_state:
            self._random_state.restore()
        try:
            yield
        finally:
            self._random_state = _RandomState()
            callers.restore()


class _RandomState:
    """The global generators of `random` and numpy, as they are now."""

    def __init__(self) -> None:
        self._python = random.getstate()
        self._numpy = sys.modules["numpy.random"].get_state() if "numpy.random" in sys.modules else None

    def restore(self) -> None:
        random.setstate(self._python)
        if self._numpy:
            sys.modules["numpy.random"].set_state(self._numpy)


class FileInProcess(InProcess):
    """A bot file, which also has its own working folder and modules."""

    def __init__(self, folder: Path, bot_file: str, parameters: Parameters) -> None:
        super().__init__(partial(load_with_parameters, folder / bot_file, parameters))
        self._folder, self._home = folder, (folder / bot_file).parent
        self._path = list(sys.path)
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def _surroundings(self) -> Iterator[None]:
        with chdir(self._folder), self._own_imports():
            yield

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
