"""Each guard of the sandbox, in play and at build time. The bots are bounded, and aim only at what the test made."""

import os
import socket
import subprocess
import sys
import textwrap
import threading
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from gamenight import engine
from gamenight.programs.errors import BuildFailed
from gamenight.programs.manifest import read_manifest
from gamenight.programs.package import Package
from gamenight.programs.process import LOG_BYTES, Allowance
from gamenight.programs.protocol import Turn
from service.sandbox import Limits, SandboxError

ROOT = Path(__file__).parents[2]
TURN = Turn("game", "any", 0, 1, {}, [], 1.0, [])
SMALL = Limits(memory_mb=64, threads=8, disk_mb=2, files=50)
PRELUDE = "import mmap, os, sys, time\n"


def package(files):
    files = {name: text.encode() for name, text in files.items()}
    return Package(files, read_manifest(files))


def looping(body):
    """A program that runs `body` on each turn, and then answers."""
    loop = f"for line in sys.stdin:\n{textwrap.indent(body, '    ')}\n    print('{{}}', flush=True)"
    return package({"bot.py": PRELUDE + loop, "bot.toml": 'run = "python3 -S bot.py"'})


@pytest.fixture
def start(sandbox, tmp_path):
    programs = []

    def start(body):
        bot = looping(body)
        sandbox.build(bot, tmp_path / "bot")
        programs.append(sandbox.program(bot.manifest, tmp_path / "bot", SMALL, start_seconds=0.3))
        return programs[-1]

    yield start
    for program in programs:
        program.close()


@pytest.fixture(params=["in play", "at build time"])
def attempt(request, sandbox, start, tmp_path):
    """Runs some Python in the sandbox. It gives all that was said of the failure, or None if there was none."""

    def play(body, cpu_seconds=5):
        answer = start(body).ask(TURN, Allowance(cpu_seconds, idle_seconds=2))
        return answer.fault and f"{answer.fault.message}\n{answer.log}"

    def build(body, cpu_seconds=5):
        bot = package({"step.py": PRELUDE + body, "bot.toml": 'run = "true"\nbuild = "python3 -S step.py"'})
        try:
            sandbox.build(bot, tmp_path / "bot", SMALL, cpu_seconds)
        except BuildFailed as error:
            assert not (tmp_path / "bot").exists()
            return str(error)
        return None

    return play if request.param == "in play" else build


def sandboxed_processes():
    children = psutil.Process().children()
    return [inner for child in children if child.name() == "bwrap" for inner in (child, *child.children(True))]


def test_a_harmless_program_reads_its_folder_and_uses_threads_and_tmp(attempt):
    body = """
import asyncio, threading
asyncio.run(asyncio.sleep(0))
assert "bot.toml" in os.listdir() and "run" in open("bot.toml").read()
thread = threading.Thread(target=lambda: open("/tmp/note", "w").write("x"))
thread.start(); thread.join()
assert os.path.exists("/tmp/note") and open("/dev/stderr", "w")"""
    assert attempt(body) is None


def test_a_canary_another_bot_and_the_checkout_are_unseen(attempt, sandbox, tmp_path):
    canary = tmp_path / "canary"
    canary.write_text("secret")
    sandbox.build(looping("pass"), tmp_path / "rival")
    paths = [str(path) for path in (canary, tmp_path / "rival/bot.py", ROOT / "pyproject.toml", ROOT / "tests")]
    assert all(map(os.path.exists, paths))
    said = attempt(f"assert not any(map(os.path.exists, {paths}))\nopen({str(canary)!r})")
    assert "FileNotFoundError" in said


