"""The system calls that a sandboxed program may make. Any other fails as if the kernel did not have it."""

import errno
import mmap
import signal
import socket
import tempfile
from functools import cache

_ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile copy_file_range
    open openat creat close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync fadvise64 fallocate
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    link linkat symlink symlinkat truncate ftruncate chmod fchmod fchmodat chown fchown fchownat umask
    utime utimes utimensat ioctl
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    eventfd eventfd2 timerfd_create timerfd_settime timerfd_gettime
    sendto recvfrom recvmsg shutdown getsockname getpeername getsockopt
    brk munmap mremap mprotect madvise mincore msync membarrier
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity sched_getparam
    sched_getscheduler sched_get_priority_max sched_get_priority_min getcpu getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack
    pause alarm setitimer getitimer restart_syscall
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times
    getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
    setuid setgid setresuid setresgid
    getrlimit setrlimit prlimit64 getrusage sysinfo uname getrandom
    execve wait4 waitid exit exit_group
"""
_CLONE_THREAD = 0x10000
_CLONE_NEW_NAMESPACES = 0x7E020000
_MAP_GROWSDOWN = 0x100
_MAP_HUGETLB = 0x40000
_FCNTL_COMMANDS = (*range(8), 1030)
"""Duplicating, flags and locks. Not F_SETSIG, with which a stopped program could have itself sent SIGCONT."""
_PRCTL_OPTIONS = (15, 16)
"""Setting and reading a thread's name."""


@cache
def compile_filter(*, may_fork: bool) -> bytes:
    """The filter as BPF, for bubblewrap's `--seccomp`. Calls made as another architecture kill the thread."""
    import pyseccomp as seccomp  # looks for libseccomp, which only a host of bots needs

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))

    def allow(name: str, *conditions: seccomp.Arg) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # some calls exist on some processors only
            rules.add_rule(seccomp.ALLOW, name, *conditions)

    def bits(argument: int, mask: int, value: int) -> seccomp.Arg:
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    for name in _ALLOWED.split():
        allow(name)
    for command in _FCNTL_COMMANDS:
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for option in _PRCTL_OPTIONS:
        allow("prctl", seccomp.Arg(0, seccomp.EQ, option))
    # With SIGCONT, one thread could undo the stop between turns.
    for number in set(range(signal.NSIG)) - {signal.SIGCONT}:
        for name, argument in ("kill", 1), ("tkill", 1), ("tgkill", 2):
            allow(name, seccomp.Arg(argument, seccomp.EQ, number))
    # Event loops wake themselves through a pair of sockets. No other socket can be made.
    allow("socketpair", seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX))
    # Memory must be private or a file's. RLIMIT_DATA counts neither shared memory nor what is marked as a stack.
    uncounted = _MAP_GROWSDOWN | _MAP_HUGETLB
    allow("mmap", bits(3, uncounted | mmap.MAP_SHARED, 0))
    allow("mmap", bits(3, uncounted | mmap.MAP_ANONYMOUS, 0))
    # A filter cannot read the flags of clone3. It is left out, and the C library then falls back on clone.
    if may_fork:
        allow("clone", bits(0, _CLONE_NEW_NAMESPACES, 0))
        allow("fork")
        allow("vfork")
    else:
        allow("clone", bits(0, _CLONE_NEW_NAMESPACES | _CLONE_THREAD, _CLONE_THREAD))
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
