#!/bin/bash
# The passes show in -ftime-report, and remarks in an optimization record.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

# The report omits passes that took no measurable time, so use a large input.
python3 "$TOP/testsuite/tools/fuzz.py" --print -n 60 >many.c
cc -O1 -w -Wno-psabi -S many.c -ftime-report 2>report
grep '^ *sroa ' report

cc -O2 -S "$example" -fsave-optimization-record
zcat ./*.opt-record.json.gz >record
grep -c 'result' record
