"""The benchmark programs: each directory of testsuite/bench is a set.

A program's "// packages:" line names Debian packages, and its "// flags:" line
gives compiler flags.  The source package src:NAME is unpacked in the cache,
where -Isrc/NAME refers to it.
"""

import fnmatch
import functools
import re
import sys
from pathlib import Path
from typing import NamedTuple

import downloads
import harness

BENCH = harness.TOP / "testsuite" / "bench"
SOURCE_PACKAGES = harness.CACHE / "src"
# The sets whose programs take the kind of their input data as an argument.
DATA_KINDS = {"everyday": ["random", "regular", "phased"]}


class Program(NamedTuple):
    source: Path
    data_kind: str = ""

    @property
    def name(self):
        return f"{self.source.stem}_{self.data_kind}" if self.data_kind else self.source.stem

    @property
    def set_name(self):
        return self.source.parent.name

    @property
    def group_name(self):
        """The programs of one group share a geometric mean."""
        return f"{self.set_name}, {self.data_kind} data" if self.data_kind else self.set_name

    @property
    def reference_source(self):
        """The version of the program that is optimized in source."""
        return BENCH / "twins" / self.source.name

    def get_header_field(self, key):
        match = re.search(rf"^// {key}:(.*)", self.source.read_text(), re.M)
        return match[1].split() if match else []

    @property
    def flags(self):
        """The flags to put after the source.  The program's own -std wins."""
        return ["-std=gnu++23" if harness.is_cxx(self.source) else "-std=gnu23",
                *(flag.replace("-Isrc/", f"-I{SOURCE_PACKAGES}/")
                  for flag in self.get_header_field("flags")), "-lm"]


def compute_source_digest(source):
    """Hash SOURCE and the headers in its directory."""
    return harness.compute_digest(*(path.read_bytes() for path in (
        source, *sorted(source.parent.glob("*.h")))))


def select_programs(patterns):
    """Return the programs whose set or name matches one of the glob PATTERNS."""
    programs = [Program(path, data_kind) for path in BENCH.glob("*/*.c*")
                for data_kind in DATA_KINDS.get(path.parent.name, [""])
                if path.parent.name != "twins"]
    selected = set()
    for pattern in patterns or ["*"]:
        matches = {program for program in programs
                   if fnmatch.filter([program.set_name, program.name, program.source.stem],
                                     pattern)}
        if not matches:
            sys.exit(f"no set or program matches '{pattern}'")
        selected |= matches
    prepare_packages({package for program in selected
                      for package in program.get_header_field("packages")})
    return sorted(selected, key=lambda program: (program.group_name, program.name))


def prepare_packages(packages):
    """Require the binary PACKAGES, and unpack the source packages."""
    harness.require_packages({"dpkg-dev" if package.startswith("src:") else package
                              for package in packages})
    for prefix, _, name in (package.partition(":") for package in sorted(packages)):
        if prefix == "src":
            harness.create_cache_entry(SOURCE_PACKAGES / name, functools.partial(
                downloads.unpack_source_package, name))
