# What goes wrong on a device is a line of the doctor's report, and the other checks still run.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER"
status=0
ZE_TEST_DRIVER=old,no-fp64,lose-at=2 hipparcos doctor --time-limit 100 integers cooperative-launch floats >report || status=$?
cat report
test $status = 1
grep "^  lacks  *doubles" report
grep -A 3 "^  integers  *FAILED" report | grep hipErrorLaunchFailure
grep "^  cooperative-launch  *refused" report
test "$(tail -n 1 report)" = "1 passed, 1 refused, 1 FAILED"

# With this option, the driver under the test driver divides loosely.
if CHIP_JIT_FLAGS=-cl-fast-relaxed-math hipparcos doctor --time-limit 100 division-and-roots >report; then false; fi
grep "| a / b: value .*, and should be 0x" report

if hipparcos doctor nonsense 2>message; then false; fi
grep "no check is named .nonsense.*division-and-roots" message
