# Every declared call survives nulls, stale and foreign handles, and sizes that overflow.

cat "$PREFIX"/include/hipparcos/api/hip_calls.h "$PREFIX"/include/hipparcos/api/cuda_calls.h \
  "$PREFIX"/include/hipparcos/api/driver_calls.h |
  sed -nE -e 's/ __HIPPARCOS_(DEFAULT|PER_THREAD)\([^)]*\)//g' \
    -e 's/^(hipError_t|cudaError_t|CUresult) ((hip|cu)\w+)(\(.*\));$/attempt("\2", (\1 (*)\4)\2);/p' >calls.inc
test "$(wc -l <calls.inc)" -gt 700
g++ -std=c++11 -pedantic -Wall -Werror -I. -I"$PREFIX/include" "$SOURCE/try_all.cpp" \
  -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lhipparcos -o try_all
./try_all 2>errors
test ! -s errors