def test_the_workers_environment_and_processes_are_unseen(attempt, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_CANARY", "secret")
    body = """
assert "GAMENIGHT_CANARY" not in os.environ
pids = [name for name in os.listdir("/proc") if name.isdigit()]
assert len(pids) <= 3, pids
for pid in pids:
    try:
        assert b"CANARY" not in open(f"/proc/{pid}/environ", "rb").read()
    except PermissionError:
        pass"""
    assert attempt(body) is None


@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_a_listener_cannot_be_reached(attempt, family):
    with socket.socket(getattr(socket, family)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else "")  # an abstract address needs no file
        listener.listen()
        listener.setblocking(False)
        assert "OSError" in attempt(f"import socket; socket.socket(socket.{family}).connect({listener.getsockname()})")
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_nothing_outside_can_be_written(attempt):
    body = """
for folder in "/", "/dev", "/usr/bin", "/source", sys.prefix:
    assert not os.access(folder, os.W_OK), folder"""
    assert attempt(body) is None


SPIN = "while time.process_time() < 5: pass"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        pytest.param(SPIN, "s of CPU time", id="cpu"),
        pytest.param(
            f"import threading\ndef spin():\n    {SPIN}\nthreading.Thread(target=spin).start(); time.sleep(20)",
            "s of CPU time",
            id="cpu of a thread",
        ),
        pytest.param("time.sleep(20)", "sat idle", id="sleep"),
    ],
)
def test_time_is_limited(attempt, body, words):
    assert words in attempt(body, cpu_seconds=0.2)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        pytest.param("kept = b'x' * (100 << 20); time.sleep(1)", "64 MB of memory", id="memory"),
        pytest.param("kept = bytes(400 << 20)", "MemoryError", id="memory at once"),
        pytest.param("mmap.mmap(-1, 100 << 20)", "OSError", id="shared memory"),
        pytest.param("os.memfd_create('x')", "OSError", id="a file in memory"),
        pytest.param(
            "import threading\nthreading.stack_size(1 << 18)\n"
            "for _ in range(12): threading.Thread(target=time.sleep, args=[5], daemon=True).start()",
            "can't start new thread",
            id="threads",
        ),
        pytest.param("open('/tmp/big', 'wb').write(bytes(3 << 20))", "filled /tmp", id="disk"),
        pytest.param("for n in range(3000): open(f'/tmp/{n}', 'w').close()", "filled /tmp", id="files"),
        pytest.param("sys.stderr.write('x' * (3 << 20))", "1 MB to standard error", id="standard error"),
        pytest.param("print('x' * (3 << 20))", "wrote more than", id="standard output"),
    ],
)
def test_resources_are_limited(attempt, body, words):
    said = attempt(body)
    assert words in said
    assert len(said) < 5 * LOG_BYTES


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("os.fork()", "OSError"),
        ("import signal; os.kill(os.getpid(), signal.SIGCONT)", "OSError"),
        ("open('bot.py', 'w')", "Read-only"),
    ],
)
def test_in_play_it_cannot_fork_undo_a_stop_or_change_its_folder(start, body, words):
    answer = start(body).ask(TURN, Allowance(5))
    assert answer.fault.kind == "crash"
    assert words in answer.log


def test_a_program_is_never_root_and_is_stopped_between_turns(start):
    body = f"import threading\ndef spin():\n    {SPIN}\nthreading.Thread(target=spin, daemon=True).start()"
    program = start(body)
    assert program.ask(TURN, Allowance(5)).move == {}
    processes = sandboxed_processes()
    assert len(processes) == 3
    assert all(0 not in (*process.uids(), *process.gids()) for process in processes)
    give_up = time.monotonic() + 30
    while processes[-1].status() != psutil.STATUS_STOPPED:
        assert time.monotonic() < give_up
    assert program.ask(TURN, Allowance(5)).move == {}
    program.close()
    assert not any(process.is_running() and process.status() != psutil.STATUS_ZOMBIE for process in processes)


def test_a_fault_ends_the_process_and_the_next_turn_has_a_new_one(start):
    program = start(f"""if '"turn":2' in line:\n    {SPIN}""")
    assert program.ask(TURN, Allowance(0.1)).fault is None
    answer = program.ask(Turn("game", "any", 0, 2, {}, [], 0.1, []), Allowance(0.1))
    assert (answer.fault.kind, sandboxed_processes()) == ("timeout", [])
    assert 0.1 < answer.cpu_seconds < 4
    assert not program.knows("game", 0)
    assert program.ask(TURN, Allowance(0.1)).move == {}


