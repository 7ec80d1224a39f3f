"""What it costs to run each starter in the sandbox: its start and a turn of Criteria, by CPU time.

.venv/bin/python -m benchmarks.programs
"""

import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

from gamenight import engine
from gamenight.programs.languages import PYTHON
from gamenight.programs.package import read_upload
from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Turn
from gamenight.programs.starter import STARTER_LANGUAGES, program_starter
from service.domain.games import find_box
from service.sandbox import Sandbox, open_sandbox

ALLOWANCE = Allowance(cpu_seconds=1)


def measure(sandbox: Sandbox, filename: str, source: str, turns: int) -> str:
    package = read_upload(filename, source.encode())
    turn = Turn("game", "criteria", 0, 1, engine.start("criteria", seed=1).view(0), [], 1.0, [])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "bot")
        sandbox.build(package, folder)
        with closing(sandbox.program(package.manifest, folder)) as program:
            start = program.ask(turn, ALLOWANCE).cpu_seconds
            began = time.process_time()
            answers = [program.ask(turn, ALLOWANCE) for _ in range(turns)]
            host = time.process_time() - began
    assert not any(answer.fault for answer in answers)
    bot = sum(answer.cpu_seconds for answer in answers)
    return f"{start * 1e3:.0f} | {bot / turns * 1e6:.0f} | {host / turns * 1e6:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=5000)
    turns = parser.parse_args().turns
    sandbox = open_sandbox(print)
    print("| Starter | Start and first turn, ms | A turn: the bot, µs | A turn: the worker, µs |\n|---|--:|--:|--:|")
    for language in STARTER_LANGUAGES.values():
        source = find_box("criteria").read_starter() if language is PYTHON else program_starter(language, "criteria")
        figures = measure(sandbox, f"bot{language.suffixes[0]}", source, turns)
        print(f"| {language.title} {sandbox.languages[language.id]} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
