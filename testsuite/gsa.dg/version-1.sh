#!/bin/bash
# A stored export of format version 1 is valid, and its members keep their values.
# shellcheck source=support/script.sh
. "$TOP/testsuite/gsa.dg/support/script.sh"

cp "$test_directory/version-1/sample.cc" .
cxx -S sample.cc $arg_prefix-gsa-json $arg_prefix-gsa-thinned=0
python3 "$test_directory/support/compare-version-1.py" \
  "$test_directory/version-1/sample.gsa.json" sample.cc.gsa.json
validate_json "$test_directory/version-1/sample.gsa.json" sample.cc.gsa.json
