#!/bin/sh
# Installs the tarball and the wheel that `./x dist` has made, outside the checkout, and builds and
# runs programs with each. They must use no LLVM but the one that they carry.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
work=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$top/examples/first.cu" "$top/examples/heat.hip" "$top/examples/offload.c" .
export HIPPARCOS_DEVICE=cpu

# `use FOLDER`, whose `bin` has the commands. The loader records every library that they load.
use() (
    export PATH="$work/$1/bin:$PATH" HIPPARCOS_CACHE_DIR="$work/$1-cache"
    export LD_DEBUG=libs LD_DEBUG_OUTPUT="$work/$1-loaded"
    nvcc first.cu -o first -MD -MF headers
    ./first | grep -x 'The squares of 0 to 999 add up to 332833500.'
    hipcc heat.hip -o heat
    ./heat >/dev/null
    hipparcos cc -fopenmp offload.c -o offload
    ./offload | grep -x 'The device says 332833500.'
    unset LD_DEBUG
    grep -hE 'calling init: .*/lib(LLVM|clang|omp)' "$work/$1"-loaded.* >llvm
    grep -F '/clang/' headers >>llvm
    if grep -vF "$work/$1/" llvm; then
        echo "the $1 uses the files above, which it does not carry" >&2
        exit 1
    fi
)

mkdir tarball
tar -xzf "$top"/target/dist/hipparcos-*.tar.gz -C tarball --strip-components=1
use tarball

tools=${HIPPARCOS_TOOLS:-${XDG_DATA_HOME:-$HOME/.local/share}/hipparcos/tools}
"$tools/python-tasks/bin/python" -m venv wheel
wheel/bin/pip install --quiet --no-index "$top"/target/dist/hipparcos-*.whl
use wheel
wheel/bin/pip uninstall --quiet --yes hipparcos
test -z "$(find wheel -name 'hipparcos*')"
echo "packages: 2 passed, 0 failed"
