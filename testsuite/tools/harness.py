"""Shared code of the long checks: the compiler, commands, caches and progress."""

import argparse
import concurrent.futures
import fcntl
import functools
import hashlib
import json
import os
import re
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import NamedTuple

TOP = Path(__file__).resolve().parents[2]
GCC = os.environ.get("GCC", "gcc")
GXX = os.environ.get("GXX", "g++")
PLUGIN = Path(os.environ.get("PLUGIN", "sroagsa.so")).resolve()
EMULATOR = shlex.split(os.environ.get("EMULATOR", ""))
LINK_FLAGS = ["-lm"] + (["-static"] if EMULATOR else [])
CACHE = Path(os.environ.get("TEST_CACHE", PLUGIN.parent / "test-cache")).resolve()
FAILURES = PLUGIN.parent / "test-output" / "failures"
ARG = "-fplugin-arg-sroagsa-"


class Result(NamedTuple):
    status: int
    output: str
    seconds: float  # CPU time, children included
    kilobytes: int  # peak memory of the largest process

    @property
    def ok(self):
        return self.status == 0

    @property
    def timed_out(self):
        return self.status == -signal.SIGXCPU


def run_command(command, cwd=None, cpu_seconds=None, gigabytes=None, env=None):
    """Run COMMAND.  Limits are on CPU time, so that machine load causes no failure."""
    def set_limits():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if cpu_seconds:
            resource.setrlimit(resource.RLIMIT_CPU,
                               (cpu_seconds, cpu_seconds + 1))
        if gigabytes:
            resource.setrlimit(resource.RLIMIT_AS, (gigabytes << 30,) * 2)

    with subprocess.Popen([str(word) for word in command], cwd=cwd,
                          env={**os.environ, **(env or {})},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT,
                          preexec_fn=set_limits) as process:
        watchdog = threading.Timer(60 * (cpu_seconds or 600), process.kill)
        watchdog.daemon = True
        watchdog.start()
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
    return Result(process.returncode, output, usage.ru_utime + usage.ru_stime,
                  usage.ru_maxrss)


def run_or_exit(command, **options):
    result = run_command(command, **options)
    if not result.ok:
        sys.exit(f"failed: {format_command(command)}\n{result.output}")
    return result


def format_command(command):
    return shlex.join(str(word) for word in command)


def is_cxx(source):
    return Path(source).suffix in (".cc", ".C", ".cpp")


def get_driver(source):
    return GXX if is_cxx(source) else GCC


@functools.cache
def get_plugin_flag():
    """Load a private copy, so that a rebuild cannot affect a long run."""
    directory = create_cache_entry(CACHE / "plugins" / compute_digest(PLUGIN.read_bytes()),
                                   functools.partial(shutil.copy, PLUGIN))
    return f"-fplugin={directory / PLUGIN.name}"


def remove_plugin_flags(flags):
    return [flag for flag in flags if not str(flag).startswith("-fplugin")]


@functools.cache
def get_version(compiler):
    return run_or_exit([compiler, "--version"]).output


@functools.cache
def get_target_macros():
    output = run_or_exit([GCC, "-dM", "-E", "-xc", "/dev/null"]).output
    return dict(re.findall(r"#define (\w+) (.*)", output))


def require_program(program, package):
    if not shutil.which(program):
        sys.exit(f"{program} is missing: install the package {package}")


def require_packages(packages):
    missing = [package for package in packages
               if not run_command(["dpkg", "-s", package]).ok]
    if missing:
        sys.exit("install the packages " + " ".join(missing))


def compute_digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def get_or_compute(key, compute):
    """Return the JSON-serializable result of COMPUTE, cached on disk under KEY."""
    path = CACHE / "results" / compute_digest(key)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary_path = path.with_suffix(f".{threading.get_native_id()}")
        temporary_path.write_text(json.dumps(compute()))
        temporary_path.replace(path)
    return json.loads(path.read_text())


def create_cache_entry(path, fill):
    """Unless the directory PATH exists, have FILL populate it atomically.  Return PATH."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path.with_name(path.name + ".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                partial = path.with_name(path.name + ".partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                fill(partial)
                partial.rename(path)
    return path


def create_temp_directory():
    return tempfile.TemporaryDirectory(prefix="sroagsa-")


def print_progress(text=""):
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


def map_with_progress(label, function, items, jobs=1):
    """Yield FUNCTION's result for each of ITEMS in order, showing progress."""
    step = max(1, len(items) // 4)
    pool = concurrent.futures.ThreadPoolExecutor(jobs)
    try:
        for done, result in enumerate(pool.map(function, items), 1):
            print_progress()
            yield result
            text = f"{label}: {done}/{len(items)}"
            print_progress(text)
            if not sys.stderr.isatty() and done % step == 0:
                print(text, file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
        print_progress()


def make_name_list_parser(table, groups=None):
    """Return an argument type for a comma-separated list of TABLE's keys.

    "all" and each key of GROUPS stand for several keys.
    """
    expansions = {"all": table, **(groups or {}), **{name: [name] for name in table}}

    def parse(text):
        try:
            return list(dict.fromkeys(name for word in text.split(",")
                                      for name in expansions[word]))
        except KeyError as error:
            raise argparse.ArgumentTypeError(
                f"unknown name {error}: expected some of {','.join(expansions)}")
    return parse


def add_jobs_argument(parser):
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(),
                        help="the number of parallel jobs")


def exit_with_summary(passed, failed):
    print(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed or not passed else 0)
