# The libCEED inside the crate libceed-sys builds with only ROCM_DIR set, and its three HIP back
# ends agree with /cpu/self. Its kernels let threads leave loops that hold barriers.
mkdir -p fetch/src
: >fetch/src/lib.rs
cat >fetch/Cargo.toml <<MANIFEST
[package]
name = "fetch"
edition = "2021"
[dependencies]
libceed-sys = "=0.12.0"
[workspace]
MANIFEST
manifest=$(cargo metadata --format-version 1 --manifest-path fetch/Cargo.toml |
  grep -o '"[^"]*/libceed-sys-0.12.0/Cargo.toml"' | tr -d '"')
cp -r "$(dirname "$manifest")/c-src" ceed

make -C ceed ROCM_DIR="$PREFIX" OPT="-O0 -march=native -fopenmp-simd" FC= lib >build.log
gcc -std=c99 -I ceed/include "$SOURCE/compare.c" -L ceed/lib -lceed -lm \
  -Wl,-rpath,"$PWD/ceed/lib" -o compare

# /gpu/hip/gen falls back in silence when a call fails, but the runtime then warns.
HIPPARCOS_LOG=warn ./compare /gpu/hip/ref /gpu/hip/shared /gpu/hip/gen 2>warnings
cat warnings
test ! -s warnings
