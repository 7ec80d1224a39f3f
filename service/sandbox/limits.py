"""What a sandboxed program may use, apart from CPU time, which is given for each turn or build."""

from msgspec import Struct

MB = 1 << 20


class Limits(Struct, frozen=True):
    memory_mb: int = 512
    threads: int = 64
    """In a build, processes count too."""
    disk_mb: int = 16
    """For `/tmp`. A build has as much again for the bot's folder."""
    files: int = 2_000
    """In each folder that can be written."""
    log_mb: int = 1
    """Of standard error, in one turn or build."""


PLAY_LIMITS = Limits()
BUILD_LIMITS = Limits(memory_mb=1024, threads=128, disk_mb=128, files=5_000)
BUILD_CPU_SECONDS = 60.0
