# Hardware that differs, runs out of memory or is lost, as the test driver plays it.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER"
programs="$SOURCE/../../programs"
hipcc -I"$programs" "$SOURCE/faults.hip" -o faults
hipcc -I"$programs" "$programs/drivers/contract.hip" -o contract

test "$(ZE_TEST_DRIVER=old ./contract 2>&1)" = ok
ZE_TEST_DRIVER=memory=8000000 ./faults memory
ZE_TEST_DRIVER=lose-at=2 ./faults lost
ZE_TEST_DRIVER=hang-at=1 timeout 30 ./faults hang
./faults large
ZE_TEST_DRIVER=one-group ./faults one-group
ZE_TEST_DRIVER=old ./faults too-large
ZE_TEST_DRIVER=tiles ./faults tiles
ZE_TEST_DRIVER=tiles ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE ./faults card
ZE_TEST_DRIVER=no-fp64 ./faults no-fp64 2>log
test "$(grep -c "no double precision, so kernel .*halve" log) $(grep -c emulate log)" = "1 1"
ZE_TEST_DRIVER=one-group,processors=512 HIPPARCOS_SPIRV_DRIVER=gpu HIPPARCOS_SPIRV_FORM=portable \
  timeout 60 ./faults crowded
