# Kokkos builds with its own CMake files and its wrapper of nvcc, and a program of ours gets
# the right reductions, scans, teams and atomics from it.
# timeout: 900
# This release names conversions of halves that CUDA 12 lacks, unless the architecture has no halves.
cmake -S "$SOURCE" -B build -DKOKKOS_SOURCE="$TOOLS/kokkos" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER="$TOOLS/kokkos/bin/nvcc_wrapper" -DCMAKE_CXX_STANDARD=17 \
    -DKokkos_ENABLE_CUDA=ON -DKokkos_ENABLE_CUDA_LAMBDA=ON -DKokkos_ARCH_MAXWELL50=ON
cmake --build build
build/patterns
