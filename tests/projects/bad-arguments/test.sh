# Every exported call is tried with each argument in turn made bad: null, a stale or foreign handle, a
# size that overflows. Then it is tried in a forked child. Only the calls that clang emits are left out.

gcc -E -P -I"$PREFIX/include" -x c "$SOURCE/headers.h" | tr '\n;' ' \n' | sed 's/ __asm__([^()]*)//' |
  sed -nE 's/^ *(\w+|const char \*|void \*) *((hip|cu|nvrtc|roctx)\w+) *(\([^{}]*\)) *$/entry("\1", "\2", "\4", (\1 (*)\4)\2),/p' \
    | grep -v '_spt"' >calls.inc
nm -D --defined-only --format=just-symbols --without-symbol-versions "$PREFIX"/lib/libhipparcos.so.1 "$PREFIX"/lib/libhipparcos-blas.so.1 "$PREFIX"/lib/libhipparcos-random.so.1 |
  grep -E '^[a-z]\w+$' | grep -vE '_(spt|ptsz|ptds)$' | sort -u >exported
# These spellings share their functions with those that are tried.
sed -i -E '/^(rocblas_|rocrand_|hipblasLt)/d' exported
# What no header declares is an older form, which shares the function of a newer one.
older='cuGetProcAddress cuGraphExecUpdate cuGraphInstantiate_v2 cuStreamGetCaptureInfo'
older="$older cudaSignalExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync"
echo "$older cudaCreateChannelDesc hipCreateChannelDesc" | cat - calls.inc "$PREFIX/include/hipparcos/libraries/cublas_names.h" "$SOURCE/openmp.c" "$SOURCE/linkers.c" "$SOURCE/for_libraries.c" | grep -oE '\w+' | sort -u >tried
test -z "$(comm -23 exported tried)"

hipcc --genco "$SOURCE/device.hip" -o module
hipcc -c "$SOURCE/device.hip" -o device.o
g++ -std=c++17 -Wall -Werror -I. -I"$PREFIX/include" "$SOURCE/try_all.cpp" "$SOURCE/arguments.cpp" device.o \
  -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lhipparcos -lhipblas -lhiprand -o try_all
./try_all 2>errors
test -z "$(grep -vE '^hipparcos: \w+ is not supported(: .*)?$' errors)"
# A call that is not built says so, once.
test "$(grep -cx 'hipparcos: cuMulticastCreate is not supported' errors)" = 1

gcc -Wall -Werror -I"$PREFIX/include" "$SOURCE/lt.c" -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lcublas -o lt
./lt

for program in linkers for_libraries; do
  gcc -Wall -Werror -I"$PREFIX/include" "$SOURCE/$program.c" -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lhipparcos -o $program
  ./$program
done

hipparcos cc -fopenmp -Wall -Werror "$SOURCE/openmp.c" -o openmp
./openmp 2>errors
test ! -s errors
