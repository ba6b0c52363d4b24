# Every check of `hipparcos doctor` passes.
# devices: cpu level-zero
hipparcos doctor --time-limit 100 >report || { cat report; false; }
grep "^  Hipparcos  *[0-9]" report
grep "^  clang .*version" report
grep "^  driver " report
grep "^  setting  *HIPPARCOS_DEVICE=" report
test "$(tail -n 1 report)" = "25 passed"
