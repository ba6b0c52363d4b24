# clang's tools read both dialects from compile_commands.json, with no settings of their own.
# clang-check finds its flags as clangd does.
common=$SOURCE/../common
check=$(dirname "$(readlink -f "$(sed -n 2p "$PREFIX/lib/hipparcos/toolchain")")")/clang-check

# Takes a compiler with its flags, and the file.
read_as() {
    printf '[{"directory": "%s", "file": "%s", "command": "%s/bin/%s -c %s"}]' \
        "$PWD" "$2" "$PREFIX" "$1" "$2" >compile_commands.json
    "$check" -p . "$2"
}

cp "$common/gpu.h" "$common/squares.cu" .
cp squares.cu squares.hip
read_as 'nvcc -x cu' squares.cu
read_as hipcc squares.hip
echo '__global__ void wrong(int *out) { *out = threadIdx.w; }' >wrong.cu
if read_as nvcc wrong.cu 2>said; then exit 1; fi
test "$(grep -c error: said)" = 1
grep "no member named 'w'" said
