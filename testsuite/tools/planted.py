"""Show that the random programs detect each injected fault of planted-bugs.c.

PLUGIN must be the build that has the faults linked in.
"""

import argparse
import os
import re
from pathlib import Path

import fuzz
import harness

FAULTS = list(dict.fromkeys(re.findall(r'\w \("([a-z]+(?:-[a-z]+)+)"\)',
                                       Path(__file__).with_name("planted-bugs.c").read_text())))


def count_programs_until_detection(fault, max_count):
    """Return the number of programs run until one detects FAULT, or None."""
    step = fuzz.PROGRAMS_PER_FILE
    for first_seed in range(0, max_count, step):
        with harness.create_temp_directory() as directory:
            trial = fuzz.Trial(range(first_seed, first_seed + step), directory)
            expected = trial.compute_checksums(["-O0"])
            os.environ["PLANTED_BUG"] = fault
            if trial.compute_checksums(trial.flags) == expected:
                continue
            os.environ["PLANTED_BUG"] = "none"
            if trial.compute_checksums(trial.flags) == expected:
                return first_seed + step
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", default=FAULTS, help=" ".join(FAULTS))
    parser.add_argument("-n", "--count", type=int, default=2000,
                        help="the maximum number of programs for each fault")
    arguments = parser.parse_args()
    missed_count = 0
    for fault in arguments.faults:
        program_count = count_programs_until_detection(fault, arguments.count)
        print(f"{fault}:", f"detected within {program_count} programs" if program_count
              else "MISSED", flush=True)
        missed_count += not program_count
    harness.exit_with_summary(len(arguments.faults) - missed_count, missed_count)


if __name__ == "__main__":
    main()
