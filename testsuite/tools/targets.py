"""Build and test the plugin with Debian's GCC 16, native and cross.

Those compilers are in Debian unstable, so compilers.sh runs in a chroot, which
this creates in $UNSTABLE_CHROOT or in the cache.  It needs root.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import downloads
import harness
import torture
from harness import CACHE, run_or_exit

ROOT = Path(os.environ.get("UNSTABLE_CHROOT", CACHE / "chroot")).resolve()
COMMON_PACKAGES = ["gcc", "g++", "make", "libgmp-dev", "libmpc-dev", "libiberty-dev", "dejagnu",
                   "python3", "gdb", "pkg-config", "qemu-user"]
# In a private mount namespace, make each argument before "--" visible under
# the root, $0, at its own path; then run the other arguments there.
ENTER_CHROOT = """
while [ "$1" != -- ]; do mkdir -p "$0$1" && mount --rbind "$1" "$0$1" || exit; shift; done
shift
exec chroot "$0" env -u CC -u CXX PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 "$@"
"""


def get_compiler_packages(compiler):
    match = re.fullmatch(r"(?:(.+)-)?gcc-(\d+)", compiler)
    if not match:
        sys.exit(f"invalid compiler '{compiler}': expected gcc-16 or TRIPLET-gcc-16")
    suffix = f"-{match[1]}" if match[1] else ""
    return [f"g++-{match[2]}{suffix}", f"gcc-{match[2]}-plugin-dev{suffix}"]


def run_in_chroot(command, shared_directories=()):
    return subprocess.call(["unshare", "--mount", "sh", "-c", ENTER_CHROOT, ROOT, "/proc", "/dev",
                            *shared_directories, "--", *command])


def create_chroot(directory):
    harness.require_program("debootstrap", "debootstrap")
    run_or_exit(["debootstrap", "--variant=minbase", "sid", directory, downloads.get_mirror_uri()])


def install_packages(packages):
    """Download with the system's apt, which has the network settings, and install offline."""
    if harness.run_command(["dpkg", f"--root={ROOT}", "--status", *packages]).ok:
        return
    archives = ROOT / "var" / "cache" / "downloads"
    (archives / "partial").mkdir(parents=True, exist_ok=True)
    run_or_exit([*downloads.update_unstable_index(),
                 "-o", f"Dir::State::status={ROOT}/var/lib/dpkg/status",
                 "-o", f"Dir::Cache::archives={archives}",
                 "install", "--download-only", "--no-install-recommends", "-y", *packages])
    if run_in_chroot(["DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qq", "-y",
                      "--no-install-recommends", "-o", "Dir::Etc::SourceList=/dev/null",
                      *(f"/{path.relative_to(ROOT)}" for path in archives.glob("*.deb"))]):
        sys.exit(f"cannot install {' '.join(packages)} in {ROOT}")
    shutil.rmtree(archives)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source_directory", type=Path)
    parser.add_argument("build_directory", type=Path)
    parser.add_argument("make_target")
    parser.add_argument("compilers", nargs="+")
    arguments = parser.parse_args()
    packages = [package for compiler in arguments.compilers
                for package in get_compiler_packages(compiler)]
    if os.geteuid() != 0:
        sys.exit("a chroot needs root: use sudo")
    harness.create_cache_entry(ROOT, create_chroot)
    install_packages(COMMON_PACKAGES + packages)
    if arguments.make_target in ("check-torture", "check-gates"):
        torture.unpack_tests()
    directories = [arguments.source_directory.resolve(), arguments.build_directory.resolve()]
    for directory in (directories[1], CACHE):
        directory.mkdir(parents=True, exist_ok=True)
    sys.exit(run_in_chroot(
        [f"TEST_CACHE={CACHE}", directories[0] / "testsuite" / "tools" / "compilers.sh",
         *directories, arguments.make_target, *arguments.compilers], [CACHE, *directories]))


if __name__ == "__main__":
    main()
