"""Starts, meters and stops strangers' programs under bubblewrap. It knows nothing of games. See docs/sandbox.md.

sandbox = open_sandbox(tell)                  # or raises SandboxUnavailable
log = sandbox.build(package, folder)          # or raises BadProgram
program = sandbox.program(package.manifest, folder)
answer = program.ask(turn, Allowance(cpu_seconds=1))
program.close()
"""

from service.sandbox.errors import SandboxError, SandboxUnavailable
from service.sandbox.limits import BUILD_CPU_SECONDS, BUILD_LIMITS, PLAY_LIMITS, Limits
from service.sandbox.sandbox import Sandbox
from service.sandbox.self_test import open_sandbox

__all__ = [
    "BUILD_CPU_SECONDS",
    "BUILD_LIMITS",
    "PLAY_LIMITS",
    "Limits",
    "Sandbox",
    "SandboxError",
    "SandboxUnavailable",
    "open_sandbox",
]
