#!/bin/bash
# run-tests.sh RUNTESTFLAGS...
# Run the DejaGnu suite in as many jobs as make's -j option allows, and merge
# their results into test-output/sroagsa.{sum,log}.
set -u -o pipefail

job_count=1
if [[ " ${MAKEFLAGS-} " =~ \ -j([0-9]*)\  ]]; then
  job_count=${BASH_REMATCH[1]:-$(nproc)}
fi
unset MAKEFLAGS MFLAGS

output_directory=$PWD/test-output
mkdir -p "$output_directory"
job_directory=$(mktemp -d "$output_directory/jobs.XXXXXX") || exit
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$job_directory"' EXIT
export DEJAGNU=/dev/null LOCK_DIRECTORY=$job_directory/locks
mkdir "$LOCK_DIRECTORY"

# Each job has its own summaries, which the merged one replaces.
summary_pattern='^# of |=== sroagsa Summary'

process_ids=()
for ((index = 1; index <= job_count; index++)); do
  mkdir "$job_directory/$index"
  hidden_pattern="$summary_pattern|^\$|^Using "
  ((index == 1)) || hidden_pattern+='|^(Running |Test run by|Native conf|Schedule of|    unix)|=== sroagsa|sroagsa.so in '
  JOB_INDEX=$index runtest --tool sroagsa --srcdir "$TOP/testsuite" \
    --outdir "$job_directory/$index" "$@" </dev/null \
    > >(grep -a --line-buffered -Ev "$hidden_pattern") &
  process_ids+=($!)
done

status=0
for process_id in "${process_ids[@]}"; do
  wait "$process_id" || status=1
done

cat "$job_directory"/*/sroagsa.log >"$output_directory/sroagsa.log"
grep -ahEv "$summary_pattern" "$job_directory"/*/sroagsa.sum >"$output_directory/sroagsa.sum"
awk -F '\t+' '
  FNR == 1 { is_total = 0 }
  /=== sroagsa Summary ===/ { is_total = 1 }
  is_total && /^# of / { counts[$1] += $2 }
  END { for (label in counts) printf "%-32s%d\n", label, counts[label] }
' "$job_directory"/*/sroagsa.sum | sort | sed '1i\\n\t\t=== sroagsa Summary ===\n' |
  tee -a "$output_directory/sroagsa.sum"
exit $status
