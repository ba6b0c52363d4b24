# A stock clang with no wrapper, through each of its offload drivers.
# timeout: 300
common=$SOURCE/../common
clang=$(sed -n 2p "$PREFIX/lib/hipparcos/toolchain")++

build() {
  "$clang" --config="$PREFIX/lib/hipparcos/clang.cfg" -Werror "$@"
}

g++ $(hipconfig -C) -c "$common/main.cpp"
for route in "spirv64 --no-offload-new-driver" "spirv64v1.2-unknown-chipstar --offload-new-driver"; do
  build --offload=$route main.o -x hip "$common/squares.cu" -o whole
  ./whole
  hipparcos inspect whole | grep 'kernel add_squares()'
done
for route in "spirv64 --offload-new-driver" "spirv64v1.2-unknown-chipstar --no-offload-new-driver"; do
  build --offload=$route -fgpu-rdc -c -x hip "$common/caller.cu" "$common/callee.cu"
  build --offload=$route -fgpu-rdc --hip-link caller.o callee.o -o linked
  ./linked
done
