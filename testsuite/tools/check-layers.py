"""Check the layer rules of doc/architecture.md on includes and on symbols.

Usage: check-layers.py SOURCE_DIRECTORY BUILD_DIRECTORY
"""

import graphlib
import re
import subprocess
import sys
from pathlib import Path

# A file uses its own directory and lower layers; equal layers are independent.
LAYERS = {
    "support": 1, "ir/query": 2, "analysis": 3,
    "gsa": 4, "legality": 4, "cost": 4,
    "ir/edit": 5, "emit": 6, "driver": 7,
    "sroa": 8, "if-convert": 8, "fixup": 8,
    "loop-promotion": 8, "heap-to-stack": 8,
    "gsa-export": 9, "": 10,
}
SROA_LAYERS = ["slice", "partition", "rewrite", "enable", ""]

# Symbols that only the given directory may use, apart from the bridge.
RESTRICTED_SYMBOLS = {
    r"create_access_proof": "gimple/legality/",
    r"restrict_access_proof": ("gimple/legality/", "gimple/emit/"),
    r"ir_(create|destroy)_editor|ir_commit|ir_update_ssa"
    r"|ir_(init|finish)_loop_analyses": "gimple/driver/",
    r"ir_emit_(load|store|copy|fill|clear|stmt_copy|merged_access|masked_access)"
    r"|ir_redirect":
        "gimple/emit/",
}


def get_layer(path):
    """Return the directory of PATH in LAYERS, and its rank."""
    name = path.split("/", 1)[1]
    directory = max((key for key in LAYERS
                     if not key or name.startswith(key + "/")), key=len)
    if not directory and "/" in name:
        sys.exit(f"{path}: its directory has no layer")
    sublayer = 0
    if directory == "sroa":
        sublayer = SROA_LAYERS.index("/".join(name.split("/")[1:-1]))
    return directory, (LAYERS[directory], sublayer)


def find_violation(user, provider):
    """Return why the file USER may not depend on PROVIDER, or None."""
    (user_directory, user_rank) = get_layer(user)
    (directory, rank) = get_layer(provider)
    if provider == "plugin/gcc-headers.h" or (
            user.startswith("plugin/") and provider == "plugin/attributes.h"):
        return None
    if rank > user_rank or (rank == user_rank and directory != user_directory):
        return "it is not in a lower layer"
    if user.startswith("plugin/ir/") and directory not in (
            "support", "ir/query", "ir/edit"):
        return "the bridge may use only support/ and ir/"
    if user_directory == "gsa-export" and directory in ("ir/edit", "emit"):
        return "exports may not modify the IR"
    return None


def read_includes(source_directory, path):
    for name in re.findall(r'^#include "(.*)"',
                           (source_directory / path).read_text(), re.M):
        yield from (f"{top}/{name}" for top in ("gimple", "plugin")
                    if (source_directory / top / name).exists())


def read_symbols(build_directory, path, option):
    object_file = (build_directory / path).with_suffix(".o")
    return subprocess.run(["nm", "-j", "-g", option, object_file], check=True,
                          stdout=subprocess.PIPE, text=True).stdout.split()


def main():
    source_directory, build_directory = map(Path, sys.argv[1:])
    paths = [str(path.relative_to(source_directory))
             for top in ("gimple", "plugin")
             for path in sorted((source_directory / top).rglob("*"))
             if path.suffix in (".c", ".cc", ".h")]
    units = [path for path in paths if not path.endswith(".h")]
    uses = {unit: set(read_symbols(build_directory, unit, "-u"))
            for unit in units}
    definers = {symbol: unit for unit in units
                for symbol in read_symbols(build_directory, unit, "--defined-only")}

    errors = []
    dependencies = {}
    for path in paths:
        includes = set(read_includes(source_directory, path))
        # Calls into the host are declared in support/host.h, or are libc's.
        callees = {definers[symbol] for symbol in uses.get(path, ())
                   if definers.get(symbol, "plugin/host.cc") != "plugin/host.cc"}
        dependencies[path] = includes | callees
        for provider in sorted(includes | callees):
            header = re.sub(r"\.cc?$", ".h", provider)
            violation = find_violation(
                path, header if header in paths else provider)
            if violation:
                errors.append(f"{path} uses {provider}: {violation}")
        for pattern, directory in RESTRICTED_SYMBOLS.items():
            errors += [f"{path} calls {symbol}: only {directory} may"
                       for symbol in sorted(uses.get(path, ()))
                       if re.fullmatch(pattern, symbol)
                       and not path.startswith(directory)
                       and not path.startswith("plugin/ir/")]
    try:
        graphlib.TopologicalSorter(dependencies).prepare()
    except graphlib.CycleError as error:
        errors.append("cycle: " + " <- ".join(error.args[1]))
    sys.exit("\n".join(errors) or 0)


if __name__ == "__main__":
    main()
