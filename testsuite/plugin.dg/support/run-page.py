"""Run the examples of one page of the manual, in the current directory.

A block that opens with ```LANGUAGE NAME is saved as the file NAME.  In a
```console block each "$ " line must succeed, and print the lines after it in
their order; "..." stands for any text.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

OPTIONAL_TOOLS = ("cmake", "meson", "autoconf", "dot", "z3")


def check_command(command, expected, compares_output):
    missing = [tool for tool in OPTIONAL_TOOLS
               if tool in command.split() and not shutil.which(tool)]
    if missing:
        print(f"not run, because {missing[0]} is missing: {command}")
        return
    result = subprocess.run(command, shell=True, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    lines = iter(result.stdout.splitlines())
    missing_lines = [line for line in expected if compares_output and line.strip(". ")
                     and not any(re.match(".*".join(map(re.escape, line.split("..."))), printed)
                                 for printed in lines)]
    if result.returncode or missing_lines:
        sys.exit(f"$ {command}\n{result.stdout[-4000:]}\n"
                 f"status {result.returncode}; missing: {missing_lines[:1]}")


def main(page, mode):
    blocks = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", Path(page).read_text(),
                        re.M | re.S)
    if not any(language == "console" for language, _, _ in blocks):
        sys.exit(f"{page} has no example")
    for language, name, text in blocks:
        if name:
            Path(name).write_text(text)
        elif language == "console":
            for session in re.split(r"^\$ ", text, flags=re.M)[1:]:
                command, *expected = session.splitlines()
                check_command(command, expected, mode == "exact")


main(*sys.argv[1:])
