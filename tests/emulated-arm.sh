#!/bin/sh
# Builds the tree for Linux on Arm, and runs tests on its CPU device under qemu-user. The arguments
# are the test runner's, such as `execution/`.
#
# The compiler drivers, the runtime and the kernels are Arm's. clang and our compiler stay this
# machine's, since emulating LLVM is many times slower.
set -eu
cd "$(dirname "$0")/.."
tree=$PWD/target/emulated-arm

if [ "${1-}" != --inside ]; then
    command -v qemu-aarch64-static >/dev/null || { echo "install qemu-user-static" >&2; exit 1; }
    ./x build devlib plugin compiler
    ./x cross arm-linux devlib runtime driver tool
    rm -rf "$tree"
    cp -a target/stage-arm-linux "$tree"
    for file in compiler plugin.so; do ln -f "target/stage/lib/hipparcos/$file" "$tree/lib/hipparcos"; done
    ln -s "$(command -v aarch64-linux-gnu-g++)" "$tree/bin/g++"
    # In namespaces of our own, the kernel can be told to start Arm programs through qemu with no
    # change to the system. That takes Linux 6.7.
    exec unshare --map-root-user --mount "tests/$(basename "$0")" --inside "$@"
fi
shift

mkdir -p "$tree/formats"
mount -t binfmt_misc none "$tree/formats"
magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
printf ':arm:M::%s:%s:%s:P' "$magic" "$mask" "$(command -v qemu-aarch64-static)" >"$tree/formats/register"

export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_CPU=neoverse-n1 PATH="$tree/bin:$PATH"
export HIPPARCOS_CLANG="$PWD/target/cross/tools/aarch64-unknown-linux-gnu/clang"
exec target/debug/hipparcos-tests --prefix "$tree" --tests "$PWD/tests" --device cpu --skip ::build "$@"
