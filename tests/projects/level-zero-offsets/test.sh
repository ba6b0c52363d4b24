# On Arc A, a launch gets offsets of 32 bits only if it provably stays within its pointers' allocations.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER" HIPPARCOS_LOG=info
nvcc -I"$SOURCE/../../programs" "$SOURCE/offsets.cu" -o offsets
ZE_TEST_DRIVER=no-fp64 ./offsets 2>log
wide=$(sed -n 's/.*building kernel \([a-z]*\) with portable warps$/\1/p' log)
test "$wide" = shifted
test "$(grep -c "and narrow offsets" log)" = 5

./offsets 2>log
test "$(grep -c "and narrow offsets" log)" = 0
