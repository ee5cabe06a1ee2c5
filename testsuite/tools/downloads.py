"""Download from Debian into the cache, without changing the system.

apt-get gets private source lists, derived from the system's own.
"""

import functools
import shutil
import sys
import tempfile
from pathlib import Path

from harness import CACHE, create_cache_entry, run_or_exit

APT_DIRECTORY = CACHE / "apt"


@functools.cache
def get_system_sources():
    """Return (URI, suite) for each Debian repository of the system."""
    output = run_or_exit(["apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)",
                          "Label: Debian", "Component: main", "Created-By: Packages"]).output
    if not output.strip():
        sys.exit("apt has no index of a Debian repository: run apt-get update")
    return sorted({tuple(line.split()) for line in output.splitlines()})


def get_mirror_uri():
    return get_system_sources()[0][0]


@functools.cache
def update_private_index(name, source_list):
    """Fetch the index of SOURCE_LIST, and return the apt-get command that uses it."""
    directory = APT_DIRECTORY / name
    (directory / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    (directory / "sources.list").write_text(source_list)
    command = ["apt-get", "-o", f"Dir::Etc::SourceList={directory}/sources.list",
               "-o", "Dir::Etc::SourceParts=-", "-o", f"Dir::State::Lists={directory}/lists",
               "-o", f"Dir::Cache={directory}"]
    run_or_exit([*command, "update"])
    return command


def update_unstable_index():
    return update_private_index("unstable", f"deb {get_mirror_uri()} sid main\n")


def download_unstable_package(package):
    """Return the path of the .deb file of PACKAGE from Debian unstable."""
    def download(directory):
        run_or_exit([*update_unstable_index(), "download", package], cwd=directory)

    return next(create_cache_entry(APT_DIRECTORY / "binary" / package, download).glob("*.deb"))


def unpack_gcc_source(directory, *patterns):
    """Unpack into DIRECTORY the files of GCC 16 that match PATTERNS, or all."""
    with tempfile.TemporaryDirectory() as package_root:
        run_or_exit(["dpkg-deb", "-x", download_unstable_package("gcc-16-source"), package_root])
        archive = next(Path(package_root).glob("usr/src/gcc-16/gcc-16*.tar.xz"))
        run_or_exit(["tar", "-xf", archive, "-C", directory, "--wildcards",
                     "--strip-components=1", *patterns])


def download_source_package(package):
    """Return the path of the .dsc file of PACKAGE from the system's release."""
    def download(directory):
        apt_get = update_private_index("system", "".join(
            f"deb-src {uri} {suite} main\n" for uri, suite in get_system_sources()))
        run_or_exit([*apt_get, "source", "--download-only", package], cwd=directory)

    return next(create_cache_entry(APT_DIRECTORY / "source" / package, download).glob("*.dsc"))


def unpack_source_package(package, output_directory, apply_patches=True):
    """Replace OUTPUT_DIRECTORY by the source tree of PACKAGE."""
    shutil.rmtree(output_directory, ignore_errors=True)
    output_directory.parent.mkdir(parents=True, exist_ok=True)
    run_or_exit(["dpkg-source", "--no-copy", *([] if apply_patches else ["--skip-patches"]),
                 "-x", download_source_package(package), output_directory])
