# The test driver catches each breach that it claims to, and lets a correct program pass.
# devices: level-zero
export ZE_ENABLE_ALT_DRIVERS="$LEVEL_ZERO_TEST_DRIVER"
clang=$(sed -n 2p "$PREFIX/lib/hipparcos/toolchain")
"$clang" --target=spirv64v1.2 -fintegrated-objemitter -cl-std=CL3.0 -O1 -c "$SOURCE/follow.cl" -o follow.spv
"$clang" "$SOURCE/breach.c" "$TOOLS/intel/lib/libze_loader.so.1" -Wl,--allow-shlib-undefined -o breach

./breach none

caught() {
  status=0
  ./breach "$1" 2>message || status=$?
  test $status = "$2"
  test -z "$3" || grep "$3" message
}
caught reset 86 "event is reset while a command"
caught signal 86 "signalled again before it is reset"
caught event 86 "event is destroyed while a command"
caught list 86 "list is destroyed before its commands"
caught kernel 86 "kernel is destroyed before its launches"
caught free 86 "memory is freed while a command"
caught indirect 86 "undeclared indirect access"
caught touch 139 ""

# The validation layer is on: it refuses what the driver would take.
./breach flags | grep "refused"