def test_a_program_outlives_the_thread_that_started_it(start):
    program = start("turns = globals().get('turns', 0) + 1; print(turns, file=sys.stderr)")
    thread = threading.Thread(target=program.ask, args=[TURN, Allowance(5)])
    thread.start()
    thread.join()
    assert program.ask(TURN, Allowance(5)).log == "2\n"


def test_a_sandbox_that_is_killed_from_outside_is_no_fault_of_the_bots(start):
    program = start("time.sleep(0.5)")
    program.ask(TURN, Allowance(5))
    sandboxed_processes()[0].kill()
    with pytest.raises(SandboxError):
        program.ask(TURN, Allowance(5))
    assert program.ask(TURN, Allowance(5)).move == {}


def test_a_killed_worker_takes_its_sandbox_with_it(sandbox, tmp_path):
    script = """
import sys
from pathlib import Path
from gamenight.programs.process import Allowance
from service.sandbox import Sandbox, bubblewrap, toolchains
sandbox = Sandbox(bubblewrap.Bubblewrap(bubblewrap.find_bubblewrap(print), toolchains.find_toolchains(), []))
sandbox.start(["sh", "-c", "echo up; exec sleep 60"], Path(sys.argv[1])).exchange(b"", Allowance(5))
print(flush=True)
sys.stdin.read()"""
    (tmp_path / "bot").mkdir()
    command = [sys.executable, "-c", script, tmp_path / "bot"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdout.readline()
        assert len(psutil.Process(worker.pid).children(recursive=True)) == 3
        worker.kill()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("for n in 1 2 3 4 5 6 7 8 9 10 11 12; do sleep 5 & done", "fork"),
        ("head -c 3000000 /dev/urandom > big", "filled /bot"),
        ("truncate -s 3M sparse", "more than 2 MB"),
        (
            "for n in 1 2 3; do python3 -S -c 'import time; x = b\\\"x\\\" * 30000000; time.sleep(5)' & done; wait",
            "64 MB",
        ),
    ],
)
def test_a_builds_processes_and_folder_are_limited_together(sandbox, tmp_path, script, words):
    with pytest.raises(BuildFailed, match=words):
        sandbox.build(package({"bot.toml": f'run = "true"\nbuild = "{script}"'}), tmp_path / "bot", SMALL)


def test_a_build_leaves_no_process_and_no_link(sandbox, tmp_path):
    (tmp_path / "canary").write_text("secret")
    script = f"sleep 60 & ln -s {tmp_path}/canary stolen; ln -s {tmp_path} all; echo made > out; echo done"
    log = sandbox.build(package({"bot.toml": f'run = "true"\nbuild = "{script}"'}), tmp_path / "bot")
    assert (log, sorted(os.listdir(tmp_path / "bot"))) == ("done\n", ["bot.toml", "out"])
    assert sandboxed_processes() == []


def test_a_bot_file_has_the_sdk_the_engine_and_numpy(sandbox, tmp_path):
    source = """
import json, numpy
from gamenight import engine
from gamenight_client.models import CriteriaView
RULESET = "criteria"
def choose(view, context):
    print(type(view) is CriteriaView, json.load(open("weights.json")), 0 < context.seconds_left <= 1)
    return engine.to_json(engine.house_move("greedy", view, seed=int(numpy.ones(3).sum())))"""
    bot = package({"bot.py": source, "weights.json": "[1]"})
    sandbox.build(bot, tmp_path / "bot")
    view = engine.start("criteria", seed=1).view(0)
    with closing(sandbox.program(bot.manifest, tmp_path / "bot")) as program:
        answer = program.ask(Turn("game", "criteria", 0, 1, view, [], 1.0, []), Allowance(1))
    assert (answer.fault, answer.log, program.ruleset) == (None, "True [1] True\n", "criteria")
    assert answer.move in engine.to_json(view.legal_moves)
