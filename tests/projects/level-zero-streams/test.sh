# Streams stay asynchronous and small under the habits of Intel's driver, as the test driver plays them.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER"
programs="$SOURCE/../../programs"
hipcc -I"$programs" "$SOURCE/streams.hip" -o streams

timeout 30 ./streams copies
ZE_TEST_DRIVER=engines=4 timeout 30 ./streams engines
timeout 60 ./streams fills
ZE_TEST_DRIVER=old timeout 60 ./streams fills
ZE_TEST_DRIVER=commands=100 ./streams boxes
