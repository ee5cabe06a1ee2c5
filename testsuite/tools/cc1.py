"""Build GCC 16's C compiler with the plugin, and compare its code for the
benchmark programs with that of a compiler that was built without it.
"""

import argparse
import functools
import re
import shutil
from pathlib import Path

import downloads
import harness
import programs
from harness import CACHE, run_or_exit

SOURCE = CACHE / "gcc-16-source"
CONFIGURE_OPTIONS = ["--enable-languages=c", "--disable-bootstrap", "--disable-multilib",
                     "--disable-nls", "--disable-lto", "--disable-analyzer", "--without-isl",
                     "--enable-checking=release", "--enable-default-pie", "--enable-cet=no"]


def build_compiler(directory, flags, job_count):
    """Build cc1 in DIRECTORY with FLAGS."""
    run_or_exit([SOURCE / "configure", *CONFIGURE_OPTIONS, f"CC={harness.GCC}",
                 f"CXX={harness.GXX}", f"CFLAGS={flags}", f"CXXFLAGS={flags}", "MAKEINFO=true"],
                cwd=directory)
    run_or_exit(["make", f"-j{job_count}", "all-gcc", "TARGET-gcc=cc1"], cwd=directory,
                env={"MAKEFLAGS": ""})


def compile_source(compiler, source, level):
    """Return the object code, as data directives depend on the configured assembler."""
    assembly, output = source.with_suffix(".s"), source.with_suffix(".o")
    run_or_exit([compiler, "-quiet", "-fpreprocessed", "-w", "-std=gnu23", "-fno-ident", level,
                 source, "-o", assembly])
    run_or_exit([harness.GCC, "-c", assembly, "-o", output])
    return output.read_bytes()


def compare_compilers(compilers, program):
    """Return whether the COMPILERS give the same code for PROGRAM."""
    with harness.create_temp_directory() as directory:
        source = Path(directory, "source.i")
        run_or_exit([harness.GCC, "-E", "-O2", program.source, *program.flags, "-o", source])
        for level in ("-O2", "-O3"):
            if len({compile_source(compiler, source, level) for compiler in compilers}) > 1:
                print(f"FAIL: {program.name} {level}")
                return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", metavar="CC1", type=Path,
                        help="a cc1 of the same release to use instead of building one")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    harness.require_packages(["dpkg-dev", "flex", "libgmp-dev", "libmpfr-dev", "libmpc-dev"])
    sources = {program.source: program for program in programs.select_programs([])
               if not harness.is_cxx(program.source)}
    harness.create_cache_entry(SOURCE, downloads.unpack_gcc_source)
    reference = arguments.reference or harness.create_cache_entry(
        CACHE / "cc1-reference", functools.partial(
            build_compiler, flags="-O0", job_count=arguments.jobs)) / "gcc" / "cc1"

    directory = CACHE / "cc1-plugin"
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    remarks = directory / "remarks.txt"
    build_compiler(directory, f"-O2 {harness.get_plugin_flag()} -fopt-info-optimized={remarks}",
                   arguments.jobs)
    split_count = len(re.findall(r"optimized: (?:replaced|packed|split|kept) '",
                                 remarks.read_text(errors="replace")))
    print(f"cc1: {split_count} variables split", flush=True)
    results = list(harness.map_with_progress(
        "programs", functools.partial(compare_compilers, [reference, directory / "gcc" / "cc1"]),
        list(sources.values()), arguments.jobs))
    harness.exit_with_summary(sum(results), results.count(False) + (split_count == 0))


if __name__ == "__main__":
    main()
